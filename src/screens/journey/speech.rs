//! A rival's portrait, and their words in a bubble.

use glam::vec2;

use crate::{
    games::journey::Speech,
    gfx::{
        Canvas, Rect, Style,
        palette::{GROUND, INK, PINK},
    },
    ui::layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
};

pub const HEIGHT: f32 = 64.0;

pub fn draw(canvas: &mut Canvas, Speech { who, words }: &Speech, area: Rect) {
    let style = Style::heavy(font::SMALL, GROUND).centred();
    let width = (canvas.text_width(words, style) + space::HUGE).min(area.w - area.h - space::LARGE);
    let [portrait, bubble] = area
        .middle(vec2(area.h + space::LARGE + width, area.h))
        .columns([Fixed(area.h), REST], space::LARGE);
    canvas.disc(portrait.center(), portrait.h / 2.0, GROUND);
    canvas.ring(portrait.center(), portrait.h / 2.0, stroke::PLAIN, PINK);
    who.portrait.draw(canvas, portrait.middle(0.86 * portrait.size()));
    let (bubble, root) =
        (bubble.middle(vec2(bubble.w, 40.0)), vec2(bubble.x + 1.0, bubble.center().y));
    canvas.plate(bubble, radius::BUTTON, INK);
    canvas.polygon(
        &[vec2(-12.0, 0.0), vec2(0.0, -8.0), vec2(0.0, 8.0)].map(|corner| root + corner),
        INK,
    );
    canvas.label(words, bubble.padded_across(space::SMALL), style);
}
