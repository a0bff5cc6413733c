//! Blitz behind the `Rules` trait.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Blitz, BlitzEvent, Bot, DAILY, Phase, Strategy, daily_course};
use crate::sim::{
    BadSetup, Difficulty, Inputs, Measure, Meter, Outcome, Rules, SeatId, Seed, Skill, Stage,
    Ticks, daily_date, daily_seed, digest,
    maze::{Ghost, Maze, Player, Playfield, named},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub maze: String,
    pub seed: Seed,
}

impl Rules for Blitz {
    type Setup = Setup;
    type Event = BlitzEvent;
    type Bots = Bot;

    fn start(Setup { maze, seed }: &Setup) -> Result<Self, BadSetup> {
        Ok(Self::new(Maze::parse(maze).map_err(BadSetup::because)?.into(), *seed))
    }

    fn setup(&self) -> Setup {
        Setup { maze: self.level.text(), seed: self.seed }
    }

    fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(BlitzEvent)) {
        self.step(inputs[0], report);
    }

    fn checksum(&self) -> u32 {
        digest::checksum(&(self, self.level.fingerprint))
    }

    fn seats(&self) -> usize {
        1
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn first_stage(&self) -> Option<Arc<dyn Stage>> {
        Some(self.level.clone())
    }

    fn tick(&self) -> Ticks {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        Outcome::Blitz { score: self.score, prizes: self.prizes_taken() }
    }

    fn order(&self) -> Vec<SeatId> {
        vec![SeatId(0)]
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn measure(&self, _: &Self, _: &[BlitzEvent], meter: &mut Meter) {
        meter.set(Measure::Time, self.tick.0);
        meter.set(Measure::Score, self.score.0);
        meter.set(Measure::Prizes, self.prizes_taken());
        meter.set(Measure::Chain, self.longest_chain);
        meter.set(Measure::Caught, self.falls);
    }

    fn bots(&self, skill: Skill, _: Seed) -> Bot {
        let is_easy = skill.difficulty == Difficulty::Easy;
        Bot::new(if is_easy { Strategy::NearestDot } else { Strategy::Planned })
    }

    fn drive(&self, bot: &mut Bot, people: usize, inputs: &mut Inputs) {
        if people == 0 {
            inputs[0] = bot.input(self);
        }
    }

    fn ways(&self, level: &str) -> &'static [&'static str] {
        if daily_date(level, DAILY).is_some() { &[DAILY] } else { &["blitz"] }
    }

    fn has_released_tuning(&self) -> bool {
        true
    }

    fn is_on(&self, level: &str) -> bool {
        let meant = match daily_date(level, DAILY) {
            Some(date) => (daily_seed(date) == self.seed).then(|| daily_course(date)),
            None => named(level),
        };
        meant.is_some_and(|maze| maze.plays_like(&self.level))
    }
}

impl Playfield for Blitz {
    fn maze(&self) -> &Maze {
        &self.maze
    }

    fn players(&self) -> &[Player] {
        std::slice::from_ref(&self.player)
    }

    fn ghosts(&self) -> &[Ghost] {
        &self.hunters.ghosts
    }

    fn tick(&self) -> Ticks {
        self.tick
    }
}
