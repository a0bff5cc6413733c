//! Cars on the torus, in free drive and in races.

use std::ops::Range;

use glam::Vec2;

use super::{palette::livery, sprites};
use crate::{
    games::{
        outfit,
        wrapping::{self, Fade},
    },
    gfx::{Canvas, Color, Look, Sprite, Stamp, towards},
    profile::settings::Assists,
    sim::{
        Direction, Input,
        driving::{
            Car, CarId, Model, Race, Torus,
            car::{RADIUS, REACH},
            torus,
            track::Place,
        },
    },
};

/// The sprite's square. The car inside it is 32 px long, with a margin for its shadow.
pub const CAR_SIZE: f32 = 34.0;

/// Draws something once for each place where it shows on the torus.
pub fn wrapped(canvas: &mut Canvas, at: Vec2, reach: f32, mut draw: impl FnMut(&mut Canvas, Vec2)) {
    wrapping::wrapped(canvas, Torus::STANDARD, Fade::NONE, at, reach, &mut draw);
}

/// Where a car is between two ticks.
#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vec2,
    pub forward: Vec2,
}

impl Pose {
    pub fn between(before: &Car, now: &Car, blend: f32) -> Self {
        let blend = f64::from(blend);
        let heading = before.heading().get() + before.heading().turn_to(now.heading()) * blend;
        let at =
            torus::shift(before.position, torus::between(before.position, now.position) * blend);
        Self { at: at.as_vec2(), forward: towards(heading as f32) }
    }
}

pub fn sprite(model: Model) -> Sprite {
    match model {
        Model::Swift => sprites::CAR,
        Model::Bullet => sprites::CAR_BULLET,
        Model::Gecko => sprites::CAR_GECKO,
        Model::Yeti => sprites::CAR_YETI,
    }
}

/// A car in a race, facing up.
pub fn stamp(look: Look, race: &Race, id: CarId, size: f32) -> Stamp {
    let car = sprite(race.options.models[id.0]).sized(size).painted(livery(look, race, id));
    let is_own = id.0 == 0 && race.is_person(id);
    car.patterned(outfit::pattern(look.outfit.livery).filter(|_| is_own))
}

pub fn draw(canvas: &mut Canvas, model: Model, pose: Pose, paint: Color) {
    let stamp = sprite(model).sized(CAR_SIZE).painted(paint).pointing(pose.forward);
    let stamp = outfit::dressed(stamp, paint, canvas.look);
    wrapped(canvas, pose.at, REACH.x as f32, |canvas, at| canvas.stamp(at, stamp));
}

pub fn headlights(canvas: &mut Canvas, pose: Pose) {
    let stamp = sprites::BEAM.sized(84.0).pointing(pose.forward);
    wrapped(canvas, pose.at + pose.forward * 55.0, 60.0, |canvas, at| canvas.stamp(at, stamp));
}

/// Where particles are drawn.
pub fn on_torus(
    canvas: &mut Canvas,
    at: Vec2,
    reach: f32,
    draw: &mut dyn FnMut(&mut Canvas, Vec2),
) {
    wrapped(canvas, at, reach, draw);
}

/// With the automatic throttle, a car accelerates unless it is braked.
pub fn with_throttle(input: Input, assists: Assists) -> Input {
    let is_wanted = assists.auto_throttle && !input.held().contains(Direction::South);
    if is_wanted { input.and_holding(Direction::North) } else { input }
}

/// A car that is driven along a barrier with no steering is steered away from it, as a driver would.
pub fn with_steering(input: Input, race: &Race, id: CarId, assists: Assists) -> Input {
    /// In degrees from the road's direction. Further round than this, the driver means something else.
    const ANGLES: Range<f64> = 2.0..110.0;
    /// From the car's side, in pixels.
    const NEAR: f64 = 4.0;
    let (racer, course) = (race.racer(id), &race.track.course);
    let station = &course.stations[racer.place.station];
    let is_beyond = |place: Place| {
        course.off_centre(place) + RADIUS + NEAR > course.stations[place.station].reach
    };
    let is_at_barrier =
        is_beyond(racer.place) && course.others(racer.place, racer.car.position).all(is_beyond);
    let outward = station.heading.turn_to(racer.car.heading()) * racer.place.aside.signum();
    let is_driving_on = input.axis(Direction::North) > 0 && input.axis(Direction::East) == 0;
    match assists.steer_off_walls && is_driving_on && is_at_barrier && ANGLES.contains(&outward) {
        true if racer.place.aside > 0.0 => input.and_holding(Direction::West),
        true => input.and_holding(Direction::East),
        false => input,
    }
}
