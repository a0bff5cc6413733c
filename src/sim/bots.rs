//! Every bot that a game may need.

use super::{
    Game, Inputs, Seed,
    driving::{Difficulty, Rivals},
    maze,
};

pub struct Bots {
    rivals: Rivals,
    maze: Option<maze::Bot>,
}

impl Bots {
    pub fn new(difficulty: Difficulty, seed: Seed, plays_maze: bool) -> Self {
        Self {
            rivals: Rivals::new(difficulty, seed),
            maze: plays_maze.then(|| maze::Bot::new(seed)),
        }
    }

    /// Fills in the input of each actor that no person steers. Call it before every tick.
    pub fn fill(&mut self, game: &Game, inputs: &mut Inputs) {
        match (game, &mut self.maze) {
            (Game::Race(race), _) => self.rivals.drive(race, inputs),
            (Game::Maze(game), Some(bot)) => inputs[0] = bot.input(game),
            _ => {}
        }
    }
}
