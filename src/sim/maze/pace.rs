//! Speed: how percentages become whole steps.

use serde::{Deserialize, Serialize};

/// Percent of full speed, which is 25/16 steps a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed(pub u8);

/// The steps that an actor has earned and not yet taken, with the part of one more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace(u32);

impl Pace {
    /// At full speed, 100 of these are 25/16 steps.
    const PER_STEP: u32 = 64;

    /// Runs one tick.
    pub fn earn(&mut self, speed: Speed) {
        self.0 += u32::from(speed.0);
    }

    pub fn steps(self) -> u32 {
        self.0 / Self::PER_STEP
    }

    pub fn exceeds(self, steps: u32) -> bool {
        self.0 >= (steps + 1) * Self::PER_STEP
    }

    pub fn spend(&mut self, steps: u32) {
        self.0 -= steps * Self::PER_STEP;
    }

    /// The part of a step. Drawing adds it, or motion judders.
    pub fn remainder(self) -> f64 {
        f64::from(self.0 % Self::PER_STEP) / f64::from(Self::PER_STEP)
    }
}
