//! One game being played: its state, its clock and who steers it.

use std::time::Duration;

use super::{plan::Plan, scoring::Run};
use crate::{
    app::{
        clock::Ticker,
        effects::Effects,
        input::{Arrows, Seat},
    },
    sim::{
        Event, Game, Inputs, Seed,
        maze::{self, Phase},
    },
    store::levels::Library,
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

pub struct Session {
    pub plan: Plan,
    pub game: Game,
    /// The game one tick ago. Drawing blends the two.
    pub previous: Game,
    pub effects: Effects,
    pub hold: Option<Hold>,
    pub ticker: Ticker,
    pub rate: Rate,
    pub shows_intents: bool,
    pub is_demo: bool,
    pub run: Run,
    maze_bot: maze::Bot,
}

impl Session {
    pub fn new(plan: Plan, seed: Seed, is_demo: bool, library: &Library) -> Self {
        let game = plan.game(seed, library);
        Self {
            hold: (matches!(game, Game::Maze(_)) && !is_demo).then_some(Hold::ForArrow),
            previous: game.clone(),
            game,
            effects: Effects::default(),
            ticker: Ticker::default(),
            rate: Rate::NORMAL,
            shows_intents: plan.is_practice(),
            is_demo,
            run: Run::new(),
            maze_bot: maze::Bot::new(seed),
            plan,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(&self.game, Game::Maze(game) if game.phase == Phase::Over)
    }

    pub fn ticks_due(&mut self, elapsed: Duration) -> u32 {
        self.ticker.advance(elapsed, f64::from(self.rate.0) / 100.0)
    }

    pub fn tick(&mut self, arrows: &mut Arrows) -> Vec<Event> {
        let inputs = self.inputs(arrows);
        let mut events = Vec::new();
        self.previous.clone_from(&self.game);
        self.game.step(&inputs, &mut |event| events.push(event));
        self.effects.follow(&self.previous, &self.game, &events);
        events
    }

    fn inputs(&mut self, arrows: &mut Arrows) -> Inputs {
        let mut inputs = Inputs::default();
        let players = self.plan.players();
        for (seat, input) in inputs[..players].iter_mut().enumerate() {
            *input = arrows.take(Seat(seat), players);
        }
        if self.is_demo {
            inputs[0] = match &self.game {
                Game::Paddock(paddock) => paddock.chase_flag(),
                Game::Maze(game) => self.maze_bot.input(game),
            };
        }
        inputs
    }
}
