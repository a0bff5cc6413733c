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
        switchback::{
            Flag, Player, Switchback,
            town::{Plot, TILE},
        },
    },
};

const DOT_SIZE: f32 = 11.0;
const FLAG_SIZE: f32 = 62.0;
const FLAG_RING: f32 = 33.0;
/// The last few dots glow, so that nobody has to hunt for them.
const STRAGGLERS: u32 = 8;
const STIRRING: f64 = 4.0 * TILE;
const HURRY: Ticks = Ticks(90);
/// Dots turn to gold as their worth rises to this.
const RICHEST: f32 = 12.0;

pub fn fruit(tile: Tile) -> Color {
    FRUIT[(tile.0.x + 2 * tile.0.y) as usize % FRUIT.len()]
}

pub fn dot_color(worth: u32) -> Color {
    FOOD.mix(AMBER, ((worth - 1) as f32 / RICHEST).min(1.0))
}

/// A dot, an energizer or a crate.
pub fn draw_one(canvas: &mut Canvas, at: Vec2, tile: Tile, plot: Plot, color: Color, time: f32) {
    match plot {
        Plot::Dot => canvas.stamp(at, icons::DISC.sized(DOT_SIZE).tinted(color)),
        Plot::Sleeper => {
            let breath = vec2(1.0, 1.0 + 0.08 * (2.5 * time + tile.0.x as f32).sin());
            canvas.stamp(at, ASLEEP.sized(27.0).painted(SLEEPER).stretched(breath));
        }
        Plot::Energizer => {
            let swell = 1.0 + 0.12 * (7.0 * time).sin();
            canvas.stamp(at, icons::GLOW.sized(34.0).tinted(FOOD.faded(0.6)).scaled(1.7 * swell));
            canvas.stamp(at, icons::DISC.sized(25.0).tinted(INK).scaled(swell));
        }
        Plot::Crate => canvas.stamp(at, sprites::CRATE.sized(36.0).painted(fruit(tile))),
        _ => {}
    }
}

/// What moves, and what can wait in the backdrop. A sleeper stirs only as a player comes near.
pub fn split(game: &Switchback) -> (TileSet, TileSet) {
    let (town, are_few) = (&game.town, game.food.count() <= STRAGGLERS);
    let is_near = |tile: Tile| {
        let gap = |player: &Player| town.torus().between(player.place(), middle_of(tile).into());
        game.players.iter().any(|player| gap(player).length() < STIRRING)
    };
    let is_live = |&tile: &Tile| match town.at(tile) {
        Plot::Energizer => true,
        Plot::Dot => are_few,
        Plot::Sleeper => is_near(tile),
        _ => false,
    };
    let all = || game.food.iter().chain(game.crates.iter());
    (all().filter(is_live).collect(), all().filter(|tile| !is_live(tile)).collect())
}

pub fn draw(canvas: &mut Canvas, game: &Switchback, tiles: &TileSet, time: f32) {
    let (town, color) = (&game.town, dot_color(game.worth));
    let are_few = game.food.count() <= STRAGGLERS;
    for tile in tiles.iter() {
        wrapped(canvas, town.torus(), middle_of(tile), 18.0, &mut |canvas, at| {
            if are_few && town.at(tile) == Plot::Dot {
                let swell = 1.2 + 0.25 * (6.0 * time).sin();
                canvas.stamp(at, icons::GLOW.sized(34.0).tinted(color.faded(0.7)).scaled(swell));
            }
            draw_one(canvas, at, tile, town.at(tile), color, time);
        });
    }
}

/// Its ring is the time that it has left. `age` is in seconds.
pub fn draw_flag(canvas: &mut Canvas, at: Vec2, flag: Flag, age: f32, time: f32) {
    let (sprite, color) = match flag.number {
        None => (sprites::CHEQUERED, AMBER),
        Some(_) => (icons::FLAG, if flag.time_left < HURRY { PINK } else { FLAG }),
    };
    let share = flag.time_left.0 as f32 / flag.time.0 as f32;
    canvas.stamp(at, icons::GLOW.sized(34.0).tinted(color.faded(0.45)).scaled(2.6));
    canvas.arc(at, FLAG_RING, [-90.0, 360.0 * share], 5.0, color);
    let size = if canvas.look.is_calm { 1.0 } else { pop(4.0 * age) };
    let stamp =
        sprite.sized(FLAG_SIZE).painted(color).pointing(towards(-90.0 + 5.0 * (5.0 * time).sin()));
    canvas.stamp(at + vec2(6.0, -12.0), stamp.scaled(size));
}
