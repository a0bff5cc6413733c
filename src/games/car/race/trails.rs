//! The ribbons of light that boosting cars leave.

use std::collections::VecDeque;

use glam::{DVec2, Vec2};

use super::racers::Figure;
use crate::{
    games::car::{cars::wrapped, palette::livery},
    gfx::{Canvas, palette::INK, shapes::ribs},
    sim::{
        MAX_SEATS,
        driving::{Race, torus},
    },
};

/// A trail has a point for every third tick, and this many at most.
const EVERY: u32 = 3;
const POINTS: usize = 7;
const HALF_WIDTH: f32 = 8.0;
/// A car that moves further than this between two points was put back.
const LONGEST_STEP: f64 = 40.0;

/// By seat, the newest point first.
#[derive(Default)]
pub struct Trails([VecDeque<DVec2>; MAX_SEATS]);

impl Trails {
    pub fn follow(&mut self, race: &Race) {
        for (racer, trail) in race.racers().iter().zip(&mut self.0) {
            if trail
                .front()
                .is_some_and(|&last| torus::distance(last, racer.car.position) > LONGEST_STEP)
            {
                trail.clear();
            }
            if race.tick.0.is_multiple_of(EVERY) {
                let length = if racer.is_boosting() {
                    POINTS.min(trail.len() + 1)
                } else {
                    trail.len().saturating_sub(1)
                };
                trail.push_front(racer.car.position);
                trail.truncate(length);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, figures: &[Figure<'_>]) {
        for (figure, trail) in figures.iter().zip(&self.0).filter(|(_, trail)| trail.len() > 1) {
            let (head, color) = (figure.pose.at, livery(canvas.look, figure.race, figure.racer.id));
            wrapped(canvas, head, LONGEST_STEP as f32 * POINTS as f32 / 2.0, |canvas, at| {
                // The newest point may lie ahead of where the car is drawn.
                let behind = trail
                    .iter()
                    .skip(1)
                    .map(|&point| at + torus::between(head.as_dvec2(), point).as_vec2());
                let points: Vec<Vec2> = [at].into_iter().chain(behind).collect();
                canvas.strip(ribs(&points, false).enumerate().map(|(index, rib)| {
                    let left = 1.0 - index as f32 / (points.len() - 1) as f32;
                    let (half, clear) = (HALF_WIDTH * (0.5 + left), color.faded(0.0));
                    (
                        rib,
                        [
                            (-half, clear),
                            (0.0, color.mix(INK, 0.45 * left).faded(left)),
                            (half, clear),
                        ],
                    )
                }));
            });
        }
    }
}
