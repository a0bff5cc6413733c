//! Changes to a road's outline, which is its points joined by straight lines.

use glam::DVec2;

use super::{Design, Point, Span, check::POINTS};
use crate::sim::driving::torus;

/// A point this near to where one is wanted will do instead.
const NEAR_ENOUGH: f64 = 20.0;

/// From a point to the next.
pub fn link(design: &Design, point: usize) -> DVec2 {
    torus::between(design.points[point].at, design.points[(point + 1) % design.points.len()].at)
}

/// A place `offset` from another, in numbers that are short to write but keep a straight straight.
pub fn place_between(from: DVec2, offset: DVec2) -> DVec2 {
    torus::wrap(((from + offset) * 4.0).round() / 4.0)
}

/// Adds a point after another, if there is room. The road goes on from it as it was.
pub fn insert(design: &mut Design, after: usize, at: DVec2) -> Option<usize> {
    let Point { surface, span, .. } = design.points[after];
    (design.points.len() < *POINTS.end()).then(|| {
        design.points.insert(after + 1, Point { at, surface, span, ..Point::default() });
        after + 1
    })
}

/// Makes a bridge or a jump of about `length`, whose middle is at a place on the link from `point`.
pub fn lay(design: &mut Design, span: Span, point: usize, middle: DVec2, length: f64) {
    let before: f64 = (0..point).map(|earlier| link(design, earlier).length()).sum();
    let along = before + torus::distance(design.points[point].at, middle).round();
    let ends = [along - length / 2.0, along + length / 2.0].map(|end| point_at(design, end));
    if let [Some(first), Some(last)] = ends {
        design.points[first..last].iter_mut().for_each(|point| point.span = span);
    }
}

/// Brings the whole bridge or jump that `point` is on down to the ground.
pub fn level(design: &mut Design, point: usize) {
    let span = design.points[point].span;
    let (before, onward) = design.points.split_at_mut(point);
    let is_on_it = |point: &&mut Point| point.span == span;
    let run =
        before.iter_mut().rev().take_while(is_on_it).chain(onward.iter_mut().take_while(is_on_it));
    run.for_each(|point| point.span = Span::Ground);
}

/// The point at a distance from the start line, added if need be. The lap's end counts as one.
fn point_at(design: &mut Design, mut along: f64) -> Option<usize> {
    for point in 0..design.points.len() {
        let link = link(design, point);
        if along < NEAR_ENOUGH {
            return Some(point);
        }
        if along < link.length() - NEAR_ENOUGH {
            let at = place_between(design.points[point].at, link.normalize() * along);
            return insert(design, point, at);
        }
        along -= link.length();
    }
    Some(design.points.len())
}
