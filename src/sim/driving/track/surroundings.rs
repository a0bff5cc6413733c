//! What lies near each station, so that a car need look at nothing else.

use std::ops::Range;

use glam::DVec2;

use super::{
    Course, Design, Hazard, SPACING, Station,
    course::{WALL_RADIUS, away_from, away_from_line},
};
use crate::sim::driving::torus;

/// Things this far beyond a barrier can still touch a car inside it.
const MARGIN: f64 = 24.0;

impl Course {
    pub(super) fn note_surroundings(&mut self, design: &Design) {
        let widest = self.stations.iter().map(|station| station.reach).fold(0.0, f64::max);
        for index in 0..self.stations.len() {
            let Station { at, reach, span, .. } = self.stations[index];
            let near = reach + MARGIN;
            let neighbours = self.roads().flat_map(|road| self.approaches(road, at, near + widest));
            let neighbours = neighbours
                .filter(|&other| {
                    other != index
                        && self.stations[other].span.is_aloft() == span.is_aloft()
                        && torus::distance(at, self.stations[other].at)
                            < near + self.stations[other].reach
                })
                .collect();
            let station = &mut self.stations[index];
            station.neighbours = neighbours;
            if span.is_aloft() {
                continue;
            }
            station.patches = (0..design.patches.len())
                .filter(|&patch| {
                    torus::distance(at, design.patches[patch].at)
                        < near + design.patches[patch].radius
                })
                .collect();
            station.walls = (0..design.walls.len())
                .filter(|&wall| away_from(&design.walls[wall], at).length() < near + WALL_RADIUS)
                .collect();
            let is_near = |from, to, size: f64| away_from_line(from, to, at).length() < near + size;
            station.conveyors = (0..)
                .zip(&design.conveyors)
                .filter(|(_, belt)| is_near(belt.from, belt.to, belt.width / 2.0))
                .map(|(index, _)| index)
                .collect();
            station.hazards = (0..)
                .zip(&design.hazards)
                .filter(|(_, hazard)| is_near(hazard.from, hazard.to, Hazard::RADIUS))
                .map(|(index, _)| index)
                .collect();
        }
    }

    /// Each station at which a road comes closest to `at`, if that is within `range`.
    pub(super) fn approaches(&self, road: Range<usize>, at: DVec2, range: f64) -> Vec<usize> {
        let distance = |index: usize| torus::distance(at, self.stations[index].at);
        let (mut found, mut index) = (Vec::new(), road.start);
        while index < road.end {
            let (here, Station { previous, next, .. }) = (distance(index), &self.stations[index]);
            if here < range
                && [*previous, *next]
                    .iter()
                    .all(|other| !road.contains(other) || distance(*other) >= here)
            {
                found.push(index);
            }
            // A road cannot come closer faster than it runs.
            index += 1 + ((here - range) / (SPACING * 1.1)).max(0.0) as usize;
        }
        found
    }
}
