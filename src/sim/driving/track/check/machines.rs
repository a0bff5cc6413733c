//! Where a conveyor, a hazard or a gate may be.

use glam::DVec2;

use super::{Fault, Flaw, Part};
use crate::sim::{
    MAX_SEATS,
    driving::{
        car, torus,
        track::{
            Course, Design, Hazard, Span,
            course::{WALL_RADIUS, away_from_line},
        },
    },
};

pub const SHORTEST_CONVEYOR: f64 = 30.0;

pub fn check(design: &Design, course: &Course) -> Result<(), Fault> {
    let grid = || (0..MAX_SEATS).map(|slot| course.grid_slot(slot).0.position);
    let refuse =
        |flaw, part, at: Option<DVec2>| at.map_or(Ok(()), |_| Err(Fault { flaw, part, at }));
    for (part, belt) in (0..).map(Part::Conveyor).zip(&design.conveyors) {
        let is_short = torus::distance(belt.from, belt.to) < SHORTEST_CONVEYOR;
        refuse(Flaw::ConveyorTooShort, part, is_short.then_some(belt.from))?;
        refuse(Flaw::MachineOnGrid, part, grid().find(|&at| belt.covers(at)))?;
        refuse(Flaw::UnderBridge, part, decks(course).find(|&at| belt.covers(at)))?;
    }
    for (part, hazard) in (0..).map(Part::Hazard).zip(&design.hazards) {
        let gap = |at| away_from_line(hazard.from, hazard.to, at).length() - Hazard::RADIUS;
        refuse(Flaw::MachineOnGrid, part, grid().find(|&at| gap(at) < car::RADIUS))?;
        refuse(Flaw::UnderBridge, part, decks(course).find(|&at| gap(at) < 0.0))?;
    }
    for (part, wall) in (0..).map(Part::Wall).zip(&design.walls) {
        let touches = |&at: &DVec2| away_from_line(wall.from, wall.to, at).length() < WALL_RADIUS;
        refuse(Flaw::UnderBridge, part, wall.gate.and_then(|_| decks(course).find(touches)))?;
    }
    Ok(())
}

/// Places all over the bridges, a few pixels apart.
fn decks(course: &Course) -> impl Iterator<Item = DVec2> {
    const STEPS: i32 = 8;
    course.runs(Span::Bridge).flatten().map(|index| &course.stations[index]).flat_map(|station| {
        (-STEPS..=STEPS)
            .map(|step| station.beside(station.reach * f64::from(step) / f64::from(STEPS)))
    })
}
