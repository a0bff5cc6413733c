//! What earns a medal on a maze. Nothing here changes how a game goes.

use std::collections::VecDeque;

use super::{Maze, Tile, TileMap};
use crate::sim::{Medal, Ticks};

/// The gold time allows this long for each tile of the greedy route, and `SPARE` for the whole.
/// That is what a tile with a dot takes at level 1. A test holds it to a bot's measured times.
const PER_TILE: Ticks = Ticks(9);
const SPARE: Ticks = Ticks::seconds(5);

/// How the level in hand has gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LevelProgress {
    /// Leaving out every pause.
    pub played: Ticks,
    pub deaths: u32,
}

impl LevelProgress {
    /// What clearing the maze now would earn. Each medal includes those below it.
    pub fn medal(self, gold_time: Ticks) -> Medal {
        match self.deaths {
            0 if self.played <= gold_time => Medal::Gold,
            0 => Medal::Silver,
            _ => Medal::Bronze,
        }
    }
}

/// The time to beat, in whole seconds. It takes a while for a large maze.
pub fn gold_time(maze: &Maze) -> Ticks {
    let time = Ticks(greedy_route_length(maze) * PER_TILE.0) + SPARE;
    Ticks(time.0.next_multiple_of(Ticks::PER_SECOND))
}

/// The tiles walked by someone who always goes for the nearest food, with no ghosts about.
fn greedy_route_length(maze: &Maze) -> u32 {
    let (mut food, mut at, mut length) = (maze.food.clone(), maze.start.tile(), 0);
    // The last search that reached each tile, so that no search has to clear it.
    let mut reached_by = TileMap::filled(maze.grid().size(), 0);
    let mut frontier = VecDeque::<(Tile, u32)>::new();
    for search in 1..=maze.food.count() {
        frontier.clear();
        frontier.push_back((at, 0));
        while let Some((tile, distance)) = frontier.pop_front() {
            if food.remove(tile) {
                (at, length) = (tile, length + distance);
                break;
            }
            for next in maze.exits(tile).iter().map(|way| maze.through(tile, way)) {
                if std::mem::replace(&mut reached_by[next], search) != search {
                    frontier.push_back((next, distance + 1));
                }
            }
        }
    }
    length
}
