//! A track's roads. Each layer is drawn for every road before the next, so that where roads meet,
//! one's surface covers the other's barriers and lines, just as in the rules.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::{
    bridges, cars::wrapped, furniture, jumps, landmarks::Site, scenery, seam_marks, themes::Colors,
};
use crate::{
    gfx::{Canvas, Color, LAYOUT, shapes::Rib},
    sim::{
        Rng, Seed,
        driving::{
            torus,
            track::{Course, Design, Fault, Flaw, SPACING, Span, Station, Surface, Theme, check},
        },
    },
};

pub const EDGE_LINE: f32 = 2.5;
/// The water under a landmark that floats, where there is no scenery to provide any.
const POND: Color = Color::hex(0x1a4f86);
/// Roads are drawn in stretches of this many stations, each wrapped on its own.
const STRETCH: usize = 24;
/// How far, in pixels, the edge of a road may stray from its curve.
const TOLERANCE: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Dress {
    Bare,
    Scenery,
}

/// A design that may not be drivable, as far as it can be laid out.
pub fn sketch(canvas: &mut Canvas, design: &Design) {
    match check::outline(design) {
        Err(Fault { flaw: Flaw::OutOfRange { .. }, .. }) => {
            canvas.rect(LAYOUT, Colors::of(design.theme, canvas.look).ground)
        }
        _ => draw(canvas, design, &Course::centre_lines(design), Dress::Bare),
    }
}

/// Everything on a track that stands still.
pub fn draw(canvas: &mut Canvas, design: &Design, course: &Course, dress: Dress) {
    let mut colors = Colors::of(design.theme, canvas.look);
    let (is_thumbnail, pixel) =
        (canvas.is_thumbnail(), if canvas.is_thumbnail() { canvas.pixel() } else { 0.0 });
    canvas.rect(LAYOUT, colors.ground);
    let mut lamps = Vec::new();
    if dress == Dress::Scenery && !canvas.look.is_high_contrast {
        lamps = scenery::draw(canvas, design, course, &colors);
    }
    if dress == Dress::Bare && design.landmark.is_some() {
        // Only one that was chosen, so that the editor shows what its button does.
        Site::beside(design, course)
            .draw_still(canvas, (design.theme != Theme::Coast).then_some(POND));
    }
    if is_thumbnail {
        // By night the road needs lifting from the dark ground; by day it stands out as it is.
        let lift = if colors.is_day { 0.0 } else { 0.22 };
        (colors.road, colors.verge) =
            (colors.road.mix(colors.edge, lift), colors.verge.mix(colors.barrier, 0.7));
    }
    jumps::gaps(canvas, design.theme, course);
    let roads: Vec<_> = course.runs(Span::Ground).collect();
    let both_sides = |canvas: &mut Canvas, color: Color, offsets: &dyn Fn(f32, f32) -> [f32; 2]| {
        let offsets = |station: &Station| offsets(station.half_width as f32, station.reach as f32);
        for road in roads.iter().cloned() {
            if is_thumbnail {
                // Here triangles cost more than pixels, so one band runs under the whole road.
                band(canvas, course, road, color, |at| [-offsets(at)[1], offsets(at)[1]]);
                continue;
            }
            for side in [-1.0, 1.0] {
                band(canvas, course, road.clone(), color, |at| {
                    offsets(at).map(|offset| offset * side)
                });
            }
        }
    };
    if !is_thumbnail {
        let aura = if design.theme == Theme::Neon {
            colors.barrier.faded(0.13)
        } else {
            Color::BLACK.faded(0.2)
        };
        both_sides(canvas, aura, &|_, reach| [reach + 3.0, reach + 9.0]);
    }
    both_sides(canvas, colors.barrier, &|_, reach| [reach - 1.0, reach + 3.5]);
    both_sides(canvas, colors.verge, &|half, reach| [half - 4.0, reach.max(half + 2.0 * pixel)]);
    if !is_thumbnail {
        both_sides(canvas, colors.edge, &|half, _| [half - EDGE_LINE - 1.5, half]);
        kerbs(canvas, course, &colors);
    }
    for run in roads.into_iter().rev().flat_map(|road| course.split(road, |at| at.surface)) {
        let inner = |station: &Station| station.half_width as f32 - EDGE_LINE;
        let color = colors.surface(course.stations[run.start].surface);
        band(canvas, course, run, color, |station| [-inner(station), inner(station)]);
    }
    if !is_thumbnail {
        grain(canvas, course);
        for lamp in lamps {
            wrapped(canvas, lamp, 120.0, |canvas, at| {
                canvas.glow(at, 120.0, colors.lamp.faded(0.13))
            });
        }
    }
    jumps::ramps(canvas, course);
    furniture::draw(canvas, design, course, &colors);
    if is_thumbnail || dress == Dress::Bare {
        furniture::machines(canvas, design.fixtures(), design.theme, 0.0);
    }
    bridges::draw(canvas, course, &colors);
    seam_marks::draw(canvas, course);
}

