//! From corners to a smooth centre line: straights joined by arcs, each as wide as fits.
//!
//! Everything here is relative to the first corner, and laid out flat, as if the world did not wrap.

use glam::DVec2;

use crate::sim::driving::torus;

/// The distance between stations, near enough.
pub const SPACING: f64 = 8.0;
const FINE_STEP: f64 = 2.0;
/// A turn of less than this, in radians, is no corner at all.
const STRAIGHT: f64 = 0.01;

/// A place on the curve.
#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub offset: DVec2,
    /// Which given point it follows, plus the share of the way to the next.
    pub between: f64,
}

struct Corner {
    point: usize,
    /// Distance along the unrounded line.
    along: f64,
    /// Radians; clockwise is positive.
    turn: f64,
    /// How far along each edge an arc of radius one reaches.
    reach: f64,
    radius: f64,
}

pub struct Curve {
    /// Evenly spaced, with both ends.
    pub knots: Vec<Knot>,
    pub length: f64,
    /// The smallest radius, and the point that has it.
    pub tightest: Option<(f64, usize)>,
}

impl Curve {
    /// `points` are places in the world, each with the widest radius that its corner may have.
    pub fn through(points: &[(DVec2, f64)], is_closed: bool) -> Self {
        // A loop is laid out three times over, so that the middle lap has neighbours at both ends.
        let count = points.len();
        let (laid, first, last) =
            if is_closed { (3 * count, count, 2 * count) } else { (count, 0, count - 1) };
        let mut flat = vec![(DVec2::ZERO, 0.0)];
        for index in 1..laid {
            let (edge, (at, along)) = (
                torus::between(points[(index - 1) % count].0, points[index % count].0),
                flat[index - 1],
            );
            flat.push((at + edge, along + edge.length()));
        }
        let corners = corners(&flat, |point| points[point % count].1);

        let (start, end) = (flat[first].1, flat[last].1);
        let steps = ((end - start) / FINE_STEP).ceil().max(1.0);
        let fine = (0..=steps as usize).map(|step| {
            let knot = rounded(&flat, &corners, start + (end - start) * step as f64 / steps);
            Knot { offset: knot.offset - flat[first].0, between: knot.between - first as f64 }
        });
        let (knots, length) = evenly(&fine.collect::<Vec<_>>());
        let own = corners.iter().filter(|corner| (first..last).contains(&corner.point));
        Self {
            knots,
            length,
            tightest: own
                .map(|corner| (corner.radius, corner.point % count))
                .min_by(|a, b| a.0.total_cmp(&b.0)),
        }
    }
}

fn direction(flat: &[(DVec2, f64)], from: usize) -> DVec2 {
    (flat[from + 1].0 - flat[from].0).try_normalize().unwrap_or(DVec2::X)
}

fn corners(flat: &[(DVec2, f64)], widest: impl Fn(usize) -> f64) -> Vec<Corner> {
    let corner = |point: usize| {
        let (arriving, leaving) = (direction(flat, point - 1), direction(flat, point));
        let turn = libm::atan2(arriving.perp_dot(leaving), arriving.dot(leaving));
        Corner {
            point,
            along: flat[point].1,
            turn,
            reach: libm::tan(turn.abs() / 2.0),
            radius: widest(point),
        }
    };
    let mut corners: Vec<Corner> =
        (1..flat.len() - 1).map(corner).filter(|corner| corner.turn.abs() > STRAIGHT).collect();
    // Two corners share the edge between them at one radius, unless one wants less.
    for index in 0..corners.len() {
        let corner = &corners[index];
        let room = |other: Option<&Corner>, end: f64| match other {
            Some(other) => {
                let edge = (other.along - corner.along).abs();
                (edge / (corner.reach + other.reach))
                    .max((edge - other.reach * other.radius) / corner.reach)
            }
            None => (end - corner.along).abs() / corner.reach,
        };
        let (before, after) =
            (index.checked_sub(1).map(|before| &corners[before]), corners.get(index + 1));
        corners[index].radius =
            corner.radius.min(room(before, 0.0)).min(room(after, flat[flat.len() - 1].1));
    }
    corners
}

/// The place on the curve that stands for this distance along the unrounded line.
fn rounded(flat: &[(DVec2, f64)], corners: &[Corner], along: f64) -> Knot {
    let edge = flat.partition_point(|&(_, start)| start <= along).clamp(1, flat.len() - 1) - 1;
    let share = (along - flat[edge].1) / (flat[edge + 1].1 - flat[edge].1).max(1e-9);
    let next =
        corners.partition_point(|corner| corner.along + corner.reach * corner.radius <= along);
    let offset = match corners.get(next).map(|corner| (corner, corner.reach * corner.radius)) {
        Some((corner, reach)) if along > corner.along - reach => {
            let arriving = direction(flat, corner.point - 1);
            let (sin, cos) =
                libm::sincos(corner.turn.abs() * (along - corner.along + reach) / (2.0 * reach));
            let inward = arriving.perp() * corner.turn.signum();
            flat[corner.point].0
                + arriving * (corner.radius * sin - reach)
                + inward * corner.radius * (1.0 - cos)
        }
        _ => flat[edge].0.lerp(flat[edge + 1].0, share),
    };
    Knot { offset, between: edge as f64 + share }
}

/// The same curve with even spacing, and its length.
fn evenly(fine: &[Knot]) -> (Vec<Knot>, f64) {
    let mut lengths = vec![0.0];
    fine.windows(2).for_each(|pair| {
        lengths.push(lengths[lengths.len() - 1] + pair[0].offset.distance(pair[1].offset))
    });
    let length = lengths[lengths.len() - 1];
    let gaps = (length / SPACING).round().max(2.0);
    let knot = |gap: usize| {
        let along = length * gap as f64 / gaps;
        let index = lengths.partition_point(|&start| start <= along).clamp(1, fine.len() - 1);
        let share = (along - lengths[index - 1]) / (lengths[index] - lengths[index - 1]).max(1e-9);
        let (from, to) = (fine[index - 1], fine[index]);
        Knot {
            offset: from.offset.lerp(to.offset, share),
            between: from.between + (to.between - from.between) * share,
        }
    };
    ((0..=gaps as usize).map(knot).collect(), length)
}
