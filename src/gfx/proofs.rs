//! For tests: each line of text as it was drawn, and how well it can be read.

use glam::{Vec2, Vec3, vec2};

use super::{Canvas, Color, Rect, View, centred, frame::Pass};

/// One line of text, in pixels.
#[derive(Debug)]
pub struct Writing {
    pub text: String,
    pub area: Rect,
    pub color: Color,
    /// How much of the frame had been drawn before it.
    indices_before: usize,
}

pub(super) fn note_writing(canvas: &mut Canvas, text: &str, area: Rect, color: Color) {
    // What rides on something in a scrolling world may pass out of sight.
    let (size, view) = (canvas.frame.size.as_vec2(), canvas.view());
    let is_in_sight = canvas.visible().encloses(area)
        && centred(size / 2.0, size).encloses(view.apply_rect(area));
    let is_leaving = view.scale != View::of_window(size).scale && !is_in_sight;
    if !text.is_empty() && !canvas.is_thumbnail() && !is_leaving {
        canvas.writing.push(Writing {
            text: text.to_owned(),
            area: canvas.view().apply_rect(centred(area.center(), area.size() * vec2(1.0, 0.8))),
            color: canvas.look.adjust(color),
            indices_before: canvas.frame.indices.len(),
        });
    }
}

/// The shapes under a piece of writing, blended as the GPU would.
pub fn ground_under(canvas: &Canvas, writing: &Writing) -> Vec3 {
    let (frame, at) = (&canvas.frame, writing.area.center() + 0.01);
    let mut color = Vec3::from_slice(&frame.ground.fractions());
    // A tile has pixels of its own, and nothing but its own letters is written straight onto it.
    let holds_it = |pass: &&Pass| {
        pass.batches.iter().any(|batch| batch.indices.contains(&writing.indices_before))
    };
    let size = frame.passes.iter().find(holds_it).and_then(|pass| pass.size);
    let passes = frame.passes.iter().filter(|pass| pass.size == size);
    let batches = passes.flat_map(|pass| &pass.batches).filter(|batch| batch.clip.contains(at));
    for triangle in batches.flat_map(|batch| {
        frame.indices[..writing.indices_before]
            .get(batch.indices.start..batch.indices.end.min(writing.indices_before))
            .unwrap_or_default()
            .chunks(3)
    }) {
        let vertices = [0, 1, 2].map(|corner| frame.vertices[triangle[corner] as usize]);
        let [a, b, c] = vertices.map(|vertex| Vec2::from(vertex.pixel) - at);
        let weights =
            Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)) / (b - a).perp_dot(c - a);
        if weights.cmpge(Vec3::ZERO).all() && weights.is_finite() {
            let paint: glam::Vec4 = (0..3)
                .map(|corner| {
                    glam::Vec4::from(vertices[corner].color.map(f32::from)) * weights[corner]
                        / 255.0
                })
                .sum();
            // Of the sprites, only a plain disc ever stands behind writing.
            let is_shape = Vec2::from(vertices[0].texel) == canvas.atlas.white()
                || (b - a).length().min((c - b).length()) > 18.0 && writing.text.len() == 1;
            color = if is_shape { paint.truncate() + color * (1.0 - paint.w) } else { color };
        }
    }
    color
}

pub fn linear(color: Vec3) -> Vec3 {
    Vec3::from(color.to_array().map(|channel| {
        if channel > 0.04045 { ((channel + 0.055) / 1.055).powf(2.4) } else { channel / 12.92 }
    }))
}

/// As the Web Content Accessibility Guidelines define it.
pub fn contrast(a: Vec3, b: Vec3) -> f32 {
    let [a, b] = [a, b].map(|color| linear(color).dot(Vec3::new(0.2126, 0.7152, 0.0722)) + 0.05);
    a.max(b) / a.min(b)
}
