//! Small things that drift through the scene. They keep off the maze, where they would pass for food.

use glam::{Vec2, vec2};

use crate::{
    gfx::{Canvas, Color, Rect, Sprite, towards},
    sim::{Rng, Seed},
};

/// Most are out of sight at any time.
const COUNT: usize = 56;
/// A mote fades over this distance as it nears what it keeps off.
const FADE: f32 = 14.0;

#[derive(Clone, Copy)]
pub enum Motion {
    Twinkling,
    Floating,
    Tumbling,
    Flapping,
    Wandering,
}

pub struct Motes {
    pub sprite: Sprite,
    pub size: f32,
    pub color: Color,
    /// Each second.
    pub drift: Vec2,
    pub motion: Motion,
}

impl Motes {
    pub fn draw(&self, canvas: &mut Canvas, whole: Rect, covered: &[Rect], time: f32) {
        let mut rng = Rng::new(Seed(2));
        for _ in 0..COUNT {
            let [x, y, nearness, phase] = [(); 4].map(|()| rng.between(0.0, 1.0) as f32);
            let (scale, clock) =
                (0.55 + 0.45 * nearness, time * (0.8 + 0.4 * phase) + 60.0 * phase);
            let stamp = self.sprite.sized(self.size).scaled(scale);
            let (sway, blink) = (Vec2::X * 10.0 * (1.3 * clock).sin(), (2.2 * clock).sin().abs());
            let (offset, light, stamp) = match self.motion {
                Motion::Twinkling => (Vec2::ZERO, blink, stamp),
                Motion::Floating => (sway, 0.85, stamp),
                Motion::Tumbling => (sway, 0.85, stamp.pointing(towards(70.0 * clock))),
                Motion::Flapping => (
                    sway.perp(),
                    1.0,
                    stamp.stretched(vec2(1.0, 0.85 + 0.3 * (14.0 * clock).sin())),
                ),
                Motion::Wandering => (2.0 * sway + Vec2::Y * 16.0 * clock.cos(), blink, stamp),
            };
            let travelled = vec2(x, y) * whole.size() + self.drift * scale * time + offset;
            let at = whole.point() + travelled.rem_euclid(whole.size());
            let gap = covered.iter().map(|&area| distance(at, area)).fold(f32::MAX, f32::min);
            canvas.faded((gap - self.size / 2.0) / FADE, |canvas| {
                canvas.stamp(at, stamp.tinted(self.color.faded(light * scale)))
            });
        }
    }
}

fn distance(at: Vec2, area: Rect) -> f32 {
    ((at - area.center()).abs() - area.size() / 2.0).max_element()
}
