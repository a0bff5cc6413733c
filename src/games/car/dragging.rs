//! Dragging a handle, so that every link to it keeps its direction.
//!
//! A file joins two places by the shortest way, so a link that reached half way round the world would
//! flip. A road or a shortcut is given more points before it does, and anything else stops growing.

use glam::DVec2;

use super::handles::Handle;
use crate::sim::driving::{
    torus::{self, WORLD},
    track::{Design, check::SHORTCUT_POINTS, outline},
};

pub const SNAP: f64 = 10.0;

pub fn snapped(place: DVec2) -> DVec2 {
    (place / SNAP).round() * SNAP
}

/// Each step starts again from `before`, so points that a drag added go when it comes back.
pub struct Drag {
    before: Design,
    handle: Handle,
    /// Not wrapped, so it tells which way round the world the drag has gone.
    pointer: DVec2,
}

impl Drag {
    pub fn new(design: &Design, handle: Handle, pointer: DVec2) -> Self {
        let at = handle.at(design);
        Self { before: design.clone(), handle, pointer: at + torus::between(at, pointer) }
    }

    /// The design and the handle in it, once the pointer has made a step. None if it has no room.
    pub fn step(&mut self, step: DVec2) -> Option<(Design, Handle)> {
        self.pointer += step;
        let (mut design, target) = (self.before.clone(), snapped(self.pointer));
        let handle = match self.handle {
            Handle::Point(index) => Handle::Point(move_point(&mut design, index, target)?),
            Handle::Shortcut(index, point) => {
                let points = &mut design.shortcuts[index].points;
                Handle::Shortcut(index, move_shortcut_point(points, point, target)?)
            }
            Handle::Patch(_) => {
                self.handle.put(&mut design, target);
                self.handle
            }
            Handle::End(segment, end) => {
                let other = Handle::End(segment, end.other()).at(&design);
                let link = link_to(other, self.handle.at(&design), target);
                let longest = WORLD / 2.0 - SNAP;
                self.handle.put(&mut design, other + link.clamp(-longest, longest));
                self.handle
            }
        };
        Some((design, handle))
    }
}

/// The link from `fixed` to `moving`, once that has gone to `target`.
fn link_to(fixed: DVec2, moving: DVec2, target: DVec2) -> DVec2 {
    torus::between(fixed, moving) + target - moving
}

/// The places that keep that link going the right way, from `fixed` onward. A short one needs none.
fn waypoints(fixed: DVec2, moving: DVec2, target: DVec2) -> Vec<DVec2> {
    let link = link_to(fixed, moving, target);
    let pieces = (link.abs() / (WORLD / 2.0 - 1.0)).max_element().ceil();
    let place = |piece| outline::place_between(fixed, link * f64::from(piece) / pieces);
    (1..pieces as u32).map(place).collect()
}

/// Returns its new index.
fn move_point(design: &mut Design, index: usize, target: DVec2) -> Option<usize> {
    let count = design.points.len();
    let [previous, next] = [index + count - 1, index + 1].map(|neighbour| neighbour % count);
    let [arriving, leaving] = [previous, next]
        .map(|neighbour| waypoints(design.points[neighbour].at, design.points[index].at, target));
    design.points[index].at = torus::wrap(target);
    for &at in &leaving {
        outline::insert(design, index, at)?;
    }
    // The link that arrives at the start line is the lap's last.
    let (previous, index) = match index {
        0 => (design.points.len() - 1, 0),
        _ => (previous, index + arriving.len()),
    };
    for &at in arriving.iter().rev() {
        outline::insert(design, previous, at)?;
    }
    Some(index)
}

/// Returns its new index.
fn move_shortcut_point(points: &mut Vec<DVec2>, index: usize, target: DVec2) -> Option<usize> {
    let [arriving, leaving] = [points[..index].last(), points.get(index + 1)].map(|neighbour| {
        neighbour.map(|&fixed| waypoints(fixed, points[index], target)).unwrap_or_default()
    });
    let moved = index + arriving.len();
    let stretch =
        arriving.into_iter().chain([torus::wrap(target)]).chain(leaving.into_iter().rev());
    points.splice(index..=index, stretch);
    SHORTCUT_POINTS.contains(&points.len()).then_some(moved)
}
