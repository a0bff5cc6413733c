//! What each theme's arenas are floored with. Every pattern repeats with the world.

use glam::{Vec2, vec2};

use crate::{
    games::car::{cars::wrapped, markings, scenery, sprites, themes::Colors},
    gfx::{
        Canvas, Color, LAYOUT,
        palette::{GROUND, INK},
        rect, towards,
    },
    sim::{
        Rng, Seed,
        driving::{
            arena::Design,
            track::{Surface, Theme},
        },
    },
};

const LAWN: Color = Color::hex(0x17493f);
const PLANKS: Color = Color::hex(0x6a4d41);
/// It divides both sides of the world.
const TILE: f32 = 80.0;

pub fn draw(canvas: &mut Canvas, design: &Design, colors: &Colors) {
    let own = colors.surface(design.floor).mix(GROUND, 0.25);
    match (design.floor, design.theme) {
        (Surface::Road, _) if canvas.look.is_high_contrast => canvas.rect(LAYOUT, colors.road),
        (Surface::Road, None) => markings::draw(canvas),
        (Surface::Road, Some(Theme::Meadow)) | (Surface::Grass, _) => lawn(canvas),
        (Surface::Road, Some(Theme::Neon)) => neon_grid(canvas, colors),
        (Surface::Road, Some(Theme::Coast)) => planks(canvas),
        (Surface::Road, Some(Theme::Works)) => {
            canvas.rect(LAYOUT, colors.ground);
            scenery::steel_plates(canvas, colors);
        }
        (Surface::Road, Some(Theme::Dunes | Theme::Frost)) => cracked(canvas, colors.ground),
        _ => cracked(canvas, own),
    }
}

/// Places all over the world, each with a number from 0 to 1. A thumbnail has none.
fn scattered(canvas: &Canvas, count: usize) -> Vec<(Vec2, f32)> {
    let mut rng = Rng::new(Seed(3));
    let mut share = || rng.between(0.0, 1.0) as f32;
    let count = if canvas.is_thumbnail() { 0 } else { count };
    (0..count).map(|_| (LAYOUT.size() * vec2(share(), share()), share())).collect()
}

fn lawn(canvas: &mut Canvas) {
    for stripe in 0..(LAYOUT.w / TILE) as u32 {
        let color = LAWN.mix(Color::hex(0x3c9457), 0.13 * (stripe % 2) as f32);
        canvas.rect(rect(stripe as f32 * TILE, 0.0, TILE, LAYOUT.h), color);
    }
    for (at, variety) in scattered(canvas, 150) {
        let paint = Color::hex(if variety < 0.15 { 0x9c8a4a } else { 0x23705a });
        wrapped(canvas, at, 8.0, |canvas, at| {
            canvas.stamp(at, sprites::TUFT.sized(13.2).painted(paint))
        });
    }
}

fn neon_grid(canvas: &mut Canvas, colors: &Colors) {
    canvas.rect(LAYOUT, colors.verge);
    let line = colors.verge.mix(colors.lamp, 0.16);
    for step in (0..(LAYOUT.w / TILE) as u32).map(|step| (step as f32 + 0.5) * TILE - 1.0) {
        canvas.rect(rect(step, 0.0, 2.0, LAYOUT.h), line);
        if step < LAYOUT.h {
            canvas.rect(rect(0.0, step, LAYOUT.w, 2.0), line);
        }
    }
    for (radius, color) in [(150.0, colors.kerb), (200.0, colors.barrier)] {
        canvas.ring(LAYOUT.center(), radius, 3.0, colors.verge.mix(color, 0.3));
    }
}

fn planks(canvas: &mut Canvas) {
    const SIZE: Vec2 = vec2(160.0, 24.0);
    canvas.rect(LAYOUT, PLANKS.mix(GROUND, if canvas.is_thumbnail() { 0.0 } else { 0.35 }));
    let (count, mut rng) = ((LAYOUT.size() / SIZE).as_uvec2(), Rng::new(Seed(2)));
    let rows = if canvas.is_thumbnail() { 0 } else { count.y };
    for (row, column) in (0..rows).flat_map(|row| (0..count.x).map(move |column| (row, column))) {
        let at = vec2(column as f32 + (row % 3) as f32 / 3.0, row as f32 + 0.5) * SIZE;
        let color = PLANKS.mix(GROUND, rng.between(0.0, 0.14) as f32);
        wrapped(canvas, at, SIZE.x / 2.0, |canvas, at| {
            canvas.turned_rect(at, SIZE - 2.0, Vec2::X, color)
        });
    }
}

/// Ice, or dry earth.
fn cracked(canvas: &mut Canvas, color: Color) {
    canvas.rect(LAYOUT, color);
    for (at, variety) in scattered(canvas, 70) {
        let (along, reach) = (towards(variety * 720.0), 20.0 + 40.0 * variety);
        let crack = [vec2(-1.0, 0.1), vec2(-0.3, -0.15), vec2(0.2, 0.15), vec2(1.0, -0.1)];
        wrapped(canvas, at, reach + 4.0, |canvas, at| {
            canvas.path(
                &crack.map(|corner| at + along.rotate(corner) * reach),
                1.6,
                color.mix(INK, 0.14),
            );
        });
    }
}
