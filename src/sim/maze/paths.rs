//! Shortest distances through a maze.

use std::collections::VecDeque;

use super::{Maze, Position, Tile, TileMap, grid::STEPS_PER_TILE, layout::touched_tiles};
use crate::sim::Direction;

/// Steps from `origin` to each tile, by the exits that `is_allowed`.
pub fn distances_from(
    maze: &Maze,
    origin: Position,
    is_allowed: impl Fn(Tile, Direction) -> bool,
) -> TileMap<u32> {
    spread(maze, origin, |tile, way, _| maze.exits(tile).contains(way) && is_allowed(tile, way))
}

/// Steps from each tile to `goal`, by the exits that `is_allowed`. One-way doors make these differ
/// from the steps back.
pub fn distances_to(
    maze: &Maze,
    goal: Position,
    is_allowed: impl Fn(Tile, Direction) -> bool,
) -> TileMap<u32> {
    spread(maze, goal, |tile, way, from| {
        let back = way.opposite();
        maze.exits(from).contains(back)
            && maze.through(from, back) == tile
            && is_allowed(from, back)
    })
}

/// `is_open` is given a tile, a way from it, and the tile that way.
fn spread(
    maze: &Maze,
    origin: Position,
    is_open: impl Fn(Tile, Direction, Tile) -> bool,
) -> TileMap<u32> {
    let mut distances = TileMap::filled(maze.grid().size(), Maze::UNREACHABLE);
    let mut frontier = VecDeque::from(touched_tiles(origin));
    frontier.iter().for_each(|&tile| distances[tile] = 0);
    while let Some(tile) = frontier.pop_front() {
        let (here, warps) = (distances[tile], maze.warps(tile));
        for way in Direction::ALL {
            let (next, length) = match warps.contains(way) {
                true => maze.hop(tile, way),
                false => (tile.next(way), STEPS_PER_TILE as u32),
            };
            if here + length < distances[next] && is_open(tile, way, next) {
                distances[next] = here + length;
                frontier.push_back(next);
            }
        }
    }
    distances
}
