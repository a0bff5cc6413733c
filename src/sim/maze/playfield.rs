//! What every game in a maze has, so that drawing, sound and steering aids are written once.

use super::{Ghost, Maze, Player};
use crate::sim::{Input, SeatId, Ticks};

pub trait Playfield {
    fn maze(&self) -> &Maze;
    fn players(&self) -> &[Player];
    fn ghosts(&self) -> &[Ghost];
    fn tick(&self) -> Ticks;

    /// Whether its players play against each other.
    fn is_contest(&self) -> bool {
        false
    }

    /// With no turn memory, a turn is taken back as soon as its key is let go.
    fn assist(&self, seat: SeatId, input: Input, has_turn_memory: bool) -> Input {
        match self.players().get(seat.0) {
            Some(player) if !has_turn_memory => {
                input.and_pressing(input.latest().unwrap_or(player.pacman.prev_direct))
            }
            _ => input,
        }
    }
}
