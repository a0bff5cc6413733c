//! The far side of an arena, which shows beyond each edge as a warning of what is coming.

use glam::Vec2;

use crate::{
    games::car::cars,
    gfx::{Canvas, LAYOUT, Placer},
};

/// At least this much of it shows.
pub const WIDTH: f32 = 36.0;
pub const DIMMING: f32 = 0.68;
/// A thing is dimmed over this distance, as its centre leaves the world.
const FADE: f32 = 30.0;

/// 0 inside the world, and 1 well into a strip.
fn depth(at: Vec2) -> f32 {
    let outside = ((at - LAYOUT.center()).abs() - LAYOUT.size() / 2.0).max_element();
    (outside / FADE).clamp(0.0, 1.0)
}

/// Draws something wherever it shows, and faintly in a strip, so that no one is taken to be in two places.
pub fn wrapped(canvas: &mut Canvas, at: Vec2, reach: f32, mut draw: impl FnMut(&mut Canvas, Vec2)) {
    cars::wrapped(canvas, at, reach, |canvas, at| {
        canvas.faded(1.0 - DIMMING * depth(at), |canvas| draw(canvas, at))
    });
}

/// Where particles are drawn.
pub const PLACER: Placer = |canvas, at, reach, draw| wrapped(canvas, at, reach, draw);
