//! A derby behind the `Rules` trait.

use std::sync::Arc;

use super::{Bots, Derby, DerbyEvent, DerbyTuning, Goal, Setup};
use crate::sim::{
    BadSetup, Inputs, Measure, Meter, Outcome, Rules, Score, SeatId, Seed, Skill, Stage, Ticks,
    digest,
    driving::{
        Arena, Tuning,
        arena::{FORMAT, STARTS},
    },
};

/// How long the cars roll on once it is decided.
const COOL_DOWN: Ticks = Ticks(150);

impl Rules for Derby {
    type Setup = Setup;
    type Event = DerbyEvent;
    type Bots = Bots;

    fn start(Setup { arena, options }: &Setup) -> Result<Self, BadSetup> {
        if !(2..=STARTS).contains(&options.entries.len()) {
            return Err(BadSetup::because("the number of cars is out of range"));
        }
        BadSetup::check_range(&(&options.tuning, options.derby))?;
        let derby = Self::new(Arena::parse(arena).map_err(BadSetup::because)?, options.clone());
        BadSetup::check_range(&&*derby.tunings)?;
        if !derby.tunings.iter().chain([&options.tuning]).all(Tuning::is_stable) {
            return Err(BadSetup::because("a grip, carry, bounce or friction is outside 0 to 1"));
        }
        Ok(derby)
    }

    fn setup(&self) -> Setup {
        Setup { arena: self.arena.text(), options: (*self.options).clone() }
    }

    fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(DerbyEvent)) {
        self.advance(inputs, report);
    }

    fn checksum(&self) -> u32 {
        digest::checksum(self)
    }

    fn seats(&self) -> usize {
        self.vehicles.len()
    }

    fn seed(&self) -> Seed {
        self.options.seed
    }

    fn first_stage(&self) -> Option<Arc<dyn Stage>> {
        Some(self.arena.clone())
    }

    fn tick(&self) -> Ticks {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        let most = self.vehicles.iter().map(|vehicle| vehicle.points).max().unwrap_or(0);
        Outcome::Contest {
            winner: self.ended.and(self.leader()),
            score: Score(most.into()),
            levels_cleared: None,
        }
    }

    fn order(&self) -> Vec<SeatId> {
        self.standings()
    }

    fn is_over(&self) -> bool {
        self.ended.is_some_and(|ended| self.tick >= ended + COOL_DOWN)
    }

    fn measure(&self, _: &Self, _: &[DerbyEvent], meter: &mut Meter) {
        meter.set(Measure::Time, self.time().0);
        meter.set(Measure::Score, self.vehicles[0].points);
    }

    fn bots(&self, skill: Skill, seed: Seed) -> Bots {
        Bots::new(vec![skill.difficulty; self.seats()], seed)
    }

    fn drive(&self, bots: &mut Bots, people: usize, inputs: &mut Inputs) {
        bots.drive(self, people, inputs);
    }

    fn ways(&self, _: &str) -> &'static [&'static str] {
        match self.options.goal {
            Goal::Tag => &["tag"],
            Goal::Flags => &["flags"],
        }
    }

    fn has_released_tuning(&self) -> bool {
        self.options.tuning.class().is_some() && self.options.derby == DerbyTuning::default()
    }

    fn is_on(&self, level: &str) -> bool {
        let named = FORMAT.built_in_text(level).and_then(|text| Arena::parse(text).ok());
        named.is_some_and(|named| named.design == self.arena.design)
    }
}
