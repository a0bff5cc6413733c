//! The world on the screen, with strips of its far side beyond each edge.

use crate::gfx::{
    Canvas, LAYOUT, Rect, View, grown,
    palette::{GROUND, INK},
};

/// Both of the world's sides are a whole number of these.
const WORLD_UNIT: f32 = 80.0;

/// `draw` works in the world's units, inside `field`. The world is put on whole pixels, so that
/// copies of it meet exactly.
pub fn look(canvas: &mut Canvas, view: View, field: Rect, draw: impl FnOnce(&mut Canvas)) {
    let (window, middle) = (canvas.view(), field.center());
    let scale = (view.scale * window.scale * WORLD_UNIT).floor().max(1.0) / WORLD_UNIT;
    let origin = (window.apply(middle) - view.undo(middle) * scale).round();
    let snapped = View { origin: window.undo(origin), scale: scale / window.scale };
    canvas.clipped(field, |canvas| canvas.viewed(snapped, draw));
}

pub fn dim_strips(canvas: &mut Canvas, dimming: f32) {
    for strip in grown(canvas.visible(), 2.0).around(LAYOUT) {
        canvas.rect(strip, GROUND.faded(dimming));
    }
    canvas.border(grown(LAYOUT, 1.0), 2.0, 1.5, INK.faded(0.35));
}
