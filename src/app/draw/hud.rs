//! Pieces that both games put around play: key hints, figures and prompts.

use glam::{Vec2, vec2};

use super::{
    Canvas, Color, Sprite, Style,
    palette::{AMBER, BLUE, GROUND, INK, MUTED, OUTLINE, PANEL, RAISED},
};
use crate::app::{
    geometry::{Rect, centred, ease_out, rect},
    input::Cap,
    messages::Msg,
    screens::{
        Hold, Mode, Shell,
        page::{CAPTION, Form, Hint},
    },
};

const CAP_HEIGHT: f32 = 24.0;
const CAP_GAP: f32 = 3.0;
const HINT_GAP: f32 = 24.0;
/// The longest prompt, and a car's length around it.
const PROMPT_ROOM: Vec2 = vec2(560.0, 120.0);
const CAP_STYLE: Style = Style::heavy(14.0, INK).centred();
const HINT_STYLE: Style = Style::body(17.0, MUTED);

fn cap_width(canvas: &Canvas, cap: &Cap) -> f32 {
    match cap {
        Cap::Arrow(_) => CAP_HEIGHT,
        Cap::Named(name) => (canvas.text_width(name, CAP_STYLE) + 14.0).max(CAP_HEIGHT),
    }
}

fn caps_width(canvas: &Canvas, caps: &[Cap]) -> f32 {
    caps.iter().map(|cap| cap_width(canvas, cap) + CAP_GAP).sum()
}

/// A row of keys, from `left` rightwards.
fn keycaps(canvas: &mut Canvas, caps: &[Cap], mut left: Vec2) {
    for cap in caps {
        let area = rect(left.x, left.y - CAP_HEIGHT / 2.0, cap_width(canvas, cap), CAP_HEIGHT);
        canvas.plate(area.offset(Vec2::Y * 2.0), 6.0, GROUND);
        canvas.plate(area, 6.0, OUTLINE);
        match cap {
            Cap::Arrow(arrow) => canvas.stamp(
                area.center(),
                Sprite::Arrow.sized(13.0).tinted(INK).pointing(arrow.unit().as_vec2()),
            ),
            Cap::Named(name) => drop(canvas.text(name, area.center(), CAP_STYLE)),
        }
        left.x += area.w + CAP_GAP;
    }
}

fn hint_width(canvas: &Canvas, hint: &Hint) -> f32 {
    caps_width(canvas, &hint.caps) + 5.0 + canvas.text_width(&hint.label, HINT_STYLE) + HINT_GAP
}

pub fn hint_line_width(canvas: &Canvas, hints: &[Hint]) -> f32 {
    hints.iter().map(|hint| hint_width(canvas, hint)).sum::<f32>() - HINT_GAP
}

/// Hints side by side, centred on `centre`.
pub fn hint_line(canvas: &mut Canvas, hints: &[Hint], centre: Vec2) {
    let mut left = centre - Vec2::X * hint_line_width(canvas, hints) / 2.0;
    for hint in hints {
        keycaps(canvas, &hint.caps, left);
        canvas.text(
            &hint.label,
            left + Vec2::X * (caps_width(canvas, &hint.caps) + 5.0),
            HINT_STYLE,
        );
        left.x += hint_width(canvas, hint);
    }
}

/// A row of keys that ends at `right`. Returns its width.
pub fn keycaps_leftwards(canvas: &mut Canvas, caps: &[Cap], right: Vec2) -> f32 {
    let width = caps_width(canvas, caps) - CAP_GAP;
    keycaps(canvas, caps, right - Vec2::X * width);
    width
}

/// The label at the left of `row`, and the keys at its right.
pub fn hint_row(canvas: &mut Canvas, hint: &Hint, row: Rect) {
    let width = keycaps_leftwards(canvas, &hint.caps, vec2(row.right(), row.center().y));
    canvas.text(&hint.label, vec2(row.x, row.center().y), HINT_STYLE.within(row.w - width - 6.0));
}

pub fn frame_rate(canvas: &mut Canvas, shell: &Shell) {
    if shell.settings().show_frame_rate {
        let area = rect(1206.0, 698.0, 72.0, 20.0);
        canvas.plate(area, 6.0, GROUND);
        canvas.text(
            &format!("{} fps", shell.frames.per_second),
            area.center(),
            Style::body(15.0, INK).centred(),
        );
    }
}

pub fn panel(canvas: &mut Canvas, area: Rect) {
    canvas.plate(area, 16.0, PANEL);
    canvas.border(area, 16.0, 1.5, RAISED);
}

/// One line of text on a dark pill, readable over anything.
pub fn pill(canvas: &mut Canvas, text: &str, centre: Vec2, color: Color) {
    let style = Style::body(20.0, INK).centred().within(1160.0);
    let area = centred(centre, vec2(canvas.text_width(text, style) + 44.0, 44.0));
    canvas.plate(area, 22.0, GROUND);
    canvas.border(area, 22.0, 2.0, color);
    canvas.text(text, centre, style);
}

/// `players` is where each person's car or chomper is, which the prompt keeps clear of.
pub fn hold_prompt(canvas: &mut Canvas, shell: &Shell, players: &[Vec2]) {
    let (message, appeared) = match shell.session().hold {
        _ if shell.editor().is_some() => return,
        _ if shell.is_rewinding() => (Msg::Rewinding, 1.0),
        Some(Hold::ForArrow) => (
            Msg::PressArrow,
            shell.arrival.map_or(1.0, |arrival| (shell.now - arrival.at).as_secs_f32()),
        ),
        Some(Hold::ForAnyKey) => (Msg::PressAnyKey, 1.0),
        None => return,
    };
    let usual = if shell.mode == Mode::Maze && !shell.is_rewinding() { 404.0 } else { 600.0 };
    let is_clear = |&height: &f32| {
        let area = centred(vec2(640.0, height), PROMPT_ROOM);
        shell.is_rewinding() || !players.iter().any(|&player| area.contains(player))
    };
    let height = [usual, 160.0, 320.0].into_iter().find(is_clear).unwrap_or(usual);
    let entrance = ease_out(appeared / 0.25);
    canvas.faded(entrance, |canvas| {
        pill(canvas, &shell.text[message], vec2(640.0, height + 10.0 * (1.0 - entrance)), AMBER)
    });
}

pub fn toast(canvas: &mut Canvas, shell: &Shell) {
    if let Some(toast) = &shell.toast {
        let age = (shell.now - toast.shown).as_secs_f32();
        // On a full screen of choices, it takes the caption's place.
        let height = if shell.menu().is_some_and(|open| open.page.form == Form::Screen) {
            CAPTION.y
        } else {
            100.0
        };
        let presence = ease_out(age.min(toast.length.as_secs_f32() - age) / 0.25);
        canvas.faded(presence, |canvas| {
            pill(canvas, &toast.text, vec2(640.0, height - 16.0 * (1.0 - presence)), BLUE)
        });
    }
}
