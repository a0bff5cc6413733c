//! The racing line: a way past every obstacle, pulled as tight as the road allows.

use std::ops::Range;

use super::{
    Conveyor, Design, Surface,
    course::{Course, Station, WALL_RADIUS, away_from},
};
use crate::sim::driving::{car, torus};

/// The road is searched in lanes this wide, numbered from its left.
const LANE: f64 = 4.0;
const LANES: usize = 81;
/// The most lanes that a car can cross from one station to the next.
const SWERVE: usize = 3;
const EDGE_CLEARANCE: f64 = 11.0;
const OBSTACLE_CLEARANCE: f64 = 7.0;

/// The line at one station, as offsets to the right of the centre.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    pub offset: f64,
    /// The clear road around the line, in which a driver may choose a lane.
    pub room: Range<f64>,
    pub radius: f64,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Going {
    Boosted,
    Clear,
    Rough,
    Risky,
    Blocked,
}

impl Going {
    fn cost(self) -> f32 {
        match self {
            Self::Boosted => -20.0,
            Self::Clear => 0.0,
            Self::Rough => 12.0,
            Self::Risky => 30.0,
            Self::Blocked => f32::INFINITY,
        }
    }
}

fn lane_offset(lane: usize) -> f64 {
    (lane as f64 - (LANES / 2) as f64) * LANE
}

fn going(design: &Design, station: &Station, offset: f64) -> Going {
    if offset.abs() > station.reach - car::RADIUS {
        return Going::Blocked;
    }
    let mut going = if offset.abs() > station.half_width - EDGE_CLEARANCE {
        Going::Rough
    } else {
        Going::Clear
    };
    if station.patches.is_empty() && station.walls.is_empty() && station.conveyors.is_empty() {
        return going;
    }
    let at = station.beside(offset);
    for patch in station.patches.iter().map(|&patch| &design.patches[patch]) {
        match (patch.surface, torus::distance(patch.at, at) - patch.radius) {
            (Surface::Boost, gap) if gap < -8.0 && going == Going::Clear => going = Going::Boosted,
            (Surface::Boost | Surface::Road, _) => {}
            (_, gap) if gap < OBSTACLE_CLEARANCE => going = Going::Rough,
            _ => {}
        }
    }
    for belt in station.conveyors.iter().map(|&belt| &design.conveyors[belt]) {
        let with_margin = |margin| Conveyor { width: belt.width + margin, ..*belt }.covers(at);
        match belt.direction().dot(station.forward) {
            0.5.. if going == Going::Clear && with_margin(-OBSTACLE_CLEARANCE) => {
                going = Going::Boosted
            }
            ..-0.5 if with_margin(OBSTACLE_CLEARANCE) => going = Going::Rough,
            _ => {}
        }
    }
    // Gates come and go, so drivers judge them as they arrive.
    for wall in
        station.walls.iter().map(|&wall| &design.walls[wall]).filter(|wall| wall.gate.is_none())
    {
        match away_from(wall, at).length() - WALL_RADIUS - car::RADIUS {
            ..0.0 => return Going::Blocked,
            ..OBSTACLE_CLEARANCE => going = Going::Risky,
            _ => {}
        }
    }
    going
}

/// A guide for every station, or the station that no car can get past.
pub fn plan(design: &Design, course: &Course) -> Result<Vec<Guide>, usize> {
    let mut guides = Vec::new();
    for road in course.roads() {
        let stations = &course.stations[road.clone()];
        let rows: Vec<[Going; LANES]> = stations
            .iter()
            .map(|station| std::array::from_fn(|lane| going(design, station, lane_offset(lane))))
            .collect();
        let lanes = cheapest_lanes(&rows).map_err(|row| road.start + row)?;
        guides.extend(rows.iter().zip(lanes).map(|(row, lane)| {
            let is_as_good = |other: &usize| row[*other] <= row[lane];
            let (left, right) = (
                (0..=lane).rev().take_while(is_as_good).last(),
                (lane..LANES).take_while(is_as_good).last(),
            );
            Guide {
                offset: lane_offset(lane),
                room: lane_offset(left.unwrap_or(lane))..lane_offset(right.unwrap_or(lane)),
                radius: 0.0,
            }
        }));
    }
    tighten(course, &mut guides);
    Ok(guides)
}

/// The lane to take in each row, by dynamic programming, or the first row with no way through.
fn cheapest_lanes(rows: &[[Going; LANES]]) -> Result<Vec<usize>, usize> {
    let mut totals = vec![[0.0f32; LANES]];
    let best_before = |totals: &[f32; LANES], lane: usize| {
        let reachable = lane.saturating_sub(SWERVE)..(lane + SWERVE + 1).min(LANES);
        let costs = reachable
            .map(|from| (totals[from] + (from.abs_diff(lane) * from.abs_diff(lane)) as f32, from));
        costs.fold((f32::INFINITY, lane), |best, cost| if cost.0 < best.0 { cost } else { best })
    };
    for (index, row) in rows.iter().enumerate() {
        let next: [f32; LANES] = std::array::from_fn(|lane| match row[lane] {
            Going::Blocked => f32::INFINITY,
            going => {
                best_before(&totals[index], lane).0
                    + going.cost()
                    + lane.abs_diff(LANES / 2) as f32 * 0.01
            }
        });
        if next.iter().all(|total| total.is_infinite()) {
            return Err(index);
        }
        totals.push(next);
    }
    let end = &totals[rows.len()];
    let mut lanes = vec![(0..LANES).min_by(|&a, &b| end[a].total_cmp(&end[b])).unwrap_or(0)];
    for totals in totals[1..rows.len()].iter().rev() {
        lanes.push(best_before(totals, lanes[lanes.len() - 1]).1);
    }
    lanes.reverse();
    Ok(lanes)
}

/// Pulls the line like a string, first over long spans and then short ones, and measures its bends.
fn tighten(course: &Course, guides: &mut [Guide]) {
    let stations = &course.stations;
    // For each station, those `span` behind and ahead, and where they lie from it.
    let ends = |span: usize| -> Vec<_> {
        let walk = |from: usize, step: fn(&Station) -> usize| {
            let end = (0..span).fold(from, |index, _| step(&stations[index]));
            (end, torus::between(stations[from].at, stations[end].at))
        };
        (0..stations.len())
            .map(|index| {
                [walk(index, |station| station.previous), walk(index, |station| station.next)]
            })
            .collect()
    };
    let on_line = |guides: &[Guide], (index, base): (usize, glam::DVec2)| {
        base + stations[index].forward.perp() * guides[index].offset
    };
    for span in [7, 4, 2, 1] {
        let ends = ends(span);
        for (index, [behind, ahead]) in (0..5).flat_map(|_| ends.iter().copied().enumerate()) {
            let middle = (on_line(guides, behind) + on_line(guides, ahead)) / 2.0;
            let guide = &mut guides[index];
            guide.offset =
                stations[index].forward.perp_dot(middle).clamp(guide.room.start, guide.room.end);
        }
    }
    for (index, [behind, ahead]) in ends(7).into_iter().enumerate() {
        let here = stations[index].forward.perp() * guides[index].offset;
        let (arriving, leaving) = (here - on_line(guides, behind), on_line(guides, ahead) - here);
        let sides = arriving.length() * leaving.length() * (arriving + leaving).length();
        guides[index].radius = (sides / (2.0 * arriving.perp_dot(leaving).abs())).min(1e4);
    }
}
