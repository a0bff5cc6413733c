//! Houses, seen from above and a little from the south.

use glam::{IVec2, Vec2, vec2};

use super::chance;
use crate::{
    games::switchback::{
        areas::{TILE, square},
        palette::{Colors, DUSK, LAMPLIGHT, Roof, SHADOW},
    },
    gfx::{Canvas, Color, Rect, canvas::corners, centred, grown, rect},
    sim::{
        maze::{Tile, TileSet},
        switchback::town::{Plan, Plot},
    },
    ui::layout::{Length::Fixed, REST, Split},
};

const FRONT_HEIGHT: f32 = 10.0;
/// Of pavement, all round.
const MARGIN: f32 = 2.0;
const WINDOW: Vec2 = vec2(4.5, 5.0);
const WINDOW_PITCH: f32 = 11.0;
const DOME: Color = Color::hex(0x2c6b70);

pub fn draw(canvas: &mut Canvas, plan: &Plan, colors: &Colors) {
    let mut built = TileSet::EMPTY;
    for tile in plan.tiles_of(Plot::House) {
        if let Some(size) = footprint(plan, &built, tile) {
            covered(tile, size).for_each(|tile| _ = built.insert(tile));
            let (corner, size) = (square(tile).point(), size.as_vec2() * TILE);
            house(canvas, grown(rect(corner.x, corner.y, size.x, size.y), -MARGIN), tile, colors);
        }
    }
}

fn covered(corner: Tile, size: IVec2) -> impl Iterator<Item = Tile> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Tile(corner.0 + IVec2::new(x, y))))
}

/// The first size that fits, from a place in the list that chance picks. None if it is built on.
fn footprint(plan: &Plan, built: &TileSet, corner: Tile) -> Option<IVec2> {
    const SIZES: [[i32; 2]; 6] = [[3, 2], [2, 2], [3, 1], [2, 1], [1, 2], [1, 1]];
    let is_free = |tile: Tile| {
        plan.wrap(tile) == tile && plan.at(tile) == Plot::House && !built.contains(tile)
    };
    let sizes = SIZES.into_iter().skip((chance(corner, 0) * 4.4) as usize).map(IVec2::from);
    sizes.into_iter().find(|&size| covered(corner, size).all(is_free))
}

fn house(canvas: &mut Canvas, area: Rect, tile: Tile, colors: &Colors) {
    let color = colors.roofs[(chance(tile, 1) * colors.roofs.len() as f32) as usize];
    if canvas.is_thumbnail() {
        let [lit, shaded] = area.rows([REST, REST], 0.0);
        canvas.rect(lit, color.mix(SHADOW, DUSK / 2.0));
        return canvas.rect(shaded, color.mix(SHADOW, DUSK));
    }
    let [top, front] = area.rows([REST, Fixed(FRONT_HEIGHT)], 0.0);
    canvas.rect(area.offset(vec2(2.0, 2.0)), SHADOW.faded(0.5));
    canvas.gradient(front, colors.wall.mix(SHADOW, 0.7), colors.wall.mix(SHADOW, 0.35));
    for (cell, salt) in front.grid((front.w / WINDOW_PITCH) as usize, 1, 0.0).zip(8..) {
        let is_lit = chance(tile, salt) < 0.45;
        let glass = if is_lit { LAMPLIGHT.mix(colors.wall, 0.62) } else { SHADOW.faded(0.7) };
        canvas.rect(centred(cell.center(), WINDOW), glass);
    }
    match colors.roof {
        Roof::Hipped => hipped(canvas, top, color.mix(SHADOW, DUSK), tile),
        Roof::Domed => domed(canvas, top, color.mix(SHADOW, DUSK), tile),
        Roof::Neon => neon(canvas, top, color.mix(SHADOW, DUSK), tile),
    }
}

/// Four slopes, lit from the north-west, and perhaps a chimney.
fn hipped(canvas: &mut Canvas, area: Rect, color: Color, tile: Tile) {
    let [nw, ne, se, sw] = corners(area);
    let half = (area.size() - 0.8 * area.size().min_element()) / 2.0;
    let half = if area.w >= area.h { half * Vec2::X } else { half * Vec2::Y };
    let (first, last) = (area.center() - half, area.center() + half);
    let slopes: [(&[Vec2], f32); 4] = match area.w >= area.h {
        true => [
            (&[nw, ne, last, first], 0.0),
            (&[ne, se, last], 0.42),
            (&[se, sw, first, last], 0.27),
            (&[sw, nw, first], 0.12),
        ],
        false => [
            (&[nw, ne, first], 0.0),
            (&[ne, se, last, first], 0.42),
            (&[se, sw, last], 0.27),
            (&[sw, nw, first, last], 0.12),
        ],
    };
    slopes.into_iter().for_each(|(slope, shade)| canvas.polygon(slope, color.mix(SHADOW, shade)));
    for course in area.stack(5.5, 0.0).skip(1).take_while(|row| row.y < area.bottom() - 2.0) {
        canvas.rect(Rect { h: 1.0, ..course }, SHADOW.faded(0.1));
    }
    canvas.path(&[first, last], 1.5, color.mix(Color::WHITE, 0.25));
    if chance(tile, 2) < 0.6 {
        let chimney = centred(first.lerp(last, chance(tile, 3)) - vec2(3.0, 5.0), Vec2::splat(6.0));
        canvas.rect(chimney.offset(Vec2::splat(2.0)), SHADOW.faded(0.4));
        canvas.rect(chimney, color.mix(Color::hex(0x8a7c7c), 0.6));
        canvas.rect(grown(chimney, -1.5), SHADOW);
    }
}

/// A terrace, with a dome or an awning.
fn domed(canvas: &mut Canvas, area: Rect, color: Color, tile: Tile) {
    canvas.rect(area, color);
    canvas.rect(grown(area, -3.0), color.mix(SHADOW, 0.22));
    let (radius, lot) = (0.34 * area.size().min_element(), chance(tile, 2));
    if lot < 0.4 {
        canvas.disc(area.center() + 2.0, radius, SHADOW.faded(0.4));
        canvas.disc(area.center(), radius, DOME.mix(SHADOW, 0.3));
        canvas.disc(area.center() - 0.15 * radius, 0.75 * radius, DOME);
        canvas.disc(area.center() - 0.15 * radius, 1.8, LAMPLIGHT);
    } else if lot < 0.8 {
        let awning = Rect { y: area.bottom() - 11.0, h: 13.0, ..area.padded_across(5.0) };
        let cloth = [Color::hex(if lot < 0.6 { 0xb8454f } else { 0x3f7d9a }), Color::hex(0xcfb89a)];
        for (stripe, color) in
            awning.grid((awning.w / 6.0) as usize, 1, 0.0).zip(cloth.into_iter().cycle())
        {
            canvas.rect(stripe, color.mix(SHADOW, DUSK));
        }
    }
}

fn neon(canvas: &mut Canvas, area: Rect, color: Color, tile: Tile) {
    canvas.rect(area, color.mix(SHADOW, 0.62));
    canvas.border(grown(area, -1.0), 4.0, 5.0, color.faded(0.2));
    canvas.border(grown(area, -2.0), 3.0, 2.0, color);
    let vent = area.center() + vec2((chance(tile, 2) - 0.5) * (area.w - 24.0), 0.0);
    canvas.rect(centred(vent, vec2(12.0, 9.0)), color.mix(SHADOW, 0.5));
    canvas.disc(vent, 3.0, SHADOW);
}
