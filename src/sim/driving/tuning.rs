//! How cars with momentum handle. Replays carry these values, so changing them breaks no recording.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Handling, track::Surface};
use crate::sim::Ticks;

/// What a surface does to the handling, each as a share of the road's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Footing {
    pub speed: f64,
    pub grip: f64,
    pub acceleration: f64,
    pub drag: f64,
}

impl Footing {
    const ROAD: Self = Self { speed: 1.0, grip: 1.0, acceleration: 1.0, drag: 1.0 };

    fn of(surface: Surface) -> Self {
        match surface {
            Surface::Road | Surface::Boost => Self::ROAD,
            Surface::Grass => Self { speed: 0.58, drag: 3.0, ..Self::ROAD },
            Surface::Sand => Self { speed: 0.72, grip: 0.7, drag: 2.0, ..Self::ROAD },
            Surface::Ice => Self { grip: 0.3, acceleration: 0.75, drag: 0.4, ..Self::ROAD },
            Surface::Oil => Self { speed: 0.8, grip: 0.14, acceleration: 0.5, ..Self::ROAD },
        }
    }
}

/// Jumps, conveyors, and what it costs to be hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stunts {
    pub conveyor_speed: f64,
    /// A car that is slower than this over a jump falls.
    pub flying_speed: f64,
    /// The share of its steering that a car keeps in the air.
    pub air_steering: f64,
    pub landing_boost: Ticks,
    pub fall: Ticks,
    pub spin: Ticks,
    /// The speed that a spinning car loses each tick.
    pub spin_drag: f64,
    /// After a spin or a fall, nothing can hit a car for this long.
    pub grace: Ticks,
}

impl Default for Stunts {
    fn default() -> Self {
        Self {
            conveyor_speed: 1.4,
            flying_speed: 2.0,
            air_steering: 0.6,
            landing_boost: Ticks(20),
            fall: Ticks(50),
            spin: Ticks(38),
            spin_drag: 0.1,
            grace: Ticks(75),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub handling: Handling,
    /// In the order of `Surface`.
    footings: Vec<Footing>,
    pub countdown: Ticks,
    /// A turn held this long, at this speed or more, becomes a drift.
    pub drift_after: Ticks,
    pub drift_speed: f64,
    pub drift_grip: f64,
    pub drift_turn_degrees: f64,
    /// How long a turn must be held for each size of boost, and how long that boost lasts.
    pub charges: [(Ticks, Ticks); 2],
    pub pad_boost: Ticks,
    pub boost_speed: f64,
    pub boost_acceleration: f64,
    /// The extra share of speed in a full slipstream, which takes this long to build.
    pub slipstream_speed: f64,
    pub slipstream_build: Ticks,
    /// Oil stays on the tyres this long.
    pub oil_linger: Ticks,
    /// Degrees a tick by which an unsteered car settles onto the road's direction.
    pub straightening: f64,
    pub wall_bounce: f64,
    pub wall_friction: f64,
    pub car_bounce: f64,
    #[serde(default)]
    pub stunts: Stunts,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            handling: Handling {
                top_speed: 4.0,
                reverse_speed: 2.0,
                acceleration: 0.095,
                braking: 0.2,
                drag: 0.05,
                grip: 0.19,
                carry: 0.7,
                turn_degrees: 3.2,
            },
            footings: Surface::VARIANTS.iter().copied().map(Footing::of).collect(),
            countdown: Ticks(108),
            drift_after: Ticks(10),
            drift_speed: 2.5,
            drift_grip: 0.7,
            drift_turn_degrees: 3.4,
            charges: [(Ticks(19), Ticks(24)), (Ticks(38), Ticks(46))],
            pad_boost: Ticks(42),
            boost_speed: 1.3,
            boost_acceleration: 0.22,
            slipstream_speed: 0.09,
            slipstream_build: Ticks(36),
            oil_linger: Ticks(22),
            straightening: 0.5,
            wall_bounce: 0.2,
            wall_friction: 0.025,
            car_bounce: 0.35,
            stunts: Stunts::default(),
        }
    }
}

impl Tuning {
    pub fn footing(&self, surface: Surface) -> Footing {
        self.footings.get(surface.index()).copied().unwrap_or(Footing::ROAD)
    }

    /// Whether slides and knocks only ever lose energy. If not, speeds can grow without end.
    pub fn is_stable(&self) -> bool {
        let grips = Surface::VARIANTS
            .iter()
            .map(|&surface| self.handling.grip * self.footing(surface).grip);
        grips
            .flat_map(|grip| [grip, grip * self.drift_grip])
            .chain([self.handling.carry, self.wall_bounce, self.wall_friction, self.car_bounce])
            .all(|share| (0.0..=1.0).contains(&share))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_surface_finds_its_own_footing() {
        for &surface in Surface::VARIANTS {
            assert_eq!(Tuning::default().footing(surface), Footing::of(surface), "{surface}");
        }
    }
}
