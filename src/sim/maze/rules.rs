//! The maze game behind the `Rules` trait.

use std::{cmp::Reverse, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Bot, FORMAT, Ghost, Maze, MazeEvent, MazeGame, MazeSequence, Options, Phase, Player, Playfield,
    Tour, Tuning, Variant, ground::GroundEvent,
};
use crate::sim::{
    BadSetup, Inputs, Measure, Meter, Outcome, Rules, SeatId, Seed, Skill, Stage, Ticks,
    daily_date, daily_seed,
};

const MAX_MAZES: usize = 2000;
/// A maze can be built in which a bot can neither win nor lose.
const PATIENCE: Ticks = Ticks::seconds(3600);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Generated mazes too are kept as text, since the generator may change.
    pub mazes: Vec<String>,
    /// Whether the seed generates more after those.
    #[serde(default)]
    pub generates: bool,
    pub options: Options,
}

impl Rules for MazeGame {
    type Setup = Setup;
    type Event = MazeEvent;
    type Bots = Bot;

    /// Its steps are cheap, and a game can last for hours.
    const KEYFRAME_TICKS: usize = 600;

    fn start(Setup { mazes, generates, options }: &Setup) -> Result<Self, BadSetup> {
        BadSetup::check_range(&options.tuning)?;
        if !(1..=MAX_MAZES).contains(&mazes.len()) {
            return Err(BadSetup::because("it must hold from 1 to 2,000 mazes"));
        }
        let mazes = mazes.iter().map(|text| Maze::parse(text).map(Arc::new));
        let mazes = mazes.collect::<Result<_, _>>().map_err(BadSetup::because)?;
        let mazes = match generates {
            true => MazeSequence::Generated { first: mazes, seed: options.seed },
            false => MazeSequence::Cycle(mazes),
        };
        Ok(Self::new(mazes, *options))
    }

    fn setup(&self) -> Setup {
        let (count, generates) = match &self.mazes {
            MazeSequence::Cycle(mazes) => (mazes.len() as u32, false),
            MazeSequence::Generated { .. } => (self.levels_cleared + 1, true),
        };
        let mazes = (0..count).map(|cleared| self.mazes.maze(cleared).text()).collect();
        Setup { mazes, generates, options: self.options }
    }

    fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(MazeEvent)) {
        self.step(&inputs[..self.seats()], report);
    }

    fn checksum(&self) -> u32 {
        self.checksum()
    }

    fn seats(&self) -> usize {
        self.players.len() + usize::from(self.options.variant == Variant::Versus)
    }

    fn seed(&self) -> Seed {
        self.options.seed
    }

    fn first_stage(&self) -> Option<Arc<dyn Stage>> {
        Some(self.mazes.maze(0))
    }

    fn tick(&self) -> Ticks {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        Outcome::Maze { score: self.score, levels_cleared: self.levels_cleared }
    }

    fn order(&self) -> Vec<SeatId> {
        let mut order: Vec<_> = (0..self.seats()).map(SeatId).collect();
        order.sort_by_key(|seat| Reverse(self.players.get(seat.0).map(|player| player.score)));
        order
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn is_settled(&self) -> bool {
        self.is_over() || self.phase_age() >= PATIENCE
    }

    fn measure(&self, before: &Self, events: &[MazeEvent], meter: &mut Meter) {
        meter.count_if(Measure::Time, matches!(self.phase, Phase::Playing | Phase::Dying(_)));
        meter.set(Measure::Clears, self.levels_cleared);
        meter.set(Measure::Score, self.score.0);
        let player = self.players[0];
        if player.has_cornered_since(&before.players[0]) {
            let onward = self.maze.through(player.tile, player.pacman.prev_direct);
            meter.count(Measure::Corners);
            meter.count_if(Measure::FreshCorners, before.food.contains(onward));
        }
        for event in events {
            match event {
                MazeEvent::DotEaten => meter.count(Measure::Dots),
                MazeEvent::GhostEaten { .. } => meter.count(Measure::Ghosts),
                MazeEvent::Ground(GroundEvent::GateSwung(_)) => meter.count(Measure::Gates),
                MazeEvent::Caught => meter.count(Measure::Caught),
                _ => {}
            }
        }
    }

    fn bots(&self, _: Skill, seed: Seed) -> Bot {
        Bot::new(seed)
    }

    fn drive(&self, bot: &mut Bot, people: usize, inputs: &mut Inputs) {
        if people == 0 {
            bot.drive(self, inputs);
        }
    }

    fn ways(&self, level: &str) -> &'static [&'static str] {
        match (self.options.variant, level) {
            _ if self.options.is_practice => &["practice"],
            (Variant::Coop, _) => &["coop"],
            (Variant::Versus, _) => &["versus"],
            (Variant::Solo, "tour") => &["tour", "classic"],
            (Variant::Solo, "second-tour") => &["second-tour", "classic"],
            (Variant::Solo, "endless") => &["endless", "classic"],
            (Variant::Solo, _) if daily_date(level, "daily").is_some() => &["daily", "classic"],
            (Variant::Solo, _) => &["classic"],
        }
    }

    fn has_released_tuning(&self) -> bool {
        let Options { seed, variant, tuning, .. } = self.options;
        let is_released = tuning == Tuning::default()
            || variant == Variant::Coop && tuning == Options::coop(seed).tuning;
        is_released && self.options.cast.is_whole() && !self.options.is_all_chase
    }

    fn is_on(&self, level: &str) -> bool {
        let seed = self.options.seed;
        let built_in = FORMAT.built_in_text(level).and_then(|text| Maze::parse(text).ok());
        let is_generated =
            level == "endless" || daily_date(level, "daily").map(daily_seed) == Some(seed);
        let named = match (built_in, Tour::named(level)) {
            (Some(maze), _) => MazeSequence::single(maze.into()),
            (None, Some(tour)) => MazeSequence::tour(tour),
            (None, None) if is_generated => MazeSequence::generated(seed),
            (None, None) => return false,
        };
        // The grids themselves, since a fingerprint is easily matched on purpose.
        (0..=self.levels_cleared).all(|cleared| {
            let [named, played] = [&named, &self.mazes].map(|mazes| mazes.maze(cleared));
            (named.grid(), &named.design.no_up) == (played.grid(), &played.design.no_up)
        })
    }
}

impl Playfield for MazeGame {
    fn maze(&self) -> &Maze {
        &self.maze
    }

    fn players(&self) -> &[Player] {
        self.players()
    }

    fn ghosts(&self) -> &[Ghost] {
        &self.ghosts
    }

    fn tick(&self) -> Ticks {
        self.tick
    }
}
