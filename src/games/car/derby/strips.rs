//! The far side of an arena, which shows beyond each edge as a warning of what is coming.

use glam::Vec2;

use crate::{
    games::wrapping::{self, Fade},
    gfx::{Canvas, Placer},
    sim::driving::Torus,
};

/// At least this much of it shows.
pub const WIDTH: f32 = 36.0;
pub const DIMMING: f32 = 0.68;
const FADE: Fade = Fade { span: [0.0, 30.0], dimming: DIMMING };

/// Draws something wherever it shows, and faintly in a strip.
pub fn wrapped(canvas: &mut Canvas, at: Vec2, reach: f32, mut draw: impl FnMut(&mut Canvas, Vec2)) {
    wrapping::wrapped(canvas, Torus::STANDARD, FADE, at, reach, &mut draw);
}

/// Where particles are drawn.
pub const PLACER: Placer = |canvas, at, reach, draw| wrapped(canvas, at, reach, draw);
