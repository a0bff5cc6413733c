//! Conveyors: a belt between two rails, and arrows that ride along it.

use glam::Vec2;

use super::{centre, unit};
use crate::{
    games::maze::{board::TILE, sprites},
    gfx::{Canvas, Color, centred},
    sim::{
        Direction,
        maze::{Cell, Grid, Tile},
    },
};

pub const COLOR: Color = Color::hex(0x5fd4ff);
const RAIL: Color = Color::hex(0x3f6ea8);
const BELT: Color = Color::hex(0x12264a);
const TILES_A_SECOND: f32 = 3.0;

fn is_conveyor(grid: &Grid, tile: Tile) -> bool {
    matches!(grid.get(tile), Some(Cell::Conveyor(_)))
}

/// Each tile's plate overlaps the next, so together they make one belt of any shape.
pub fn draw_beds(canvas: &mut Canvas, grid: &Grid) {
    for (side, radius, color) in [(1.34 * TILE, 4.0, RAIL), (1.18 * TILE, 2.0, BELT)] {
        for tile in grid.tiles().filter(|&tile| is_conveyor(grid, tile)) {
            canvas.plate(centred(centre(tile), Vec2::splat(side)), radius, color);
        }
    }
}

/// The arrow that is leaving this tile, and at the start of a belt the one that is coming on.
pub fn draw_arrows(canvas: &mut Canvas, grid: &Grid, tile: Tile, way: Direction, time: f32) {
    let gone = (time * TILES_A_SECOND).fract();
    let mut arrow = |ahead: f32, opacity: f32| {
        if opacity > 0.0 {
            let arrow = sprites::CHEVRON.sized(20.0).tinted(COLOR.faded(0.85 * opacity));
            canvas.stamp(centre(tile) + unit(way) * ahead * TILE, arrow.pointing(unit(way)));
        }
    };
    arrow(gone, if is_conveyor(grid, tile.next(way)) { 1.0 } else { 1.0 - 2.0 * gone });
    let feeds_it =
        |from: Direction| grid.get(tile.next(from.opposite())) == Some(Cell::Conveyor(from));
    if !Direction::ALL.into_iter().any(feeds_it) {
        arrow(gone - 1.0, 2.0 * gone - 1.0);
    }
}
