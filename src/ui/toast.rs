//! Short messages over whatever is showing. Each finds a place where it covers no other text.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::{
    ScreenAreas,
    layout::{Split, font, radius, space, stroke},
};
use crate::gfx::{
    Canvas, Color, LAYOUT, Rect, Style, centred, ease_out, grown,
    palette::{BLUE, GROUND, INK},
};

const FADE: Duration = Duration::from_millis(250);
const STYLE: Style = Style::body(font::BODY, INK).centred();
const PADDING: Vec2 = vec2(space::WIDE, space::SMALL);
/// A long message is wrapped to the narrower of these if the wider fits nowhere.
const WIDTHS: [f32; 2] = [1112.0, 600.0];
const MAX_LINES: usize = 5;

pub struct Toast {
    pub text: String,
    shown: Duration,
}

impl Toast {
    pub fn new(text: String, now: Duration) -> Self {
        Self { text, shown: now }
    }

    /// Long enough to read.
    fn length(&self) -> Duration {
        Duration::from_millis(1200 + 70 * self.text.len().min(100) as u64)
    }

    pub fn is_over(&self, now: Duration) -> bool {
        now - self.shown > self.length()
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Duration, is_over_page: bool) {
        let age = now - self.shown;
        let presence = ease_out(age.min(self.length().saturating_sub(age)).div_duration_f32(FADE));
        let areas = ScreenAreas::default();
        let height = if is_over_page { areas.caption.center().y } else { areas.body.y };
        canvas.faded(presence, |canvas| notice(canvas, &self.text, height, &[], BLUE));
    }
}

/// Words on a plate, as near to `height` as keeps them off all text and off `obstacles`.
pub fn notice(canvas: &mut Canvas, text: &str, height: f32, obstacles: &[Rect], color: Color) {
    let shapes = WIDTHS.map(|width| {
        let lines = canvas.lines(text, STYLE.within(width), MAX_LINES);
        let widest = lines.iter().map(|line| canvas.text_width(line, STYLE)).fold(0.0, f32::max);
        (
            vec2(widest.min(width), lines.len() as f32 * font::line(STYLE.size)) + 2.0 * PADDING,
            lines,
        )
    });
    let sizes = shapes.each_ref().map(|(size, _)| *size);
    let Some((shape, area)) = clear_place(canvas, &sizes, height, obstacles) else { return };
    let (_, lines) = &shapes[shape];
    canvas.plate(area, radius::DIALOG, GROUND);
    canvas.border(area, radius::DIALOG, stroke::PLAIN, color);
    let inside = grown(area, -PADDING.y).padded_across(space::SMALL);
    for (line, row) in lines.iter().zip(inside.stack(font::line(STYLE.size), space::NONE)) {
        canvas.label(line, row, STYLE);
    }
}

/// Where something of one of these sizes covers no text and no obstacle, as near to `height` as can
/// be. Also returns which size that is.
pub fn clear_place(
    canvas: &Canvas,
    sizes: &[Vec2],
    height: f32,
    obstacles: &[Rect],
) -> Option<(usize, Rect)> {
    let steps = (0..(LAYOUT.h / space::SMALL) as u32).map(|step| step as f32 * space::SMALL);
    let heights = steps.flat_map(|distance| [height + distance, height - distance]);
    let places = heights.flat_map(|y| {
        sizes.iter().map(move |&size| centred(vec2(LAYOUT.center().x, y), size)).enumerate()
    });
    let mut places =
        places.filter(|(_, area)| area.y >= 0.0 && area.bottom() <= LAYOUT.h).peekable();
    let first = places.peek().copied();
    let is_clear = |area: Rect| {
        !canvas.has_text_in(area) && !obstacles.iter().any(|obstacle| obstacle.overlaps(area))
    };
    places.find(|&(_, area)| is_clear(area)).or(first)
}
