//! The quantities that both games count in.

use derive_more::{Add, AddAssign, Display, FromStr, Sum};
use serde::{Deserialize, Serialize};

/// A length of game time, or a moment counted from the start of a game.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Add,
    AddAssign,
    Sum,
    Serialize,
    Deserialize,
)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 60;
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);

    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds * Self::PER_SECOND)
    }

    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * f64::from(Self::PER_SECOND)).round() as u32)
    }

    pub fn as_seconds(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_SECOND)
    }

    /// The time since `earlier`, or zero if that is still to come.
    pub fn since(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Runs a timer down by one tick. True on the tick that it reaches zero.
    pub fn count_down(&mut self) -> bool {
        let ends = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        ends
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Add,
    AddAssign,
    Sum,
    Display,
    Serialize,
    Deserialize,
)]
pub struct Score(pub u64);

/// Everything left to chance in a game follows from this.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, FromStr, Serialize, Deserialize,
)]
pub struct Seed(pub u64);

impl Seed {
    pub fn plus(self, offset: u64) -> Self {
        Self(self.0.wrapping_add(offset))
    }
}
