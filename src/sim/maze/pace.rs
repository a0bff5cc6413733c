//! Speed: how percentages become whole steps.

use serde::{Deserialize, Serialize};

/// Percent of full speed, which is 25/16 steps a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed(pub u8);

/// An actor's progress towards its next step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace(u32);

impl Pace {
    const PER_PERCENT: u32 = 25;
    const PER_STEP: u32 = 1600;

    /// Runs one tick, and returns the steps now due.
    pub fn steps(&mut self, speed: Speed) -> u32 {
        let total = self.0 + u32::from(speed.0) * Self::PER_PERCENT;
        self.0 = total % Self::PER_STEP;
        total / Self::PER_STEP
    }

    /// The part of a step already earned. Drawing adds it, or motion judders.
    pub fn remainder(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_STEP)
    }
}
