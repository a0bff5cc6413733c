//! The pieces of an arena, as the editor takes hold of them.

use glam::DVec2;

use crate::{
    games::car::handles::{GRAB_RADIUS, SECONDS_STEP, WIDTH_STEP},
    sim::driving::{
        arena::{Design, ISLAND_RADIUS},
        torus,
        track::check::{CONVEYOR_WIDTH, HAZARD_SECONDS, PATCH_RADIUS},
    },
    ui::Step,
};

/// By its place in its list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Start(usize),
    Island(usize),
    Bumper(usize),
    Patch(usize),
    Wall(usize),
    Conveyor(usize),
    Hazard(usize),
}

/// One of a piece's places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub piece: Piece,
    pub end: usize,
}

impl Piece {
    /// Its two ends, or its one place twice.
    pub fn ends(self, design: &Design) -> [DVec2; 2] {
        match self {
            Self::Start(index) => [design.starts[index]; 2],
            Self::Bumper(index) => [design.bumpers[index]; 2],
            Self::Patch(index) => [design.patches[index].at; 2],
            Self::Island(index) => [design.islands[index].from, design.islands[index].to],
            Self::Wall(index) => [design.walls[index].from, design.walls[index].to],
            Self::Conveyor(index) => [design.conveyors[index].from, design.conveyors[index].to],
            Self::Hazard(index) => [design.hazards[index].from, design.hazards[index].to],
        }
    }

    pub fn put(self, design: &mut Design, ends: [DVec2; 2]) {
        let [from, to] = ends.map(torus::wrap);
        match self {
            Self::Start(index) => design.starts[index] = to,
            Self::Bumper(index) => design.bumpers[index] = to,
            Self::Patch(index) => design.patches[index].at = to,
            Self::Island(index) => {
                (design.islands[index].from, design.islands[index].to) = (from, to)
            }
            Self::Wall(index) => (design.walls[index].from, design.walls[index].to) = (from, to),
            Self::Conveyor(index) => {
                (design.conveyors[index].from, design.conveyors[index].to) = (from, to)
            }
            Self::Hazard(index) => {
                (design.hazards[index].from, design.hazards[index].to) = (from, to)
            }
        }
    }

    /// A start has to stay.
    pub fn erase(self, design: &mut Design) {
        match self {
            Self::Start(_) => {}
            Self::Island(index) => _ = design.islands.remove(index),
            Self::Bumper(index) => _ = design.bumpers.remove(index),
            Self::Patch(index) => _ = design.patches.remove(index),
            Self::Wall(index) => _ = design.walls.remove(index),
            Self::Conveyor(index) => _ = design.conveyors.remove(index),
            Self::Hazard(index) => _ = design.hazards.remove(index),
        }
    }

    /// A hazard has no width, and is slowed instead.
    pub fn widen(self, design: &mut Design, step: Step) {
        let (value, range, by) = match self {
            Self::Island(index) => (&mut design.islands[index].radius, ISLAND_RADIUS, WIDTH_STEP),
            Self::Patch(index) => (&mut design.patches[index].radius, PATCH_RADIUS, WIDTH_STEP),
            Self::Conveyor(index) => {
                (&mut design.conveyors[index].width, CONVEYOR_WIDTH, WIDTH_STEP)
            }
            Self::Hazard(index) => {
                (&mut design.hazards[index].seconds, HAZARD_SECONDS, SECONDS_STEP)
            }
            Self::Start(_) | Self::Bumper(_) | Self::Wall(_) => return,
        };
        let change = if step == Step::More { by } else { -by };
        *value = (*value + change).clamp(*range.start(), *range.end());
    }
}

/// Every handle, and where it is.
pub fn handles(design: &Design) -> impl Iterator<Item = (Handle, DVec2)> {
    let pieces = ((0..design.starts.len()).map(Piece::Start))
        .chain((0..design.islands.len()).map(Piece::Island))
        .chain((0..design.bumpers.len()).map(Piece::Bumper))
        .chain((0..design.walls.len()).map(Piece::Wall))
        .chain((0..design.conveyors.len()).map(Piece::Conveyor))
        .chain((0..design.hazards.len()).map(Piece::Hazard))
        .chain((0..design.patches.len()).map(Piece::Patch));
    // The far end is first, so that it is the one taken when both are in one place.
    pieces.flat_map(|piece| [1, 0].map(|end| (Handle { piece, end }, piece.ends(design)[end])))
}

pub fn under(design: &Design, place: DVec2) -> Option<(Handle, DVec2)> {
    let distance = |&(_, at): &(Handle, DVec2)| torus::distance(at, place);
    let near = handles(design).filter(|handle| distance(handle) < GRAB_RADIUS);
    near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
