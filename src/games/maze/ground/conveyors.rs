//! Conveyors: a belt between two rails, and arrows that ride along it.

use glam::Vec2;

use super::{centre, unit};
use crate::{
    games::maze::{
        board::{TILE, in_units},
        sprites,
    },
    gfx::{Canvas, Color, centred, palette::INK},
    sim::{
        Direction,
        maze::{Cell, Grid, Maze, Player, Tile, ground::conveyor},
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

/// Speed lines behind a player whom a conveyor is carrying.
pub fn draw_slipstream(canvas: &mut Canvas, maze: &Maze, player: &Player) {
    let is_along = |&way: &Direction| player.pacman.direct == Some(way);
    let Some(way) = conveyor::at(maze, player.tile).filter(is_along) else { return };
    let (at, back) = (in_units(player.pacman.position), -unit(way));
    // None of them reaches back past the start of the straight.
    let is_straight = conveyor::at(maze, player.tile.next(way.opposite())) == Some(way);
    for (lane, length) in [(-0.4, 1.3), (0.0, 1.7), (0.4, 1.3)].into_iter().filter(|_| is_straight)
    {
        let start = at + back.perp() * lane * TILE;
        canvas.line(start, start + back * length * TILE, 2.4, INK.faded(0.7));
    }
}