/// A ribbon along some stations and on to the next, between two offsets from the centre line.
pub fn band(
    canvas: &mut Canvas,
    course: &Course,
    stations: Range<usize>,
    color: Color,
    offsets: impl Fn(&Station) -> [f32; 2],
) {
    let is_branch_end = course.branches.iter().any(|branch| branch.stations.end == stations.end);
    let onward = (!is_branch_end).then(|| course.stations[stations.end - 1].next);
    let all: Vec<&Station> = stations.chain(onward).map(|index| &course.stations[index]).collect();
    for start in (0..all.len() - 1).step_by(STRETCH) {
        let stretch = &all[start..all.len().min(start + STRETCH + 1)];
        let middle = stretch[stretch.len() / 2];
        let rows = visible_stations(stretch, TOLERANCE * canvas.pixel(), &offsets);
        let widest =
            rows.iter().flat_map(|station| offsets(station)).map(f32::abs).fold(0.0, f32::max);
        let reach = (stretch.len() as f64 / 2.0 * SPACING) as f32 + widest + 12.0;
        wrapped(canvas, middle.at.as_vec2(), reach, |canvas, at| {
            let row = |station: &&Station| (rib(station, middle, at), offsets(station));
            canvas.ribbon(rows.iter().map(row), color);
        });
    }
}

/// A wash over the whole width of some stations, in a colour that changes along them.
pub fn wash<'a>(canvas: &mut Canvas, rows: impl Iterator<Item = (&'a Station, Color)>) {
    let rows: Vec<_> = rows.collect();
    let Some(&(middle, _)) = rows.get(rows.len() / 2) else { return };
    let reach = rows.len() as f64 * SPACING + middle.reach;
    wrapped(canvas, middle.at.as_vec2(), reach as f32, |canvas, at| {
        canvas.strip(rows.iter().map(|&(station, color)| {
            let half = station.half_width as f32 - EDGE_LINE;
            (rib(station, middle, at), [(-half, color), (half, color)])
        }));
    });
}

/// A station's cross-section, in a picture that has `origin` at `at`.
pub fn rib(station: &Station, origin: &Station, at: Vec2) -> Rib {
    Rib {
        at: at + torus::between(origin.at, station.at).as_vec2(),
        side: station.forward.perp().as_vec2(),
    }
}

/// The stations that show at this scale: the ends of a straight, and enough to round a bend.
fn visible_stations<'a>(
    stretch: &[&'a Station],
    tolerance: f32,
    offsets: impl Fn(&Station) -> [f32; 2],
) -> Vec<&'a Station> {
    let mut rows = vec![stretch[0]];
    for &[station, next] in stretch[1..].array_windows() {
        let kept = rows[rows.len() - 1];
        let turn = kept.forward.distance(next.forward);
        let outer_chord = torus::distance(kept.at, next.at) + turn * next.reach;
        let widening = Vec2::from(offsets(kept)).distance(offsets(next).into());
        if (outer_chord * turn / 8.0) as f32 + widening / 2.0 > tolerance {
            rows.push(station);
        }
    }
    rows.extend(stretch.last());
    rows
}

/// Striped blocks on both sides of every real corner.
fn kerbs(canvas: &mut Canvas, course: &Course, colors: &Colors) {
    for index in course.main.clone().step_by(2) {
        let station = &course.stations[index];
        let turn = station.forward.perp_dot(course.stations[station.next].forward);
        if turn.abs() > SPACING / 200.0 && !station.span.is_aloft() {
            let color = if index % 4 == 0 { colors.kerb } else { Color::hex(0xeef2ff) };
            for side in [-1.0, 1.0] {
                let block = |station: &Station| {
                    [-4.0, 4.0].map(|offset| (station.half_width as f32 + offset) * side)
                };
                band(canvas, course, index..(index + 2).min(course.main.end), color, block);
            }
        }
    }
}

/// Scratches on ice, pebbles in sand, and a faint wear on the tarmac.
fn grain(canvas: &mut Canvas, course: &Course) {
    let mut rng = Rng::new(Seed(1));
    let is_under_main_road = |index: usize| {
        let mut main = course.stations[index]
            .neighbours
            .iter()
            .filter(|other| course.main.contains(other))
            .map(|&other| &course.stations[other]);
        !course.main.contains(&index)
            && main.any(|other| {
                torus::distance(course.stations[index].at, other.at) < other.half_width + 16.0
            })
    };
    for station in (0..course.stations.len())
        .filter(|&index| !is_under_main_road(index))
        .map(|index| &course.stations[index])
        .filter(|station| !station.span.is_aloft())
    {
        let at = station.beside(rng.between(-0.8, 0.8) * station.half_width).as_vec2();
        let (size, slant, color) = match station.surface {
            Surface::Ice => (
                vec2(rng.between(10.0, 30.0) as f32, 1.5),
                vec2(0.8, -0.6),
                Color::WHITE.faded(0.3),
            ),
            Surface::Sand | Surface::Grass => (Vec2::splat(3.0), Vec2::X, Color::BLACK.faded(0.22)),
            _ => (
                vec2(rng.between(8.0, 26.0) as f32, 2.0),
                station.forward.as_vec2(),
                Color::BLACK.faded(0.1),
            ),
        };
        wrapped(canvas, at, 16.0, |canvas, at| canvas.turned_rect(at, size, slant, color));
    }
}
