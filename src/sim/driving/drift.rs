//! Drifting and boosting: hold a turn at speed to charge a boost, and let go to fire it.

use super::{Car, Handling, Tuning, track::Surface};
use crate::sim::{Direction, Input, Ticks, digest::digest_fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DriftEvent {
    Charged,
    Boosted,
}

/// One car's drift and boost. Each tick, `step` it and then step the car with its `handling`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drift {
    /// On the last tick: 1 for right, -1 for left.
    pub(super) steering: i8,
    /// How long the turn has been held at speed.
    pub turn_held: Ticks,
    pub boost_left: Ticks,
}

digest_fields!(Drift { steering, turn_held, boost_left });

impl Drift {
    pub fn is_drifting(&self, tuning: &Tuning) -> bool {
        self.turn_held >= tuning.drift_after
    }

    /// How many sizes of boost it has charged.
    pub fn charge(&self, tuning: &Tuning) -> usize {
        tuning.charges.iter().filter(|&&(held, _)| self.turn_held >= held).count()
    }

    pub fn step(
        &mut self,
        car: &Car,
        input: Input,
        surface: Surface,
        tuning: &Tuning,
        report: &mut dyn FnMut(DriftEvent),
    ) {
        self.boost_left.count_down();
        if surface == Surface::Boost {
            self.boost(tuning.pad_boost, report);
        }
        let steering = input.axis(Direction::East);
        let is_fast = car.velocity.length_squared() >= tuning.drift_speed * tuning.drift_speed;
        if !is_fast || surface == Surface::Grass {
            self.cancel();
        } else if steering != 0 && steering == self.steering {
            self.turn_held += Ticks::ONE;
            if tuning.charges.iter().any(|&(held, _)| held == self.turn_held) {
                report(DriftEvent::Charged);
            }
        } else if !self.turn_held.is_zero() {
            if let Some(size) = self.charge(tuning).checked_sub(1) {
                self.boost(tuning.charges[size].1, report);
            }
            self.turn_held = Ticks::ZERO;
        }
        self.steering = steering;
    }

    /// Ends the drift with no boost.
    pub fn cancel(&mut self) {
        self.turn_held = Ticks::ZERO;
    }

    pub fn boost(&mut self, length: Ticks, report: &mut dyn FnMut(DriftEvent)) {
        if self.boost_left + Ticks::ONE < length {
            report(DriftEvent::Boosted);
        }
        self.boost_left = self.boost_left.max(length);
    }

    /// What it makes of the car's usual handling.
    pub fn handling(&self, usual: Handling, tuning: &Tuning) -> Handling {
        let mut handling = usual;
        if self.is_drifting(tuning) {
            handling.grip *= tuning.drift_grip;
            handling.turn_degrees = tuning.drift_turn_degrees;
        }
        if !self.boost_left.is_zero() {
            handling.top_speed *= tuning.boost_speed;
            handling.acceleration = tuning.boost_acceleration;
        }
        handling
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::{Direction::*, *};
    use crate::sim::driving::{Degrees, Torus};

    #[test]
    fn a_car_with_no_track_drifts_and_then_boosts_past_its_top_speed() {
        let (tuning, arena) = (Tuning::default(), Torus::new(300, 200));
        let (mut car, mut drift) = (Car::at(DVec2::ZERO, Degrees::new(0.0)), Drift::default());
        let mut events = Vec::new();
        for (arrows, ticks) in [(&[North][..], 60), (&[North, East], 45), (&[North], 30)] {
            let input = Input::holding(arrows.iter().copied());
            for _ in 0..ticks {
                drift.step(&car, input, Surface::Road, &tuning, &mut |event| events.push(event));
                car.step(input, &drift.handling(tuning.handling, &tuning), arena);
                assert_eq!(car.position, arena.wrap(car.position));
            }
        }
        assert_eq!(events, [DriftEvent::Charged, DriftEvent::Charged, DriftEvent::Boosted]);
        assert!(car.speed() > 1.25 * tuning.handling.top_speed, "{car:?}");
    }
}
