//! Shortest distances through a maze.

use std::collections::VecDeque;

use super::{Maze, Position, Tile, TileMap, layout::touched_tiles};
use crate::sim::Direction;

/// Steps from `origin` to each tile, by the exits that `is_allowed`.
pub fn distances_from(
    maze: &Maze,
    origin: Position,
    is_allowed: impl Fn(Tile, Direction) -> bool,
) -> TileMap<u32> {
    spread(maze, origin, |tile, way| maze.exits(tile).contains(way) && is_allowed(tile, way))
}

/// Steps from each tile to `goal`, by the exits that `is_allowed`. One-way doors make these differ
/// from the steps back.
pub fn distances_to(
    maze: &Maze,
    goal: Position,
    is_allowed: impl Fn(Tile, Direction) -> bool,
) -> TileMap<u32> {
    spread(maze, goal, |tile, way| {
        let (from, back) = (maze.through(tile, way), way.opposite());
        maze.exits(from).contains(back)
            && maze.through(from, back) == tile
            && is_allowed(from, back)
    })
}

fn spread(
    maze: &Maze,
    origin: Position,
    is_open: impl Fn(Tile, Direction) -> bool,
) -> TileMap<u32> {
    let mut distances = TileMap::filled(maze.grid().size(), Maze::UNREACHABLE);
    let mut frontier = VecDeque::from(touched_tiles(origin));
    frontier.iter().for_each(|&tile| distances[tile] = 0);
    while let Some(tile) = frontier.pop_front() {
        let here = distances[tile];
        for way in Direction::ALL {
            let (next, length) = maze.hop(tile, way);
            if here + length < distances[next] && is_open(tile, way) {
                distances[next] = here + length;
                frontier.push_back(next);
            }
        }
    }
    distances
}
