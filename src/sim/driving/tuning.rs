//! How cars with momentum handle. Replays carry these values, so changing them breaks no recording.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Class, Handling, ItemTuning, Model, Traits, track::Surface};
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

    /// What it makes of the handling on the road.
    pub fn handling(self, road: Handling) -> Handling {
        Handling {
            top_speed: road.top_speed * self.speed,
            grip: road.grip * self.grip,
            acceleration: road.acceleration * self.acceleration,
            braking: road.braking * self.acceleration,
            drag: road.drag * self.drag,
            ..road
        }
    }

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

/// A throttle that goes down within `window` of the start earns a boost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    pub window: Ticks,
    pub boost: Ticks,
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
            flying_speed: 2.2,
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
    /// A model that is not listed drives as the rest of these values say.
    #[serde(default)]
    pub models: Vec<(Model, Traits)>,
    #[serde(default)]
    pub launch: Option<Launch>,
    /// A car that is driven for this long and gets nowhere is put back on the road.
    #[serde(default)]
    pub wedged_after: Option<Ticks>,
    #[serde(default)]
    pub items: ItemTuning,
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
            models: Model::VARIANTS.iter().map(|&model| (model, Traits::of(model))).collect(),
            launch: Some(Launch { window: Ticks(27), boost: Ticks(45) }),
            wedged_after: Some(Ticks(150)),
            items: ItemTuning::default(),
        }
    }
}

impl Tuning {
    pub fn of(class: Class) -> Self {
        let usual = Self::default();
        match class {
            Class::Standard => usual,
            Class::Fast => usual.with(Traits {
                top_speed: 1.22,
                acceleration: 1.3,
                turn: 1.15,
                grip: 1.15,
                charge_time: 0.87,
                rough_cost: 1.0,
            }),
        }
    }

    /// None if no release has raced with these values.
    pub fn class(&self) -> Option<Class> {
        let first_release =
            Self { models: Vec::new(), launch: None, wedged_after: None, ..Self::default() };
        let class = Class::VARIANTS.iter().copied().find(|&class| *self == Self::of(class));
        class.or((*self == first_release).then_some(Class::Standard))
    }

    pub fn for_model(&self, model: Model) -> Self {
        let traits = self.models.iter().find(|&&(listed, _)| listed == model);
        traits.map_or_else(|| self.clone(), |&(_, traits)| self.clone().with(traits))
    }

    fn with(mut self, traits: Traits) -> Self {
        self.handling.top_speed *= traits.top_speed;
        self.handling.acceleration *= traits.acceleration;
        self.handling.turn_degrees *= traits.turn;
        self.drift_turn_degrees *= traits.turn;
        self.handling.grip *= traits.grip;
        for (held, _) in &mut self.charges {
            *held = Ticks((f64::from(held.0) * traits.charge_time).round() as u32);
        }
        // Written so that a cost of 1 leaves every bit as it was.
        let eased = |share: f64| share + (1.0 - share) * (1.0 - traits.rough_cost);
        for footing in &mut self.footings {
            (footing.speed, footing.grip) = (eased(footing.speed), eased(footing.grip));
        }
        self
    }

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
            .chain([self.stunts.air_steering])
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
