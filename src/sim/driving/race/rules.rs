//! A race behind the `Rules` trait.

use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Format, LAP_CHOICES, Options, Race, RaceEvent, measures};
use crate::sim::{
    BadSetup, Inputs, MAX_SEATS, Meter, Outcome, Rng, Rules, SeatId, Seed, Skill, Stage, Ticks,
    daily_date, daily_seed,
    driving::{
        Rivals, Track, Tuning,
        track::{Design, FORMAT, generator},
    },
    text_file::Document,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub track: String,
    pub options: Options,
}

/// No lap by the bot is asked for, since the bot may have changed.
fn unproven(text: &str) -> Result<Arc<Track>, BadSetup> {
    let design = Document::parse(text).and_then(|document| document.read());
    Track::unproven(design.map_err(BadSetup::because)?).map_err(BadSetup::because)
}

/// What the day's track is called, before its date.
pub const DAILY_TRACK: &str = "daily-track";

pub fn daily_track(date: Date) -> Arc<Track> {
    // The days' seeds stand too evenly apart to go through every theme.
    generator::generate(Seed(Rng::new(daily_seed(date)).below(1_000_000_000) as u64))
}

/// The same track the other way round, unless something then stands in the way.
pub fn reversed(track: &Track) -> Option<Arc<Track>> {
    let mut design = Design { medals: None, ..track.design.clone() };
    design.reverse();
    Track::unproven(design).ok()
}

impl Rules for Race {
    type Setup = Setup;
    type Event = RaceEvent;
    type Bots = Rivals;

    fn start(Setup { track, options }: &Setup) -> Result<Self, BadSetup> {
        BadSetup::check_range(&(&options.tuning, options.laps))?;
        let tunings: Vec<Tuning> = options.tunings().collect();
        BadSetup::check_range(&tunings)?;
        if !tunings.iter().chain([&*options.tuning]).all(Tuning::is_stable) {
            return Err(BadSetup::because("a grip, carry, bounce or friction is outside 0 to 1"));
        }
        if !(1..=MAX_SEATS).contains(&options.cars) || options.people > options.cars {
            return Err(BadSetup::because("the number of cars is out of range"));
        }
        if options.guest.is_some_and(|SeatId(seat)| seat >= MAX_SEATS) {
            return Err(BadSetup::because("there is no such rival"));
        }
        let seats_every_car = |grid: &[SeatId]| {
            grid.len() == options.cars && (0..options.cars).all(|seat| grid.contains(&SeatId(seat)))
        };
        if !options.grid.as_deref().is_none_or(seats_every_car) {
            return Err(BadSetup::because("the grid does not have each car once"));
        }
        Ok(Self::new(unproven(track)?, options.clone()))
    }

    fn setup(&self) -> Setup {
        Setup { track: self.track.text(), options: self.options.clone() }
    }

    fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(RaceEvent)) {
        self.step(inputs, report);
    }

    fn checksum(&self) -> u32 {
        self.checksum()
    }

    fn seats(&self) -> usize {
        self.options.cars
    }

    fn seed(&self) -> Seed {
        self.options.seed
    }

    fn first_stage(&self) -> Option<Arc<dyn Stage>> {
        Some(self.track.clone())
    }

    fn tick(&self) -> Ticks {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        let laps = self.racers().iter().map(|racer| racer.lap);
        Outcome::Race {
            cars: self.options.cars,
            finished: laps.clone().filter(|lap| lap.finished.is_some()).count(),
            best_lap_ticks: laps.filter_map(|lap| Some(lap.best?.lap())).min(),
        }
    }

    fn order(&self) -> Vec<SeatId> {
        self.order().iter().map(|car| SeatId(car.0)).collect()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn measure(&self, before: &Self, events: &[RaceEvent], meter: &mut Meter) {
        measures::take(before, self, events, meter);
    }

    fn bots(&self, Skill { difficulty, is_even }: Skill, seed: Seed) -> Rivals {
        if is_even {
            Rivals::even(difficulty, seed)
        } else {
            Rivals::cast(difficulty, self.track.design.theme, seed, |id| self.options.rival(id))
        }
    }

    /// The race knows its own people, whose cars the rivals take over at the flag.
    fn drive(&self, rivals: &mut Rivals, _: usize, inputs: &mut Inputs) {
        rivals.drive(self, inputs);
    }

    fn ways(&self, level: &str) -> &'static [&'static str] {
        match self.options {
            Options { cars: 1, has_items: false, .. } => &["trial", "race", "cup"],
            _ if daily_date(level, DAILY_TRACK).is_some() => &["daily-race", "race"],
            _ => &["race", "cup"],
        }
    }

    fn has_released_tuning(&self) -> bool {
        let Options { cars, laps, format, ref tuning, .. } = self.options;
        let is_trial_length = cars == 1 && laps == Options::time_trial(&self.track).laps;
        tuning.class().is_some()
            && format != Format::Elimination
            && (laps == self.track.design.laps || is_trial_length || LAP_CHOICES.contains(&laps))
    }

    fn is_on(&self, level: &str) -> bool {
        // The course itself too, since a fingerprint is easily matched on purpose.
        let is_ours = |named: &Track| {
            (named.fingerprint, named.design.laps, &named.course)
                == (self.track.fingerprint, self.track.design.laps, &self.track.course)
        };
        let named = FORMAT.built_in_text(level).and_then(|text| unproven(text).ok());
        let named = named.or_else(|| daily_date(level, DAILY_TRACK).map(daily_track));
        named.is_some_and(|named| {
            is_ours(&named) || reversed(&named).is_some_and(|back| is_ours(&back))
        })
    }
}
