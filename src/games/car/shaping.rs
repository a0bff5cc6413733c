//! What each of the track editor's tools does when it is pressed.

use glam::{DVec2, dvec2};

use super::{
    dragging::{Drag, snapped},
    handles::{self, End, Handle, Segment},
};
use crate::sim::driving::{
    torus,
    track::{
        Conveyor, Design, Gate, Hazard, Patch, Point, Shortcut, Span, Surface, Wall,
        check::{MAX_FEATURES, MAX_MACHINES, MAX_SHORTCUTS},
        course::away_from_line,
        outline,
    },
};

/// Each is long enough to clear a road of the usual width.
const BRIDGE_LENGTH: f64 = 220.0;
const JUMP_LENGTH: f64 = 160.0;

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
    Bridge,
    Jump,
    Conveyor,
    Hazard,
    Erase,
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

/// The point whose stretch of road is nearest, and the place on that stretch.
fn nearest_stretch(design: &Design, place: DVec2) -> (usize, DVec2) {
    let points = &design.points;
    let away = |index: usize| {
        away_from_line(points[index].at, points[(index + 1) % points.len()].at, place)
    };
    let (index, away) = (0..points.len())
        .map(|index| (index, away(index)))
        .min_by(|a, b| a.1.length().total_cmp(&b.1.length()))
        .unwrap_or_default();
    (index, torus::wrap((place - away).round()))
}

/// Adds to a list that has room, and returns where.
pub fn add<T>(list: &mut Vec<T>, limit: usize, item: T) -> Option<usize> {
    (list.len() < limit).then(|| {
        list.push(item);
        list.len() - 1
    })
}

/// Whether a bridge or a jump begins or ends at a point.
fn is_span_end(design: &Design, index: usize) -> bool {
    let points = &design.points;
    points[index].span != points[(index + points.len() - 1) % points.len()].span
}

impl TrackTool {
    /// Acts at `place`, and returns what the pointer now holds.
    pub fn press(self, design: &mut Design, place: DVec2) -> Option<(Handle, Drag)> {
        let under = handles::under(design, place);
        if (self, under) == (Self::Points, None) {
            // A new point is drawn out from the road, so that its links keep their direction too.
            let (stretch, on_road) = nearest_stretch(design, place);
            let handle = Handle::Point(outline::insert(design, stretch, on_road)?);
            let mut drag = Drag::new(design, handle, place);
            let (drawn_out, handle) = drag.step(DVec2::ZERO).unwrap_or((design.clone(), handle));
            *design = drawn_out;
            return Some((handle, drag));
        }
        let handle = self.apply(design, place, under)?;
        Some((handle, Drag::new(design, handle, place)))
    }

    fn apply(self, design: &mut Design, place: DVec2, under: Option<Handle>) -> Option<Handle> {
        let (at, (stretch, on_road)) =
            (torus::wrap(snapped(place)), nearest_stretch(design, place));
        let far_end = |segment| Handle::End(segment, End::To);
        match (self, under) {
            (Self::Erase, _) => under?.erase(design),
            (Self::Start, _) => {
                let index = match under {
                    Some(Handle::Point(index)) => index,
                    _ => outline::insert(design, stretch, on_road)?,
                };
                design.points.rotate_left(index);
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
            (Self::Bridge | Self::Jump, Some(Handle::Point(index)))
                if is_span_end(design, index) =>
            {
                under
            }
            (Self::Bridge | Self::Jump, _) => {
                match (design.points[stretch].span, self) {
                    (Span::Bridge | Span::Jump, _) => outline::level(design, stretch),
                    (_, Self::Bridge) => {
                        outline::lay(design, Span::Bridge, stretch, on_road, BRIDGE_LENGTH)
                    }
                    _ => outline::lay(design, Span::Jump, stretch, on_road, JUMP_LENGTH),
                }
                None
            }
            (Self::Points, _)
            | (_, Some(Handle::Patch(_) | Handle::End(..) | Handle::Shortcut(..))) => under,
            (Self::Boost | Self::Oil, _) => {
                let surface = if self == Self::Boost { Surface::Boost } else { Surface::Oil };
                let patch = Patch { surface, at, radius: Patch::usual_radius() };
                add(&mut design.patches, MAX_FEATURES, patch).map(Handle::Patch)
            }
            (Self::Wall | Self::Gate, _) => {
                let gate =
                    (self == Self::Gate).then_some(Gate { open: 2.0, shut: 2.0, delay: 0.0 });
                let wall = Wall { from: at, to: at, gate };
                add(&mut design.walls, MAX_FEATURES, wall).map(Segment::Wall).map(far_end)
            }
            (Self::Conveyor, _) => {
                let belt = Conveyor { from: at, to: at, width: Conveyor::usual_width() };
                add(&mut design.conveyors, MAX_MACHINES, belt).map(Segment::Conveyor).map(far_end)
            }
            (Self::Hazard, _) => {
                let hazard =
                    Hazard { from: at, to: at, seconds: Hazard::usual_seconds(), delay: 0.0 };
                add(&mut design.hazards, MAX_MACHINES, hazard).map(Segment::Hazard).map(far_end)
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
