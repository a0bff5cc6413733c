//! The car game: what free drive and races have in common.

pub mod furniture;
mod markings;
pub mod paddock;
pub mod race;
pub mod road;
mod scenery;
pub mod themes;
mod timing;

use glam::{DVec2, Vec2};

use super::{Canvas, Color, Sprite, particles};
use crate::{
    app::{
        effects::{Effects, MARK_LIFE},
        geometry::towards,
    },
    sim::driving::{Car, car, torus},
};

/// The sprite's square. The car inside it is 32 px long, with a margin for its shadow.
const CAR_SIZE: f32 = 34.0;

/// Draws something once for each place where it shows on the torus.
pub fn wrapped(canvas: &mut Canvas, at: Vec2, reach: f32, mut draw: impl FnMut(&mut Canvas, Vec2)) {
    for piece in torus::SEAMS.pieces(at.as_dvec2(), DVec2::splat(reach.into())) {
        draw(canvas, piece.as_vec2());
    }
}

/// Where a car is between two ticks.
#[derive(Clone, Copy)]
struct Pose {
    at: Vec2,
    forward: Vec2,
}

impl Pose {
    fn between(before: &Car, now: &Car, blend: f32) -> Self {
        let blend = f64::from(blend);
        let heading = before.heading().get() + before.heading().turn_to(now.heading()) * blend;
        let at =
            torus::shift(before.position, torus::between(before.position, now.position) * blend);
        Self { at: at.as_vec2(), forward: towards(heading as f32) }
    }
}

fn car(canvas: &mut Canvas, pose: Pose, paint: Color) {
    let stamp = Sprite::Car.sized(CAR_SIZE).painted(paint).pointing(pose.forward);
    wrapped(canvas, pose.at, car::REACH.x as f32, |canvas, at| canvas.stamp(at, stamp));
}

fn headlights(canvas: &mut Canvas, pose: Pose) {
    let stamp = Sprite::Beam.sized(84.0).pointing(pose.forward);
    wrapped(canvas, pose.at + pose.forward * 55.0, 60.0, |canvas, at| canvas.stamp(at, stamp));
}

fn tyre_marks(canvas: &mut Canvas, effects: &Effects, color: Color, blend: f32) {
    for mark in &effects.marks {
        let [from, to] = mark.ends;
        let along = torus::between(from.at, to.at).as_vec2();
        let color =
            color.faded(mark.strength * (1.0 - particles::spent(mark.age, MARK_LIFE, blend)));
        wrapped(canvas, from.at.as_vec2(), 38.0, |canvas, at| {
            let (start, end) = (from.across * 11.0, to.across * 11.0);
            canvas.smear(
                [at - start, at + start, at + along + end, at + along - end],
                Sprite::Tyres.sized(22.0).tinted(color),
            );
        });
    }
}

fn sparks(canvas: &mut Canvas, effects: &Effects, blend: f32) {
    for particle in &effects.particles {
        wrapped(canvas, particle.at, particle.size + 8.0, |canvas, at| {
            particles::particle(canvas, particle, at, blend)
        });
    }
}

fn popups(canvas: &mut Canvas, effects: &Effects, blend: f32) {
    for popup in &effects.popups {
        wrapped(canvas, popup.at, 80.0, |canvas, at| particles::popup(canvas, popup, at, blend));
    }
}
