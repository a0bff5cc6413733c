//! One game being played: its state, its clock and who steers it.

use std::time::Duration;

use super::Mode;
use crate::{
    app::{
        clock::Ticker,
        effects::Effects,
        input::{Arrows, Seat},
    },
    sim::{
        Game, Inputs, Seed,
        driving::Paddock,
        maze::{self, MazeGame},
    },
};

/// Why a game stands still with no menu over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    ForArrow,
    ForAnyKey,
}

pub struct Session {
    pub game: Game,
    /// The game one tick ago. Drawing blends the two.
    pub previous: Game,
    pub effects: Effects,
    pub hold: Option<Hold>,
    pub ticker: Ticker,
    pub is_demo: bool,
}

impl Session {
    pub fn new(mode: Mode, seed: Seed, is_demo: bool) -> Self {
        let (game, hold) = match mode {
            Mode::Car => (Game::Paddock(Paddock::new(seed)), None),
            Mode::Maze => (Game::Maze(MazeGame::new(maze::classic())), Some(Hold::ForArrow)),
        };
        Self {
            previous: game.clone(),
            game,
            effects: Effects::default(),
            hold,
            ticker: Ticker::default(),
            is_demo,
        }
    }

    pub fn advance(&mut self, elapsed: Duration, arrows: &mut Arrows) {
        for _ in 0..self.ticker.advance(elapsed, 1.0) {
            let mut inputs = Inputs::default();
            inputs[0] = match &self.game {
                Game::Paddock(paddock) if self.is_demo => paddock.chase_flag(),
                _ => arrows.take(Seat(0), 1),
            };
            let mut events = Vec::new();
            self.previous.clone_from(&self.game);
            self.game.step(&inputs, &mut |event| events.push(event));
            self.effects.follow(&self.previous, &self.game, &events);
        }
    }
}
