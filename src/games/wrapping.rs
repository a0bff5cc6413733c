//! Drawing in a world whose opposite edges meet, and whose far side shows in a strip beyond each.

use glam::{DVec2, Vec2};

use crate::{
    gfx::{
        Canvas, Rect, grown,
        palette::{GROUND, INK},
    },
    sim::driving::Torus,
};

/// How a thing grows faint as its centre leaves the world, so that it is not taken to be in two places.
#[derive(Clone, Copy)]
pub struct Fade {
    /// The distances beyond the edge at which it begins and ends.
    pub span: [f32; 2],
    pub dimming: f32,
}

impl Fade {
    pub const NONE: Self = Self { span: [0.0, 1.0], dimming: 0.0 };
}

/// Calls `draw` for each place in view where something of this reach shows.
pub fn wrapped(
    canvas: &mut Canvas,
    torus: Torus,
    Fade { span: [from, to], dimming }: Fade,
    at: Vec2,
    reach: f32,
    draw: &mut dyn FnMut(&mut Canvas, Vec2),
) {
    let seen = canvas.visible();
    let corners = [seen.point(), seen.point() + seen.size()].map(|corner| corner.as_dvec2());
    for piece in torus.seams().pieces_within(corners, at.as_dvec2(), DVec2::splat(reach.into())) {
        let beyond = (-piece).max(piece - torus.size()).max_element() as f32;
        let depth = ((beyond - from) / (to - from)).clamp(0.0, 1.0);
        canvas.faded(1.0 - dimming * depth, |canvas| draw(canvas, piece.as_vec2()));
    }
}

pub fn dim_strips(canvas: &mut Canvas, world: Rect, dimming: f32) {
    for strip in grown(canvas.visible(), 2.0).around(world) {
        canvas.rect(strip, GROUND.faded(dimming));
    }
    canvas.border(grown(world, 1.0), 2.0, 1.5, INK.faded(0.35));
}
