//! Why a track or an arena cannot be driven, and where.

mod machines;
mod spans;

use std::{fmt, ops::RangeInclusive};

use glam::DVec2;

use super::{Design, Fixtures, course::Course};
use crate::sim::driving::torus;

pub use machines::SHORTEST_CONVEYOR;

pub const POINTS: RangeInclusive<usize> = 3..=400;
pub const MAX_FEATURES: usize = 100;
/// Of conveyors, and of hazards. They move, so every frame draws them.
pub const MAX_MACHINES: usize = 16;
pub const CONVEYOR_WIDTH: RangeInclusive<f64> = 20.0..=200.0;
pub const MAX_SHORTCUTS: usize = 4;
pub const SHORTCUT_POINTS: RangeInclusive<usize> = 2..=12;
pub const HAZARD_SECONDS: RangeInclusive<f64> = 1.0..=20.0;
pub const WIDTH: RangeInclusive<f64> = 44.0..=200.0;
pub const VERGE: RangeInclusive<f64> = 0.0..=60.0;
pub const PATCH_RADIUS: RangeInclusive<f64> = 10.0..=120.0;
pub const LAPS: RangeInclusive<u32> = 1..=20;
const LAP_LENGTH: RangeInclusive<f64> = 700.0..=40_000.0;
const COORDINATE: RangeInclusive<f64> = -10_000.0..=10_000.0;
const RADIUS: RangeInclusive<f64> = 40.0..=1000.0;
const MIN_POINT_GAP: f64 = 8.0;
/// The share of the lap that all shortcuts together may save.
const MAX_SAVING: f64 = 0.2;
/// Roads may cross no more shallowly than 30 degrees, of which this is the cosine.
const SHALLOWEST_CROSSING: f64 = 0.866;

#[derive(
    Clone, Copy, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
pub enum Flaw {
    #[error("{what} must be from {min} to {max}")]
    OutOfRange { what: &'static str, min: f64, max: f64 },
    #[error("this point is on top of the next")]
    PointsTooClose,
    #[error("this corner is too tight to drive; move its neighbours further away")]
    TooTight,
    #[error("the road runs on top of itself; roads may only cross, at 30 degrees or more")]
    Overlap,
    #[error("a shortcut starts and ends on the road")]
    ShortcutAdrift,
    #[error(
        "a shortcut rejoins further on, before the start line, and together they save at most a fifth of the lap"
    )]
    ShortcutTooShort,
    #[error("walls leave no room for a car")]
    Blocked,
    #[error("a wall stands on the starting grid")]
    GridBlocked,
    #[error(
        "a jump is from {} to {} px long",
        spans::JUMP_LENGTH.start(),
        spans::JUMP_LENGTH.end()
    )]
    JumpLength,
    #[error("a jump is straight, from its ramp to its landing")]
    JumpBends,
    #[error("a jump needs {} px of plain road before it and after it", spans::RUN_UP)]
    NoRunUp,
    #[error("a bridge is at least {} px long", spans::SHORTEST_BRIDGE)]
    BridgeTooShort,
    #[error("a bridge or a jump is too near the start line or the starting grid")]
    AloftOnGrid,
    #[error("a bridge or a jump lies along another road; it may only cross, at 30 degrees or more")]
    AloftAlongRoad,
    #[error("a bridge or a jump may only cross a road that is on the ground")]
    CrossingAloft,
    #[error("a bridge or a jump ends on another road; make it longer")]
    EndsOnRoad,
    #[error("a shortcut starts and ends on the ground, clear of bridges and jumps")]
    ShortcutAloft,
    #[error("a conveyor is at least {} px long", machines::SHORTEST_CONVEYOR)]
    ConveyorTooShort,
    #[error("a conveyor or a hazard runs over the starting grid")]
    MachineOnGrid,
    #[error("a bridge hides this conveyor, hazard or gate, which is on the ground beneath it")]
    UnderBridge,
    #[error("the bot could not drive past here")]
    BotStuck,
    #[error("a car has no room to start here; keep it clear of all that is solid or moves")]
    StartBlocked,
    #[error("this start is too near another")]
    StartsTooClose,
    #[error("this start is walled off from the first")]
    StartCutOff,
    #[error("from here, cars can reach too little open ground")]
    TooCramped,
}

