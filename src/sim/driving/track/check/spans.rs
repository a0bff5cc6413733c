//! Where a bridge or a jump may be.

use std::ops::{Range, RangeInclusive};

use super::{Fault, Flaw, Part, SHALLOWEST_CROSSING};
use crate::sim::driving::{
    torus,
    track::{Course, SPACING, Span, course::GRID},
};

pub const JUMP_LENGTH: RangeInclusive<f64> = 40.0..=200.0;
pub const SHORTEST_BRIDGE: f64 = 80.0;
/// The plain road between a jump and the next jump or bridge.
pub const RUN_UP: f64 = 80.0;
/// From its ramp to its landing a jump turns by 15 degrees at most, of which this is the cosine.
const STRAIGHT_ENOUGH: f64 = 0.966;

pub fn check(course: &Course) -> Result<(), Fault> {
    for (index, branch) in course.branches.iter().enumerate() {
        let is_aloft = |&end: &usize| {
            course.around(end..end + 1, Span::RAMP).any(|station| station.span.is_aloft())
        };
        if let Some(end) = [branch.fork, branch.join].into_iter().find(is_aloft) {
            let at = Some(course.stations[end].at);
            return Err(Fault { flaw: Flaw::ShortcutAloft, part: Part::Shortcut(index), at });
        }
    }
    for run in course.runs(Span::Bridge).chain(course.runs(Span::Jump)) {
        let middle = run.start.midpoint(run.end);
        by_itself(course, run.clone()).map_err(|flaw| Fault::at_station(flaw, course, middle))?;
        among_roads(course, run)?;
    }
    Ok(())
}

fn by_itself(course: &Course, run: Range<usize>) -> Result<(), Flaw> {
    let (first, length) = (&course.stations[run.start], run.len() as f64 * SPACING);
    let with_ramps = || course.around(run.clone(), Span::RAMP);
    if with_ramps().any(|station| GRID.contains(&course.gain(0.0, station.along))) {
        return Err(Flaw::AloftOnGrid);
    }
    // The ends of a run fall on stations, so its length is known only to within one.
    let is_at_least = |least: f64| length + SPACING > least;
    let aloft_nearby = course.around(run.clone(), RUN_UP).filter(|near| near.span.is_aloft());
    match first.span {
        Span::Bridge if !is_at_least(SHORTEST_BRIDGE) => Err(Flaw::BridgeTooShort),
        Span::Bridge | Span::Ground => Ok(()),
        Span::Jump if !is_at_least(*JUMP_LENGTH.start()) => Err(Flaw::JumpLength),
        Span::Jump if length > JUMP_LENGTH.end() + SPACING => Err(Flaw::JumpLength),
        Span::Jump if with_ramps().any(|on| on.forward.dot(first.forward) < STRAIGHT_ENOUGH) => {
            Err(Flaw::JumpBends)
        }
        Span::Jump if aloft_nearby.count() > run.len() => Err(Flaw::NoRunUp),
        Span::Jump => Ok(()),
    }
}

fn among_roads(course: &Course, run: Range<usize>) -> Result<(), Fault> {
    for index in run.clone() {
        let (station, is_end) =
            (&course.stations[index], [run.start, run.end - 1].contains(&index));
        for passing in course.passing(index) {
            let other = &course.stations[passing];
            let apart = torus::distance(station.at, other.at);
            let stands_on_it = |side: f64| {
                let place = course.follow(passing, station.beside(side * station.reach));
                !run.contains(&place.station) && course.off_centre(place) < other.reach
            };
            let is_parallel = station.forward.dot(other.forward).abs() > SHALLOWEST_CROSSING;
            let flaw = if other.span.is_aloft() && apart < station.half_width + other.half_width {
                Flaw::CrossingAloft
            } else if is_parallel && apart < station.half_width + other.half_width {
                Flaw::AloftAlongRoad
            } else if is_end && [-1.0, 0.0, 1.0].into_iter().any(stands_on_it) {
                Flaw::EndsOnRoad
            } else {
                continue;
            };
            return Err(Fault::at_station(flaw, course, index));
        }
    }
    Ok(())
}
