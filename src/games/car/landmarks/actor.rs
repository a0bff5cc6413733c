//! A sprite that moves in a scene. Where it goes, how it turns and how it swells are chosen apart.
//! Lengths are in the scene's units, angles in degrees, and periods in seconds.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::clearing::Clearing;
use crate::gfx::{Color, Sprite, Stamp, towards};

#[derive(Clone, Copy)]
enum Route {
    Stay,
    /// Round an ellipse, which is tilted by an angle.
    Orbit(Vec2, f32),
    /// To a place this far off, where it fades and starts again.
    Travel(Vec2),
    /// There and back, with a rest at each end.
    Shuttle(Vec2),
}

#[derive(Clone, Copy)]
enum Turn {
    /// The sprite's right-hand side leads.
    Ahead,
    /// A figure seen from the side, which stays on its feet and looks the way it goes.
    Upright {
        rock: f32,
    },
    Spin {
        period: f32,
    },
    Sway {
        middle: f32,
        swing: f32,
        period: f32,
    },
}

#[derive(Clone, Copy)]
enum Swell {
    Steady,
    Pulse {
        depth: f32,
        period: f32,
    },
    /// It grows and thins away, like smoke.
    Puff {
        period: f32,
    },
}

#[derive(Clone, Copy)]
pub struct Actor {
    sprite: Sprite,
    pub size: f32,
    at: Vec2,
    /// From the point that it turns about to the middle of the sprite.
    arm: Vec2,
    route: Route,
    /// Of the route. A negative one goes the other way.
    period: f32,
    /// How far it weaves to each side of its route, and how many times in a period.
    weave: (f32, f32),
    turn: Turn,
    swell: Swell,
    /// Seconds by which the first copy is behind the clock, and each other behind the last.
    delay: f32,
    lag: f32,
    pub copies: usize,
    /// The copies take these in turn.
    paints: &'static [u32],
}

pub const fn actor(sprite: Sprite, size: f32, [x, y]: [f32; 2]) -> Actor {
    Actor {
        sprite,
        size,
        at: vec2(x, y),
        arm: Vec2::ZERO,
        route: Route::Stay,
        period: 1.0,
        weave: (0.0, 0.0),
        turn: Turn::Ahead,
        swell: Swell::Steady,
        delay: 0.0,
        lag: 0.0,
        copies: 1,
        paints: &[0xffffff],
    }
}

impl Actor {
    pub const fn orbit(self, radii: [f32; 2], period: f32) -> Self {
        self.tilted_orbit(radii, 0.0, period)
    }

    pub const fn tilted_orbit(self, radii: [f32; 2], tilt: f32, period: f32) -> Self {
        Self { route: Route::Orbit(Vec2::from_array(radii), tilt), period, ..self }
    }

    pub const fn travel(self, by: [f32; 2], period: f32) -> Self {
        Self { route: Route::Travel(Vec2::from_array(by)), period, ..self }
    }

    pub const fn shuttle(self, by: [f32; 2], period: f32) -> Self {
        Self { route: Route::Shuttle(Vec2::from_array(by)), period, ..self }
    }

    pub const fn weave(self, width: f32, times: f32) -> Self {
        Self { weave: (width, times), ..self }
    }

    /// It rocks from foot to foot by this angle.
    pub const fn upright(self, rock: f32) -> Self {
        Self { turn: Turn::Upright { rock }, ..self }
    }

    pub const fn spin(self, period: f32) -> Self {
        Self { turn: Turn::Spin { period }, ..self }
    }

    pub const fn sway(self, middle: f32, swing: f32, period: f32) -> Self {
        Self { turn: Turn::Sway { middle, swing, period }, ..self }
    }

    pub const fn arm(self, arm: [f32; 2]) -> Self {
        Self { arm: Vec2::from_array(arm), ..self }
    }

    pub const fn pulse(self, depth: f32, period: f32) -> Self {
        Self { swell: Swell::Pulse { depth, period }, ..self }
    }

    pub const fn puff(self, period: f32) -> Self {
        Self { swell: Swell::Puff { period }, ..self }
    }

