//! The maze's contests behind the `Rules` trait.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Bots, ContestEvent, Kind, MazeContest, Options, Phase};
use crate::sim::{
    BadSetup, Inputs, Measure, Meter, Outcome, Rules, Score, SeatId, Seed, Skill, Stage, Ticks,
    digest,
    maze::{Maze, named},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub maze: String,
    pub options: Options,
}

impl Rules for MazeContest {
    type Setup = Setup;
    type Event = ContestEvent;
    type Bots = Bots;

    fn start(Setup { maze, options }: &Setup) -> Result<Self, BadSetup> {
        if !Self::SEATS.contains(&options.handicaps.len()) {
            return Err(BadSetup::because("a contest has from two to four seats"));
        }
        Ok(Self::new(Maze::parse(maze).map_err(BadSetup::because)?.into(), options.clone()))
    }

    fn setup(&self) -> Setup {
        Setup { maze: self.level.text(), options: self.options.clone() }
    }

    fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(ContestEvent)) {
        self.advance(&inputs[..self.seats()], report);
    }

    fn checksum(&self) -> u32 {
        digest::checksum(&(self, self.level.fingerprint))
    }

    fn seats(&self) -> usize {
        self.contenders.len()
    }

    fn seed(&self) -> Seed {
        self.options.seed
    }

    fn first_stage(&self) -> Option<Arc<dyn Stage>> {
        Some(self.level.clone())
    }

    fn tick(&self) -> Ticks {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        let SeatId(leader) = self.ranking()[0];
        Outcome::Contest {
            winner: self.winner(),
            score: Score(self.contenders[leader].score.into()),
            levels_cleared: Some(self.round - u32::from(!self.is_decided())),
        }
    }

    fn order(&self) -> Vec<SeatId> {
        self.ranking()
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn measure(&self, _: &Self, _: &[ContestEvent], meter: &mut Meter) {
        let mut scores = self.contenders.iter().map(|contender| i64::from(contender.score));
        let own = scores.next().unwrap_or(0);
        meter.count_if(Measure::Time, self.phase != Phase::Ready);
        meter.set(Measure::Margin, own - scores.max().unwrap_or(0));
        meter.set(Measure::Dots, self.contenders[0].tally.dots);
    }

    fn bots(&self, skill: Skill, seed: Seed) -> Bots {
        Bots::new(&vec![skill.difficulty; self.seats()], seed)
    }

    fn drive(&self, bots: &mut Bots, people: usize, inputs: &mut Inputs) {
        for (seat, input) in inputs.iter_mut().enumerate().take(self.seats()).skip(people) {
            *input = bots.input(self, seat);
        }
    }

    fn ways(&self, _: &str) -> &'static [&'static str] {
        match self.options.kind {
            Kind::Versus => &["versus"],
            Kind::Royale => &["royale"],
        }
    }

    fn has_released_tuning(&self) -> bool {
        true
    }

    fn is_on(&self, level: &str) -> bool {
        named(level).is_some_and(|maze| maze.plays_like(&self.level))
    }
}
