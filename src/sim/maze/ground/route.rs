//! The wandering bonus's way: in by a tunnel, past the bonus place, and out by another.

use std::sync::Arc;

use glam::DVec2;

use crate::sim::{
    Direction, Rng, Ticks,
    digest::digest_as,
    maze::{Cell, Maze, Position, Tile, TileMap, grid::STEPS_PER_TILE, paths},
};

/// Each tile is next to the last. The time that the bonus has left says where on it the bonus is.
#[derive(Clone, Debug, PartialEq)]
pub struct BonusRoute(Arc<[Tile]>);

digest_as!(BonusRoute, |BonusRoute(tiles)| &tiles[..]);

impl BonusRoute {
    /// About half a player's speed.
    pub const TICKS_PER_TILE: u32 = 15;
    /// It has to be run down, so it is worth this many times a fixed one.
    pub const WORTH: u64 = 2;

    /// None if the maze's bonus is fixed, or has no way in or out.
    pub fn choose(maze: &Maze, rng: &mut Rng) -> Option<Self> {
        let place = maze.bonus_place?.tile();
        if maze.grid()[place] != Cell::WanderingBonus {
            return None;
        }
        let on_foot = |tile, way| maze.corridors(tile).contains(way);
        let to_place = paths::distances_to(maze, place.centre(), on_foot);
        let entrance = pick(&mouths(maze, &to_place), rng)?;
        let mut exits = mouths(maze, &paths::distances_from(maze, place.centre(), on_foot));
        if exits.len() > 1 {
            exits.retain(|&exit| exit != entrance);
        }
        let to_exit = paths::distances_to(maze, pick(&exits, rng)?.centre(), on_foot);
        let way_out = descend(maze, place, &to_exit).skip(1);
        Some(Self(descend(maze, entrance, &to_place).chain(way_out).collect()))
    }

    pub fn duration(&self) -> Ticks {
        Ticks((self.0.len() as u32 - 1) * Self::TICKS_PER_TILE)
    }

    pub fn position(&self, left: Ticks) -> Position {
        Position((self.place(f64::from(left.0)) * f64::from(STEPS_PER_TILE)).round().as_ivec2())
    }

    /// In tiles, with any part of a tick.
    pub fn place(&self, ticks_left: f64) -> DVec2 {
        let last = self.0.len() - 1;
        let gone = (last as f64 - ticks_left / f64::from(Self::TICKS_PER_TILE)).max(0.0);
        let [behind, ahead] =
            [0, 1].map(|step| self.0[last.min(gone as usize + step)].0.as_dvec2());
        behind.lerp(ahead, gone.fract())
    }

    /// The tiles that it has yet to reach, in order.
    pub fn ahead(&self, left: Ticks) -> &[Tile] {
        let count = left.0.div_ceil(Self::TICKS_PER_TILE) as usize;
        &self.0[self.0.len().saturating_sub(count)..]
    }
}

/// The tiles just inside a tunnel that have a distance.
fn mouths(maze: &Maze, distances: &TileMap<u32>) -> Vec<Tile> {
    let grid = maze.grid();
    let inside = |tunnel: Tile| grid.open_sides(tunnel).first().map(|way| tunnel.next(way));
    let mouths = grid.tiles_of(Cell::Tunnel).filter_map(inside);
    mouths.filter(|&mouth| distances[mouth] != Maze::UNREACHABLE).collect()
}

fn pick(tiles: &[Tile], rng: &mut Rng) -> Option<Tile> {
    (!tiles.is_empty()).then(|| rng.pick(tiles))
}

/// A shortest way on foot to where the distances are zero, with both of its ends.
fn descend(maze: &Maze, from: Tile, distances: &TileMap<u32>) -> impl Iterator<Item = Tile> {
    std::iter::successors(Some(from), move |&tile| {
        let is_nearer = |&way: &Direction| distances[tile.next(way)] < distances[tile];
        maze.corridors(tile).iter().find(is_nearer).map(|way| tile.next(way))
    })
}
