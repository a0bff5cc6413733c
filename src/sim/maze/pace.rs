//! Speed: how percentages become whole steps.

use serde::{Deserialize, Serialize};

use crate::sim::digest::digest_as;

/// Percent of full speed, which is 25/16 steps a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed(pub u8);

/// The part of a step that an actor has earned towards its next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace(u32);

digest_as!(Pace, |Pace(part)| part);

impl Pace {
    /// At full speed, 100 of these are 25/16 steps.
    const PER_STEP: u32 = 64;

    /// Runs one tick, and returns the whole steps now due.
    pub fn steps_due(&mut self, speed: Speed) -> u32 {
        let earned = self.0 + u32::from(speed.0);
        self.0 = earned % Self::PER_STEP;
        earned / Self::PER_STEP
    }

    /// The part of a step. Drawing adds it, or motion judders.
    pub fn remainder(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_STEP)
    }
}
