//! A contest between cars in an arena, against the clock: tag, or a rush for flags.

mod bot;
mod contact;
mod event;
mod flags;
mod rules;
#[cfg(test)]
mod scenarios;
mod setup;
mod tag;
mod vehicle;

use std::{cmp::Reverse, sync::Arc};

pub use bot::Bots;
pub use event::DerbyEvent;
pub use flags::{Flags, MOST_CARRIED};
pub use setup::{DerbyTuning, Entry, Goal, Options, Setup};
pub use tag::Tag;
pub use vehicle::Vehicle;

use super::{Arena, Tuning};
use crate::sim::{
    Button, Handicap, Inputs, Rng, SeatId, Ticks,
    digest::{digest_as, digest_fields},
};

/// This many seconds are counted out at the end.
const LAST_SECONDS: u32 = 5;

/// All that only one of the goals needs.
#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    Tag(Tag),
    Flags(Flags),
}

digest_as!(Play, |play| match play {
    Play::Tag(tag) => (Some(tag), None),
    Play::Flags(flags) => (None, Some(flags)),
});

#[derive(Clone, Debug, PartialEq)]
pub struct Derby {
    pub arena: Arc<Arena>,
    pub options: Arc<Options>,
    /// Each seat's, for its model.
    tunings: Arc<[Tuning]>,
    pub vehicles: Vec<Vehicle>,
    pub play: Play,
    pub tick: Ticks,
    /// The tick on which it was decided.
    pub ended: Option<Ticks>,
    rng: Rng,
}

digest_fields!(Derby { vehicles, play, tick, ended, rng } except { arena, options, tunings });

impl Derby {
    pub fn new(arena: Arc<Arena>, options: Options) -> Self {
        let tunings = options.entries.iter().map(|entry| options.tuning.for_model(entry.model));
        let seats = options.entries.len();
        let start_of = |seat| arena.design.car_at((seat + options.turn % seats) % seats);
        let vehicles =
            Vec::from_iter((0..seats).map(|seat| Vehicle::new(SeatId(seat), start_of(seat))));
        let mut rng = Rng::new(options.seed);
        let play = match options.goal {
            Goal::Tag => Play::Tag(Tag::new(seats, &mut rng)),
            Goal::Flags => Play::Flags(Flags::new(&arena, &vehicles, &mut rng)),
        };
        let (tunings, tick) = (tunings.collect(), Ticks::ZERO);
        Self { arena, options: options.into(), tunings, vehicles, play, tick, ended: None, rng }
    }

    pub fn tuning_of(&self, seat: SeatId) -> &Tuning {
        &self.tunings[seat.0]
    }

    pub fn handicaps(&self) -> Vec<Handicap> {
        self.options.entries.iter().map(|entry| entry.handicap).collect()
    }

    pub fn has_started(&self) -> bool {
        self.tick >= self.options.derby.countdown
    }

    /// Since the start.
    pub fn time(&self) -> Ticks {
        self.tick.since(self.options.derby.countdown)
    }

    /// On the clock, which stops when the contest is decided.
    pub fn time_left(&self) -> Ticks {
        let rules = &self.options.derby;
        (rules.countdown + rules.length).since(self.ended.unwrap_or(self.tick).max(rules.countdown))
    }

    /// Points count double in it, and in any overtime.
    pub fn is_finale(&self) -> bool {
        self.time_left() <= self.options.derby.finale
    }

    pub fn multiplier(&self) -> u32 {
        if self.is_finale() { 2 } else { 1 }
    }

    /// The clock has run out on a tie, and the next to lead wins.
    pub fn is_overtime(&self) -> bool {
        self.time_left().is_zero() && self.ended.is_none()
    }

    /// Those who have not retired.
    pub fn active(&self) -> impl Iterator<Item = &Vehicle> {
        self.vehicles.iter().filter(|vehicle| vehicle.retired.is_none())
    }

    /// The best first. Of two with one score, the first to reach it.
    pub fn standings(&self) -> Vec<SeatId> {
        let mut vehicles: Vec<&Vehicle> = self.vehicles.iter().collect();
        vehicles.sort_by_key(|it| (it.retired.map(Reverse), Reverse(it.points), it.scored_at));
        vehicles.iter().map(|vehicle| vehicle.seat).collect()
    }

