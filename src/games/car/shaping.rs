//! Shaping a track.

use glam::{DVec2, dvec2};

use crate::{
    sim::driving::{
        torus,
        track::{
            Design, Gate, Patch, Point, Shortcut, Surface, Wall,
            check::{MAX_FEATURES, MAX_SHORTCUTS, PATCH_RADIUS, POINTS, WIDTH},
            course::away_from,
        },
    },
    ui::Step,
};

pub const SNAP: f64 = 10.0;
const GRAB_RADIUS: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum TrackTool {
    Points,
    Start,
    Ice,
    Sand,
    Boost,
    Oil,
    Wall,
    Gate,
    Shortcut,
    Erase,
}

/// Something that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handle {
    Point(usize),
    /// A shortcut, and one of its points.
    Shortcut(usize, usize),
    Patch(usize),
    /// A wall, and whether it is its far end.
    Wall(usize, bool),
}

/// A plain oval.
pub fn blank() -> Design {
    let corners = [
        (680.0, 540.0),
        (1000.0, 540.0),
        (1000.0, 190.0),
        (640.0, 190.0),
        (280.0, 190.0),
        (280.0, 540.0),
    ];
    Design {
        points: corners.map(|(x, y)| Point { at: dvec2(x, y), ..Point::default() }).into(),
        ..Design::default()
    }
}

fn snapped(place: DVec2) -> DVec2 {
    torus::wrap((place / SNAP).round() * SNAP)
}

pub fn handles(design: &Design) -> impl Iterator<Item = (Handle, DVec2)> {
    let points =
        design.points.iter().enumerate().map(|(index, point)| (Handle::Point(index), point.at));
    let shortcuts = design.shortcuts.iter().enumerate().flat_map(|(index, shortcut)| {
        shortcut
            .points
            .iter()
            .enumerate()
            .map(move |(point, &at)| (Handle::Shortcut(index, point), at))
    });
    let patches =
        design.patches.iter().enumerate().map(|(index, patch)| (Handle::Patch(index), patch.at));
    let walls = design.walls.iter().enumerate().flat_map(|(index, wall)| {
        [(Handle::Wall(index, true), wall.to), (Handle::Wall(index, false), wall.from)]
    });
    points.chain(shortcuts).chain(patches).chain(walls)
}

pub fn handle_at(design: &Design, place: DVec2) -> Option<Handle> {
    let distances = handles(design).map(|(handle, at)| (handle, torus::distance(at, place)));
    distances
        .filter(|&(_, distance)| distance < GRAB_RADIUS)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(handle, _)| handle)
}

/// The point whose stretch of road is nearest, and the way from that stretch to `place`.
fn nearest_stretch(design: &Design, place: DVec2) -> (usize, DVec2) {
    let points = &design.points;
    let away = |index: usize| {
        away_from(
            &Wall { from: points[index].at, to: points[(index + 1) % points.len()].at, gate: None },
            place,
        )
    };
    (0..points.len())
        .map(|index| (index, away(index)))
        .min_by(|a, b| a.1.length().total_cmp(&b.1.length()))
        .unwrap_or_default()
}

fn add_point(design: &mut Design, after: usize, at: DVec2) -> Option<Handle> {
    (design.points.len() < *POINTS.end()).then(|| {
        design.points.insert(
            after + 1,
            Point { at, surface: design.points[after].surface, ..Point::default() },
        );
        Handle::Point(after + 1)
    })
}

/// Adds to a list that has room, and returns where.
fn add<T>(list: &mut Vec<T>, limit: usize, item: T) -> Option<usize> {
    (list.len() < limit).then(|| {
        list.push(item);
        list.len() - 1
    })
}

