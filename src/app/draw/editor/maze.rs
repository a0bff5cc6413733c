//! A maze in the editor.

use glam::Vec2;

use crate::{
    app::{
        draw::{
            Canvas, Sprite,
            maze::{self, TILE, actors, in_units, walls},
            palette::{AMBER, INK, PINK},
        },
        geometry::{Rect, centred},
        screens::editor::{Editor, Verdict},
    },
    sim::{
        Direction,
        maze::{Cell, Design, GhostName, Tile},
    },
};

fn square(tile: Tile) -> Rect {
    centred(in_units(tile.centre()), Vec2::splat(TILE))
}

pub fn level(canvas: &mut Canvas, design: &Design, verdict: &Verdict) {
    let grid = &design.grid;
    walls::draw(canvas, design, 0.0);
    maze::food(canvas, grid, grid.tiles().filter(|&tile| grid[tile].is_food()), 0.0);
    for tile in grid.tiles().filter(|&tile| grid.is_inside_border(tile) && grid[tile] == Cell::Wall)
    {
        canvas.rect(centred(in_units(tile.centre()), Vec2::splat(2.0)), INK.faded(0.2));
    }
    let middle_of = |cell| {
        let places: Vec<Vec2> = grid.tiles_of(cell).map(|tile| in_units(tile.centre())).collect();
        (!places.is_empty()).then(|| places.iter().sum::<Vec2>() / places.len() as f32)
    };
    if let Some(at) = middle_of(Cell::Start) {
        actors::chomper(canvas, at, 0.7 * TILE, Direction::West, 32.0, canvas.look.player(0));
    }
    middle_of(Cell::Bonus).into_iter().for_each(|at| canvas.stamp(at, Sprite::Berry.sized(32.0)));
    middle_of(Cell::House)
        .into_iter()
        .for_each(|at| actors::portrait(canvas, at, 1.7 * TILE, GhostName::Red, Direction::North));
    for at in design.no_up.iter().map(|tile| in_units(tile.centre()) - Vec2::Y * 0.55 * TILE) {
        canvas.line(at - Vec2::X * 9.0, at + Vec2::X * 9.0, 4.0, PINK);
    }
    if let Verdict::MazeFault(fault) = verdict {
        for &tile in &fault.tiles {
            canvas.rect(square(tile), PINK.faded(0.45));
        }
    }
}

pub fn pointer(canvas: &mut Canvas, design: &Design, editor: &Editor) {
    let tile = editor.tile_at(editor.pointer);
    if design.grid.contains(tile) {
        canvas.border(
            square(design.grid.mirrored(tile)),
            5.0,
            2.0,
            AMBER.faded(if editor.is_mirroring { 0.5 } else { 0.0 }),
        );
        canvas.border(square(tile), 5.0, if editor.is_dragging() { 6.0 } else { 3.0 }, AMBER);
    }
}
