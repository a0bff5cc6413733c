//! Conveyors, which carry players. Ghosts float over them.

use crate::sim::{
    Direction,
    maze::{Cell, Maze, Pacman, Tile, pace::Speed},
};

/// Points of speed gained along a conveyor, and lost against it.
const GAIN: u8 = 50;
const LOSS: u8 = 30;

/// The way that the conveyor on a tile runs, if there is one.
pub fn at(maze: &Maze, tile: Tile) -> Option<Direction> {
    match maze.grid().get(tile)? {
        Cell::Conveyor(way) => Some(way),
        _ => None,
    }
}

/// The speed over the ground of a player whose own is `speed`.
pub fn carried(maze: &Maze, pacman: &Pacman, speed: Speed) -> Speed {
    match at(maze, pacman.position.tile()).zip(pacman.direct) {
        Some((way, heading)) if way == heading => Speed(speed.0.saturating_add(GAIN)),
        Some((way, heading)) if way == heading.opposite() => Speed(speed.0.saturating_sub(LOSS)),
        _ => speed,
    }
}

/// Takes a player whom a wall has stopped round the conveyor's bend. A waiting turn is kept.
pub fn round_bend(maze: &Maze, pacman: &mut Pacman) {
    if pacman.direct.is_some() {
        return;
    }
    let bend = at(maze, pacman.position.tile()).filter(|way| way.is_across(pacman.prev_direct));
    if let Some(way) = bend {
        let waiting = Some(pacman.next_direct).filter(|&turn| turn != pacman.prev_direct);
        pacman.next_direct = way;
        pacman.turn(maze);
        pacman.next_direct = waiting.unwrap_or(way);
    }
}
