//! How ghosts think: each one's target, and the exit that leads towards it.

use glam::IVec2;

use super::{GhostName, Maze, Player, Tile};
use crate::sim::{Direction, Directions};

/// Orange gives up the chase inside this many tiles.
pub const SHY_DISTANCE: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wave {
    Scatter,
    Chase,
}

/// All that a ghost knows when it chooses.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub maze: &'a Maze,
    pub players: &'a [Player],
    /// Where the red ghost is, if there is one.
    pub red: Option<Tile>,
    pub wave: Wave,
    pub is_red_enraged: bool,
}

impl Surroundings<'_> {
    /// The player that a ghost on `tile` goes for: the nearest who is not down.
    pub fn prey(&self, tile: Tile) -> &Player {
        self.players
            .iter()
            .min_by_key(|player| (player.is_down(), player.tile.distance_squared(tile)))
            .expect("a game has a player")
    }

    pub fn target(&self, name: GhostName, tile: Tile) -> Tile {
        let size = self.maze.grid().size();
        let corner = match name {
            GhostName::Red => Tile::new(size.x - 2, -5),
            GhostName::Pink => Tile::new(1, -5),
            GhostName::Cyan => Tile::new(size.x, size.y + 1),
            GhostName::Orange => Tile::new(-1, size.y + 1),
        };
        if self.wave == Wave::Scatter && !(name == GhostName::Red && self.is_red_enraged) {
            return corner;
        }
        let prey = self.prey(tile);
        let facing = match prey.pacman.prev_direct {
            // The arcade's overflow, which players' patterns rely on.
            Direction::North => IVec2::NEG_ONE,
            direction => direction.unit(),
        };
        match name {
            GhostName::Red => prey.tile,
            GhostName::Pink => Tile(prey.tile.0 + 4 * facing),
            GhostName::Cyan => Tile(2 * (prey.tile.0 + 2 * facing) - self.red.unwrap_or(tile).0),
            GhostName::Orange
                if tile.distance_squared(prey.tile) >= SHY_DISTANCE * SHY_DISTANCE =>
            {
                prey.tile
            }
            GhostName::Orange => corner,
        }
    }
}

/// Of `exits`, the one whose next tile is nearest the target in a straight line.
pub fn nearest_exit(tile: Tile, exits: Directions, target: Tile) -> Option<Direction> {
    exits.iter().min_by_key(|&exit| tile.next(exit).distance_squared(target))
}
