//! A maze's own units, and the food that lies in it.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{ground, palette::FOOD, sprites, themes, walls};
use crate::{
    gfx::{Canvas, Color, Rect, Sprite, View, centred, ease_out, icons},
    sim::maze::{Cell, Design, Grid, Position, Prize, Tile, TileSet},
};

/// A maze is drawn in its own units, this many to a tile, and then scaled to fit.
pub const TILE: f32 = 24.0;

/// Of the music, in seconds.
pub const BEAT: f32 = 0.5;

/// A grid's extent, as far as the middle of its border.
pub fn floor(grid: &Grid) -> Rect {
    centred((grid.size() - 1).as_vec2() / 2.0 * TILE, (grid.size() + 1).as_vec2() * TILE)
}

/// The view that shows a whole grid in `area`.
pub fn fitted(grid: &Grid, area: Rect) -> View {
    /// A smaller grid is not magnified any further, or its sprites would blur.
    const FEWEST_TILES: f32 = 9.0;
    let tiles = (grid.size() + 2).as_vec2().max(Vec2::splat(FEWEST_TILES));
    View::fitting(centred(floor(grid).center(), tiles * TILE), area)
}

pub fn in_units(position: Position) -> Vec2 {
    position.in_tiles().as_vec2() * TILE
}

/// The scene all over `whole`, and the walls in `view`.
pub fn draw_setting(canvas: &mut Canvas, design: &Design, whole: Rect, view: View) {
    if !canvas.look.is_high_contrast {
        themes::scene(design.theme).draw(canvas, whole, view.apply_rect(floor(&design.grid)));
    }
    canvas.viewed(view, |canvas| walls::draw(canvas, design));
}

/// The setting and the ground, for a game that does not show the ground moving.
pub fn draw_still(canvas: &mut Canvas, design: &Design, whole: Rect, view: View) {
    draw_setting(canvas, design, whole, view);
    canvas.viewed(view, |canvas| ground::draw_at_rest(canvas, &design.grid));
}

pub fn thumbnail(canvas: &mut Canvas, design: &Design, area: Rect) {
    canvas.viewed(fitted(&design.grid, area), |canvas| {
        walls::draw(canvas, design);
        ground::draw_at_rest(canvas, &design.grid);
        for tile in design.grid.tiles_of(Cell::Energizer) {
            canvas.disc(in_units(tile.centre()), 0.55 * TILE, FOOD);
        }
    });
}

/// The food that may change soon, and the food that can wait in the backdrop: plain dots outside
/// the eaters' blocks of the maze.
pub fn split_food(grid: &Grid, food: &TileSet, eaters: &[Tile]) -> (TileSet, TileSet) {
    const BLOCK: i32 = 10;
    let (mut live, mut still) = (TileSet::EMPTY, TileSet::EMPTY);
    for tile in food.iter() {
        let is_near = eaters.iter().any(|eater| eater.0 / BLOCK == tile.0 / BLOCK);
        let is_live = is_near || grid[tile] == Cell::Energizer;
        if is_live { &mut live } else { &mut still }.insert(tile);
    }
    (live, still)
}

pub fn food(canvas: &mut Canvas, grid: &Grid, tiles: impl Iterator<Item = Tile>, time: f32) {
    // In the largest mazes a dot to scale would be too small to see.
    let dot_size = (3.0 * canvas.pixel()).clamp(6.5, TILE * 0.6);
    let pulse = 0.88 + 0.12 * (time / BEAT * TAU).cos();
    for tile in tiles {
        let at = in_units(tile.centre());
        if grid[tile] == Cell::Energizer {
            energizer(canvas, at, pulse);
        } else {
            canvas.stamp(at, icons::DISC.sized(dot_size).tinted(FOOD));
        }
    }
}

pub fn energizer(canvas: &mut Canvas, at: Vec2, scale: f32) {
    canvas.stamp(at, icons::GLOW.sized(44.0).tinted(FOOD.faded(0.5)).scaled(scale));
    canvas.stamp(at, icons::DISC.sized(19.0).tinted(FOOD).scaled(scale));
}

/// A ring that closes on what to go for, again and again.
pub fn beacon(canvas: &mut Canvas, at: Vec2, color: Color, time: f32) {
    let closed = (1.6 * time + 0.8).fract();
    canvas.ring(at, TILE * (2.6 - 1.6 * ease_out(closed)), 3.0, color.faded(closed.sqrt()));
}

pub fn prize(prize: Prize) -> Sprite {
    match prize {
        Prize::Berry => sprites::BERRY,
        Prize::Plum => sprites::PLUM,
        Prize::Pear => sprites::PEAR,
        Prize::Melon => sprites::MELON,
        Prize::Star => sprites::STAR,
        Prize::Gem => sprites::GEM,
        Prize::Moon => sprites::MOON,
        Prize::Crown => sprites::CROWN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{
        Seed,
        maze::{Bot, MazeGame, MazeSequence, Options, classic},
    };

    #[test]
    fn all_food_is_drawn_once_and_the_backdrop_seldom_changes() {
        let mut now = MazeGame::new(MazeSequence::single(classic()), Options::solo(Seed(1)));
        let (mut bot, mut backdrops) = (Bot::new(Seed(1)), Vec::new());
        for _ in 0..3600 {
            now.step(&[bot.input(&now)], &mut |_| ());
            let (live, still) = split_food(now.maze.grid(), &now.food, &[now.players()[0].tile]);
            assert_eq!(live.iter().chain(still.iter()).collect::<TileSet>(), now.food);
            assert_eq!(live.count() + still.count(), now.food_left);
            backdrops.push(still);
        }
        backdrops.dedup();
        assert!(backdrops.len() < 60, "{} backdrops in a minute", backdrops.len());
    }
}
