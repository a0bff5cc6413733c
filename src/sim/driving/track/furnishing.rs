//! What a generated road is given, by its theme: bridges at its crossings, and things on its straights.

use super::{
    Conveyor, Course, Design, Hazard, Patch, Span, Station, Surface, Theme, Track, course::GRID,
    outline,
};
use crate::sim::{Rng, driving::torus};

const JUMP_LENGTH: f64 = 100.0;
const CONVEYOR_LENGTH: f64 = 130.0;
/// Stunts keep this far from the line on both sides, since a reversed race has its grid on the other.
const GRID_ROOM: f64 = 130.0 - GRID.start;

#[derive(Clone, Copy)]
enum Fixture {
    Patch(Surface),
    Jump,
    /// One lane with the road, and one against it.
    Conveyors,
    Hazard,
}

/// What a theme's straights get, in turn, and the chance that a crossing gets a bridge.
fn recipe(theme: Theme) -> (&'static [Fixture], f64) {
    use Fixture::*;
    use Surface::{Boost, Ice, Oil, Sand};
    match theme {
        Theme::Meadow => (&[Patch(Boost), Patch(Oil)], 0.7),
        Theme::Dunes => (&[Patch(Boost), Jump, Patch(Sand)], 0.3),
        Theme::Frost => (&[Patch(Boost), Patch(Ice), Jump], 0.3),
        Theme::Neon => (&[Patch(Boost), Conveyors, Patch(Oil)], 0.5),
        Theme::Coast => (&[Jump, Hazard, Patch(Boost), Jump, Patch(Sand)], 1.0),
        Theme::Works => (&[Conveyors, Hazard, Jump, Hazard, Patch(Boost)], 1.0),
    }
}

pub fn furnish(track: &Track, rng: &mut Rng) -> Design {
    let (mut design, course) = (track.design.clone(), &track.course);
    let (fixtures, bridge_chance) = recipe(design.theme);
    if design.theme == Theme::Frost {
        let first = 2 + rng.below(design.points.len() - 6);
        design.points[first..first + 2].iter_mut().for_each(|point| point.surface = Surface::Ice);
    }
    let bridge = |station: &Station| (Span::Bridge, 2.0 * station.reach + 70.0);
    let mut spans: Vec<_> = crossings(course)
        .filter(|_| rng.chance(bridge_chance))
        .map(|station| (station, bridge(station)))
        .collect();
    let (mut waiting, mut along) = (fixtures.to_vec(), 160.0);
    while along < course.lap_length - GRID_ROOM {
        let station = course.station_at(along);
        // A fixture that has no room here keeps its turn, unless the next one has.
        if let Some(turn) = waiting.iter().take(2).position(|&next| has_room(course, along, next)) {
            let fixture = waiting.remove(turn);
            match fixture {
                Fixture::Patch(surface) => design.patches.push(patch(surface, station, rng)),
                Fixture::Jump => spans.push((station, (Span::Jump, JUMP_LENGTH))),
                Fixture::Conveyors => design.conveyors.extend(conveyors(station, rng)),
                Fixture::Hazard => design.hazards.push(hazard(station, rng)),
            }
            waiting.push(fixture);
            along += rng.between(300.0, 480.0);
        }
        along += 24.0;
    }
    // From the last, so that the points added do not renumber those still to come.
    spans.sort_by(|a, b| b.0.along.total_cmp(&a.0.along));
    for (station, (span, length)) in spans {
        outline::lay(&mut design, span, station.point, station.at, length.round());
    }
    design
}

fn is_clear_of_grids(course: &Course, along: f64) -> bool {
    course.gain(0.0, along).abs() > GRID_ROOM
}

/// The station of each crossing that is later in the lap.
fn crossings(course: &Course) -> impl Iterator<Item = &Station> {
    let is_crossing = move |&(index, station): &(usize, &Station)| {
        station.neighbours.iter().any(|&earlier| {
            let other = &course.stations[earlier];
            earlier < index
                && other.neighbours.contains(&index)
                && torus::distance(station.at, other.at) < station.half_width
        })
    };
    let crossings = course.stations.iter().enumerate().filter(is_crossing);
    crossings.map(|(_, station)| station).filter(|station| is_clear_of_grids(course, station.along))
}

fn has_room(course: &Course, along: f64, fixture: Fixture) -> bool {
    let is_straight = |from: f64, to: f64, cosine: f64| {
        course.station_at(along + from).forward.dot(course.station_at(along + to).forward) > cosine
    };
    let is_alone = |reach: f64| {
        [-reach, 0.0, reach]
            .iter()
            .all(|step| course.station_at(along + step).neighbours.is_empty())
    };
    let is_open = |reach: f64, cosine: f64| {
        is_straight(-reach, 0.0, cosine) && is_straight(0.0, reach, cosine) && is_alone(reach)
    };
    // At the edge of the screen it would come as a surprise, and a seam's sign would stand on it.
    let is_in_view = |reach: f64| {
        let ends = [-reach, reach].map(|step| course.station_at(along + step).at);
        ends.iter().all(|&at| at.min(torus::WORLD - at).min_element() > 45.0)
    };
    let (half_jump, half_belt) = (JUMP_LENGTH / 2.0, CONVEYOR_LENGTH / 2.0);
    match fixture {
        Fixture::Patch(_) => is_alone(0.0) && is_straight(0.0, 130.0, 0.97) && is_in_view(20.0),
        _ if !is_clear_of_grids(course, along) => false,
        Fixture::Jump => {
            is_open(half_jump + Span::RAMP, 0.99)
                && is_alone(JUMP_LENGTH + Span::RAMP)
                && is_in_view(half_jump + Span::RAMP / 2.0)
        }
        Fixture::Conveyors => is_open(half_belt, 0.99) && is_in_view(half_belt) && is_in_view(0.0),
        Fixture::Hazard => is_open(50.0, 0.97) && is_in_view(20.0),
    }
}

fn patch(surface: Surface, station: &Station, rng: &mut Rng) -> Patch {
    let at = station.beside(rng.pick(&[-0.5, 0.5]) * station.half_width).round();
    Patch { surface, at, radius: if surface == Surface::Boost { 20.0 } else { 22.0 } }
}

fn conveyors(station: &Station, rng: &mut Rng) -> [Conveyor; 2] {
    let quick_side = rng.pick(&[-0.5, 0.5]) * station.half_width;
    [1.0, -1.0].map(|way| {
        let (middle, half) =
            (station.beside(way * quick_side), station.forward * way * CONVEYOR_LENGTH / 2.0);
        let width = (station.half_width - 6.0).round();
        Conveyor { from: (middle - half).round(), to: (middle + half).round(), width }
    })
}

fn hazard(station: &Station, rng: &mut Rng) -> Hazard {
    let [from, to] = [-1.0, 1.0].map(|side| station.beside(side * station.reach).round());
    Hazard { from, to, seconds: rng.pick(&[3.0, 3.5, 4.0]), delay: rng.pick(&[0.0, 1.0, 2.0]) }
}
