//! The maze game: clear the food.

use std::sync::Arc;

use super::{Cell, Maze, Pacman, Player, Tile, TileSet, pace::Speed};
use crate::sim::{Input, Score, Ticks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MazeEvent {
    DotEaten,
    EnergizerEaten { at: Tile },
    LevelCleared,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MazeGame {
    pub maze: Arc<Maze>,
    pub player: Player,
    pub food: TileSet,
    pub level: u32,
    pub tick: Ticks,
}

impl MazeGame {
    pub fn new(maze: Arc<Maze>) -> Self {
        let player = Player::new(Pacman::at_home(&maze), Score(0));
        Self { player, food: maze.food, maze, level: 1, tick: Ticks::ZERO }
    }

    pub fn step(&mut self, input: Input, report: &mut impl FnMut(MazeEvent)) {
        self.tick += Ticks::ONE;
        self.player.steer(input, &self.maze);
        for _ in 0..self.player.steps_due(Speed(80)) {
            self.player.step(&self.maze);
            let at = self.player.pacman.position.tile();
            if self.food.remove(at) {
                let (score, chewing, event) = match self.maze.grid()[at] {
                    Cell::Energizer => (50, 3, MazeEvent::EnergizerEaten { at }),
                    _ => (10, 1, MazeEvent::DotEaten),
                };
                self.player.score += Score(score);
                self.player.chewing = Ticks(chewing);
                report(event);
            }
        }
        if self.food.count() == 0 {
            report(MazeEvent::LevelCleared);
            self.player = Player::new(Pacman::at_home(&self.maze), self.player.score);
            self.food = self.maze.food;
            self.level += 1;
        }
    }
}
