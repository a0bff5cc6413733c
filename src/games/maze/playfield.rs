//! What every game in a maze has, for the drawing and the sound that they share.

use crate::{
    profile::settings::Settings,
    sim::{
        Input, SeatId, Ticks,
        maze::{Ghost, Maze, MazeGame, Player},
    },
};

pub trait Playfield {
    fn maze(&self) -> &Maze;
    fn players(&self) -> &[Player];
    fn ghosts(&self) -> &[Ghost];
    fn tick(&self) -> Ticks;

    /// What stands over each player's head, which scores keep clear of.
    fn headroom(&self) -> f32 {
        0.0
    }

    /// With no turn memory, a turn is taken back as soon as its key is let go.
    fn assist(&self, seat: SeatId, input: Input, settings: &Settings) -> Input {
        match self.players().get(seat.0) {
            Some(player) if !settings.turn_memory => {
                input.and_pressing(input.latest().unwrap_or(player.pacman.prev_direct))
            }
            _ => input,
        }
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
