//! Steering the ghost in a versus game.

use super::route::first_step;
use crate::sim::{
    Direction, Input,
    maze::{Ghost, GhostState, Maze, MazeGame, Player, Tile},
};

/// A ghost takes at most this many steps a tick, so a turn need not be chosen any sooner.
const STEPS_OF_NOTICE: i32 = 2;
/// To cut a runner off, it aims this many tiles ahead.
const LEAD: usize = 6;

#[derive(Clone, Copy)]
pub enum Tactic {
    Follow,
    CutOff,
}

impl Tactic {
    pub const ALL: [Self; 2] = [Self::Follow, Self::CutOff];
}

/// Fills in the seats that follow the players'. Arrows are only held, so no pause is skipped.
pub fn steer(game: &MazeGame, tactic: Tactic, inputs: &mut [Input]) {
    let steered = game.ghosts.iter().filter(|ghost| ghost.wish.is_some());
    for (ghost, input) in steered.zip(inputs.iter_mut().skip(game.players().len())) {
        *input = Input::holding(turn(game, ghost, tactic));
    }
}

/// The way to take, if the ghost is about to have a choice.
fn turn(game: &MazeGame, ghost: &Ghost, tactic: Tactic) -> Option<Direction> {
    let (maze, from) = (&game.maze, ghost.tile);
    let is_near_centre =
        (-STEPS_OF_NOTICE..0).contains(&ghost.position().past_centre(ghost.direction));
    if ghost.state != GhostState::Roaming || !is_near_centre {
        return None;
    }
    let ways = maze.ghost_exits(from).without(ghost.direction.opposite());
    if ways.count() < 2 {
        return None;
    }
    let prey = game.players().iter().min_by_key(|player| player.tile.distance_squared(from))?;
    if ghost.is_frightened {
        return ways.iter().max_by_key(|&way| maze.through(from, way).distance_squared(prey.tile));
    }
    let aim = match tactic {
        Tactic::Follow => prey.tile,
        Tactic::CutOff => ahead_of(maze, prey),
    };
    first_step(maze, from, ways.iter(), |tile| tile == aim || tile == prey.tile)
}

/// Where a runner will soon be if it goes straight on wherever it can.
fn ahead_of(maze: &Maze, runner: &Player) -> Tile {
    let (mut tile, mut heading) = (runner.tile, runner.pacman.prev_direct);
    for _ in 0..LEAD {
        let ways = maze.exits(tile).without(heading.opposite());
        let Some(way) = ways.contains(heading).then_some(heading).or(ways.first()) else { break };
        (tile, heading) = (maze.through(tile, way), way);
    }
    tile
}
