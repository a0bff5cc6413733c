//! Each rule of the maze game as a small scenario.

mod bot;
mod checksum;
mod crowds;
mod files;
mod ghosts;
mod ground;
mod ground_files;
mod medals;
mod revival;
mod scoring;
mod turns;

use std::sync::Arc;

use super::{GhostName::*, *};
use crate::sim::{
    Direction::{self, *},
    Input, Score, Seed, Ticks,
};

/// A game under way, and all that it has reported.
struct Scene {
    game: MazeGame,
    events: Vec<MazeEvent>,
}

impl Scene {
    fn new(maze: Arc<Maze>, options: Options) -> Self {
        let mut game = MazeGame::new(MazeSequence::single(maze), options);
        game.begin_play();
        Self { game, events: Vec::new() }
    }

    fn on_level(level: u32) -> Self {
        Self::new(classic(), Options { first_level: Level(level), ..Options::solo(Seed(1)) })
    }

    fn classic() -> Self {
        Self::on_level(1)
    }

    /// Nobody leaves the house unless the scenario places them.
    fn with_ghosts_indoors(mut self) -> Self {
        *self.ghost_mut(Red) =
            Ghost::placed(Red, GhostState::Waiting, self.game.maze.house.seats[1], South);
        let never = level::FoodLimits { pink: u32::MAX, cyan: u32::MAX, orange: u32::MAX };
        let rules = &mut self.game.rules;
        (rules.own_limits, rules.patience) = (never, Ticks(u32::MAX));
        self
    }

    fn without_food(mut self) -> Self {
        self.game.food = TileSet::EMPTY;
        self
    }

    /// Puts the player where no ghost can reach, by walling it in.
    fn without_player(mut self) -> Self {
        self.player_at(0, 160, West);
        self
    }

    fn player_at(&mut self, x: i32, y: i32, facing: Direction) {
        self.game.players[0] =
            Player::new(Pacman::facing(&self.game.maze, Position::new(x, y), facing), Score(0));
    }

    fn ghost_at(&mut self, name: GhostName, x: i32, y: i32, heading: Direction) {
        let (ghost, surroundings, rng) = self.game.ghost_in_surroundings(self.index_of(name));
        ghost.roam(Position::new(x, y), heading, &surroundings, rng);
    }

    fn index_of(&self, name: GhostName) -> usize {
        self.game.ghosts.iter().position(|ghost| ghost.name == name).unwrap()
    }

    fn ghost(&self, name: GhostName) -> &Ghost {
        &self.game.ghosts[self.index_of(name)]
    }

    fn ghost_mut(&mut self, name: GhostName) -> &mut Ghost {
        let index = self.index_of(name);
        &mut self.game.ghosts[index]
    }

    fn pacman(&self) -> Pacman {
        self.game.players[0].pacman
    }

    fn tick(&mut self, input: Input) {
        self.game.step(&[input], &mut |event| self.events.push(event));
    }

    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(Input::NONE));
    }

    /// The ticks that pass until `is_done`.
    #[track_caller]
    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..100_000 {
            if is_done(self) {
                return ticks;
            }
            self.tick(Input::NONE);
        }
        panic!("it never happened");
    }

    /// Lets the player eat one dot, put in its way wherever the ghosts are not.
    fn eat_dot(&mut self) {
        self.player_at(24, 280, East);
        self.game.food.insert(Tile::new(3, 28));
        self.tick(Input::NONE);
        self.player_at(0, 160, West);
    }

    fn die(&mut self) {
        self.game.enter(Phase::Dying(0));
        self.run_until(|scene| matches!(scene.game.phase, Phase::Playing | Phase::Over));
    }
}
