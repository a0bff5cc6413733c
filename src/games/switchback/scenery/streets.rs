//! The ground: streets and their markings, pavements, alleys, water and lamps.

use glam::{IVec2, Vec2, vec2};

use super::{chance, tiles_and_rim};
use crate::{
    games::switchback::{
        areas::{TILE, bounds, middle_of, square},
        palette::{BOOST, Colors, DUSK, ICE, LAMPLIGHT, SHADOW, TIMBER, WATER},
        sprites,
    },
    gfx::{Canvas, Color, centred, grown, palette::INK},
    sim::{
        Direction,
        maze::Tile,
        switchback::town::{Mover, Plan, Plot},
    },
};

/// Any wider, and it is a crossing or a square.
const WIDEST_STREET: i32 = 3;
const KERB: f32 = 2.5;
const PAINT: Color = Color::hex(0xe8e2ff);

fn unit(way: Direction) -> Vec2 {
    way.unit().as_vec2()
}

pub fn draw(canvas: &mut Canvas, plan: &Plan, colors: &Colors) {
    canvas.rect(bounds(plan), colors.asphalt);
    let is_by_water = |tile| sides(plan, tile, |plot| plot == Plot::Water).count() > 0;
    let is_island = plan.tiles_of(Plot::Landmark).any(is_by_water);
    for tile in plan.tiles() {
        let color = match plan.at(tile) {
            Plot::House | Plot::Trees | Plot::Landmark if canvas.look.is_high_contrast => SHADOW,
            Plot::House => colors.pavement.mix(SHADOW, 0.7),
            Plot::Landmark if is_island => WATER,
            Plot::Trees | Plot::Landmark => colors.lawn.mix(SHADOW, DUSK),
            Plot::Water | Plot::Jump => WATER,
            Plot::Ice => ICE,
            plot if plot.is_alley() => colors.alley,
            _ => continue,
        };
        canvas.rect(square(tile), color);
    }
    if canvas.is_thumbnail() {
        return;
    }
    for tile in plan.tiles() {
        match plan.at(tile) {
            Plot::Ice => glaze(canvas, tile),
            Plot::Charger => charger(canvas, tile),
            Plot::Water | Plot::Jump => {}
            plot if plot.is_street() => mark(canvas, plan, tile),
            plot if plot.is_alley() => cobble(canvas, plan, tile, colors),
            _ => {}
        }
        edge(canvas, plan, tile, colors);
    }
}

fn sides(plan: &Plan, tile: Tile, holds: fn(Plot) -> bool) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |&way| holds(plan.at(tile.next(way))))
}

/// A band of this depth inside one side of a tile.
fn band(canvas: &mut Canvas, tile: Tile, side: Direction, depth: f32, color: Color) {
    let size = if side.is_horizontal() { vec2(depth, TILE) } else { vec2(TILE, depth) };
    canvas.rect(centred(middle_of(tile) + unit(side) * (TILE - depth) / 2.0, size), color);
}

/// One kerb round all that can be walked on, and the quays and ramps.
fn edge(canvas: &mut Canvas, plan: &Plan, tile: Tile, colors: &Colors) {
    let (plot, kerb) = (plan.at(tile), colors.pavement.mix(INK, 0.5));
    for side in Direction::ALL {
        let beyond = plan.at(tile.next(side));
        if plot.is_street() && beyond == Plot::Jump {
            ramp(canvas, tile, side);
        } else if Mover::Walker.can_enter(plot) && !Mover::Walker.can_enter(beyond) {
            band(canvas, tile, side, KERB, kerb);
        } else if matches!(plot, Plot::Water | Plot::Jump) && beyond == Plot::House {
            band(canvas, tile, side, 2.0 * KERB, SHADOW.faded(0.35));
        }
    }
}

fn ramp(canvas: &mut Canvas, tile: Tile, side: Direction) {
    band(canvas, tile, side, 0.55 * TILE, TIMBER);
    band(canvas, tile, side, 0.3 * TILE, TIMBER.mix(LAMPLIGHT, 0.25));
    canvas.chevron(middle_of(tile) + unit(side) * 0.38 * TILE, unit(side), 11.0, 4.0, LAMPLIGHT);
}

