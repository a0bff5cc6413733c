//! What the first seat has done in a game, in terms that every game shares.

use std::ops::Index;

use strum::EnumCount;

use super::Ticks;

/// Something that can be counted. A game leaves those that it lacks at zero.
#[derive(
    Clone, Copy, Debug, PartialEq, strum::EnumCount, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    /// Of play, so without a countdown.
    Time,
    Score,
    /// From 1.
    Place,
    /// In metres, over the best of the other cars. It is positive only when ahead.
    Lead,
    /// The same, in points.
    Margin,
    /// In metres along the road.
    Distance,
    Laps,
    Flags,
    /// Levels that were cleared.
    Clears,
    /// Those that ended in a boost.
    Drifts,
    /// The time spent driving in one.
    Slipstream,
    Jumps,
    /// Used.
    Items,
    /// Against a wall, into a gap, or from anything that spins a car.
    Crashes,
    Dots,
    /// Turns that were asked for before their junction.
    Corners,
    /// Those of them that led into food, which no loop can repeat.
    FreshCorners,
    /// Eaten.
    Ghosts,
    /// Swung.
    Gates,
    Prizes,
    /// The most ghosts that one energizer has brought.
    Chain,
    /// Changes of body.
    Swaps,
    /// By a ghost, or by the clock of an elimination.
    Caught,
}

impl Measure {
    /// These are counted in ticks.
    pub fn is_time(self) -> bool {
        matches!(self, Self::Time | Self::Slipstream)
    }

    pub fn can_fall(self) -> bool {
        matches!(self, Self::Place | Self::Lead | Self::Margin)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Meter([i64; Measure::COUNT]);

impl Meter {
    pub fn set(&mut self, measure: Measure, value: impl TryInto<i64>) {
        self.0[measure as usize] = value.try_into().unwrap_or(i64::MAX);
    }

    pub fn count(&mut self, measure: Measure) {
        self.count_if(measure, true);
    }

    pub fn count_if(&mut self, measure: Measure, has_happened: bool) {
        self.0[measure as usize] += i64::from(has_happened);
    }

    pub fn time(&self) -> Ticks {
        Ticks(self[Measure::Time] as u32)
    }
}

impl Index<Measure> for Meter {
    type Output = i64;

    fn index(&self, measure: Measure) -> &i64 {
        &self.0[measure as usize]
    }
}
