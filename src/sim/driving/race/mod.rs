//! A race: up to eight cars, all driven from outside through the same input.

mod chart;
mod contact;
mod event;
mod exit;
pub mod items;
mod lap;
mod measures;
mod mishap;
mod options;
mod racer;
mod rules;
mod stunts;
mod tally;

use std::sync::Arc;

pub use chart::LapChart;
pub use contact::{SLIPSTREAM_LENGTH, SLIPSTREAM_WIDTH};
pub use event::{Blow, RaceEvent};
pub use exit::{CLOSING_TIME, Cause, Exit, FINAL_COUNT, is_counted_aloud};
use glam::DVec2;
use items::Items;
pub use lap::{Lap, Warning};
pub use mishap::Mishap;
pub use options::{Format, LAP_CHOICES, Options, RIVALS_MODELS, rotated_grid};
pub use racer::{CarId, Racer};
pub use rules::{DAILY_TRACK, Setup, daily_track, reversed};
pub use tally::Tally;

use super::Track;
pub use super::Tuning;
use crate::sim::{Inputs, MAX_SEATS, Ticks, digest};

/// The countdown has this many beats before the start.
pub const BEATS: u32 = 3;
/// Once every person has finished, the rest have this long.
const STRAGGLER_TIME: Ticks = Ticks::seconds(120);

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub track: Arc<Track>,
    pub options: Options,
    pub tick: Ticks,
    pub items: Option<Items>,
    pub chart: LapChart,
    /// By seat.
    pub tallies: [Tally; MAX_SEATS],
    /// By seat: the race's tuning, as that car's model and handicap change it.
    tunings: Arc<[Tuning]>,
    racers: [Racer; MAX_SEATS],
    /// The one order that the screen and the results both show.
    order: [CarId; MAX_SEATS],
    finishers: usize,
    /// In race time: when the bots are no longer waited for, and when the people are not.
    deadline: Option<Ticks>,
    closes_at: Option<Ticks>,
}

impl Race {
    pub fn new(track: Arc<Track>, options: Options) -> Self {
        let order = options.starting_order();
        let slot = |id| order.iter().position(|&other| other == id).unwrap_or(0);
        let racers =
            std::array::from_fn(|index| Racer::on_grid(CarId(index), slot(CarId(index)), &track));
        // With nobody to wait for, it ends when even a crawl would have been enough.
        let crawl = Ticks((track.course.lap_length * f64::from(options.laps) * 2.0) as u32);
        let deadline = (options.people == 0).then_some(crawl + STRAGGLER_TIME);
        let tunings = options.tunings().collect();
        let items =
            options.has_items.then(|| Items::new(&track.course, &options.tuning, options.seed));
        let mut chart = LapChart::default();
        order.iter().enumerate().for_each(|(slot, &id)| chart.note(id, 0, slot));
        Self {
            track,
            options,
            tick: Ticks::ZERO,
            items,
            chart,
            tallies: Default::default(),
            tunings,
            racers,
            order,
            finishers: 0,
            deadline,
            closes_at: None,
        }
    }

    pub fn tuning_of(&self, id: CarId) -> &Tuning {
        &self.tunings[id.0]
    }

    pub fn is_person(&self, id: CarId) -> bool {
        id.0 < self.options.people
    }

    pub fn racers(&self) -> &[Racer] {
        &self.racers[..self.options.cars]
    }

