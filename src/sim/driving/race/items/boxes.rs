//! Where the item boxes stand. Every track gets them, with nothing said in its file.

use glam::DVec2;

use crate::sim::driving::{
    torus::WORLD,
    track::{Course, Span, Station},
};

const MOST_ROWS: usize = 3;
const MOST_ACROSS: usize = 4;
pub const MOST_BOXES: usize = MOST_ROWS * MOST_ACROSS;
/// Between the boxes of a row.
const PITCH: f64 = 27.0;
/// How far before and after its even share of the lap a row may stand, to be on plain road.
const LEEWAY: i32 = 240;
const EDGE_ROOM: f64 = 70.0;

pub fn places(course: &Course, row_spacing: f64) -> Vec<DVec2> {
    let rows = ((course.lap_length / row_spacing).round() as usize).clamp(1, MOST_ROWS);
    let row = |row: usize| {
        let even = course.lap_length * (row as f64 + 0.4) / rows as f64;
        let candidates =
            (-LEEWAY..=LEEWAY).step_by(16).map(|shift| (shift, even + f64::from(shift)));
        let best =
            candidates.min_by_key(|&(shift, along)| clutter(course, along) + shift.unsigned_abs());
        across(course.station_at(best.map_or(even, |(_, along)| along)))
    };
    (0..rows).flat_map(row).collect()
}

/// How poor a place it is, as the pixels that are worth going to avoid it.
fn clutter(course: &Course, along: f64) -> u32 {
    let station = course.station_at(along);
    let is_bypassed = course.branches.iter().any(|branch| {
        (course.stations[branch.fork].along..course.stations[branch.join].along)
            .contains(&station.along)
    });
    let is_plain = station.span == Span::Ground
        && [&station.neighbours, &station.walls, &station.patches, &station.hazards]
            .iter()
            .all(|near| near.is_empty());
    // An edge has its letters, and would show the row twice.
    let is_plain = is_plain && station.at.min(WORLD - station.at).min_element() > EDGE_ROOM;
    let bend = station.forward.distance(course.station_at(along - 64.0).forward);
    let is_by_a_jump = [-72.0, 0.0, 72.0]
        .into_iter()
        .any(|shift| course.station_at(along + shift).span == Span::Jump);
    1000 * u32::from(is_by_a_jump)
        + 400 * u32::from(is_bypassed)
        + 200 * u32::from(!is_plain)
        + (bend * 300.0) as u32
}

fn across(station: &Station) -> impl Iterator<Item = DVec2> {
    let count = ((2.0 * station.half_width / PITCH) as usize).clamp(2, MOST_ACROSS);
    (0..count).map(move |index| station.beside((index as f64 - (count - 1) as f64 / 2.0) * PITCH))
}
