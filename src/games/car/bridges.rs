//! Bridges, where they hide a car.

use super::{road, themes::Colors};
use crate::{
    gfx::Canvas,
    sim::driving::{
        Track, torus,
        track::{Place, Span},
    },
};

/// Draws again whatever part of a bridge passes over the cars on the ground.
pub fn cover(canvas: &mut Canvas, track: &Track, cars: &[Place]) {
    let color = Colors::of(track.design.theme, canvas.look).road.faded(0.7);
    for (index, station) in track.course.stations.iter().enumerate() {
        let is_under = |car: &Place| {
            torus::distance(station.at, track.course.stations[car.station].at) < station.reach
        };
        if station.span == Span::Bridge && cars.iter().any(is_under) {
            let across = [-station.reach as f32, station.reach as f32];
            road::band(canvas, &track.course, index..index + 1, color, |_| across);
        }
    }
}
