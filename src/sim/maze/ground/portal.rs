//! Portals. Two dead ends that open in opposite directions are one place, as a tunnel's two
//! mouths are, so whoever goes through keeps their heading.

use crate::sim::{
    Direction,
    maze::{Cell, Grid, Tile, grid::Pair},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portal {
    pub pair: Pair,
    pub tile: Tile,
    /// The direction in which it is gone into.
    pub inward: Direction,
    pub partner: Tile,
}

impl Portal {
    /// Those that have a partner and a way in, in reading order.
    pub fn all(grid: &Grid) -> Vec<Self> {
        let portal = |tile: Tile| {
            let Cell::Portal(pair) = grid[tile] else { return None };
            let inward = grid.open_sides(tile).first()?.opposite();
            let partner = grid.tiles_of(grid[tile]).find(|&other| other != tile)?;
            Some(Self { pair, tile, inward, partner })
        };
        grid.tiles().filter_map(portal).collect()
    }
}
