//! Switchback behind the `Rules` trait.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Bot, Itinerary, Phase, Strategy, Switchback, SwitchbackEvent, Town, town::named};
use crate::sim::{
    BadSetup, Inputs, Measure, Meter, Outcome, Rules, SeatId, Seed, Skill, Stage, Ticks,
    daily_date, daily_seed, digest,
};

/// The names of the ways. The last two are also those of their levels.
pub const SOLO: &str = "switchback";
pub const COOP: &str = "switchback-coop";
pub const ENDLESS: &str = "switchback-endless";
pub const DAILY: &str = "switchback-daily";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    towns: Towns,
    players: usize,
    seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Towns {
    /// Its file.
    One(String),
    Endless,
    Daily,
}

impl Rules for Switchback {
    type Setup = Setup;
    type Event = SwitchbackEvent;
    type Bots = Vec<Bot>;

    fn start(Setup { towns, players, seed }: &Setup) -> Result<Self, BadSetup> {
        let (itinerary, most) = match towns {
            Towns::One(text) => (Itinerary::One(Town::parse(text).map_err(BadSetup::because)?), 2),
            Towns::Endless => (Itinerary::Endless, 1),
            Towns::Daily => (Itinerary::Daily, 1),
        };
        if !(1..=most).contains(players) {
            return Err(BadSetup(format!("it cannot have {players} players")));
        }
        Ok(Self::new(itinerary, *players, *seed))
    }

    fn setup(&self) -> Setup {
        let towns = match &self.itinerary {
            Itinerary::One(town) => Towns::One(town.text()),
            Itinerary::Endless => Towns::Endless,
            Itinerary::Daily => Towns::Daily,
        };
        Setup { towns, players: self.players.len(), seed: self.seed }
    }

    fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(SwitchbackEvent)) {
        self.step(inputs, report);
    }

    fn measure(&self, _: &Self, events: &[SwitchbackEvent], meter: &mut Meter) {
        meter.set(Measure::Time, self.tally.time.0);
        meter.set(Measure::Score, self.score.0);
        meter.set(Measure::Flags, self.tally.flags);
        meter.set(Measure::Clears, self.towns_cleared);
        meter.set(Measure::Swaps, self.tally.changes);
        meter.set(Measure::Chain, meter[Measure::Chain].max(self.chain.into()));
        for event in events {
            meter.count(match event {
                SwitchbackEvent::DotEaten { .. } | SwitchbackEvent::EnergizerEaten { .. } => {
                    Measure::Dots
                }
                SwitchbackEvent::GhostEaten { .. } => Measure::Ghosts,
                SwitchbackEvent::Jumped { .. } => Measure::Jumps,
                SwitchbackEvent::Crashed { .. } => Measure::Crashes,
                SwitchbackEvent::Caught { .. } => Measure::Caught,
                _ => continue,
            });
        }
    }

    fn checksum(&self) -> u32 {
        digest::checksum(&(self, self.town.fingerprint))
    }

    fn seats(&self) -> usize {
        self.players.len()
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn first_stage(&self) -> Option<Arc<dyn Stage>> {
        Some(self.itinerary.town(self.seed, 0)?)
    }

    fn tick(&self) -> Ticks {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        Outcome::Maze { score: self.score, levels_cleared: self.towns_cleared }
    }

    fn order(&self) -> Vec<SeatId> {
        (0..self.seats()).map(SeatId).collect()
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn bots(&self, _: Skill, _: Seed) -> Vec<Bot> {
        (0..self.seats()).map(|seat| Bot::new(seat, Strategy::Changing)).collect()
    }

    fn drive(&self, bots: &mut Vec<Bot>, people: usize, inputs: &mut Inputs) {
        for (bot, input) in bots.iter_mut().zip(inputs).skip(people) {
            *input = bot.input(self);
        }
    }

    fn ways(&self, _: &str) -> &'static [&'static str] {
        match self.itinerary {
            Itinerary::One(_) if self.seats() == 1 => &[SOLO],
            Itinerary::One(_) => &[COOP],
            Itinerary::Endless => &[ENDLESS],
            Itinerary::Daily => &[DAILY],
        }
    }

    fn has_released_tuning(&self) -> bool {
        true
    }

    fn is_on(&self, level: &str) -> bool {
        match &self.itinerary {
            Itinerary::One(town) => named(level).is_some_and(|meant| meant.plays_like(town)),
            Itinerary::Endless => level == ENDLESS,
            Itinerary::Daily => daily_date(level, DAILY).map(daily_seed) == Some(self.seed),
        }
    }
}
