//! Why an arena cannot be played, and where.

use std::ops::RangeInclusive;

use glam::DVec2;

use super::{Design, Grid, STARTS, Solid, grid};
use crate::sim::driving::{
    car, torus,
    track::{
        Fault, Flaw, Hazard, Part,
        check::{self, SHORTEST_CONVEYOR, counted, places, within},
        course::away_from_line,
    },
};

pub const MAX_ISLANDS: usize = 12;
pub const MAX_BUMPERS: usize = 24;
pub const ISLAND_RADIUS: RangeInclusive<f64> = 20.0..=160.0;
/// Between a start and anything that is solid or hurts.
const START_ROOM: f64 = 3.0 * car::RADIUS;
const START_GAP: f64 = 100.0;
/// The same, for a flag or a goal.
const CLEARING_ROOM: f64 = 44.0;
const FEWEST_CLEARINGS: usize = 100;

/// Checks every number on its own, and names every place inside the world.
pub fn prepare(design: &mut Design) -> Result<(), Fault> {
    for (key, what, range, count) in [
        ("starts", "the number of starts", STARTS..=STARTS, design.starts.len()),
        ("islands", "the number of islands", 0..=MAX_ISLANDS, design.islands.len()),
        ("bumpers", "the number of bumpers", 0..=MAX_BUMPERS, design.bumpers.len()),
    ] {
        counted(Part::Field(key), what, range, count)?;
    }
    let starts = (0..).map(Part::Start).zip(&design.starts);
    for (part, &at) in starts.chain((0..).map(Part::Bumper).zip(&design.bumpers)) {
        places(part, &[at])?;
    }
    for (part, island) in (0..).map(Part::Island).zip(&design.islands) {
        places(part, &[island.from, island.to])?;
        within(part, "an island's radius", ISLAND_RADIUS, [island.radius])?;
    }
    check::fixtures(design.fixtures())?;
    design.places_mut().for_each(|place| *place = torus::wrap(*place));
    Ok(())
}

fn is_clear(design: &Design, solids: &[Solid], at: DVec2, room: f64) -> bool {
    let gap =
        |hazard: &Hazard| away_from_line(hazard.from, hazard.to, at).length() - Hazard::RADIUS;
    solids.iter().all(|solid| solid.gap(at) >= room)
        && design.hazards.iter().all(|hazard| gap(hazard) >= room)
}

fn refuse_if(is_faulty: bool, flaw: Flaw, part: Part, at: DVec2) -> Result<(), Fault> {
    if is_faulty { Err(Fault { flaw, part, at: Some(at) }) } else { Ok(()) }
}

pub fn starts(design: &Design, solids: &[Solid]) -> Result<(), Fault> {
    for (part, belt) in (0..).map(Part::Conveyor).zip(&design.conveyors) {
        let is_short = torus::distance(belt.from, belt.to) < SHORTEST_CONVEYOR;
        refuse_if(is_short, Flaw::ConveyorTooShort, part, belt.from)?;
    }
    for (index, &at) in design.starts.iter().enumerate() {
        let is_blocked = !is_clear(design, solids, at, START_ROOM)
            || design.conveyors.iter().any(|belt| belt.covers(at));
        refuse_if(is_blocked, Flaw::StartBlocked, Part::Start(index), at)?;
        let is_near = |&other: &DVec2| torus::distance(other, at) < START_GAP;
        let is_crowded = design.starts[..index].iter().any(is_near);
        refuse_if(is_crowded, Flaw::StartsTooClose, Part::Start(index), at)?;
    }
    Ok(())
}

/// Checks that the cars can reach each other and most of the ground, and returns the clearings.
pub fn room(design: &Design, solids: &[Solid], grid: &Grid) -> Result<Vec<DVec2>, Fault> {
    let first = design.starts[0];
    let reach = grid.distances_to(first, None);
    for (index, &at) in design.starts.iter().enumerate() {
        refuse_if(!reach.reaches(at), Flaw::StartCutOff, Part::Start(index), at)?;
    }
    let mut places: Vec<DVec2> = grid::centres().filter(|&at| reach.reaches(at)).collect();
    let is_small = 2 * places.len() < grid::CELLS;
    places.retain(|&at| is_clear(design, solids, at, CLEARING_ROOM));
    refuse_if(
        is_small || places.len() < FEWEST_CLEARINGS,
        Flaw::TooCramped,
        Part::Start(0),
        first,
    )?;
    Ok(places)
}
