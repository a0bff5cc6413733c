//! The maze's lessons.

use std::iter::successors;

use crate::{
    games::{Lesson, Tip, TipMsg},
    sim::{
        Direction,
        maze::{GhostName, GhostState, MazeGame, Phase, Tile},
    },
};

/// In tiles: how early a turn is called, and how near a ghost comes before its habit is.
const TURN_NOTICE: usize = 4;
const GHOST_NOTICE: i32 = 7;

pub fn in_maze(game: &MazeGame, lesson: Lesson) -> Option<Tip> {
    match lesson {
        _ if game.phase != Phase::Playing => None,
        Lesson::Corner if game.players()[0].pacman.direct.is_none() => {
            way_to_food(game).map(|way| TipMsg::TipTurn.with_arrow(way))
        }
        Lesson::Corner => next_turn(game).map(|turn| TipMsg::TipCorner.with_arrow(turn)),
        Lesson::Habit => habit(game),
        Lesson::Energizer => {
            game.ghosts.iter().any(|ghost| ghost.is_frightened).then(|| TipMsg::TipBite.alone())
        }
        _ => None,
    }
}

/// For someone who has run into a wall.
fn way_to_food(game: &MazeGame) -> Option<Direction> {
    let (tile, maze) = (game.players()[0].tile, &game.maze);
    maze.exits(tile).iter().max_by_key(|&way| game.food.contains(maze.through(tile, way)))
}

/// The first turning ahead, towards food if there is a choice. None once one has been asked for.
fn next_turn(game: &MazeGame) -> Option<Direction> {
    let (player, maze) = (game.players()[0], &game.maze);
    let heading = player.pacman.direct.filter(|way| !way.is_across(player.pacman.next_direct))?;
    let onward =
        |&tile: &Tile| maze.exits(tile).contains(heading).then(|| maze.through(tile, heading));
    successors(Some(player.tile), onward).skip(1).take(TURN_NOTICE).find_map(|tile| {
        let turns = maze.exits(tile).iter().filter(|way| way.is_across(heading));
        turns.max_by_key(|&way| game.food.contains(maze.through(tile, way)))
    })
}

/// That of the last ghost in the house's order, who is the one that a lesson brings in.
fn habit(game: &MazeGame) -> Option<Tip> {
    let (player, ghost) = (game.players()[0], game.ghosts.last()?);
    let is_hunting = ghost.state == GhostState::Roaming && !ghost.is_frightened;
    let is_near = ghost.tile.distance_squared(player.tile) <= GHOST_NOTICE.pow(2);
    let heading = player.pacman.prev_direct;
    let is_ahead = (ghost.tile.0 - player.tile.0).dot(heading.unit()) > 0;
    match ghost.name {
        _ if !is_hunting || !is_near => None,
        GhostName::Red => (!is_ahead).then(|| TipMsg::TipRed.alone()),
        GhostName::Pink => is_ahead.then(|| TipMsg::TipPink.with_arrow(heading.opposite())),
        GhostName::Cyan => Some(TipMsg::TipCyan.alone()),
        GhostName::Orange => Some(TipMsg::TipOrange.alone()),
    }
}
