//! A bot that plays every seat, through the same inputs as people.

mod hunter;
mod plan;
mod route;

use self::{hunter::Tactic, plan::Lookahead};
use super::MazeGame;
use crate::sim::{Input, Rng, Seed};

#[derive(Clone)]
pub struct Bot {
    plan: Lookahead,
    /// Picks the hunter's tactics, which the plan does not see.
    hunter_rng: Rng,
}

impl Bot {
    pub fn new(seed: Seed) -> Self {
        Self { plan: Lookahead::new(seed), hunter_rng: Rng::new(seed.plus(1)) }
    }

    /// Fills in `inputs` as `MazeGame::step` reads them: the players, and then whoever steers a
    /// ghost. Call it before every tick, from any point of the game on.
    pub fn drive(&mut self, game: &MazeGame, inputs: &mut [Input]) {
        inputs.fill(Input::NONE);
        for (input, press) in inputs.iter_mut().zip(self.plan.advance(game).unwrap_or_default()) {
            *input = press;
        }
        hunter::steer(game, self.hunter_rng.pick(&Tactic::ALL), inputs);
    }

    /// `drive`, for a game with one seat.
    #[cfg(test)]
    pub fn input(&mut self, game: &MazeGame) -> Input {
        let mut inputs = [Input::NONE];
        self.drive(game, &mut inputs);
        inputs[0]
    }
}
