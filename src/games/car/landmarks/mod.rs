//! The landmark that stands in the largest clearing beside a track, and moves.

use glam::{Vec2, vec2};

use super::cars::wrapped;
use crate::{
    gfx::{Canvas, icons, palette::PINK, towards},
    sim::driving::{Track, torus},
};

pub struct Site {
    at: Vec2,
}

impl Site {
    pub fn of(track: &Track) -> Self {
        let room = |at: &Vec2| {
            let stations = track.course.stations.iter().step_by(4);
            stations
                .map(|station| torus::distance(station.at, at.as_dvec2()) - station.reach)
                .fold(f64::MAX, f64::min)
        };
        let places = (1..32).flat_map(|x| (1..18).map(move |y| vec2(x as f32, y as f32) * 40.0));
        Self { at: places.max_by_key(|at| room(at) as i32).unwrap_or_default() }
    }

    /// What moves. `time` stands still while motion is reduced.
    pub fn draw(&self, canvas: &mut Canvas, _: &Track, time: f32) {
        let flag =
            icons::FLAG.sized(40.0).painted(PINK).pointing(towards(-90.0 + 8.0 * time.sin()));
        wrapped(canvas, self.at, 30.0, |canvas, at| canvas.stamp(at, flag));
    }
}
