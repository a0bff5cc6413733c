//! Laying new ground in the editor. A click lays a piece as it fits best, or turns the one there.

use strum::VariantArray;

use crate::sim::{
    Direction,
    maze::{Cell, Grid, Tile, grid::Pair},
};

/// The dots on its sides go, since it would hide them.
pub fn gate(grid: &mut Grid, tile: Tile) {
    for side in Direction::ALL.map(|way| tile.next(way)) {
        if grid.get(side) == Some(Cell::Dot) {
            grid.set(side, Cell::Empty);
        }
    }
    grid.set(tile, Cell::Gate);
}

/// A door or a conveyor that points along the corridor: the next such way, if one is there already.
pub fn turned(grid: &Grid, tile: Tile, piece: fn(Direction) -> Cell) -> Cell {
    let sides = grid.open_sides(tile);
    let choices: Vec<Cell> = sides.iter().map(piece).collect();
    let next = choices.iter().position(|&cell| cell == grid[tile]).map_or(0, |index| index + 1);
    choices.get(next).or(choices.first()).copied().unwrap_or(piece(Direction::North))
}

/// The partner of a portal that has none, or else the first of a new pair. None once all are used.
pub fn next_portal(grid: &Grid) -> Option<Cell> {
    let with_count = |count| {
        let mut portals = Pair::VARIANTS.iter().copied().map(Cell::Portal);
        portals.find(|&portal| grid.tiles_of(portal).count() == count)
    };
    with_count(1).or_else(|| with_count(0))
}
