//! What a race reports.

use glam::DVec2;

use super::{CarId, Cause};
use crate::sim::{Splits, Ticks, driving::Item};

/// What can spin a car, and whose it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blow {
    Hazard,
    Bolt(CarId),
    Mine(CarId),
    Comet(CarId),
    Fence(CarId),
    /// From a driver who is out of an elimination.
    Bomb(CarId),
}

impl Blow {
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Hazard | Self::Bomb(_) => None,
            Self::Bolt(_) => Some(Item::Bolt),
            Self::Mine(_) => Some(Item::Mine),
            Self::Comet(_) => Some(Item::Comet),
            Self::Fence(_) => Some(Item::Fence),
        }
    }

    pub fn owner(self) -> Option<CarId> {
        match self {
            Self::Hazard => None,
            Self::Bolt(id)
            | Self::Mine(id)
            | Self::Comet(id)
            | Self::Fence(id)
            | Self::Bomb(id) => Some(id),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceEvent {
    Beat,
    Go,
    /// Its driver timed the start well.
    Launched(CarId),
    Charged(CarId),
    Boosted(CarId),
    Bumped {
        cars: [CarId; 2],
        at: DVec2,
        force: f64,
    },
    Scraped {
        car: CarId,
        at: DVec2,
        force: f64,
    },
    Rescued(CarId),
    TookOff(CarId),
    Landed(CarId),
    Fell(CarId),
    BoxTaken {
        car: CarId,
        at: DVec2,
    },
    Used {
        car: CarId,
        item: Item,
    },
    /// A comet has come to hang over it.
    Targeted(CarId),
    Struck {
        car: CarId,
        blow: Blow,
    },
    /// Its shield took a blow.
    Blocked(CarId),
    /// It boosted out of a blow's way.
    Dodged(CarId),
    /// A bolt has hit a mine.
    Detonated {
        at: DVec2,
    },
    Split {
        car: CarId,
        sector: usize,
        time: Ticks,
    },
    Lapped {
        car: CarId,
        splits: Splits,
    },
    Finished(CarId),
    Left {
        car: CarId,
        cause: Cause,
    },
    /// Time ran out for those who were still racing.
    Closed,
}
