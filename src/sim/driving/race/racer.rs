//! One car in a race: what its tyres, drifts and boosts do to the handling.

use super::{Lap, RaceEvent, Tuning};
use crate::sim::{
    Direction, Input, Ticks,
    driving::{
        Car, Handling,
        track::{Place, Surface, Track},
    },
};

/// Which car. People drive the first ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CarId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Racer {
    pub id: CarId,
    pub car: Car,
    pub place: Place,
    pub surface: Surface,
    pub lap: Lap,
    pub input: Input,
    /// How long the turn has been held at speed.
    pub turn_held: Ticks,
    pub boost_left: Ticks,
    /// Rises while it follows another car closely, and falls otherwise.
    pub slipstream: Ticks,
    oil_left: Ticks,
}

impl Racer {
    pub fn on_grid(id: CarId, slot: usize, track: &Track) -> Self {
        let (car, along) = track.course.grid_slot(slot);
        let place = track.course.follow(track.course.station_at(along).previous, car.position);
        let lap = Lap::new(&track.course, place);
        let (turn_held, boost_left, slipstream, oil_left) = Default::default();
        Self {
            id,
            car,
            place,
            surface: Surface::Road,
            lap,
            input: Input::NONE,
            turn_held,
            boost_left,
            slipstream,
            oil_left,
        }
    }

    pub fn is_drifting(&self, tuning: &Tuning) -> bool {
        self.turn_held >= tuning.drift_after
    }

    /// How many sizes of boost the drift has charged.
    pub fn charge(&self, tuning: &Tuning) -> usize {
        tuning.charges.iter().filter(|&&(held, _)| self.turn_held >= held).count()
    }

    pub(super) fn drive(
        &mut self,
        input: Input,
        track: &Track,
        tuning: &Tuning,
        report: &mut impl FnMut(RaceEvent),
    ) {
        self.boost_left.count_down();
        self.oil_left.count_down();
        match self.surface {
            Surface::Boost => self.boost(tuning.pad_boost, report),
            Surface::Oil => self.oil_left = tuning.oil_linger,
            _ => {}
        }
        self.drift(input, tuning, report);
        if input.axis(Direction::East) == 0 && self.car.speed() > 1.0 {
            self.straighten(track, tuning);
        }
        self.car.step(input, &self.handling(tuning));
    }

    fn drift(&mut self, input: Input, tuning: &Tuning, report: &mut impl FnMut(RaceEvent)) {
        let steering = input.axis(Direction::East);
        let is_same_turn =
            steering == std::mem::replace(&mut self.input, input).axis(Direction::East);
        let is_fast = self.car.velocity.length_squared() >= tuning.drift_speed * tuning.drift_speed;
        if !is_fast || self.surface == Surface::Grass {
            self.turn_held = Ticks::ZERO;
        } else if steering != 0 && is_same_turn {
            self.turn_held += Ticks::ONE;
            if tuning.charges.iter().any(|&(held, _)| held == self.turn_held) {
                report(RaceEvent::Charged(self.id));
            }
        } else if !self.turn_held.is_zero() {
            if let Some(size) = self.charge(tuning).checked_sub(1) {
                self.boost(tuning.charges[size].1, report);
            }
            self.turn_held = Ticks::ZERO;
        }
    }

    fn boost(&mut self, length: Ticks, report: &mut impl FnMut(RaceEvent)) {
        if self.boost_left + Ticks::ONE < length {
            report(RaceEvent::Boosted(self.id));
        }
        self.boost_left = self.boost_left.max(length);
    }

    /// Steps of a few degrees would seldom land on the road's direction by themselves.
    fn straighten(&mut self, track: &Track, tuning: &Tuning) {
        let road = track.course.stations[self.place.station].heading;
        let turn = self.car.heading().turn_to(road);
        if turn.abs() > 1e-6 && turn.abs() <= tuning.handling.turn_degrees {
            self.car.set_heading(
                self.car
                    .heading()
                    .turned(turn.max(-tuning.straightening).min(tuning.straightening)),
            );
        }
    }

    /// A full slipstream is 1.
    pub fn tow(&self, tuning: &Tuning) -> f64 {
        f64::from(self.slipstream.0) / f64::from(tuning.slipstream_build.0.max(1))
    }

    fn handling(&self, tuning: &Tuning) -> Handling {
        let footing =
            tuning.footing(if self.oil_left.is_zero() { self.surface } else { Surface::Oil });
        let mut handling = tuning.handling;
        handling.top_speed *= footing.speed * (1.0 + tuning.slipstream_speed * self.tow(tuning));
        handling.grip *= footing.grip;
        handling.acceleration *= footing.acceleration;
        handling.braking *= footing.acceleration;
        handling.drag *= footing.drag;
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
