//! The world on the screen, with strips of its far side beyond each edge.

use crate::gfx::{Canvas, Rect, View};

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
