//! A push that springs back, for a car that is knocked and for the screen.

use glam::Vec2;

use crate::{
    gfx::{spent, towards},
    sim::Ticks,
};

pub const RECOIL_LIFE: Ticks = Ticks(14);
pub const SHAKE_LIFE: Ticks = Ticks(16);

#[derive(Clone, Copy, Default)]
pub struct Jolt {
    pub by: Vec2,
    pub left: Ticks,
}

impl Jolt {
    pub fn offset(self, life: Ticks, swings: f32, blend: f32) -> Vec2 {
        let spent = spent(life.since(self.left), life, blend).min(1.0);
        self.by * (1.0 - spent).powi(2) * towards(180.0 * swings * spent).x
    }

    /// How much a car is squashed, and how far it is knocked aside.
    pub fn recoil(self, blend: f32) -> (f32, Vec2) {
        let offset = self.offset(RECOIL_LIFE, 2.5, blend);
        (0.035 * offset.dot(self.by.normalize_or_zero()), offset)
    }
}
