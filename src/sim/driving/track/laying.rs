//! Laying a design's road and shortcuts out as stations.

use glam::DVec2;

use super::{
    Design, Shortcut, Span, Surface,
    course::{Branch, Course, Station, smooth},
    curve::Curve,
};
use crate::sim::driving::{Degrees, torus};

const USUAL_RADIUS: f64 = 150.0;
const SHORTCUT_VERGE: f64 = 2.0;

impl Course {
    /// The design needs three points and each shortcut two, with every place inside the world.
    pub fn of(design: &Design) -> Self {
        let mut course = Self::centre_lines(design);
        course.note_surroundings(design);
        course
    }

    /// Without what lies near each station, which is slow to find. It is enough to draw, but not to drive.
    pub fn centre_lines(design: &Design) -> Self {
        let corners: Vec<_> = design
            .points
            .iter()
            .map(|point| (point.at, point.radius.unwrap_or(USUAL_RADIUS)))
            .collect();
        let curve = Curve::through(&corners, true);
        let count = curve.knots.len() - 1;
        let lap = curve.knots[count].offset - curve.knots[0].offset;
        let station = |index: usize| {
            let knot = curve.knots[index];
            let before = if index == 0 {
                curve.knots[count - 1].offset - lap
            } else {
                curve.knots[index - 1].offset
            };
            let point = (knot.between as usize).min(design.points.len() - 1);
            let (from, to) =
                (design.points[point], design.points[(point + 1) % design.points.len()]);
            let blend = |from: Option<f64>, to: Option<f64>, usual: f64| {
                from.unwrap_or(usual)
                    + (to.unwrap_or(usual) - from.unwrap_or(usual))
                        * smooth(knot.between - point as f64)
            };
            let half_width = blend(from.width, to.width, design.width) / 2.0;
            Station {
                half_width,
                reach: half_width + blend(from.verge, to.verge, design.verge),
                surface: from.surface,
                span: from.span,
                along: curve.length * index as f64 / count as f64,
                point,
                previous: (index + count - 1) % count,
                next: (index + 1) % count,
                ..bare_station(
                    torus::shift(design.points[0].at, knot.offset),
                    curve.knots[index + 1].offset - before,
                )
            }
        };
        let stations = (0..count).map(station).collect();
        let mut course = Self {
            stations,
            main: 0..count,
            branches: Vec::new(),
            lap_length: curve.length,
            tightest: curve.tightest,
        };
        design.shortcuts.iter().for_each(|shortcut| course.add_branch(shortcut));
        course
    }

    fn add_branch(&mut self, shortcut: &Shortcut) {
        let mut corners: Vec<_> = shortcut.points.iter().map(|&at| (at, USUAL_RADIUS)).collect();
        let [fork, join] = [0, corners.len() - 1].map(|end| {
            let nearest = self.nearest(self.main.clone(), corners[end].0);
            corners[end].0 = self.stations[nearest].at;
            nearest
        });
        let curve = Curve::through(&corners, false);
        let (first, last) = (self.stations.len(), curve.knots.len() - 1);
        let Station { at: origin, along: start, point, .. } = self.stations[fork];
        let saved = self.stations[join].along - start - curve.length;
        for (index, knot) in curve.knots.iter().enumerate() {
            let share = index as f64 / last as f64;
            let forward = curve.knots[(index + 1).min(last)].offset
                - curve.knots[index.saturating_sub(1)].offset;
            self.stations.push(Station {
                half_width: shortcut.width / 2.0,
                reach: shortcut.width / 2.0 + SHORTCUT_VERGE,
                surface: shortcut.surface,
                // What it saves is counted in its middle, so that its ends agree with the main road.
                along: start + curve.length * share + saved * smooth((share - 0.3) / 0.4),
                point,
                previous: if index == 0 { fork } else { first + index - 1 },
                next: if index == last { join } else { first + index + 1 },
                ..bare_station(torus::shift(origin, knot.offset), forward)
            });
        }
        self.branches.push(Branch {
            stations: first..first + last + 1,
            fork,
            join,
            length: curve.length,
        });
    }
}

fn bare_station(at: DVec2, forward: DVec2) -> Station {
    let forward = forward.try_normalize().unwrap_or(DVec2::X);
    let (neighbours, patches, walls, conveyors, hazards) = Default::default();
    Station {
        at,
        forward,
        heading: Degrees::of(forward),
        half_width: 0.0,
        reach: 0.0,
        surface: Surface::Road,
        along: 0.0,
        point: 0,
        previous: 0,
        next: 0,
        neighbours,
        patches,
        walls,
        conveyors,
        hazards,
        span: Span::Ground,
    }
}
