//! A bot that is as slow to react as a person, for tests to measure against.

use std::collections::VecDeque;

use super::{Ghost, GhostState, Maze, MazeGame, Phase, Tile, TileMap, TileSet};
use crate::sim::{
    Direction, Input, Rng, Seed, Ticks,
    clumsy::{Eyes, REACTION},
};

/// It keeps this many tiles from where it saw a ghost.
const BERTH: u32 = 4;

/// It knows the maze and where it is, but sees the ghosts 200 ms late, and cannot foresee them.
pub struct SlowBot {
    eyes: Eyes<Vec<Tile>>,
    rng: Rng,
}

impl SlowBot {
    pub fn new(seed: Seed) -> Self {
        Self { eyes: Eyes::late_by(REACTION), rng: Rng::new(seed) }
    }

    pub fn input(&mut self, game: &MazeGame) -> Input {
        let is_threat = |ghost: &&Ghost| {
            let is_harmless = ghost.is_frightened && game.modes.fright_left > Ticks(40);
            ghost.state == GhostState::Roaming && !is_harmless
        };
        self.eyes.see(game.ghosts.iter().filter(is_threat).map(|ghost| ghost.tile).collect(), 1.0);
        let player = game.players()[0];
        if !game.tick.0.is_multiple_of(2) || game.phase != Phase::Playing {
            return Input::NONE;
        }
        let danger = ghost_distances(&game.maze, self.eyes.known());
        let back = player.pacman.prev_direct.opposite();
        let mut ways: Vec<Direction> = game.maze.exits(player.tile).iter().collect();
        let first = self.rng.below(ways.len());
        ways.rotate_left(first);
        ways.sort_by_key(|&way| way == back);
        let away = ways
            .iter()
            .rev()
            .copied()
            .max_by_key(|&way| danger[game.maze.through(player.tile, way)]);
        safe_way_to_food(game, &ways, &danger).or(away).map_or(Input::NONE, Input::pressing)
    }
}

/// How many tiles each tile is from the nearest ghost.
fn ghost_distances(maze: &Maze, ghosts: &[Tile]) -> TileMap<u32> {
    let mut distances = TileMap::filled(maze.grid().size(), u32::MAX);
    let mut frontier: VecDeque<_> = ghosts.iter().map(|&tile| (tile, 0)).collect();
    while let Some((tile, distance)) = frontier.pop_front() {
        if distance < distances[tile] && distance < 4 * BERTH {
            distances[tile] = distance;
            frontier
                .extend(maze.exits(tile).iter().map(|way| (maze.through(tile, way), distance + 1)));
        }
    }
    distances
}

/// Along tiles that it can reach well before a ghost.
fn safe_way_to_food(
    game: &MazeGame,
    ways: &[Direction],
    danger: &TileMap<u32>,
) -> Option<Direction> {
    let (maze, from) = (&game.maze, game.players()[0].tile);
    let mut frontier: VecDeque<_> =
        ways.iter().map(|&way| (maze.through(from, way), way, 1)).collect();
    let mut seen = TileSet::from_iter([from]);
    while let Some((tile, first, distance)) = frontier.pop_front() {
        if danger[tile] < BERTH + distance.min(BERTH) || !seen.insert(tile) {
            continue;
        }
        if game.food.contains(tile) {
            return Some(first);
        }
        frontier.extend(
            maze.exits(tile).iter().map(|way| (maze.through(tile, way), first, distance + 1)),
        );
    }
    None
}
