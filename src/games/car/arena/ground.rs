//! All in an arena but the cars: what stands still, and the machines and scenery that move.

use std::hash::Hash;

use glam::Vec2;

use super::floor;
use crate::{
    games::car::{
        cars::wrapped,
        furniture::{self, along_link},
        landmarks::{Site, landmarks_of},
        markings, scenery, sprites,
        themes::Colors,
    },
    gfx::{
        Canvas, Color, Look, icons,
        palette::{GROUND, INK},
        towards,
    },
    sim::driving::{
        Arena,
        arena::{BUMPER_RADIUS, Design, Island},
        torus,
        track::Theme,
    },
};

const RIM: f32 = 6.0;
pub const BUMPER: Color = Color::hex(0xb08cff);

/// The same for two arenas that look the same.
pub fn key(arena: &Arena) -> impl Hash + use<> {
    ("arena", arena.fingerprint, arena.design.theme, arena.design.landmark)
}

/// The paddock borrows the night's colours and machines.
fn theme(design: &Design) -> Theme {
    design.theme.unwrap_or(Theme::Neon)
}

pub fn site(design: &Design) -> Site {
    let usual = design.theme.map(|theme| landmarks_of(theme)[0]);
    Site::on_islands(design.landmark.or(usual), &design.islands)
}

pub fn draw(canvas: &mut Canvas, design: &Design) {
    let (colors, site) = (Colors::of(theme(design), canvas.look), site(design));
    floor::draw(canvas, design, &colors);
    furniture::fixtures(canvas, design.fixtures(), None, &colors);
    islands(canvas, design, &colors);
    if !canvas.look.is_high_contrast {
        site.draw_still(canvas, None);
        for island in &design.islands {
            let at =
                torus::shift(island.from, torus::between(island.from, island.to) / 2.0).as_vec2();
            if site.distance(at) > 0.0 {
                ornament(canvas, design.theme, at, island.radius as f32, &colors);
            }
        }
    }
    for &at in &design.bumpers {
        wrapped(canvas, at.as_vec2(), 2.0 * BUMPER_RADIUS as f32, bumper);
    }
}

/// `seconds` are the contest's, and `time` is for flourishes.
pub fn draw_moving(canvas: &mut Canvas, design: &Design, site: &Site, seconds: f64, time: f32) {
    site.draw(canvas, time);
    furniture::machines(canvas, design.fixtures(), theme(design), seconds);
    furniture::gates(canvas, &design.walls, seconds);
}

/// With its machines stopped and its gates shut, for a card or the editor.
pub fn still_life(canvas: &mut Canvas, design: &Design) {
    draw(canvas, design);
    furniture::machines(canvas, design.fixtures(), theme(design), 0.0);
    furniture::shut_gates(canvas, &design.walls);
}

/// The colours of an island's rim and of its top.
fn island_colors(theme: Option<Theme>, colors: &Colors, look: Look) -> [Color; 2] {
    match theme {
        _ if look.is_high_contrast => [colors.barrier, colors.ground],
        None => [Color::hex(0xb9c8ff), markings::ASPHALT],
        Some(Theme::Meadow) => [Color::hex(0x3c9457), colors.ground],
        Some(Theme::Coast) => [Color::hex(0xf5dfa3), colors.ground],
        Some(_) => [colors.barrier, colors.ground],
    }
}

/// Layer by layer, so that two that overlap are one.
fn islands(canvas: &mut Canvas, design: &Design, colors: &Colors) {
    let [rim, top] = island_colors(design.theme, colors, canvas.look);
    for (color, drop, inset) in
        [(Color::BLACK.faded(0.3), 5.0, -2.0), (rim, 0.0, 0.0), (top, 0.0, RIM)]
    {
        for &Island { from, to, radius } in &design.islands {
            let radius = radius as f32;
            along_link(canvas, [from, to], radius + 8.0, |canvas, from, to| {
                canvas.line(from + drop, to + drop, 2.0 * (radius - inset), color);
            });
        }
    }
}

/// For an island that has no scene. In the paddock it is a stack of tyres.
fn ornament(canvas: &mut Canvas, theme: Option<Theme>, at: Vec2, radius: f32, colors: &Colors) {
    match theme {
        Some(theme) => scenery::ornament(canvas, theme, at, (0.6 * radius).min(36.0), colors),
        None => wrapped(canvas, at, radius, |canvas, at| {
            markings::kerb(canvas, at, radius - 4.0, colors.kerb);
            for tyre in (0..6).map(|tyre| towards(tyre as f32 * 60.0)) {
                canvas.disc(at + tyre * 0.48 * radius, 0.23 * radius, GROUND);
                canvas.ring(at + tyre * 0.48 * radius, 0.13 * radius, 2.0, INK.faded(0.4));
            }
        }),
    }
}

fn bumper(canvas: &mut Canvas, at: Vec2) {
    let radius = BUMPER_RADIUS as f32;
    canvas.glow(at, 1.9 * radius, BUMPER.faded(0.35));
    canvas.disc(at, radius, INK);
    canvas.disc(at, radius - 3.0, BUMPER.mix(GROUND, 0.3));
    canvas.stamp(at, icons::DISC.sized(26.0).tinted(GROUND));
    canvas.stamp(at, sprites::SPARKLE.sized(22.0).tinted(INK));
}
