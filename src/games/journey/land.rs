//! One region of the map: its country, its road, and the stops along it.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::{Mission, Progress, Region, prize_of, road, stars};
use crate::{
    games::Game,
    gfx::{
        Canvas, Color, LAYOUT, Rect, Style, centred, grown, icons,
        palette::{AMBER, GROUND, INK, MUTED, OUTLINE, PANEL, PINK, RAISED},
    },
    sim::STARS,
    ui::layout::{font, stroke},
};

const ROAD_WIDTH: f32 = 26.0;
/// Nothing grows this near to the middle of the road.
const CLEARANCE: f32 = 34.0;
/// In a wide window, where the road is only a copy.
const SIDE_DIMMING: f32 = 0.55;
const STOP_RADIUS: f32 = 30.0;
const DUEL_RADIUS: f32 = 40.0;
pub const STAR_SIZE: f32 = 30.0;
pub const MARKER_SIZE: f32 = 60.0;

/// Draws a line of the road on both of its crossings.
fn along(canvas: &mut Canvas, path: &[Vec2], draw: impl Fn(&mut Canvas, &[Vec2])) {
    draw(canvas, path);
    draw(canvas, &Vec::from_iter(path.iter().map(|&at| at - Vec2::X * LAYOUT.w)));
}

/// All that no star changes. It wraps, so copies of it fill a window of any shape.
pub fn draw_country(canvas: &mut Canvas, region: &Region) {
    canvas.edge_to_edge(|canvas| {
        canvas.tiled(&region.word, LAYOUT.size(), |canvas| draw_tile(canvas, region));
        let window = canvas.visible();
        for x in [window.x, LAYOUT.w].into_iter().filter(|_| window.x < -1.0) {
            canvas.rect(Rect { x, w: -window.x, ..window }, GROUND.faded(SIDE_DIMMING));
        }
    });
}

/// Readies what is slow to draw in the map at this mission.
pub fn draw_ahead(canvas: &mut Canvas, mission: &Mission) {
    canvas.ahead(|canvas| {
        draw_country(canvas, mission.region());
        mission.region().land.draw_moving(canvas, 0.0);
        draw_marker(canvas, mission.way.game, Vec2::ZERO, 0.0);
    });
}

fn draw_tile(canvas: &mut Canvas, region: &Region) {
    let path = road::path(region, 0.0..road::LENGTH + ROAD_WIDTH);
    region.land.draw_still(canvas, &path, CLEARANCE);
    let [verge, kerb, surface] = region.land.road_colors(canvas);
    along(canvas, &path, |canvas, path| {
        canvas.path(path, ROAD_WIDTH + 22.0, verge);
        canvas.path(path, ROAD_WIDTH + 6.0, kerb);
        canvas.path(path, ROAD_WIDTH, surface);
        for &[from, to] in path.array_windows().step_by(4) {
            canvas.chevron(to, (to - from).normalize(), 6.0, stroke::BOLD, INK.faded(0.45));
        }
    });
    // A matching pair, where the road goes out and comes back in.
    let height = road::place(region, LAYOUT.w).y;
    for edge in [0.0, LAYOUT.w] {
        canvas.glow(vec2(edge, height), 70.0, region.color().faded(0.7));
        canvas.line(vec2(edge, height - 34.0), vec2(edge, height + 34.0), 14.0, region.color());
    }
}

/// A part of the road that has been won is gold.
pub fn draw_travelled(canvas: &mut Canvas, region: &Region, part: Range<f32>) {
    along(canvas, &road::path(region, part), |canvas, path| {
        canvas.path(path, 16.0, AMBER.faded(0.25));
        canvas.path(path, 7.0, AMBER);
    });
}

pub fn place_of(mission: &Mission) -> Vec2 {
    road::place(mission.region(), road::stop(mission.region(), mission))
}

pub fn radius_of(mission: &Mission) -> f32 {
    if mission.is_duel() { DUEL_RADIUS } else { STOP_RADIUS }
}

/// They hang in an arc under their stop.
pub fn star_place(mission: &Mission, star: usize) -> Vec2 {
    let side = star as f32 - 1.0;
    place_of(mission) + vec2(side * 0.9 * STAR_SIZE, radius_of(mission) + 9.0 - 7.0 * side.abs())
}

/// `stars` is how many to show as won.
pub fn draw_stop(canvas: &mut Canvas, mission: &Mission, progress: &Progress, stars: usize) {
    let (at, radius, is_open) = (place_of(mission), radius_of(mission), progress.is_open(mission));
    let rim = match progress.stars(mission) {
        _ if !is_open => OUTLINE,
        0 if mission.is_duel() => PINK,
        0 => INK,
        _ => AMBER,
    };
    canvas.disc(at + Vec2::Y * 5.0, radius + 3.0, Color::BLACK.faded(0.35));
    canvas.disc(at, radius + 2.0, GROUND);
    canvas.disc(at, radius, rim);
    canvas.disc(at, radius - stroke::HEAVY, if is_open { RAISED } else { PANEL });
    let (way, color) = (mission.way, mission.region().color());
    match mission.opponent() {
        _ if !is_open && !mission.is_duel() => {
            canvas.stamp(at, stars::LOCK.sized(0.9 * radius).painted(MUTED))
        }
        Some(opponent) => opponent.portrait.draw(canvas, centred(at, Vec2::splat(1.5 * radius))),
        None if way.icon == way.game.usual.icon => {
            way.game.draw_body(canvas, at, 1.35 * radius, color)
        }
        None => canvas.stamp(at, way.icon.sized(1.2 * radius).painted(color)),
    }
    let badge = at + vec2(-0.8, -0.6) * (radius + 25.0);
    canvas.disc(badge, 14.0, GROUND);
    canvas.text(
        &(mission.index + 1).to_string(),
        badge,
        Style::heavy(font::LABEL + 1.0, INK).centred(),
    );
    if let Some(prize) = prize_of(mission).filter(|_| progress.stars(mission) == 0) {
        let stand = centred(at + Vec2::X * (radius + 58.0), vec2(84.0, 52.0));
        canvas.plate(stand, stand.h / 2.0, GROUND);
        canvas.border(stand, stand.h / 2.0, stroke::PLAIN, PINK);
        prize.picture().draw(canvas, grown(stand, -stroke::HEAVY));
    }
    for star in (0..STARS).filter(|_| is_open) {
        canvas.stamp(star_place(mission, star), stars::stamp(star < stars, STAR_SIZE));
    }
}

/// The player, standing `lift` above a place on the road.
pub fn draw_marker(canvas: &mut Canvas, game: &Game, at: Vec2, lift: f32) {
    let (body, color) = (at - Vec2::Y * lift, canvas.look.player(0));
    canvas.stamp(body, icons::GLOW.sized(48.0).tinted(GROUND).scaled(2.3));
    game.draw_body(canvas, body, MARKER_SIZE, color);
}
