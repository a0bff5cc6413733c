//! Tag. Everyone but It scores by driving, though not in circles, and far faster near It.

use std::cmp::Reverse;

use super::{DerbyEvent, DerbyTuning, Scoring, Vehicle, contact::Hit};
use crate::sim::{Rng, SeatId, Ticks, digest::digest_fields, driving::torus};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tag {
    pub it: SeatId,
    /// How long that seat has been It.
    pub age: Ticks,
}

digest_fields!(Tag { it, age });

impl Tag {
    pub(super) fn new(seats: usize, rng: &mut Rng) -> Self {
        Self { it: SeatId(rng.below(seats)), age: Ticks::ZERO }
    }

    /// How much of the fuse has burnt, from 0 to 1.
    pub fn heat(&self, rules: &DerbyTuning) -> f64 {
        (f64::from(self.age.0) / f64::from(rules.fuse.0.max(1))).min(1.0)
    }

    /// It gains speed, so that no chase goes on for long.
    pub(super) fn pace(&self, seat: SeatId, rules: &DerbyTuning) -> f64 {
        let [cold, hot] = rules.it_pace;
        if seat == self.it { cold + (hot - cold) * self.heat(rules) } else { 1.0 }
    }

    /// Whether a car scores the faster just now. There is no daring in being safe from It.
    pub fn is_daring(&self, vehicle: &Vehicle, vehicles: &[Vehicle], rules: &DerbyTuning) -> bool {
        let it = &vehicles[self.it.0];
        vehicle.seat != self.it
            && vehicle.is_exposed()
            && torus::distance(it.car.position, vehicle.car.position) < rules.dare_radius
    }

    pub(super) fn step(
        &mut self,
        scoring: &mut Scoring<'_>,
        hits: &[Hit],
        report: &mut dyn FnMut(DerbyEvent),
    ) {
        self.age += Ticks::ONE;
        let it = scoring.vehicles[self.it.0];
        if let Some(seat) = hits.iter().find_map(|hit| self.caught(hit, scoring.vehicles)) {
            scoring.vehicles[it.seat.0].tally.tags += 1;
            self.pass(seat, Some(it.seat), scoring, report);
        } else if self.age >= scoring.rules.fuse || it.retired.is_some() {
            let others = scoring.vehicles.iter().filter(|other| other.seat != it.seat);
            let active = others.filter(|other| other.retired.is_none());
            if let Some(leader) =
                active.min_by_key(|other| (Reverse(other.points), other.scored_at))
            {
                self.pass(leader.seat, None, scoring, report);
            }
        }
        for seat in (0..scoring.vehicles.len()).map(SeatId).filter(|&seat| seat != self.it) {
            self.score(seat, scoring, report);
        }
    }

    /// Whom a hit makes It, if anyone.
    fn caught(&self, hit: &Hit, vehicles: &[Vehicle]) -> Option<SeatId> {
        let other = match self.it {
            it if it == hit.by => hit.victim,
            it if it == hit.victim => hit.by,
            _ => return None,
        };
        let was_exposed = vehicles[other.0].is_exposed() || hit.is_ram && other == hit.victim;
        // To ram It is to touch It, though that leaves It spinning.
        (was_exposed && (hit.is_ram || !vehicles[self.it.0].is_spinning())).then_some(other)
    }

    fn pass(
        &mut self,
        seat: SeatId,
        by: Option<SeatId>,
        scoring: &mut Scoring<'_>,
        report: &mut dyn FnMut(DerbyEvent),
    ) {
        scoring.vehicles[self.it.0].grace_left = scoring.rules.no_tag_back;
        scoring.vehicles[seat.0].spin(scoring.rules);
        *self = Self { it: seat, age: Ticks::ZERO };
        report(DerbyEvent::Tagged { seat, by });
    }

    fn score(&self, seat: SeatId, scoring: &mut Scoring<'_>, report: &mut dyn FnMut(DerbyEvent)) {
        let rules = scoring.rules;
        let is_daring = self.is_daring(&scoring.vehicles[seat.0], scoring.vehicles, rules);
        let vehicle = &mut scoring.vehicles[seat.0];
        if vehicle.retired.is_some() || vehicle.is_spinning() || vehicle.is_circling() {
            return;
        }
        let factor =
            if is_daring { rules.dare_factor } else { 1.0 } * f64::from(scoring.multiplier);
        vehicle.progress += vehicle.car.speed().abs() * factor;
        if vehicle.progress >= rules.point_distance {
            vehicle.progress -= rules.point_distance;
            vehicle.tally.dares += u32::from(is_daring);
            scoring.award(seat, 1);
            if is_daring {
                report(DerbyEvent::Dared(seat));
            }
        }
    }
}