/// How many tiles of street lie across `along` here, counted only far enough to tell a crossing.
fn width(plan: &Plan, tile: Tile, along: Direction) -> i32 {
    let run = |side: IVec2| {
        let is_road = |&step: &i32| Mover::Car.can_enter(plan.at(Tile(tile.0 + side * step)));
        (1..=WIDEST_STREET).take_while(is_road).count() as i32
    };
    1 + run(along.unit().perp()) + run(-along.unit().perp())
}

/// Dashes between the lanes, and a zebra where a street meets a crossing.
fn mark(canvas: &mut Canvas, plan: &Plan, tile: Tile) {
    let at = middle_of(tile);
    for (along, across) in
        [(Direction::East, Direction::South), (Direction::South, Direction::East)]
    {
        if width(plan, tile, along) > WIDEST_STREET {
            continue;
        }
        let is_crossing = |way| {
            plan.at(tile.next(way)).is_street()
                && width(plan, tile.next(way), along) > WIDEST_STREET
        };
        if is_crossing(along) || is_crossing(along.opposite()) {
            for stripe in [-0.33, 0.0, 0.33] {
                let middle = at + unit(across) * stripe * TILE;
                canvas.turned_rect(middle, vec2(0.55 * TILE, 6.0), unit(along), PAINT.faded(0.16));
            }
        } else if plan.at(tile.next(across)).is_street() {
            let middle = at + unit(across) * TILE / 2.0;
            canvas.turned_rect(middle, vec2(0.5 * TILE, 2.5), unit(along), PAINT.faded(0.3));
        }
    }
    if chance(tile, 0) < 0.03 {
        canvas.disc(at, 8.0, SHADOW.faded(0.35));
        canvas.ring(at, 8.0, 1.5, PAINT.faded(0.12));
    }
}

fn cobble(canvas: &mut Canvas, plan: &Plan, tile: Tile, colors: &Colors) {
    let at = middle_of(tile);
    if let Some(side) = sides(plan, tile, |plot| plot == Plot::Water).next() {
        for plank in [-0.375, -0.125, 0.125, 0.375] {
            let middle = at + unit(side).perp() * plank * TILE;
            canvas.turned_rect(middle, vec2(TILE, 8.5), unit(side), TIMBER.mix(SHADOW, 0.2));
        }
        return;
    }
    for stone in 0..4 {
        let offset = (vec2(chance(tile, stone), chance(tile, stone + 4)) - 0.5) * 0.7 * TILE;
        canvas.rect(centred(at + offset, vec2(8.0, 4.0)), colors.alley.mix(SHADOW, 0.25));
    }
    // Bollards, which are why the car cannot come in.
    for side in sides(plan, tile, Plot::is_street) {
        for post in [-0.42, 0.42] {
            let post = at + (unit(side) * 0.44 + unit(side).perp() * post) * TILE;
            canvas.disc(post, 4.0, SHADOW);
            canvas.disc(post, 2.8, LAMPLIGHT);
        }
    }
}

fn glaze(canvas: &mut Canvas, tile: Tile) {
    let at = middle_of(tile) + (vec2(chance(tile, 0), chance(tile, 1)) - 0.5) * 0.4 * TILE;
    for (offset, length) in [(0.0, 9.0), (6.0, 4.0)] {
        let (middle, half) = (at + Vec2::X * offset, vec2(length, -length));
        canvas.path(&[middle - half, middle + half], 1.5, INK.faded(0.3));
    }
}

fn charger(canvas: &mut Canvas, tile: Tile) {
    canvas.plate(grown(square(tile), -3.0), 6.0, BOOST.faded(0.22));
    canvas.border(grown(square(tile), -3.0), 6.0, 1.5, BOOST.faded(0.7));
    canvas.stamp(middle_of(tile), sprites::BOLT.sized(0.6 * TILE).tinted(BOOST));
}

/// A pool of light at the mouth of each alley.
pub fn light(canvas: &mut Canvas, plan: &Plan) {
    for tile in tiles_and_rim(plan).filter(|&tile| plan.at(tile).is_alley()) {
        for side in sides(plan, tile, Plot::is_street) {
            canvas.glow(middle_of(tile) + unit(side) * 0.45 * TILE, TILE, LAMPLIGHT.faded(0.2));
        }
    }
}