    /// None while the most points are shared.
    pub fn leader(&self) -> Option<SeatId> {
        let most = self.active().map(|vehicle| vehicle.points).max()?;
        let mut best = self.active().filter(|vehicle| vehicle.points == most);
        best.next().filter(|_| best.next().is_none()).map(|vehicle| vehicle.seat)
    }

    fn advance(&mut self, inputs: &Inputs, report: &mut dyn FnMut(DerbyEvent)) {
        if self.ended.is_some() {
            // The cars roll to a stop.
            self.move_cars(&Inputs::default(), &mut |_| ());
            self.tick += Ticks::ONE;
            return;
        }
        for (vehicle, input) in self.vehicles.iter_mut().zip(inputs) {
            if input.has_button(Button::Retire) && vehicle.retired.is_none() {
                vehicle.retired = Some(self.tick);
                report(DerbyEvent::Retired(vehicle.seat));
            }
        }
        if self.has_started() {
            let hits = self.move_cars(inputs, report);
            let mut scoring = Scoring {
                multiplier: self.multiplier(),
                now: self.tick,
                rules: &self.options.derby,
                vehicles: &mut self.vehicles,
                rng: &mut self.rng,
            };
            match &mut self.play {
                Play::Tag(tag) => tag.step(&mut scoring, &hits, report),
                Play::Flags(flags) => flags.step(&mut scoring, &hits, &self.arena, report),
            }
        }
        self.tick += Ticks::ONE;
        self.keep_time(report);
    }

    fn move_cars(
        &mut self,
        inputs: &Inputs,
        report: &mut dyn FnMut(DerbyEvent),
    ) -> Vec<contact::Hit> {
        let (time, rules) = (self.time(), &self.options.derby);
        for vehicle in self.vehicles.iter_mut().filter(|vehicle| vehicle.retired.is_none()) {
            let seat = vehicle.seat;
            let pace = match &self.play {
                Play::Tag(tag) => tag.pace(seat, rules),
                Play::Flags(_) => Flags::pace(vehicle, rules),
            };
            let pace = pace * f64::from(self.options.entries[seat.0].handicap.percent()) / 100.0;
            vehicle.drive(inputs[seat.0], pace, &self.tunings[seat.0], rules, report);
        }
        let hits = contact::between_cars(&mut self.vehicles, &self.options, report);
        for vehicle in self.vehicles.iter_mut().filter(|vehicle| vehicle.retired.is_none()) {
            contact::with_arena(vehicle, &self.arena, time, &self.options, report);
        }
        hits
    }

    fn keep_time(&mut self, report: &mut dyn FnMut(DerbyEvent)) {
        let (rules, left) = (&self.options.derby, self.time_left());
        let is_whole_second = |ticks: Ticks| ticks.0.is_multiple_of(Ticks::PER_SECOND);
        let is_decided = left.is_zero()
            && (self.leader().is_some() || self.time() >= rules.length + rules.overtime);
        if is_decided || self.active().count() < 2 {
            self.ended = Some(self.tick);
            report(DerbyEvent::Ended);
        } else if self.tick == rules.countdown {
            report(DerbyEvent::Go);
        } else if !self.has_started() {
            if is_whole_second(rules.countdown.since(self.tick)) {
                report(DerbyEvent::Beat);
            }
        } else if left == rules.finale || self.time() == rules.length {
            report(DerbyEvent::StakesRaised);
        } else if (Ticks::ONE..=Ticks::seconds(LAST_SECONDS)).contains(&left)
            && is_whole_second(left)
        {
            report(DerbyEvent::Beat);
        }
    }
}

/// What a goal's rules work on, during one tick.
struct Scoring<'a> {
    vehicles: &'a mut [Vehicle],
    rules: &'a DerbyTuning,
    rng: &'a mut Rng,
    now: Ticks,
    multiplier: u32,
}

impl Scoring<'_> {
    fn award(&mut self, seat: SeatId, points: u32) {
        let vehicle = &mut self.vehicles[seat.0];
        (vehicle.points, vehicle.scored_at) = (vehicle.points + points, self.now);
    }
}
