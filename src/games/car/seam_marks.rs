//! Where a road leaves the screen and where it comes back: the same colour and the same letter.
//!
//! Every line in a mark runs along the road, since anything across it would look like a barrier.

use std::iter::successors;

use glam::{DVec2, Vec2, vec2};

use super::{cars::wrapped, road};
use crate::{
    gfx::{
        Canvas, Color, LAYOUT, Style,
        palette::{GROUND, INK},
    },
    sim::driving::{
        torus,
        track::{Course, Span, Station},
    },
};

/// None is the first player's amber, or the car would be lost against them, and none is a barrier's.
const COLORS: [Color; 6] = [
    Color::hex(0xb6f05a),
    Color::hex(0x8fd0ff),
    Color::hex(0xd6b8ff),
    Color::hex(0x7cf5c4),
    INK,
    Color::hex(0xffbf94),
];
/// How many stations a mark reaches to each side of the seam.
const DEPTH: usize = 7;
/// From the seam to the middle of a letter.
const INSET: f32 = 22.0;

pub fn draw(canvas: &mut Canvas, course: &Course) {
    let mut marked = Vec::<DVec2>::new();
    for (index, station) in course.stations.iter().enumerate() {
        let leap = (course.stations[station.next].at - station.at).abs();
        let is_marked = marked.iter().any(|&mark| torus::distance(mark, station.at) < 50.0);
        if leap.max_element() < 100.0 || is_marked {
            continue;
        }
        let color = COLORS[marked.len() % COLORS.len()];
        let letter = char::from(b'A' + (marked.len() % 26) as u8);
        marked.push(station.at);
        lights(canvas, course, index, color);
        if !canvas.is_thumbnail() {
            let normal = if leap.x > 100.0 { Vec2::X } else { Vec2::Y };
            signs(canvas, station, normal, letter, color);
        }
    }
}

/// The road and its edges light up towards the seam.
fn lights(canvas: &mut Canvas, course: &Course, crossing: usize, color: Color) {
    let first = (0..DEPTH).fold(crossing, |index, _| course.stations[index].previous);
    let stations = successors(Some(&course.stations[first]), |at| Some(&course.stations[at.next]));
    let light = |step: usize| 1.0 - step.abs_diff(DEPTH) as f32 / DEPTH as f32;
    let rows: Vec<_> = stations
        .zip((0..=2 * DEPTH).map(light))
        .map(|(station, light)| (station, if station.span == Span::Jump { 0.0 } else { light }))
        .collect();
    road::wash(canvas, rows.iter().map(|&(station, light)| (station, color.faded(0.2 * light))));
    let (middle, width) = (&course.stations[crossing], (2.0 * canvas.pixel()).max(3.0));
    wrapped(canvas, middle.at.as_vec2(), middle.reach as f32 + 80.0, |canvas, at| {
        for side in [-1.0, 1.0] {
            canvas.strip(rows.iter().map(|&(station, light)| {
                let (edge, lit) =
                    (side * (station.half_width as f32 - 1.0), color.faded(2.0 * light));
                let columns = [(-1.5, 0.0), (-0.6, 1.0), (0.6, 1.0), (1.5, 0.0)];
                let columns =
                    columns.map(|(across, share)| (edge + across * width, lit.faded(share)));
                (road::rib(station, middle, at), columns)
            }));
        }
    });
}

/// On each side of the seam, the letter on an arrow that points the way through.
fn signs(canvas: &mut Canvas, station: &Station, normal: Vec2, letter: char, color: Color) {
    const ARROW: [Vec2; 5] =
        [vec2(19.0, 0.0), vec2(6.0, 12.0), vec2(-12.0, 12.0), vec2(-12.0, -12.0), vec2(6.0, -12.0)];
    let (forward, on_seam) = (station.forward.as_vec2(), station.at.as_vec2() * (1.0 - normal));
    for way in [-1.0, 1.0] {
        let inward = forward * way * INSET / forward.dot(normal).abs().max(0.5);
        let at = torus::wrap((on_seam + inward).as_dvec2()).as_vec2();
        let at = at.clamp(Vec2::splat(INSET), LAYOUT.size() - INSET);
        let outline = ARROW.map(|corner| at + forward.rotate(corner));
        canvas.polygon(&outline, GROUND.faded(0.8));
        canvas.outline(&outline, 2.0, color);
        canvas.text(&letter.to_string(), at, Style::heavy(18.0, color).centred());
    }
}
