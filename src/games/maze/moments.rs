//! A triumph: the picture shakes, rays burst out, and waves of colour run through the walls.

use glam::{Vec2, vec2};

use super::{
    board::TILE,
    wall_lights::{BROAD, Light},
};
use crate::{
    games::Hud,
    gfx::{
        Canvas, Color, ease_out,
        palette::{AMBER, CONFETTI, INK},
        towards,
    },
    sim::{Ticks, maze::Playfield},
};

const RAYS: u32 = 12;
/// Clear of the player, who has their colour.
const RAY_START: f32 = 1.1 * TILE;
/// In a second.
const WAVE_SPEED: f32 = 34.0 * TILE;
/// These two are in seconds.
const WAVE_INTERVAL: f32 = 0.17;
const SHAKE_LASTS: f32 = 0.4;

#[derive(Clone, Copy)]
pub enum Occasion {
    FourthGhost,
    Revival,
    LevelCleared,
}

#[derive(Clone, Copy)]
pub struct Moment {
    occasion: Occasion,
    at: Vec2,
    began: Ticks,
}

impl Moment {
    pub fn new(occasion: Occasion, at: Vec2, began: Ticks) -> Self {
        Self { occasion, at, began }
    }

    /// As long as the pause that the rules make for it, if they make one.
    fn length(self) -> Ticks {
        match self.occasion {
            Occasion::FourthGhost => Ticks(60),
            Occasion::Revival => Ticks(30),
            Occasion::LevelCleared => Ticks(90),
        }
    }

    pub fn is_over(self, now: Ticks) -> bool {
        now.since(self.began) >= self.length()
    }

    /// In seconds.
    pub fn age(self, game: &impl Playfield, hud: &Hud<'_>) -> f32 {
        hud.seconds(game.tick().since(self.began))
    }

    /// Falls from 1 to 0 over its last quarter of a second.
    fn presence(self, age: f32) -> f32 {
        (4.0 * (self.length().as_seconds() as f32 - age)).clamp(0.0, 1.0)
    }

    pub fn shake(self, age: f32) -> Vec2 {
        let force = match self.occasion {
            Occasion::FourthGhost => 10.0,
            Occasion::Revival => 3.0,
            Occasion::LevelCleared => 6.0,
        };
        vec2((age * 71.0).cos(), (age * 53.0).sin()) * force * (1.0 - age / SHAKE_LASTS).max(0.0)
    }

    pub fn lights(self, age: f32) -> Vec<Light> {
        let colors: &[Color] = match self.occasion {
            Occasion::FourthGhost => &[INK, AMBER],
            Occasion::Revival => &[INK],
            Occasion::LevelCleared => &CONFETTI,
        };
        let wave = |(&color, order): (&Color, u8)| Light {
            centre: self.at,
            radius: WAVE_SPEED * (age - WAVE_INTERVAL * f32::from(order)),
            spread: 3.0 * TILE,
            strength: 1.4 * self.presence(age),
            color,
            glow_width: BROAD,
        };
        colors.iter().zip(0..).map(wave).collect()
    }

    pub fn draw_rays(self, canvas: &mut Canvas, age: f32) {
        let (reach, color) = (5.5 * TILE * ease_out(age * 3.0), AMBER.faded(self.presence(age)));
        for ray in 0..RAYS {
            let (angle, first) = ((ray * 360 / RAYS) as f32 + 40.0 * age, canvas.next_vertex());
            canvas.vertex(self.at + towards(angle) * RAY_START, color);
            for side in [-6.0, 6.0] {
                canvas.vertex(
                    self.at + towards(angle + side) * (RAY_START + reach),
                    color.faded(0.0),
                );
            }
            canvas.triangles(first..first + 3);
        }
    }
}
