//! The gear, which sets both the speed and what everything is worth.

use crate::sim::{digest::digest_as, maze::pace::Speed};

const DOTS_TO_A_GEAR: u32 = 50;
const LOST_IN_A_FALL: u32 = 3;

/// The dots that count towards it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gear(u32);

digest_as!(Gear, |Gear(dots)| dots);

impl Gear {
    pub const TOP: u32 = 8;

    /// From 1.
    pub fn number(self) -> u32 {
        1 + self.0 / DOTS_TO_A_GEAR
    }

    /// The share of the way to the next.
    pub fn progress(self) -> f32 {
        (self.0 % DOTS_TO_A_GEAR) as f32 / DOTS_TO_A_GEAR as f32
    }

    pub fn speed(self) -> Speed {
        Speed(76 + 6 * self.number() as u8)
    }

    /// Says whether that was a change up.
    pub(super) fn add_dot(&mut self) -> bool {
        let before = self.number();
        self.0 = (self.0 + 1).min((Self::TOP - 1) * DOTS_TO_A_GEAR);
        self.number() > before
    }

    pub(super) fn fall(&mut self) {
        self.0 = self.0.saturating_sub(LOST_IN_A_FALL * DOTS_TO_A_GEAR);
    }
}
