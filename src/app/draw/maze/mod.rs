//! The maze game.

mod actors;
mod walls;

use glam::vec2;

use super::{
    Canvas, Sprite, Style, game_time, hud,
    palette::{AMBER, FOOD, INK, MUTED},
    particles,
};
use crate::{
    app::{
        geometry::{Rect, View, grown, rect},
        messages::Msg,
        screens::{Shell, page::rows},
    },
    sim::maze::{Cell, Grid, MazeGame, TileSet},
};

/// A maze is drawn in its own units, this many to a tile, and then scaled to fit.
pub const TILE: f32 = 24.0;
const BOARD: Rect = rect(296.0, 12.0, 688.0, 696.0);
const LEFT: Rect = rect(44.0, 24.0, 240.0, 116.0);
const RIGHT: Rect = rect(996.0, 24.0, 240.0, 116.0);

/// The view that shows a whole grid in `area`.
pub fn fitted(grid: &Grid, area: Rect) -> View {
    let size = (grid.size() + 1).as_vec2() * TILE;
    View::fitting(grown(rect(-TILE, -TILE, size.x, size.y), TILE / 2.0), area)
}

pub fn draw(canvas: &mut Canvas, shell: &Shell, before: &MazeGame, now: &MazeGame) {
    let (session, maze, hints) = (shell.session(), &now.maze, shell.play_hints());
    let (view, blend) = (fitted(maze.grid(), BOARD), session.ticker.blend());
    canvas.backdrop(("maze", &hints), |canvas| {
        canvas.viewed(view, |canvas| walls::draw(canvas, &maze.design, 0.0));
        for (area, label) in [(LEFT, Msg::Score), (RIGHT, Msg::Level)] {
            hud::panel(canvas, area);
            canvas.text(
                &shell.text[label],
                area.point() + vec2(22.0, 30.0),
                Style::label(15.0, MUTED),
            );
        }
        for (hint, row) in hints.iter().zip(rows(rect(1008.0, 560.0, 216.0, 0.0), 34.0, 0.0)) {
            hud::hint_row(canvas, hint, row);
        }
    });
    canvas.text(
        &hud::grouped(now.player.score.0),
        LEFT.point() + vec2(22.0, 74.0),
        Style::display(40.0, AMBER),
    );
    canvas.text(
        &now.level.to_string(),
        RIGHT.point() + vec2(22.0, 74.0),
        Style::display(40.0, INK),
    );
    canvas.viewed(view, |canvas| {
        food(canvas, maze.grid(), &now.food, game_time(shell));
        let place = actors::blended(
            maze,
            actors::player_place(&before.player),
            actors::player_place(&now.player),
            blend,
        );
        let (facing, mouth) = (now.player.pacman.prev_direct, actors::chomp(&now.player, place));
        actors::through_portals(canvas, maze, place, facing, |canvas, at| {
            actors::chomper(canvas, at, actors::RADIUS, facing, mouth, AMBER)
        });
        walls::portal_lines(canvas, &maze.design);
        for particle in &session.effects.particles {
            particles::particle(canvas, particle, particle.at, blend);
        }
    });
}

fn food(canvas: &mut Canvas, grid: &Grid, food: &TileSet, time: f32) {
    let pulse = 0.88 + 0.12 * (time * 6.0).sin();
    for tile in food.iter() {
        let at = tile.0.as_vec2() * TILE;
        if grid[tile] == Cell::Energizer {
            canvas.stamp(at, Sprite::Glow.sized(44.0).tinted(FOOD.faded(0.45)).scaled(pulse));
            canvas.stamp(at, Sprite::Disc.sized(19.0).tinted(FOOD).scaled(pulse));
        } else {
            canvas.stamp(at, Sprite::Disc.sized(6.5).tinted(FOOD));
        }
    }
}
