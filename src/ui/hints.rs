//! Key hints: keycaps, and what they do.

use glam::{Vec2, vec2};

use super::{
    input::Cap,
    layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
};
use crate::gfx::{
    Canvas, Rect, Style, icons,
    palette::{GROUND, INK, MUTED, OUTLINE},
    rect,
};

pub const CAP_HEIGHT: f32 = 24.0;
/// The height of a row that holds one hint.
pub const ROW_HEIGHT: f32 = CAP_HEIGHT + space::SMALL;
const CAP_STYLE: Style = Style::heavy(font::LABEL, INK).centred();
const HINT_STYLE: Style = Style::body(font::SMALL, MUTED);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    pub caps: Vec<Cap>,
    pub label: String,
}

pub fn cap_width(canvas: &Canvas, cap: &Cap) -> f32 {
    match cap {
        Cap::Arrow(_) => CAP_HEIGHT,
        Cap::Named(name) => (canvas.text_width(name, CAP_STYLE) + space::MEDIUM).max(CAP_HEIGHT),
        Cap::Text(text) => (canvas.text_width(text, CAP_STYLE) + space::MEDIUM).max(CAP_HEIGHT),
    }
}

fn caps_width(canvas: &Canvas, caps: &[Cap]) -> f32 {
    caps.iter().map(|cap| cap_width(canvas, cap) + space::TIGHT).sum::<f32>() - space::TIGHT
}

/// A row of keys, from `left` rightwards.
fn keycaps(canvas: &mut Canvas, caps: &[Cap], mut left: Vec2) {
    for cap in caps {
        let area = rect(left.x, left.y - CAP_HEIGHT / 2.0, cap_width(canvas, cap), CAP_HEIGHT);
        canvas.plate(area.offset(Vec2::Y * stroke::PLAIN), radius::KEY, GROUND);
        canvas.plate(area, radius::KEY, OUTLINE);
        match cap {
            Cap::Arrow(arrow) => {
                let stamp = icons::ARROW.sized(font::LABEL).tinted(INK);
                canvas.stamp(area.center(), stamp.pointing(arrow.unit().as_vec2()));
            }
            Cap::Named(name) => _ = canvas.text(name, area.center(), CAP_STYLE),
            Cap::Text(text) => _ = canvas.text(text, area.center(), CAP_STYLE),
        }
        left.x += area.w + space::TIGHT;
    }
}

/// Draws keys at the right of `area`, and returns the rest of it.
pub fn caps_at_right(canvas: &mut Canvas, caps: &[Cap], area: Rect) -> Rect {
    let [rest, keys] = area.columns([REST, Fixed(caps_width(canvas, caps))], space::SMALL);
    keycaps(canvas, caps, vec2(keys.x, keys.center().y));
    rest
}

/// Keys alone, in the middle of `area`.
pub fn caps(canvas: &mut Canvas, caps: &[Cap], area: Rect) {
    keycaps(canvas, caps, area.center() - Vec2::X * caps_width(canvas, caps) / 2.0);
}

fn hint_width(canvas: &Canvas, hint: &Hint) -> f32 {
    caps_width(canvas, &hint.caps) + space::SMALL + canvas.text_width(&hint.label, HINT_STYLE)
}

fn line_width(canvas: &Canvas, hints: &[Hint]) -> f32 {
    hints.iter().map(|hint| hint_width(canvas, hint) + space::WIDE).sum::<f32>() - space::WIDE
}

/// Side by side, in the middle of `area`.
pub fn line(canvas: &mut Canvas, hints: &[Hint], area: Rect) {
    let mut left = area.center() - Vec2::X * line_width(canvas, hints) / 2.0;
    for hint in hints {
        keycaps(canvas, &hint.caps, left);
        let label = left + Vec2::X * (caps_width(canvas, &hint.caps) + space::SMALL);
        canvas.text(&hint.label, label, HINT_STYLE);
        left.x += hint_width(canvas, hint) + space::WIDE;
    }
}

/// Side by side at the right of `area`. Returns the rest of it.
pub fn line_at_right(canvas: &mut Canvas, hints: &[Hint], area: Rect) -> Rect {
    let [rest, own] = area.columns([REST, Fixed(line_width(canvas, hints))], space::WIDE);
    line(canvas, hints, own);
    rest
}

/// One above another at the bottom of `area`, with the labels at the left and the keys at the right.
pub fn column(canvas: &mut Canvas, hints: &[Hint], area: Rect) {
    let [_, own] = area.rows([REST, Fixed(ROW_HEIGHT * hints.len() as f32)], space::NONE);
    for (hint, row) in hints.iter().zip(own.stack(ROW_HEIGHT, space::NONE)) {
        let rest = caps_at_right(canvas, &hint.caps, row);
        canvas.label(&hint.label, rest, HINT_STYLE);
    }
}