    pub fn racer(&self, id: CarId) -> &Racer {
        &self.racers[id.0]
    }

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
        self.finishers == self.contenders().len()
            || self.deadline.is_some_and(|deadline| self.time() >= deadline)
    }

    /// When the last person finished, or went out.
    pub fn people_finished(&self) -> Option<Ticks> {
        self.people()
            .iter()
            .map(|racer| racer.lap.finished.or(racer.exit.map(|exit| exit.at)))
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .max()
    }

    /// Of all that can change. Replays store it.
    pub fn checksum(&self) -> u32 {
        let Self {
            track: _,
            tunings: _,
            chart: _,
            tallies: _,
            options,
            tick,
            items,
            racers,
            order,
            finishers,
            deadline,
            closes_at,
        } = self;
        let cars = (&racers[..options.cars], &order[..options.cars]);
        let race = ((tick, cars), (finishers, deadline));
        let sum = items
            .as_ref()
            .map_or_else(|| digest::checksum(&race), |items| digest::checksum(&(race, items)));
        closes_at.map_or(sum, |time| digest::checksum(&(sum, time)))
    }

    pub fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(RaceEvent)) {
        self.take_retirements(inputs, report);
        if !self.has_started() {
            return self.count_down(inputs, report);
        }
        self.tick += Ticks::ONE;
        let mut tallies = self.tallies;
        self.move_all(inputs, &mut |event| {
            tally::note(&mut tallies, event);
            report(event);
        });
        self.tallies = tallies;
        self.rank(report);
        self.close_if_due(report);
    }

    fn move_all(&mut self, inputs: &Inputs, report: &mut dyn FnMut(RaceEvent)) {
        let contenders = self.contenders().len();
        let (now, track, tuning) = (self.time(), &*self.track, &*self.options.tuning);
        let racers = &mut self.racers[..self.options.cars];
        let mut were_at = [DVec2::ZERO; MAX_SEATS];
        for racer in on_track(racers) {
            let CarId(seat) = racer.id;
            were_at[seat] = racer.car.position;
            racer.drive(inputs[seat], track, &self.tunings[seat], report);
        }
        contact::between_cars(racers, &track.course, tuning, report);
        for racer in on_track(racers) {
            contact::with_track(racer, track, now, tuning, report);
            stunts::meet(racer, track, now, tuning, report);
            lap::follow(racer, &track.course, self.options.laps, now, report);
            mishap::free_if_wedged(racer, track, tuning, report);
        }
        if let Some(items) = &mut self.items {
            racers
                .iter_mut()
                .for_each(|racer| items.use_held(racer, &track.course, tuning, report));
            items.step(racers, &self.order[..contenders], &were_at, &track.course, tuning, report);
        }
    }

    fn count_down(&mut self, inputs: &Inputs, report: &mut dyn FnMut(RaceEvent)) {
        if self.tick.0.is_multiple_of(self.options.tuning.countdown.0.div_ceil(BEATS)) {
            report(RaceEvent::Beat);
        }
        let (racers, tuning) = (&mut self.racers[..self.options.cars], &*self.options.tuning);
        on_track(racers).for_each(|racer| racer.rev(inputs[racer.id.0], tuning));
        self.tick += Ticks::ONE;
        if self.tick >= tuning.countdown {
            report(RaceEvent::Go);
            racers.iter_mut().for_each(|racer| racer.launch(tuning, report));
        }
    }

    /// Of two cars that finish on one tick, the one further past the line is ahead, for good.
    fn rank(&mut self, report: &mut dyn FnMut(RaceEvent)) {
        let (racers, contenders) = (&self.racers, self.contenders().len());
        self.order[self.finishers..contenders]
            .sort_by(|a, b| racers[b.0].lap.progress.total_cmp(&racers[a.0].lap.progress));
        for (place, &id) in self.order[..self.options.cars].iter().enumerate() {
            self.chart.note(id, racers[id.0].lap.completed.min(self.options.laps), place);
        }
        while let Some(&id) =
            self.order().get(self.finishers).filter(|&&id| self.racer(id).lap.finished.is_some())
        {
            self.finishers += 1;
            self.deadline =
                self.deadline.or(self.people_finished().map(|time| time + STRAGGLER_TIME));
            self.start_closing(id);
            report(RaceEvent::Finished(id));
        }
    }
}

fn on_track(racers: &mut [Racer]) -> impl Iterator<Item = &mut Racer> {
    racers.iter_mut().filter(|racer| racer.exit.is_none())
}
