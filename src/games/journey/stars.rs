//! Stars, as every screen of the Journey shows them.

use glam::Vec2;

use super::Mission;
use crate::{
    gfx::{
        Canvas, Color, Rect, Stamp, Style, ease_out,
        palette::{AMBER, INK, MUTED},
        towards,
    },
    sim::STARS,
    ui::{
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
        messages::Messages,
    },
};

crate::gfx::sprites! {
    STAR "journey/star",
    LOCK "journey/lock",
}

/// In seconds: from one star's landing to the next, a star's fall, and the burst that follows it.
const STAR_INTERVAL: f32 = 0.24;
const FALL: f32 = 0.16;
const BURST: f32 = 0.45;
const UNWON: Color = Color::hex(0x56639f);
const RAYS: u16 = 8;

pub fn stamp(is_won: bool, size: f32) -> Stamp {
    STAR.sized(size).painted(if is_won { AMBER } else { UNWON })
}

/// When the `nth` of several stars lands, in seconds.
pub fn landing_time(nth: usize) -> f32 {
    STAR_INTERVAL * (nth + 1) as f32
}

/// A star that landed `age` seconds ago, or is still to land if that is negative.
pub fn draw_landing(canvas: &mut Canvas, at: Vec2, size: f32, age: f32) {
    let star = stamp(true, size);
    if canvas.look.is_calm || age > BURST {
        return canvas.stamp(at, star);
    }
    if age < 0.0 {
        let height = -age / FALL;
        let star = star.scaled(1.0 + 1.8 * height).pointing(towards(-90.0 - 70.0 * height));
        return canvas.stamp(at, star.tinted(Color::WHITE.faded(1.0 - height)));
    }
    let (spent, reach) = (age / BURST, size * (0.45 + 0.55 * ease_out(age / BURST)));
    for ray in 0..RAYS {
        let spark = at + towards(f32::from(ray * 360 / RAYS)) * reach;
        canvas.stamp(spark, star.scaled(0.28 * (1.0 - spent)));
    }
    canvas.stamp(at, star.scaled(1.0 - 0.2 * (1.0 - ease_out(3.0 * spent))));
}

/// What each star takes, side by side, and then their unit and the time limit.
pub fn draw_targets(
    canvas: &mut Canvas,
    mission: &Mission,
    won: usize,
    area: Rect,
    text: &Messages,
) {
    let [targets, terms] = area.columns([Share(3.0), Share(2.0)], space::SMALL);
    canvas.label(&mission.terms(text), terms, Style::body(font::SMALL, MUTED));
    let cells = targets.grid(STARS, 1, space::TIGHT);
    for (star, (target, cell)) in mission.targets(text).iter().zip(cells).enumerate() {
        let [icon, words] = cell.columns([Fixed(cell.h), REST], space::TIGHT);
        canvas.stamp(icon.center(), stamp(star < won, icon.h));
        canvas.label(target, words, Style::heavy(font::BODY, if star < won { MUTED } else { INK }));
    }
}
