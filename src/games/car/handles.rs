//! The places on a track that the editor can take hold of.

use glam::DVec2;
use strum::VariantArray;

use crate::{
    sim::driving::{
        torus,
        track::{
            Design,
            check::{CONVEYOR_WIDTH, HAZARD_SECONDS, PATCH_RADIUS, POINTS, WIDTH},
        },
    },
    ui::Step,
};

pub const GRAB_RADIUS: f64 = 22.0;
pub const WIDTH_STEP: f64 = 6.0;
pub const SECONDS_STEP: f64 = 0.5;

/// Something that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handle {
    Point(usize),
    /// A shortcut, and one of its points.
    Shortcut(usize, usize),
    Patch(usize),
    End(Segment, End),
}

/// Something that is a straight line between two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Segment {
    Wall(usize),
    Conveyor(usize),
    Hazard(usize),
}

/// The far one is first, so that it is the one taken when both are in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum End {
    To,
    From,
}

impl End {
    pub fn other(self) -> Self {
        match self {
            Self::To => Self::From,
            Self::From => Self::To,
        }
    }
}

pub fn all(design: &Design) -> impl Iterator<Item = Handle> {
    let shortcuts = design.shortcuts.iter().enumerate().flat_map(|(index, shortcut)| {
        (0..shortcut.points.len()).map(move |point| Handle::Shortcut(index, point))
    });
    let segments = (0..design.walls.len())
        .map(Segment::Wall)
        .chain((0..design.conveyors.len()).map(Segment::Conveyor))
        .chain((0..design.hazards.len()).map(Segment::Hazard));
    let ends = segments
        .flat_map(|segment| End::VARIANTS.iter().map(move |&end| Handle::End(segment, end)));
    let patches = (0..design.patches.len()).map(Handle::Patch);
    (0..design.points.len()).map(Handle::Point).chain(shortcuts).chain(patches).chain(ends)
}

pub fn under(design: &Design, place: DVec2) -> Option<Handle> {
    all(design)
        .map(|handle| (handle, torus::distance(handle.at(design), place)))
        .filter(|&(_, distance)| distance < GRAB_RADIUS)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(handle, _)| handle)
}

impl Handle {
    pub fn at(self, design: &Design) -> DVec2 {
        match self {
            Self::Point(index) => design.points[index].at,
            Self::Shortcut(index, point) => design.shortcuts[index].points[point],
            Self::Patch(index) => design.patches[index].at,
            Self::End(Segment::Wall(index), End::From) => design.walls[index].from,
            Self::End(Segment::Wall(index), End::To) => design.walls[index].to,
            Self::End(Segment::Conveyor(index), End::From) => design.conveyors[index].from,
            Self::End(Segment::Conveyor(index), End::To) => design.conveyors[index].to,
            Self::End(Segment::Hazard(index), End::From) => design.hazards[index].from,
            Self::End(Segment::Hazard(index), End::To) => design.hazards[index].to,
        }
    }

    pub fn put(self, design: &mut Design, place: DVec2) {
        *match self {
            Self::Point(index) => &mut design.points[index].at,
            Self::Shortcut(index, point) => &mut design.shortcuts[index].points[point],
            Self::Patch(index) => &mut design.patches[index].at,
            Self::End(Segment::Wall(index), End::From) => &mut design.walls[index].from,
            Self::End(Segment::Wall(index), End::To) => &mut design.walls[index].to,
            Self::End(Segment::Conveyor(index), End::From) => &mut design.conveyors[index].from,
            Self::End(Segment::Conveyor(index), End::To) => &mut design.conveyors[index].to,
            Self::End(Segment::Hazard(index), End::From) => &mut design.hazards[index].from,
            Self::End(Segment::Hazard(index), End::To) => &mut design.hazards[index].to,
        } = torus::wrap(place);
    }

    /// Returns itself if it has to stay.
    pub fn erase(self, design: &mut Design) -> Option<Self> {
        match self {
            Self::Point(_) if design.points.len() <= *POINTS.start() => return Some(self),
            Self::Point(index) => _ = design.points.remove(index),
            Self::Shortcut(index, _) => _ = design.shortcuts.remove(index),
            Self::Patch(index) => _ = design.patches.remove(index),
            Self::End(Segment::Wall(index), _) => _ = design.walls.remove(index),
            Self::End(Segment::Conveyor(index), _) => _ = design.conveyors.remove(index),
            Self::End(Segment::Hazard(index), _) => _ = design.hazards.remove(index),
        }
        None
    }
}

/// Widens what is selected, or else the whole road. A hazard has no width, and is slowed instead.
pub fn widen(design: &mut Design, selected: Option<Handle>, step: Step) {
    let (value, range, by) = match selected {
        Some(Handle::Point(index)) => {
            (design.points[index].width.get_or_insert(design.width), WIDTH, WIDTH_STEP)
        }
        Some(Handle::Shortcut(index, _)) => (&mut design.shortcuts[index].width, WIDTH, WIDTH_STEP),
        Some(Handle::Patch(index)) => (&mut design.patches[index].radius, PATCH_RADIUS, WIDTH_STEP),
        Some(Handle::End(Segment::Conveyor(index), _)) => {
            (&mut design.conveyors[index].width, CONVEYOR_WIDTH, WIDTH_STEP)
        }
        Some(Handle::End(Segment::Hazard(index), _)) => {
            (&mut design.hazards[index].seconds, HAZARD_SECONDS, SECONDS_STEP)
        }
        Some(Handle::End(Segment::Wall(_), _)) | None => (&mut design.width, WIDTH, WIDTH_STEP),
    };
    *value =
        (*value + if step == Step::More { by } else { -by }).clamp(*range.start(), *range.end());
}
