//! A race: up to eight cars, all driven from outside through the same input.

mod contact;
mod lap;
mod mishap;
mod racer;
mod rules;
mod stunts;

use std::sync::Arc;

use glam::DVec2;
pub use lap::{Lap, Warning};
pub use mishap::Mishap;
pub use racer::{CarId, Racer};
pub use rules::Setup;
use serde::{Deserialize, Serialize};

use super::Track;
pub use super::Tuning;
use crate::sim::{Inputs, MAX_SEATS, Rng, Seed, Splits, Ticks, digest};

/// The countdown has this many beats before the start.
pub const BEATS: u32 = 3;
/// Once every person has finished, the rest have this long.
const STRAGGLER_TIME: Ticks = Ticks::seconds(120);

/// What can spin a car.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blow {
    Hazard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceEvent {
    Beat,
    Go,
    Charged(CarId),
    Boosted(CarId),
    Bumped { cars: [CarId; 2], at: DVec2, force: f64 },
    Scraped { car: CarId, at: DVec2, force: f64 },
    Rescued(CarId),
    TookOff(CarId),
    Landed(CarId),
    Fell(CarId),
    Struck { car: CarId, blow: Blow },
    Split { car: CarId, sector: usize, time: Ticks },
    Lapped { car: CarId, splits: Splits },
    Finished(CarId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// It shuffles the rivals on the grid.
    pub seed: Seed,
    pub cars: usize,
    /// How many of the cars, from the first, are driven by people. They start at the back.
    pub people: usize,
    pub laps: u32,
    pub tuning: Arc<Tuning>,
}

impl Options {
    pub fn full_grid(track: &Track, people: usize, seed: Seed) -> Self {
        Self { seed, cars: MAX_SEATS, people, laps: track.design.laps, tuning: Arc::default() }
    }

    /// One car, for a standing lap and some flying ones.
    pub fn time_trial(track: &Track) -> Self {
        Self { cars: 1, laps: track.design.laps.max(3), ..Self::full_grid(track, 1, Seed(0)) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub track: Arc<Track>,
    pub options: Options,
    pub tick: Ticks,
    racers: [Racer; MAX_SEATS],
    /// The one order that the screen and the results both show.
    order: [CarId; MAX_SEATS],
    finishers: usize,
    /// In race time.
    deadline: Option<Ticks>,
}

impl Race {
    pub fn new(track: Arc<Track>, options: Options) -> Self {
        let cars = options.cars;
        let mut order: [CarId; MAX_SEATS] = std::array::from_fn(CarId);
        Rng::new(options.seed).shuffle(&mut order[options.people..cars]);
        order[..cars].reverse();
        let slot = |id| order.iter().position(|&other| other == id).unwrap_or(0);
        let racers =
            std::array::from_fn(|index| Racer::on_grid(CarId(index), slot(CarId(index)), &track));
        // With nobody to wait for, it ends when even a crawl would have been enough.
        let crawl = Ticks((track.course.lap_length * f64::from(options.laps) * 2.0) as u32);
        let deadline = (options.people == 0).then_some(crawl + STRAGGLER_TIME);
        Self { track, options, tick: Ticks::ZERO, racers, order, finishers: 0, deadline }
    }

    pub fn racers(&self) -> &[Racer] {
        &self.racers[..self.options.cars]
    }

    pub fn racer(&self, id: CarId) -> &Racer {
        &self.racers[id.0]
    }

    #[cfg(test)]
    pub(super) fn racer_mut(&mut self, id: CarId) -> &mut Racer {
        &mut self.racers[id.0]
    }

    pub fn people(&self) -> &[Racer] {
        &self.racers[..self.options.people]
    }

    /// The leader first.
    pub fn order(&self) -> &[CarId] {
        &self.order[..self.options.cars]
    }

    /// From 0.
    pub fn place(&self, id: CarId) -> usize {
        self.order.iter().position(|&other| other == id).unwrap_or(0)
    }

    /// Time since the start; zero during the countdown.
    pub fn time(&self) -> Ticks {
        self.tick.since(self.options.tuning.countdown)
    }

    pub fn has_started(&self) -> bool {
        self.tick >= self.options.tuning.countdown
    }

    pub fn is_over(&self) -> bool {
        self.finishers == self.options.cars
            || self.deadline.is_some_and(|deadline| self.time() >= deadline)
    }

    /// When the last person finished.
    pub fn people_finished(&self) -> Option<Ticks> {
        self.people()
            .iter()
            .map(|racer| racer.lap.finished)
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .max()
    }

    /// Of all that can change. Replays store it.
    pub fn checksum(&self) -> u32 {
        let Self { track: _, options, tick, racers, order, finishers, deadline } = self;
        let cars = (&racers[..options.cars], &order[..options.cars]);
        digest::checksum(&((tick, cars), (finishers, deadline)))
    }

    pub fn step(&mut self, inputs: &Inputs, report: &mut impl FnMut(RaceEvent)) {
        if !self.has_started() {
            return self.count_down(inputs, report);
        }
        self.tick += Ticks::ONE;
        let (now, track, tuning) = (self.time(), &*self.track, &*self.options.tuning);
        let racers = &mut self.racers[..self.options.cars];
        for (racer, &input) in racers.iter_mut().zip(inputs) {
            racer.drive(input, track, tuning, report);
        }
        contact::between_cars(racers, &track.course, tuning, report);
        for racer in racers {
            contact::with_track(racer, track, now, tuning, report);
            stunts::meet(racer, track, now, tuning, report);
            lap::follow(racer, &track.course, self.options.laps, now, report);
        }
        self.rank(report);
    }

    fn count_down(&mut self, inputs: &Inputs, report: &mut impl FnMut(RaceEvent)) {
        if self.tick.0.is_multiple_of(self.options.tuning.countdown.0.div_ceil(BEATS)) {
            report(RaceEvent::Beat);
        }
        // The engines rev, and that is all.
        self.racers.iter_mut().zip(inputs).for_each(|(racer, &input)| racer.rev(input));
        self.tick += Ticks::ONE;
        if self.has_started() {
            report(RaceEvent::Go);
        }
    }

    /// Of two cars that finish on one tick, the one further past the line is ahead, for good.
    fn rank(&mut self, report: &mut impl FnMut(RaceEvent)) {
        let racers = &self.racers;
        self.order[self.finishers..self.options.cars]
            .sort_by(|a, b| racers[b.0].lap.progress.total_cmp(&racers[a.0].lap.progress));
        while let Some(&id) =
            self.order().get(self.finishers).filter(|&&id| self.racer(id).lap.finished.is_some())
        {
            self.finishers += 1;
            self.deadline =
                self.deadline.or(self.people_finished().map(|time| time + STRAGGLER_TIME));
            report(RaceEvent::Finished(id));
        }
    }
}
