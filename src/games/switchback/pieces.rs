//! What can be taken: food, crates and the flag.

use glam::{Vec2, vec2};

use super::{
    areas::{middle_of, wrapped},
    palette::{FLAG, FRUIT, SLEEPER},
    sprites,
};
use crate::{
    games::maze::{palette::FOOD, sprites::SLEEPER as ASLEEP},
    gfx::{
        Canvas, Color, icons,
        palette::{AMBER, INK, PINK},
        pop, towards,
    },
    sim::{
        Ticks,
        maze::{Tile, TileSet},
        switchback::{Flag, Switchback, town::Plot},
    },
};

const DOT_SIZE: f32 = 11.0;
const FLAG_SIZE: f32 = 62.0;
const FLAG_RING: f32 = 33.0;
/// The last few dots glow, so that nobody has to hunt for them.
const STRAGGLERS: u32 = 8;
const HURRY: Ticks = Ticks(90);
/// Dots turn to gold as the multiplier rises to this.
const RICHEST: f32 = 12.0;

pub fn fruit(tile: Tile) -> Color {
    FRUIT[(tile.0.x + 2 * tile.0.y) as usize % FRUIT.len()]
}

pub fn dot_color(multiplier: u32) -> Color {
    FOOD.mix(AMBER, ((multiplier - 1) as f32 / RICHEST).min(1.0))
}

/// A dot, an energizer or a crate.
pub fn draw_one(canvas: &mut Canvas, at: Vec2, tile: Tile, plot: Plot, color: Color, time: f32) {
    match plot {
        Plot::Dot => {
            let swell = 1.0 + 0.5 * (3.0 * time).sin().abs();
            canvas.stamp(at, icons::DISC.sized(DOT_SIZE).tinted(color).scaled(swell));
        }
        Plot::Sleeper => {
            let breath = vec2(1.0, 1.0 + 0.08 * (2.5 * time + tile.0.x as f32).sin());
            canvas.stamp(at, ASLEEP.sized(27.0).painted(SLEEPER).stretched(breath));
        }
        Plot::Energizer => {
            let swell = 1.0 + 0.12 * (7.0 * time).sin();
            canvas.stamp(at, icons::DISC.sized(25.0).tinted(INK).scaled(swell));
        }
        Plot::Crate => canvas.stamp(at, sprites::CRATE.sized(36.0).painted(fruit(tile))),
        _ => {}
    }
}

/// What moves, and what can wait in the backdrop.
pub fn split(game: &Switchback) -> (TileSet, TileSet) {
    let (town, are_few) = (&game.town, game.food.count() <= STRAGGLERS);
    let is_live = |&tile: &Tile| match town.at(tile) {
        Plot::Energizer => true,
        Plot::Dot | Plot::Sleeper => are_few,
        _ => false,
    };
    let all = || game.food.iter().chain(game.crates.iter());
    (all().filter(is_live).collect(), all().filter(|tile| !is_live(tile)).collect())
}

pub fn draw(canvas: &mut Canvas, game: &Switchback, tiles: &TileSet, time: f32) {
    let (town, color) = (&game.town, dot_color(game.multiplier));
    for tile in tiles.iter() {
        wrapped(canvas, town.torus(), middle_of(tile), 18.0, &mut |canvas, at| {
            draw_one(canvas, at, tile, town.at(tile), color, time);
        });
    }
}

/// The light under the flag and under each of `tiles`. It is large and stands still, so it is in the backdrop.
pub fn draw_glows(canvas: &mut Canvas, game: &Switchback, tiles: &TileSet) {
    let food = tiles.iter().map(|tile| (middle_of(tile), FOOD.faded(0.6), 1.7));
    let flag = game.rally.flag.map(|flag| (flag.place().as_vec2(), INK.faded(0.4), 3.0));
    for (at, color, scale) in food.chain(flag) {
        let glow = icons::GLOW.sized(34.0).tinted(color).scaled(scale);
        wrapped(canvas, game.town.torus(), at, 18.0, &mut |canvas, at| canvas.stamp(at, glow));
    }
}

/// Its ring is the time that it has left. `age` is in seconds.
pub fn draw_flag(canvas: &mut Canvas, at: Vec2, flag: Flag, age: f32, time: f32) {
    let (sprite, color) = match flag.number {
        None => (sprites::CHEQUERED, AMBER),
        Some(_) => (icons::FLAG, if flag.time_left < HURRY { PINK } else { FLAG }),
    };
    let share = flag.time_left.0 as f32 / flag.time.0 as f32;
    canvas.arc(at, FLAG_RING, [-90.0, 360.0 * share], 5.0, color);
    let size = if canvas.look.is_calm { 1.0 } else { pop(4.0 * age) };
    let stamp =
        sprite.sized(FLAG_SIZE).painted(color).pointing(towards(-90.0 + 5.0 * (5.0 * time).sin()));
    canvas.stamp(at + vec2(6.0, -12.0), stamp.scaled(size));
}
