//! Bridges: in the backdrop, and again over any car that passes beneath.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::{
    cars::wrapped,
    road::{self, EDGE_LINE, band},
    themes::Colors,
};
use crate::{
    gfx::{Canvas, Color},
    sim::driving::{
        Track, torus,
        track::{Course, Place, SPACING, Span, Station},
    },
};

const RAIL: f32 = 7.0;
/// Where the shadow of the top of a bridge falls.
const SHADOW: Vec2 = vec2(14.0, 18.0);
/// A car beneath still shows through this much deck, so that its driver never loses it.
const COVER_OPACITY: f32 = 0.76;
/// The deck is drawn again this far to each side of a car.
const COVER_REACH: f64 = 32.0;
const RAMP_STATIONS: usize = (Span::RAMP / SPACING) as usize;

pub fn draw(canvas: &mut Canvas, course: &Course, colors: &Colors) {
    for run in course.runs(Span::Bridge) {
        shadow(canvas, course, run.clone());
        ramps(canvas, course, run.clone(), colors);
        deck(canvas, course, run.clone(), colors);
        if !canvas.is_thumbnail() {
            posts(canvas, course, run.clone(), colors);
        }
        for end in [run.start, course.stations[run.end - 1].next] {
            piers(canvas, &course.stations[end], colors);
        }
    }
}

/// Draws again whatever part of a bridge passes over the cars on the ground.
pub fn cover(canvas: &mut Canvas, track: &Track, cars: &[Place]) {
    let (course, colors) = (&track.course, Colors::of(track.design.theme, canvas.look));
    for run in course.runs(Span::Bridge) {
        let ramps = run.start.saturating_sub(RAMP_STATIONS)..run.end + RAMP_STATIONS;
        let beneath: Vec<_> = cars
            .iter()
            .filter(|car| !ramps.contains(&car.station))
            .map(|car| course.stations[car.station].beside(car.aside))
            .collect();
        let hides_a_car = |&index: &usize| {
            let station = &course.stations[index];
            beneath.iter().map(|&car| torus::between(station.at, car)).any(|offset| {
                offset.dot(station.forward).abs() < COVER_REACH
                    && offset.perp_dot(station.forward).abs() < station.reach + COVER_REACH
            })
        };
        let hiding: Vec<usize> = run.filter(hides_a_car).collect();
        for piece in hiding.chunk_by(|index, next| index + 1 == *next) {
            let piece = piece[0]..piece[0] + piece.len();
            canvas.faded(COVER_OPACITY, |canvas| deck(canvas, course, piece, &colors));
        }
    }
}

/// Paler than the road, as it is nearer the light.
/// Whether a car on the ground is out of sight under one.
pub fn is_under(course: &Course, car: Place) -> bool {
    let at = course.stations[car.station].beside(car.aside);
    course.runs(Span::Bridge).into_iter().any(|mut run| {
        let ramps = run.start.saturating_sub(RAMP_STATIONS)..run.end + RAMP_STATIONS;
        !ramps.contains(&car.station)
            && run.any(|index| {
                torus::distance(course.stations[index].at, at) < course.stations[index].reach
            })
    })
}

fn paving(station: &Station, colors: &Colors) -> Color {
    colors.surface(station.surface).mix(colors.edge, 0.17)
}

/// Its bands lie side by side, so that when it is faded it is evenly so.
fn deck(canvas: &mut Canvas, course: &Course, stations: Range<usize>, colors: &Colors) {
    let inner = |station: &Station| station.half_width as f32 - EDGE_LINE;
    let rail = |station: &Station| station.reach as f32 - 1.0;
    // A hair of overlap closes the crack between two smooth edges.
    let hair = canvas.pixel() / 2.0;
    for run in course.split(stations.clone(), |station| station.surface) {
        let color = paving(&course.stations[run.start], colors);
        band(canvas, course, run, color, |at| [-inner(at) - hair, inner(at) + hair]);
    }
    for side in [-1.0, 1.0] {
        let mut stripe = |color, offsets: &dyn Fn(&Station) -> [f32; 2]| {
            band(canvas, course, stations.clone(), color, |at| offsets(at).map(|to| to * side))
        };
        stripe(colors.road.mix(colors.edge, 0.45), &|at| {
            [at.half_width as f32 - hair, rail(at) + hair]
        });
        stripe(colors.edge, &|at| [inner(at), at.half_width as f32]);
        stripe(colors.kerb, &|at| [rail(at), rail(at) + RAIL]);
    }
    for dash in stations.filter(|index| index % 4 < 2) {
        band(canvas, course, dash..dash + 1, colors.edge, |_| [-1.2, 1.2]);
    }
}

