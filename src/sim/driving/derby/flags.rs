//! Flags. Cars gather them, steal them from each other, and score by bringing them to the goal.

use glam::DVec2;

use super::{DerbyEvent, DerbyTuning, Scoring, Vehicle, contact::Hit};
use crate::sim::{
    Rng, SeatId, Ticks,
    digest::digest_fields,
    driving::{
        Arena,
        torus::{self, WORLD},
    },
};

pub const MOST_CARRIED: u32 = 5;
/// Anything new goes in the emptiest of this many places, so it is seldom a gift to one car.
const PLACES_TRIED: usize = 4;
/// Whoever has lost a flag to a bump keeps the rest for this long.
const BUMP_GRACE: Ticks = Ticks(50);

/// A flag on the ground, or the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub at: DVec2,
    pub age: Ticks,
}

digest_fields!(Marker { at, age });

#[derive(Clone, Debug, PartialEq)]
pub struct Flags {
    /// One fewer than the cars, but at least two, so that some are always fought over.
    pub loose: Vec<Marker>,
    pub goal: Marker,
    /// Where the goal goes next.
    pub next_goal: DVec2,
}

digest_fields!(Flags { loose, goal, next_goal });

impl Flags {
    pub(super) fn new(arena: &Arena, vehicles: &[Vehicle], rng: &mut Rng) -> Self {
        let goal = Marker { at: WORLD / 2.0, age: Ticks::ZERO };
        let mut flags = Self { loose: Vec::new(), goal, next_goal: goal.at };
        flags.goal = flags.place(arena, vehicles, rng);
        flags.next_goal = flags.place(arena, &[], rng).at;
        for _ in 0..(vehicles.len() - 1).max(2) {
            flags.loose.push(flags.place(arena, vehicles, rng));
        }
        flags
    }

    /// Each flag of a load is worth one more than the last.
    pub fn worth(count: u32) -> u32 {
        (1..=count).sum()
    }

    pub(super) fn pace(vehicle: &Vehicle, rules: &DerbyTuning) -> f64 {
        1.0 - rules.flag_weight * f64::from(vehicle.flags)
    }

    fn place(&self, arena: &Arena, vehicles: &[Vehicle], rng: &mut Rng) -> Marker {
        let room = |at: DVec2| {
            let markers = self.loose.iter().chain([&self.goal]).map(|marker| marker.at);
            let others = markers.chain(vehicles.iter().map(|vehicle| vehicle.car.position));
            others.map(|other| torus::distance(at, other)).fold(f64::MAX, f64::min)
        };
        let places = (0..PLACES_TRIED).map(|_| rng.pick(&arena.clearings));
        let at = places.max_by(|&a, &b| room(a).total_cmp(&room(b))).unwrap_or_default();
        Marker { at, age: Ticks::ZERO }
    }

    pub(super) fn step(
        &mut self,
        scoring: &mut Scoring<'_>,
        hits: &[Hit],
        arena: &Arena,
        report: &mut dyn FnMut(DerbyEvent),
    ) {
        hits.iter().for_each(|hit| steal(hit, scoring, report));
        for index in 0..self.loose.len() {
            self.loose[index].age += Ticks::ONE;
            let at = self.loose[index].at;
            if let Some(seat) = taker(at, scoring) {
                scoring.vehicles[seat.0].flags += 1;
                self.loose[index] = self.place(arena, scoring.vehicles, scoring.rng);
                report(DerbyEvent::FlagTaken { seat, at });
            }
        }
        (0..scoring.vehicles.len()).for_each(|seat| self.deliver(SeatId(seat), scoring, report));
        self.goal.age += Ticks::ONE;
        if self.goal.age >= scoring.rules.goal_stay {
            self.goal = Marker { at: self.next_goal, age: Ticks::ZERO };
            self.next_goal = self.place(arena, &[], scoring.rng).at;
            report(DerbyEvent::GoalMoved);
        }
    }

    fn deliver(&self, seat: SeatId, scoring: &mut Scoring<'_>, report: &mut dyn FnMut(DerbyEvent)) {
        let vehicle = &mut scoring.vehicles[seat.0];
        let is_inside =
            torus::distance(vehicle.car.position, self.goal.at) < scoring.rules.goal_radius;
        if is_inside && vehicle.flags > 0 && vehicle.retired.is_none() {
            let count = std::mem::take(&mut vehicle.flags);
            let points = Self::worth(count) * scoring.multiplier;
            vehicle.tally.full_loads += u32::from(count == MOST_CARRIED);
            scoring.award(seat, points);
            report(DerbyEvent::Delivered { seat, count, points });
        }
    }
}

/// The nearest car that has room for a flag and can reach it.
fn taker(flag: DVec2, scoring: &Scoring<'_>) -> Option<SeatId> {
    let able = scoring.vehicles.iter().filter(|it| it.flags < MOST_CARRIED && it.retired.is_none());
    able.map(|vehicle| (vehicle.seat, torus::distance(vehicle.car.position, flag)))
        .filter(|&(_, distance)| distance < scoring.rules.flag_reach)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(seat, _)| seat)
}

/// A ram takes all that there is room for, and a hard bump takes one.
fn steal(hit: &Hit, scoring: &mut Scoring<'_>, report: &mut dyn FnMut(DerbyEvent)) {
    let Ok([thief, victim]) = scoring.vehicles.get_disjoint_mut([hit.by.0, hit.victim.0]) else {
        return;
    };
    let is_hard = hit.force >= scoring.rules.stealing_force && victim.is_exposed();
    let most = if hit.is_ram { MOST_CARRIED } else { u32::from(is_hard && !thief.is_spinning()) };
    let count = most.min(victim.flags).min(MOST_CARRIED - thief.flags);
    if count > 0 {
        (thief.flags, victim.flags) = (thief.flags + count, victim.flags - count);
        victim.grace_left = victim.grace_left.max(BUMP_GRACE);
        thief.tally.steals += count;
        report(DerbyEvent::Stole { seat: thief.seat, from: victim.seat, count });
    }
}
