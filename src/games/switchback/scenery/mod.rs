//! The town itself: all that stands still, and the little that moves for no reason but life.

mod houses;
mod streets;

use glam::{IVec2, Vec2, vec2};

use super::{
    areas::{TILE, bounds, middle_of, square},
    palette::{Colors, DUSK, SHADOW, WATER},
};
use crate::{
    games::car::{landmarks::Site, sprites as props},
    gfx::{Canvas, Color, Rect, View, icons, key_of, rect},
    sim::{
        Direction,
        driving::torus::WORLD,
        maze::Tile,
        switchback::town::{Design, Plan, Plot, Theme},
    },
};

const MOTES: u32 = 14;

/// From 0 to 1, and always the same for one tile and `salt`.
fn chance(tile: Tile, salt: u32) -> f32 {
    (key_of((tile.0.to_array(), salt)) % 1024) as f32 / 1024.0
}

/// The town's tiles and a ring of those across its seams, whose light and shadows reach over.
fn tiles_and_rim(plan: &Plan) -> impl Iterator<Item = Tile> + use<> {
    let size = plan.size();
    (-1..=size.y).flat_map(move |y| (-1..=size.x).map(move |x| Tile::new(x, y)))
}

pub fn draw(canvas: &mut Canvas, design: &Design) {
    let (plan, colors) = (&design.plan, Colors::of(design.theme));
    streets::draw(canvas, plan, &colors);
    if canvas.look.is_high_contrast {
        return;
    }
    houses::draw(canvas, plan, &colors);
    let tree = match design.theme {
        Theme::Snow => props::PINE,
        Theme::Bazaar => props::PALM,
        _ => props::TREE,
    };
    for tile in plan.tiles_of(Plot::Trees) {
        let stamp =
            tree.sized(1.1 * TILE).painted(colors.leaves).tinted(Color::WHITE.mix(SHADOW, DUSK));
        canvas.stamp(middle_of(tile), stamp.scaled(0.85 + 0.2 * chance(tile, 0)));
    }
    with_landmark(canvas, design, |canvas, site| site.draw_still(canvas, Some(WATER)));
    if !canvas.is_thumbnail() {
        streets::light(canvas, plan);
    }
}

/// The parts of it that move.
pub fn draw_landmark(canvas: &mut Canvas, design: &Design, time: f32) {
    with_landmark(canvas, design, |canvas, site| site.draw(canvas, time));
}

/// `time` stands still while motion is reduced.
pub fn draw_life(canvas: &mut Canvas, design: &Design, time: f32) {
    draw_landmark(canvas, design, time);
    if canvas.look.is_calm || canvas.look.is_high_contrast {
        return;
    }
    let (size, color) = (bounds(&design.plan).size(), Colors::of(design.theme).motes);
    for mote in 0..MOTES {
        let [x, y, pace] = [0, 1, 2].map(|axis| chance(Tile::new(axis, 0), mote));
        let sway = Vec2::X * 14.0 * (time * (1.0 + pace) + 9.0 * x).sin();
        let at =
            (vec2(x, y) * size + vec2(16.0, 24.0) * (0.6 + pace) * time + sway).rem_euclid(size);
        let fleck = icons::DISC.sized(8.0).tinted(color.faded(0.4));
        canvas
            .stamp(at, fleck.stretched(vec2(0.7, 0.3 + 0.3 * (3.0 * time + 7.0 * y).sin().abs())));
    }
    for tile in design.plan.tiles_of(Plot::Water).filter(|&tile| chance(tile, 1) < 0.4) {
        let age = (0.35 * time + chance(tile, 2)).fract();
        let glint = icons::DISC.sized(8.0).tinted(Color::WHITE.faded(1.6 * age * (1.0 - age)));
        canvas.stamp(
            middle_of(tile) + vec2(14.0 * age - 7.0, 20.0 * chance(tile, 3) - 10.0),
            glint.stretched(vec2(2.0, 0.25)),
        );
    }
}

/// The largest rectangle of landmark plots that starts at the first of them.
fn lot(plan: &Plan) -> Option<Rect> {
    let first = plan.tiles_of(Plot::Landmark).next()?;
    let extent = |way: Direction| {
        let tiles = (0..).map(|step| Tile(first.0 + way.unit() * step));
        tiles.take_while(|&tile| plan.wrap(tile) == tile && plan.at(tile) == Plot::Landmark).count()
    };
    let size = IVec2::new(extent(Direction::East) as i32, extent(Direction::South) as i32);
    let (corner, size) = (square(first).point(), size.as_vec2() * TILE);
    Some(rect(corner.x, corner.y, size.x, size.y))
}

/// Scenes repeat on the car's own world, so this one is drawn in the middle of that.
fn with_landmark(canvas: &mut Canvas, design: &Design, draw: impl FnOnce(&mut Canvas, &Site)) {
    let Some(lot) = lot(&design.plan).filter(|_| !canvas.look.is_high_contrast) else { return };
    let shift = lot.center() - WORLD.as_vec2() / 2.0;
    let landmark = design.landmark.unwrap_or(Colors::of(design.theme).landmark);
    let site = Site::filling(landmark, lot.offset(-shift));
    canvas.clipped(lot, |canvas| canvas.viewed(View::moved(shift), |canvas| draw(canvas, &site)));
}