/// It spreads as the deck climbs.
fn shadow(canvas: &mut Canvas, course: &Course, run: Range<usize>) {
    let (start, end) = (course.stations[run.start].along, course.stations[run.end - 1].along);
    for spread in [1.0, 0.65] {
        band(canvas, course, run.clone(), Color::BLACK.faded(0.22), |station| {
            let climbed = (station.along - start).min(end - station.along) / Span::RAMP;
            let height = (0.25 + climbed as f32).min(1.0) * spread;
            let cast = SHADOW.dot(station.forward.perp().as_vec2()) * height;
            let edge = station.reach as f32 + RAIL + 7.0 * height;
            [-edge + cast.min(0.0), edge + cast.max(0.0)]
        });
    }
}

/// The road pales as it rises to the deck.
fn ramps(canvas: &mut Canvas, course: &Course, run: Range<usize>, colors: &Colors) {
    let stations: Vec<_> = course.around(run.start..run.end + 1, Span::RAMP).collect();
    let slope = |(step, station): (usize, &&'_ Station)| {
        paving(station, colors).faded(step as f32 / RAMP_STATIONS as f32)
    };
    for ramp in [stations.clone(), stations.into_iter().rev().collect()] {
        let shades = ramp.iter().enumerate().map(slope);
        road::wash(canvas, ramp.iter().copied().zip(shades).take(RAMP_STATIONS + 1));
    }
}

fn posts(canvas: &mut Canvas, course: &Course, run: Range<usize>, colors: &Colors) {
    for station in course.stations[run].iter().step_by(3) {
        let (size, along) = (vec2(4.0, RAIL + 5.0), station.forward.as_vec2());
        at_rails(canvas, station, |canvas, at| canvas.turned_rect(at, size, along, colors.edge));
    }
}

/// The towers at one end.
fn piers(canvas: &mut Canvas, station: &Station, colors: &Colors) {
    let along = station.forward.as_vec2();
    at_rails(canvas, station, |canvas, at| {
        canvas.turned_rect(at + SHADOW * 0.25, vec2(24.0, 16.0), along, Color::BLACK.faded(0.35));
        canvas.turned_rect(at, vec2(22.0, 14.0), along, colors.edge);
        canvas.turned_rect(at, vec2(15.0, 8.0), along, colors.kerb);
    });
}

fn at_rails(canvas: &mut Canvas, station: &Station, draw: impl Fn(&mut Canvas, Vec2)) {
    for side in [-1.0, 1.0] {
        let at = station.beside(side * (station.reach + f64::from(RAIL) / 2.0));
        wrapped(canvas, at.as_vec2(), 24.0, &draw);
    }
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::*;
    use crate::{gfx::Look, sim::driving::BUILT_IN};

    #[test]
    fn a_deck_covers_a_car_that_passes_under_it_and_none_that_drives_on_to_it() {
        let (_, text) = BUILT_IN.iter().find(|(name, _)| *name == "flyover").unwrap();
        let (track, mut canvas) = (Track::parse(text).unwrap(), Canvas::default());
        let course = &track.course;
        let bridge = course.runs(Span::Bridge).next().unwrap();
        let crossing = course.stations[bridge.start.midpoint(bridge.end)].at;
        for station in course.runs(Span::Ground).flatten() {
            let car = Place { station, ahead: 0.0, aside: 0.0 };
            canvas.paint(UVec2::new(1280, 720), Look::default(), |canvas| {
                cover(canvas, &track, &[car])
            });
            let is_covered = !canvas.frame.indices.is_empty();
            match torus::distance(course.stations[station].at, crossing) {
                ..80.0 => assert!(is_covered, "{station}"),
                110.0.. => assert!(!is_covered, "{station}"),
                _ => {}
            }
        }
    }
}
