//! The shortest ways from the player's tile that keep clear of the train.

use std::collections::VecDeque;

use crate::sim::{
    Direction,
    blitz::{Blitz, layout::neighbours},
    maze::{Tile, TileMap, TileSet, grid::STEPS_PER_TILE},
};

#[derive(Clone, Copy)]
struct Route {
    tiles: u32,
    first_turn: Direction,
}

pub struct Routes(TileMap<Option<Route>>);

impl Routes {
    /// Each begins with one of `first_turns`, the earliest of which wins a tie.
    pub fn new(game: &Blitz, first_turns: &[Direction], avoided: &TileSet) -> Self {
        let (maze, start, train_until) = (&game.maze, game.player.tile, train_until(game));
        let mut routes = TileMap::filled(maze.grid().size(), None);
        let first = |&first_turn| (maze.through(start, first_turn), Route { tiles: 1, first_turn });
        let mut frontier: VecDeque<_> = first_turns.iter().map(first).collect();
        while let Some((tile, route)) = frontier.pop_front() {
            let is_open =
                tile != start && route.tiles >= train_until[tile] && !avoided.contains(tile);
            if is_open && routes[tile].is_none() {
                routes[tile] = Some(route);
                let onward = Route { tiles: route.tiles + 1, ..route };
                frontier.extend(neighbours(maze, tile).map(|next| (next, onward)));
            }
        }
        Self(routes)
    }

    /// In tiles.
    pub fn distance(&self, to: Tile) -> Option<u32> {
        self.0[to].map(|route| route.tiles)
    }

    pub fn first_turn(&self, to: Tile) -> Option<Direction> {
        self.0[to].map(|route| route.first_turn)
    }

    pub fn nearest(&self, goals: impl Iterator<Item = Tile>) -> Option<Tile> {
        goals.filter(|&goal| self.0[goal].is_some()).min_by_key(|&goal| self.distance(goal))
    }
}

/// For each tile, how many the player must cover before the train's tail has left it.
fn train_until(game: &Blitz) -> TileMap<u32> {
    let mut until = TileMap::filled(game.maze.grid().size(), 0);
    let length = game.train.followers.len();
    if length > 0 && !game.is_train_frightened() {
        let tail = game.train.steps_behind(length + 1);
        for (place, steps_left) in game.train.way_back().zip((0..tail as u32).rev()) {
            let tiles = &mut until[place.tile()];
            *tiles = (*tiles).max(steps_left / STEPS_PER_TILE as u32 + 1);
        }
    }
    until
}
