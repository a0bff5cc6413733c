//! What must hold for the picture on every screen: text that fits, stands clear and can be read.

use glam::{Vec2, Vec3, uvec2, vec2};

use macroquad::miniquad::KeyCode::{Enter, Tab};

use super::*;
use crate::{
    app::{
        geometry::{LAYOUT, Rect, centred, grown},
        screens::{
            Mode,
            page::{Decor, Form},
            tests::{Rig, tour::every_screen},
        },
    },
    store::settings::{Language, Settings},
};

/// One line of text as it was drawn, in pixels.
#[derive(Debug)]
pub struct Writing {
    text: String,
    area: Rect,
    color: Color,
    /// How much of the frame had been drawn before it.
    indices_before: usize,
}

pub fn note_writing(canvas: &mut Canvas, text: &str, centre: Vec2, width: f32, style: &Style) {
    if !text.is_empty() && !canvas.is_thumbnail() {
        let area = canvas.view().apply_rect(centred(centre, vec2(width, style.size * 0.8)));
        canvas.writing.push(Writing {
            text: text.to_owned(),
            area,
            color: canvas.look.adjust(style.color),
            indices_before: canvas.frame.indices.len(),
        });
    }
}

/// The shapes under a piece of writing, blended as the GPU would.
fn ground_under(canvas: &Canvas, writing: &Writing) -> Vec3 {
    let (frame, at) = (&canvas.frame, writing.area.center() + 0.01);
    let mut color = Vec3::from_slice(&frame.ground.fractions());
    let batches =
        frame.passes.iter().flat_map(|pass| &pass.batches).filter(|batch| batch.clip.contains(at));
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

fn check_every_screen(settings: Settings) {
    let (mut canvas, mut faults) = (Canvas::default(), std::collections::BTreeSet::new());
    let mut last_revision = None;
    every_screen(&settings, |shell| {
        // A change of size makes it draw every backdrop again; moving the focus needs only the top layer.
        let revision = shell.menu().map(|open| open.revision);
        let is_whole =
            revision.is_none() || revision != std::mem::replace(&mut last_revision, revision);
        canvas.paint(if is_whole { uvec2(1, 1) } else { uvec2(1280, 720) }, shell.look(), |_| ());
        canvas.writing.clear();
        canvas.paint(uvec2(1280, 720), shell.look(), |canvas| screen(canvas, shell));

        let title = shell
            .menu()
            .filter(|open| matches!(open.page.form, Form::Dialog(_)))
            .map(|open| &open.page.decor[0]);
        let is_title = |writing: &Writing| matches!(title, Some(Decor::Text { at, .. }) if writing.area.contains(*at));
        let shown = &canvas.writing[canvas.writing.iter().rposition(is_title).unwrap_or(0)..];
        for (index, writing) in
            shown.iter().enumerate().filter(|(_, writing)| writing.text != "WRAPAROUND")
        {
            let text = &writing.text;
            faults.extend(
                (text.ends_with('…') || LAYOUT.combine_with(grown(writing.area, -0.1)) != LAYOUT)
                    .then(|| format!("{text:?} overflows")),
            );
            let is_shadow = shown
                .get(index + 1)
                .is_some_and(|next| next.text == *text && next.area.overlaps(&writing.area));
            let ratio = contrast(
                Vec3::from_slice(&writing.color.fractions()),
                ground_under(&canvas, writing),
            );
            faults.extend(
                (is_whole && !is_shadow && ratio < 4.5)
                    .then(|| format!("{text:?} has a contrast of {ratio:.1}")),
            );
            // Single letters ride on cars and roads, under whatever is announced.
            let clashes = shown[..index].iter().filter(|other| {
                other.text != *text
                    && other.text != "WRAPAROUND"
                    && other.text.len().min(text.len()) > 1
                    && other.area.overlaps(&writing.area)
            });
            faults.extend(clashes.map(|other| format!("{text:?} runs into {:?}", other.text)));
        }
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn english_fits_and_can_be_read() {
    check_every_screen(Settings { language: Language::English, ..Settings::default() });
}

#[test]
fn japanese_fits_and_can_be_read() {
    check_every_screen(Settings { language: Language::Japanese, ..Settings::default() });
}

#[test]
fn the_access_settings_keep_text_readable() {
    check_every_screen(Settings {
        language: Language::English,
        color_blind_safe: true,
        high_contrast: true,
        reduced_motion: true,
        ..Settings::default()
    });
}

#[test]
fn the_prompt_to_carry_on_never_hides_the_player() {
    let mut shell = Rig::new(Mode::Car);
    // The first track's grid is just where the prompt usually goes.
    shell.tap(&[Enter, Enter, Enter, Tab, Tab]);
    shell.run(30);
    let mut canvas = Canvas::default();
    canvas.paint(uvec2(1280, 720), shell.look(), |canvas| screen(canvas, &shell));
    let (prompt, car) = (canvas.writing.last().unwrap(), players(&shell.session().game)[0]);
    assert_eq!(prompt.text, "Press an arrow to play");
    assert!((car.y - 600.0).abs() < 30.0 && !grown(prompt.area, 60.0).contains(car));
}
