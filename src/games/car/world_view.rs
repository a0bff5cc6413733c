//! The world on the screen, with strips of its far side beyond each edge.

use crate::gfx::{Canvas, LAYOUT, Rect, View, palette::GROUND};

/// Both of the world's sides are a whole number of these.
const WORLD_UNIT: f32 = 80.0;
/// Next to the layout, and at the window's top and bottom.
const MARGIN_DIMMING: [f32; 2] = [0.58, 0.85];

/// `draw` works in the world's units, inside `field`.
pub fn look(canvas: &mut Canvas, view: View, field: Rect, draw: impl FnOnce(&mut Canvas)) {
    let view = snapped(canvas, view, field);
    canvas.clipped(field, |canvas| canvas.viewed(view, draw));
}

/// It puts the world on whole pixels, so that copies of it meet exactly.
fn snapped(canvas: &Canvas, view: View, field: Rect) -> View {
    let (window, middle) = (canvas.view(), field.center());
    let scale = (view.scale * window.scale * WORLD_UNIT).floor().max(1.0) / WORLD_UNIT;
    let origin = (window.apply(middle) - view.undo(middle) * scale).round();
    View { origin: window.undo(origin), scale: scale / window.scale }
}

/// For a backdrop. `tile` lays the world in `field`, and it goes on, fading, in whatever room the
/// window has beyond the layout.
pub fn fill_window(canvas: &mut Canvas, view: View, field: Rect, tile: &dyn Fn(&mut Canvas)) {
    let view = snapped(canvas, view, field);
    canvas.edge_to_edge(|canvas| canvas.viewed(view, tile));
    let parts = LAYOUT.around(field).into_iter();
    parts.filter(|part| part.overlaps(LAYOUT)).for_each(|part| canvas.rect(part, GROUND));
    dim_margins(canvas);
}

/// All of the window that lies beyond the layout.
pub fn dim_margins(canvas: &mut Canvas) {
    canvas.edge_to_edge(|canvas| {
        let [near, far] = MARGIN_DIMMING.map(|dimming| GROUND.faded(dimming));
        let shades = [[far, near], [near, far], [near; 2], [near; 2]];
        for (margin, [top, bottom]) in canvas.visible().around(LAYOUT).into_iter().zip(shades) {
            if margin.size().min_element() >= canvas.pixel() / 2.0 {
                canvas.gradient(margin, top, bottom);
            }
        }
    });
}
