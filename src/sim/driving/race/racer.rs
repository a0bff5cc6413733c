//! One car in a race: what the road and the slipstream do to the handling.

use super::{
    Blow, Exit, Lap, Mishap, RaceEvent, Tuning,
    items::Held,
    mishap::{self, Wedge},
};
use crate::sim::{
    Direction, Input, Ticks,
    digest::{digest_as, digest_fields},
    driving::{
        Car, Drift, DriftEvent, Handling, Torus,
        track::{Place, Span, Surface, Track},
    },
};

/// Which car. People drive the first ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CarId(pub usize);

digest_as!(CarId, |CarId(index)| index);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Racer {
    pub id: CarId,
    pub car: Car,
    pub place: Place,
    pub surface: Surface,
    pub lap: Lap,
    pub input: Input,
    pub drift: Drift,
    /// Rises while it follows another car closely, and falls otherwise.
    pub slipstream: Ticks,
    oil_left: Ticks,
    pub span: Span,
    pub mishap: Option<Mishap>,
    /// Nothing can hit it until this runs out.
    pub grace_left: Ticks,
    pub held: Option<Held>,
    pub shield_left: Ticks,
    /// How long the throttle has been down, in the countdown.
    pub revved_for: Ticks,
    pub exit: Option<Exit>,
    pub(super) wedge: Wedge,
}

digest_fields!(Racer { id, car, place, surface, lap, input, drift, slipstream, oil_left }
    when_set { span, mishap, grace_left, held, shield_left, revved_for, wedge, exit });

impl Racer {
    pub fn on_grid(id: CarId, slot: usize, track: &Track) -> Self {
        let (car, along) = track.course.grid_slot(slot);
        let place = track.course.follow(track.course.station_at(along).previous, car.position);
        let lap = Lap::new(&track.course, place);
        Self {
            id,
            car,
            place,
            surface: Surface::Road,
            lap,
            input: Input::NONE,
            drift: Drift::default(),
            slipstream: Ticks::ZERO,
            oil_left: Ticks::ZERO,
            span: Span::Ground,
            mishap: None,
            grace_left: Ticks::ZERO,
            held: None,
            shield_left: Ticks::ZERO,
            revved_for: Ticks::ZERO,
            exit: None,
            wedge: Wedge::default(),
        }
    }

    /// A tick of the countdown.
    pub(super) fn rev(&mut self, input: Input, tuning: &Tuning) {
        (self.input, self.drift.steering) = (input, input.axis(Direction::East));
        let is_revving = tuning.launch.is_some() && input.axis(Direction::North) > 0;
        self.revved_for = if is_revving { self.revved_for + Ticks::ONE } else { Ticks::ZERO };
    }

    pub(super) fn launch(&mut self, tuning: &Tuning, report: &mut dyn FnMut(RaceEvent)) {
        let revved_for = std::mem::take(&mut self.revved_for);
        if let Some(launch) =
            tuning.launch.filter(|launch| (Ticks::ONE..=launch.window).contains(&revved_for))
        {
            self.drift.boost(launch.boost, &mut |_| ());
            report(RaceEvent::Launched(self.id));
        }
    }

    pub(super) fn drive(
        &mut self,
        input: Input,
        track: &Track,
        tuning: &Tuning,
        report: &mut dyn FnMut(RaceEvent),
    ) {
        self.input = input;
        mishap::recover(self, &track.course, tuning, report);
        let input = match self.mishap {
            Some(Mishap::Fall { .. }) => return,
            Some(Mishap::Spin { .. }) => Input::NONE,
            None => input,
        };
        self.oil_left.count_down();
        if self.surface == Surface::Oil {
            self.oil_left = tuning.oil_linger;
        }
        self.drift.step(&self.car, input, self.surface, tuning, &mut |event| match event {
            DriftEvent::Charged => report(RaceEvent::Charged(self.id)),
            DriftEvent::Boosted => report(RaceEvent::Boosted(self.id)),
        });
        if input.axis(Direction::East) == 0 && self.car.speed() > 1.0 {
            self.straighten(track, tuning);
        }
        self.car.step(input, &self.handling(tuning), Torus::STANDARD);
    }

    pub fn is_boosting(&self) -> bool {
        !self.drift.boost_left.is_zero()
    }

    /// It has neither finished nor gone out.
    pub fn is_racing(&self) -> bool {
        self.lap.finished.is_none() && self.exit.is_none()
    }

    /// Whether anything can hit it just now.
    pub fn is_exposed(&self) -> bool {
        self.mishap.is_none() && self.grace_left.is_zero() && self.is_racing()
    }

    /// Spins it, unless it has an answer.
    pub(in crate::sim::driving) fn strike(
        &mut self,
        blow: Blow,
        tuning: &Tuning,
        report: &mut dyn FnMut(RaceEvent),
    ) {
        if !self.is_exposed() {
            return;
        }
        if self.is_boosting() && matches!(blow, Blow::Comet(_) | Blow::Fence(_) | Blow::Bomb(_)) {
            report(RaceEvent::Dodged(self.id));
        } else if !self.shield_left.is_zero() {
            (self.shield_left, self.grace_left) = (Ticks::ZERO, tuning.stunts.spin);
            report(RaceEvent::Blocked(self.id));
        } else {
            mishap::begin(self, Mishap::Spin { left: tuning.stunts.spin });
            report(RaceEvent::Struck { car: self.id, blow });
        }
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
        let handling = self.drift.handling(handling, tuning);
        match (self.span, self.mishap) {
            (Span::Jump, _) => {
                let turn_degrees = handling.turn_degrees * tuning.stunts.air_steering;
                Handling { acceleration: 0.0, braking: 0.0, drag: 0.0, turn_degrees, ..handling }
            }
            (_, Some(_)) => Handling { drag: tuning.stunts.spin_drag, ..handling },
            (_, None) => handling,
        }
    }
}