/// The part of a design that a fault belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Field(&'static str),
    Point(usize),
    Shortcut(usize),
    Patch(usize),
    Wall(usize),
    Conveyor(usize),
    Hazard(usize),
    Start(usize),
    Island(usize),
    Bumper(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub flaw: Flaw,
    pub part: Part,
    pub at: Option<DVec2>,
}

impl Fault {
    pub fn at_station(flaw: Flaw, course: &Course, station: usize) -> Self {
        let branch = course.branches.iter().position(|branch| branch.stations.contains(&station));
        let station = &course.stations[station];
        Self {
            flaw,
            part: branch.map_or(Part::Point(station.point), Part::Shortcut),
            at: Some(station.at),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.at.map_or(Ok(()), |at| write!(f, "at ({:.0}, {:.0}) ", at.x, at.y))?;
        self.flaw.fmt(f)
    }
}

pub fn within(
    part: Part,
    what: &'static str,
    range: RangeInclusive<f64>,
    values: impl IntoIterator<Item = f64>,
) -> Result<(), Fault> {
    let flaw = Flaw::OutOfRange { what, min: *range.start(), max: *range.end() };
    if values.into_iter().all(|value| range.contains(&value)) {
        Ok(())
    } else {
        Err(Fault { flaw, part, at: None })
    }
}

pub fn counted(
    part: Part,
    what: &'static str,
    range: RangeInclusive<usize>,
    count: usize,
) -> Result<(), Fault> {
    within(part, what, *range.start() as f64..=*range.end() as f64, [count as f64])
}

pub fn places(part: Part, places: &[DVec2]) -> Result<(), Fault> {
    within(part, "a coordinate", COORDINATE, places.iter().flat_map(DVec2::to_array))
}

/// Checks every number on its own, and names every place inside the world.
pub fn prepare(design: &mut Design) -> Result<(), Fault> {
    numbers(design)?;
    design.places_mut().for_each(|place| *place = torus::wrap(*place));
    Ok(())
}

fn numbers(design: &Design) -> Result<(), Fault> {
    counted(Part::Field("points"), "the number of points", POINTS, design.points.len())?;
    counted(
        Part::Field("shortcuts"),
        "the number of shortcuts",
        0..=MAX_SHORTCUTS,
        design.shortcuts.len(),
    )?;
    counted(
        Part::Field("laps"),
        "laps",
        *LAPS.start() as usize..=*LAPS.end() as usize,
        design.laps as usize,
    )?;
    within(Part::Field("width"), "the width", WIDTH, [design.width])?;
    within(Part::Field("verge"), "the verge", VERGE, [design.verge])?;
    if let Some(medals) = design.medals {
        within(Part::Field("medals"), "gold", 1.0..=3600.0, [medals.gold])?;
        within(Part::Field("medals"), "silver", medals.gold..=3600.0, [medals.silver])?;
        within(Part::Field("medals"), "bronze", medals.silver..=3600.0, [medals.bronze])?;
    }
    for (part, point) in (0..).map(Part::Point).zip(&design.points) {
        places(part, &[point.at])?;
        within(part, "the width", WIDTH, point.width)?;
        within(part, "the verge", VERGE, point.verge)?;
        within(part, "the radius", RADIUS, point.radius)?;
    }
    for (part, shortcut) in (0..).map(Part::Shortcut).zip(&design.shortcuts) {
        counted(part, "the number of a shortcut's points", SHORTCUT_POINTS, shortcut.points.len())?;
        places(part, &shortcut.points)?;
        within(part, "a shortcut's width", 32.0..=*WIDTH.end(), [shortcut.width])?;
    }
    fixtures(design.fixtures())
}

/// Checks each of their numbers on its own.
pub fn fixtures(fixtures: Fixtures<'_>) -> Result<(), Fault> {
    let Fixtures { patches, walls, conveyors, hazards } = fixtures;
    counted(Part::Field("patches"), "the number of patches", 0..=MAX_FEATURES, patches.len())?;
    counted(Part::Field("walls"), "the number of walls", 0..=MAX_FEATURES, walls.len())?;
    for (part, patch) in (0..).map(Part::Patch).zip(patches) {
        places(part, &[patch.at])?;
        within(part, "a patch's radius", PATCH_RADIUS, [patch.radius])?;
    }
    for (part, wall) in (0..).map(Part::Wall).zip(walls) {
        places(part, &[wall.from, wall.to])?;
        within(
            part,
            "the seconds that a gate is open",
            1.0..=20.0,
            wall.gate.map(|gate| gate.open),
        )?;
        within(
            part,
            "a gate's shut time or delay",
            0.0..=20.0,
            wall.gate.into_iter().flat_map(|gate| [gate.shut, gate.delay]),
        )?;
    }
    counted(
        Part::Field("conveyors"),
        "the number of conveyors",
        0..=MAX_MACHINES,
        conveyors.len(),
    )?;
    counted(Part::Field("hazards"), "the number of hazards", 0..=MAX_MACHINES, hazards.len())?;
    for (part, belt) in (0..).map(Part::Conveyor).zip(conveyors) {
        places(part, &[belt.from, belt.to])?;
        within(part, "a conveyor's width", CONVEYOR_WIDTH, [belt.width])?;
    }
    for (part, hazard) in (0..).map(Part::Hazard).zip(hazards) {
        places(part, &[hazard.from, hazard.to])?;
        within(part, "a hazard's seconds", HAZARD_SECONDS, [hazard.seconds])?;
        within(part, "a hazard's delay", 0.0..=20.0, [hazard.delay])?;
    }
    Ok(())
}

/// The points, once they are all inside the world.
pub fn outline(design: &Design) -> Result<(), Fault> {
    let points = &design.points;
    let gaps = || {
        (0..points.len())
            .map(|index| torus::distance(points[index].at, points[(index + 1) % points.len()].at))
    };
    if let Some(index) = gaps().position(|gap| gap < MIN_POINT_GAP) {
        return Err(Fault {
            flaw: Flaw::PointsTooClose,
            part: Part::Point(index),
            at: Some(points[index].at),
        });
    }
    within(Part::Field("points"), "the lap's length in pixels", LAP_LENGTH, [gaps().sum()])
}

pub fn shape(design: &Design, course: &Course) -> Result<(), Fault> {
    if let Some((_, point)) = course.tightest.filter(|(radius, _)| *radius < RADIUS.start() - 0.5) {
        return Err(Fault {
            flaw: Flaw::TooTight,
            part: Part::Point(point),
            at: Some(design.points[point].at),
        });
    }
    for (index, station) in course.stations[course.main.clone()].iter().enumerate() {
        let others = station
            .neighbours
            .iter()
            .filter(|other| course.main.contains(other))
            .map(|&other| &course.stations[other]);
        let mut touching = others.filter(|other| {
            torus::distance(station.at, other.at) < station.half_width + other.half_width
        });
        if touching.any(|other| station.forward.dot(other.forward).abs() > SHALLOWEST_CROSSING) {
            return Err(Fault::at_station(Flaw::Overlap, course, index));
        }
    }
    let mut saved = 0.0;
    for (index, (shortcut, branch)) in design.shortcuts.iter().zip(&course.branches).enumerate() {
        let fault = |flaw, at| Err(Fault { flaw, part: Part::Shortcut(index), at: Some(at) });
        let (fork, join) = (&course.stations[branch.fork], &course.stations[branch.join]);
        for (end, station) in
            [(shortcut.points[0], fork), (shortcut.points[shortcut.points.len() - 1], join)]
        {
            if torus::distance(end, station.at) > station.half_width {
                return fault(Flaw::ShortcutAdrift, end);
            }
        }
        saved += (join.along - fork.along - branch.length).max(0.0);
        if join.along < fork.along + 60.0 || saved > course.lap_length * MAX_SAVING {
            return fault(Flaw::ShortcutTooShort, shortcut.points[0]);
        }
    }
    spans::check(course)?;
    machines::check(design, course)
}