impl TrackTool {
    /// Acts at `place`, and returns what the pointer now holds.
    pub fn press(self, design: &mut Design, place: DVec2) -> Option<Handle> {
        let (under, at, (stretch, away)) =
            (handle_at(design, place), snapped(place), nearest_stretch(design, place));
        let patch = |surface| Patch { surface, at, radius: Patch::usual_radius() };
        let wall = |gate| Wall { from: at, to: at, gate };
        match (self, under) {
            (Self::Erase, _) => under.and_then(|handle| handle.erase(design)),
            (Self::Start, _) => {
                let point = under.filter(|handle| matches!(handle, Handle::Point(_)));
                if let Some(Handle::Point(index)) = point
                    .or_else(|| add_point(design, stretch, torus::wrap((place - away).round())))
                {
                    design.points.rotate_left(index);
                }
                None
            }
            (Self::Ice | Self::Sand, _) => {
                let surface = match under {
                    Some(Handle::Shortcut(index, _)) => &mut design.shortcuts[index].surface,
                    Some(Handle::Patch(index)) => &mut design.patches[index].surface,
                    _ => &mut design.points[stretch].surface,
                };
                let wanted = if self == Self::Ice { Surface::Ice } else { Surface::Sand };
                *surface = if *surface == wanted { Surface::Road } else { wanted };
                None
            }
            (Self::Points, Some(handle))
            | (_, Some(handle @ (Handle::Patch(_) | Handle::Wall(..) | Handle::Shortcut(..)))) => {
                Some(handle)
            }
            (Self::Points, None) => add_point(design, stretch, at),
            (Self::Boost, _) => {
                add(&mut design.patches, MAX_FEATURES, patch(Surface::Boost)).map(Handle::Patch)
            }
            (Self::Oil, _) => {
                add(&mut design.patches, MAX_FEATURES, patch(Surface::Oil)).map(Handle::Patch)
            }
            (Self::Wall | Self::Gate, _) => {
                let gate =
                    (self == Self::Gate).then_some(Gate { open: 2.0, shut: 2.0, delay: 0.0 });
                add(&mut design.walls, MAX_FEATURES, wall(gate))
                    .map(|index| Handle::Wall(index, true))
            }
            (Self::Shortcut, _) => {
                let shortcut = Shortcut {
                    points: vec![at, at],
                    width: Shortcut::usual_width(),
                    surface: Surface::Road,
                };
                add(&mut design.shortcuts, MAX_SHORTCUTS, shortcut)
                    .map(|index| Handle::Shortcut(index, 1))
            }
        }
    }
}

impl Handle {
    pub fn move_to(self, design: &mut Design, place: DVec2) {
        *match self {
            Self::Point(index) => &mut design.points[index].at,
            Self::Shortcut(index, point) => &mut design.shortcuts[index].points[point],
            Self::Patch(index) => &mut design.patches[index].at,
            Self::Wall(index, true) => &mut design.walls[index].to,
            Self::Wall(index, false) => &mut design.walls[index].from,
        } = snapped(place);
    }

    /// Returns itself if it has to stay.
    fn erase(self, design: &mut Design) -> Option<Self> {
        match self {
            Self::Point(_) if design.points.len() <= *POINTS.start() => return Some(self),
            Self::Point(index) => _ = design.points.remove(index),
            Self::Shortcut(index, _) => _ = design.shortcuts.remove(index),
            Self::Patch(index) => _ = design.patches.remove(index),
            Self::Wall(index, _) => _ = design.walls.remove(index),
        }
        None
    }
}

/// Widens what is selected, or else the whole road.
pub fn widen(design: &mut Design, selected: Option<Handle>, step: Step) {
    let (value, range) = match selected {
        Some(Handle::Point(index)) => {
            (design.points[index].width.get_or_insert(design.width), WIDTH)
        }
        Some(Handle::Shortcut(index, _)) => (&mut design.shortcuts[index].width, WIDTH),
        Some(Handle::Patch(index)) => (&mut design.patches[index].radius, PATCH_RADIUS),
        Some(Handle::Wall(..)) | None => (&mut design.width, WIDTH),
    };
    *value =
        (*value + if step == Step::More { 6.0 } else { -6.0 }).clamp(*range.start(), *range.end());
}