    pub const fn late(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn copies(self, copies: usize, lag: f32) -> Self {
        Self { copies, lag, ..self }
    }

    pub const fn painted(self, paints: &'static [u32]) -> Self {
        Self { paints, ..self }
    }

    /// Each copy as it is at `time`, and where in the world. The first is on top.
    pub fn stamps(&self, clearing: &Clearing, time: f32) -> impl Iterator<Item = (Vec2, Stamp)> {
        (0..self.copies).rev().map(move |copy| {
            let (at, stamp) = self.pose(clearing, time - self.delay - self.lag * copy as f32);
            (at, stamp.painted(Color::hex(self.paints[copy % self.paints.len()])))
        })
    }

    fn pose(&self, clearing: &Clearing, time: f32) -> (Vec2, Stamp) {
        let transform = clearing.transform();
        let (at, heading) = self.place(time);
        let (size, opacity) = self.swelling(time);
        let in_world = |way: Vec2| transform.transform_vector2(way) / clearing.scale;
        let turned =
            |way| (in_world(way), vec2(1.0, if clearing.is_mirrored() { -1.0 } else { 1.0 }));
        let (right, flip) = match self.turn {
            Turn::Ahead => turned(heading),
            Turn::Spin { period } => turned(towards(360.0 * share(time, period))),
            Turn::Sway { middle, swing, period } => {
                turned(towards(middle + swing * wave(time, period)))
            }
            Turn::Upright { rock } => {
                (towards(rock * wave(time, 0.7)), vec2(in_world(heading).x.signum(), 1.0))
            }
        };
        let stamp = (self.sprite.sized(self.size * clearing.scale))
            .pointing(-right.perp())
            .stretched(flip * size)
            .tinted(Color::WHITE.faded(opacity * self.presence(time)));
        let arm = right.rotate(self.arm * flip) * size * clearing.scale;
        (transform.transform_point2(at) + arm, stamp)
    }

    /// Where it is, and the way that it is going.
    fn place(&self, time: f32) -> (Vec2, Vec2) {
        let gone = share(time, self.period);
        let (offset, velocity) = match self.route {
            Route::Stay => (Vec2::ZERO, Vec2::X),
            Route::Orbit(radii, tilt) => {
                let (out, tilt) = (Vec2::from_angle(TAU * gone), towards(tilt));
                (tilt.rotate(out * radii), tilt.rotate(out.perp() * radii) * TAU)
            }
            Route::Travel(by) => (by * gone, by),
            Route::Shuttle(by) => {
                let swing = (-1.15 * (TAU * gone).cos()).clamp(-1.0, 1.0);
                (by * (0.5 + 0.5 * (swing * PI / 2.0).sin()), by)
            }
        };
        let ((width, times), side) = (self.weave, velocity.normalize().perp());
        let (sin, cos) = (TAU * gone * times).sin_cos();
        let heading = (velocity + side * width * TAU * times * cos).normalize();
        (self.at + offset + side * width * sin, heading * self.period.signum())
    }

    /// A traveller fades in and out at the ends of its way.
    fn presence(&self, time: f32) -> f32 {
        let gone = share(time, self.period);
        if matches!(self.route, Route::Travel(_)) {
            (12.0 * gone.min(1.0 - gone)).min(1.0)
        } else {
            1.0
        }
    }

    /// Its size and opacity, each at most 1.
    fn swelling(&self, time: f32) -> (f32, f32) {
        match self.swell {
            Swell::Steady => (1.0, 1.0),
            Swell::Pulse { depth, period } => (1.0 - depth * (0.5 - 0.5 * wave(time, period)), 1.0),
            Swell::Puff { period } => {
                let age = share(time, period);
                (0.3 + 0.7 * age.sqrt(), (8.0 * age).min(1.0 - age * age))
            }
        }
    }
}

/// How far `time` is through a period, from 0 to 1.
fn share(time: f32, period: f32) -> f32 {
    (time / period).rem_euclid(1.0)
}

fn wave(time: f32, period: f32) -> f32 {
    (TAU * share(time, period)).sin()
}
