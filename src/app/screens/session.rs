//! One game being played: its state, its clock and who steers it.

use std::time::Duration;

use super::{
    plan::{Contest, Plan},
    scoring::Run,
};
use crate::{
    app::{clock::Ticker, draw::palette::Look, effects::Effects},
    sim::{
        Event, Game, Inputs, Seed, Ticks,
        driving::{Difficulty, Rivals, proving, track::Medals},
        maze::{self, Phase},
    },
    store::{levels::Library, settings::GameSpeed},
};

/// Why a game stands still with no menu over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    ForArrow,
    ForAnyKey,
}

/// How fast time runs, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{_0}%")]
pub struct Rate(pub u16);

impl Rate {
    pub const NORMAL: Self = Self(100);
    pub const PRACTICE: [Self; 6] = [Self(25), Self(50), Self(75), Self(100), Self(125), Self(150)];
}

/// A time at the end of a sector, against the best lap's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    pub time: Ticks,
    pub to_beat: Ticks,
    /// When it was set, in race time.
    pub at: Ticks,
}

/// How long the race goes on in view once every person has finished.
const COOL_DOWN: Ticks = Ticks(110);

pub struct Session {
    pub plan: Plan,
    pub game: Game,
    /// The game one tick ago. Drawing blends the two.
    pub previous: Game,
    pub effects: Effects,
    pub hold: Option<Hold>,
    pub ticker: Ticker,
    pub rate: Rate,
    /// The lowest game speed that it has been played at, which decides the records that it counts for.
    pub slowest: Option<GameSpeed>,
    pub shows_intents: bool,
    pub is_demo: bool,
    pub run: Run,
    /// The times to aim for, in a time trial.
    pub medals: Option<Medals>,
    pub split: Option<Split>,
    maze_bot: maze::Bot,
    rivals: Rivals,
}

impl Session {
    pub fn new(plan: Plan, seed: Seed, is_demo: bool, library: &Library) -> Self {
        let game = plan.game(seed, library);
        let (difficulty, medals) = match (&plan, &game) {
            (Plan::Race(plan), Game::Race(race)) => (
                plan.lineup.difficulty,
                (plan.contest == Contest::Trial).then(|| proving::medals(&race.track)),
            ),
            _ => (Difficulty::default(), None),
        };
        Self {
            medals,
            split: None,
            rivals: Rivals::new(difficulty, seed),
            hold: (matches!(game, Game::Maze(_)) && !is_demo).then_some(Hold::ForArrow),
            previous: game.clone(),
            game,
            effects: Effects::default(),
            ticker: Ticker::default(),
            rate: Rate::NORMAL,
            slowest: None,
            shows_intents: plan.is_practice(),
            is_demo,
            run: Run::new(),
            maze_bot: maze::Bot::new(seed),
            plan,
        }
    }

    pub fn is_over(&self) -> bool {
        match &self.game {
            Game::Paddock(_) => false,
            Game::Race(race) => race
                .people_finished()
                .map_or(race.is_over(), |finished| race.time() > finished + COOL_DOWN),
            Game::Maze(game) => game.phase == Phase::Over,
        }
    }

    /// Runs the rest of a race at once, so that the results hold every rival's real time.
    pub fn run_to_the_flag(&mut self) {
        while matches!(&self.game, Game::Race(race) if !race.is_over()) {
            self.tick(Inputs::default(), self.effects.look);
        }
    }

    pub fn ticks_due(&mut self, elapsed: Duration, speed: GameSpeed) -> u32 {
        self.slowest = Some(self.slowest.map_or(speed, |slowest| slowest.min(speed)));
        self.ticker.advance(elapsed, f64::from(speed.share()) * f64::from(self.rate.0) / 100.0)
    }

    /// One tick, given the people's inputs. The bots add theirs.
    pub fn tick(&mut self, mut inputs: Inputs, look: Look) -> Vec<Event> {
        match &self.game {
            Game::Race(race) => self.rivals.drive(race, &mut inputs),
            Game::Maze(game) if self.is_demo => inputs[0] = self.maze_bot.input(game),
            _ => {}
        }
        let mut events = Vec::new();
        self.previous.clone_from(&self.game);
        self.game.step(&inputs, &mut |event| events.push(event));
        self.effects.follow(&self.previous, &self.game, &events, look);
        events
    }
}
