//! Where a region's road and its stops lie. The road crosses the screen twice, so a place on it is
//! a distance across that runs on for a second width.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::{Mission, Region, missions};
use crate::gfx::LAYOUT;

pub const LENGTH: f32 = 2.0 * LAYOUT.w;
/// Between the points that it is drawn through.
const STEP: f32 = 10.0;
/// No stop is nearer than this to an edge.
const MARGIN: f32 = 30.0;

/// A Catmull-Rom curve through the region's heights.
fn point(region: &Region, along: f32) -> Vec2 {
    let last = region.road.len() as isize - 1;
    let knots = along / LENGTH * last as f32;
    let (knot, t) = (knots.floor() as isize, knots - knots.floor());
    let [a, b, c, d] =
        [-1, 0, 1, 2].map(|offset| region.road[(knot + offset).clamp(0, last) as usize]);
    vec2(
        along,
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a))),
    )
}

/// On the screen.
pub fn place(region: &Region, along: f32) -> Vec2 {
    point(region, along).with_x(along.rem_euclid(LAYOUT.w))
}

/// A little more than this part of it, running off the right of the screen.
pub fn path(region: &Region, part: Range<f32>) -> Vec<Vec2> {
    let steps = (part.start / STEP) as i32 - 2..=(part.end / STEP) as i32;
    steps.map(|step| point(region, step as f32 * STEP)).collect()
}

/// Half of a region's stops are on each crossing.
pub fn stop(region: &Region, mission: &Mission) -> f32 {
    let (nth, count) = (mission.index - region.missions.start, region.missions.len());
    let first = count.div_ceil(2);
    let (start, nth, count) =
        if nth < first { (0.0, nth, first) } else { (LAYOUT.w, nth - first, count - first) };
    start + MARGIN + (LAYOUT.w - 2.0 * MARGIN) * (nth as f32 + 0.5) / count as f32
}

/// The part that leads on from a stop, to the next or out of the region.
pub fn stretch(mission: &Mission) -> Range<f32> {
    let region = mission.region();
    let start = if mission.index == region.missions.start { 0.0 } else { stop(region, mission) };
    let next =
        missions().get(mission.index + 1).filter(|next| region.missions.contains(&next.index));
    start..next.map_or(LENGTH, |next| stop(region, next))
}
