//! Items that have been used, and are out on the track.

use glam::DVec2;

use super::super::{Blow, CarId, RaceEvent, Racer, Tuning};
use crate::sim::{
    Ticks,
    digest::digest_fields,
    driving::{
        Degrees, torus,
        track::{Course, Span},
    },
};

/// From a car's centre.
const BOLT_REACH: f64 = 18.0;
const MINE_REACH: f64 = 17.0;
/// A bolt or a mine spares its owner for this long.
const ARMING: Ticks = Ticks(30);
/// A bolt turns to a car within this range, and this many degrees of its course.
const HOMING_RANGE: f64 = 170.0;
const HOMING_CONE: f64 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bolt {
    pub owner: CarId,
    pub at: DVec2,
    pub heading: Degrees,
    pub age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mine {
    pub owner: CarId,
    pub at: DVec2,
    pub is_aloft: bool,
    pub age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comet {
    pub owner: CarId,
    pub target: CarId,
    pub along: f64,
    /// How long it has hung over its target. Zero while it is on its way.
    pub locked_for: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fence {
    pub owner: CarId,
    pub age: Ticks,
}

digest_fields!(Bolt { owner, at, heading, age });
digest_fields!(Mine { owner, at, is_aloft, age });
digest_fields!(Comet { owner, target, along, locked_for });
digest_fields!(Fence { owner, age });

fn can_be_hit(racer: &Racer, owner: CarId, age: Ticks) -> bool {
    racer.is_exposed() && racer.span != Span::Jump && (racer.id != owner || age >= ARMING)
}

/// Each `step` says whether the thing is still there afterwards.
impl Bolt {
    pub(super) fn step(
        &mut self,
        racers: &mut [Racer],
        tuning: &Tuning,
        report: &mut dyn FnMut(RaceEvent),
    ) -> bool {
        self.age += Ticks::ONE;
        let others = racers.iter().filter(|racer| racer.id != self.owner && racer.is_exposed());
        let gaps = others.map(|racer| torus::between(self.at, racer.car.position));
        let turns = gaps
            .filter(|gap| gap.length() < HOMING_RANGE)
            .map(|gap| self.heading.turn_to(Degrees::of(gap)));
        if let Some(turn) =
            turns.filter(|turn| turn.abs() < HOMING_CONE).min_by(|a, b| a.abs().total_cmp(&b.abs()))
        {
            self.heading =
                self.heading.turned(turn.abs().min(tuning.items.bolt_homing).copysign(turn));
        }
        self.at = torus::shift(self.at, self.heading.unit() * tuning.items.bolt_speed);
        let is_hit = |racer: &&mut Racer| {
            can_be_hit(racer, self.owner, self.age)
                && torus::distance(self.at, racer.car.position) < BOLT_REACH
        };
        let Some(racer) = racers.iter_mut().find(is_hit) else {
            return self.age < tuning.items.bolt_life;
        };
        racer.strike(Blow::Bolt(self.owner), tuning, report);
        false
    }

    pub(super) fn meets(&self, mine: &Mine) -> bool {
        torus::distance(self.at, mine.at) < BOLT_REACH
    }
}

impl Mine {
    pub(super) fn step(
        &mut self,
        racers: &mut [Racer],
        tuning: &Tuning,
        report: &mut dyn FnMut(RaceEvent),
    ) -> bool {
        self.age += Ticks::ONE;
        let is_hit = |racer: &&mut Racer| {
            torus::between(self.at, racer.car.position).length_squared() < MINE_REACH * MINE_REACH
                && racer.span.is_aloft() == self.is_aloft
                && can_be_hit(racer, self.owner, self.age)
        };
        let Some(racer) = racers.iter_mut().find(is_hit) else {
            return self.age < tuning.items.mine_life;
        };
        racer.strike(Blow::Mine(self.owner), tuning, report);
        false
    }
}

impl Comet {
    /// `leader` is the best placed of the others who are still racing.
    pub(super) fn step(
        &mut self,
        leader: CarId,
        racers: &mut [Racer],
        course: &Course,
        tuning: &Tuning,
        report: &mut dyn FnMut(RaceEvent),
    ) -> bool {
        if self.locked_for.is_zero() {
            self.target = leader;
            let left =
                (course.along(racers[leader.0].place) - self.along).rem_euclid(course.lap_length);
            self.along = (self.along + tuning.items.comet_speed).rem_euclid(course.lap_length);
            if left > 2.0 * tuning.items.comet_speed {
                return true;
            }
            report(RaceEvent::Targeted(leader));
        }
        self.locked_for += Ticks::ONE;
        if self.locked_for < tuning.items.comet_warning {
            return true;
        }
        racers[self.target.0].strike(Blow::Comet(self.owner), tuning, report);
        false
    }
}

impl Fence {
    pub fn is_live(&self, tuning: &Tuning) -> bool {
        self.age >= tuning.items.fence_warning
    }

    pub fn time_left(&self, tuning: &Tuning) -> Ticks {
        (tuning.items.fence_warning + tuning.items.fence_life).since(self.age)
    }

    /// `were_at` has each car's position a tick ago.
    pub(super) fn step(
        &mut self,
        were_at: &[DVec2],
        racers: &mut [Racer],
        tuning: &Tuning,
        report: &mut dyn FnMut(RaceEvent),
    ) -> bool {
        self.age += Ticks::ONE;
        for (racer, &was_at) in racers.iter_mut().zip(were_at) {
            if self.is_live(tuning)
                && racer.id != self.owner
                && torus::is_across_seam(was_at, racer.car.position)
            {
                racer.strike(Blow::Fence(self.owner), tuning, report);
            }
        }
        !self.time_left(tuning).is_zero()
    }
}
