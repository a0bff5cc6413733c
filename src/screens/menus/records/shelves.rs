//! Lit shelves, with a shadow wherever there is something still to win.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::slot::Slot;
use crate::{
    games::metal,
    gfx::{
        Canvas, Color, Rect, Sprite, Style, icons,
        palette::{AMBER, GROUND, INK, MUTED, OUTLINE, PANEL, RAISED, TEAL},
    },
    ui::{
        Animation, Decor, Picture,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
    },
};

pub const SHADOW: Color = Color::hex(0x3a4678);
const NAME_HEIGHT: f32 = 18.0;
const PLANK_HEIGHT: f32 = 18.0;
const COUNT_WIDTH: f32 = 84.0;
/// A glint crosses the shelves at this many units a second, and each lasts this long.
const GLINT_SPEED: f32 = 600.0;
const GLINT_SECONDS: f32 = 0.6;

pub struct Shelf {
    /// The line above it, for the name of what is on it.
    pub name: Rect,
    /// What stands on it, with its front edge.
    pub room: Rect,
}

/// From the top down, and their picture.
pub fn fit(count: usize, area: Rect) -> (Vec<Shelf>, Decor) {
    let parts = move |area: Rect| {
        area.grid(1, count, space::NONE)
            .map(|own| own.rows([Fixed(NAME_HEIGHT), REST], space::NONE))
    };
    let picture = Picture::new(("shelves", count), move |canvas, area| {
        for [above, plank] in parts(area).map(|[_, room]| above_and_edge(room)) {
            canvas.gradient(above.padded_across(space::TIGHT), GROUND, PANEL);
            canvas.plate(plank, radius::KEY, RAISED);
            canvas.rect(Rect { h: stroke::PLAIN, ..plank.padded_across(space::TIGHT) }, OUTLINE);
        }
    });
    let shelves = parts(area.padded_across(space::TIGHT)).map(|[name, room]| Shelf { name, room });
    (shelves.collect(), Decor::Picture { area, picture })
}

pub fn above_and_edge(room: Rect) -> [Rect; 2] {
    room.rows([REST, Fixed(PLANK_HEIGHT)], space::NONE)
}

/// As the page opens, light runs over all that is gold.
pub fn glints(golds: Vec<Rect>) -> Decor {
    Decor::Animation(Animation::new(move |canvas, seconds| {
        for gold in &golds {
            let at = gold.point() + gold.size() * vec2(0.62, 0.3);
            let age = (seconds - at.element_sum() / GLINT_SPEED) / GLINT_SECONDS;
            for way in [Vec2::X, Vec2::Y].into_iter().filter(|_| (0.0..1.0).contains(&age)) {
                let arm = way * space::LARGE * (age * PI).sin();
                canvas.polygon(
                    &[at - arm, at - arm.perp() / 6.0, at + arm, at + arm.perp() / 6.0],
                    INK,
                );
            }
        }
    }))
}

/// What stands for a slot: its medal or trophy, or a rosette where there is only a best score.
#[derive(Clone, Copy, Hash)]
pub struct Emblem {
    sprite: Sprite,
    /// None while it is still a shadow.
    color: Option<Color>,
}

impl Emblem {
    pub fn of(slot: &Slot) -> Self {
        match &slot.awards {
            Some(awards) => Self { sprite: awards.sprite, color: awards.held.map(metal) },
            None => {
                Self { sprite: icons::ROSETTE, color: (!slot.records.is_empty()).then_some(TEAL) }
            }
        }
    }

    pub fn is_won(self) -> bool {
        self.color.is_some()
    }

    pub fn draw(self, canvas: &mut Canvas, at: Vec2, size: f32) {
        let stamp = self.sprite.sized(size);
        self.color.inspect(|color| canvas.glow(at, 0.75 * size, color.faded(0.3)));
        canvas.stamp(at, self.color.map_or(stamp.tinted(SHADOW), |color| stamp.painted(color)));
    }
}

/// How many there are of each award, the best first, and a bar that they fill.
pub fn tally(counts: Vec<(Sprite, Color, usize)>, all: usize) -> Picture {
    Picture::new((counts.clone(), all), move |canvas, area| {
        let lengths = [Fixed(counts.len() as f32 * COUNT_WIDTH), REST, Fixed(COUNT_WIDTH)];
        let [awards, bar, total] = area.columns(lengths, space::MEDIUM);
        for (&(sprite, color, count), cell) in
            counts.iter().zip(awards.grid(counts.len(), 1, space::NONE))
        {
            let [icon, number] = cell.columns([Fixed(cell.h), REST], space::TIGHT);
            canvas.stamp(icon.center(), sprite.sized(0.85 * icon.h).painted(color));
            canvas.label(&count.to_string(), number, Style::heavy(font::LARGE, INK));
        }
        let won: usize = counts.iter().map(|&(.., count)| count).sum();
        let (bar, mut filled) = (bar.middle(vec2(bar.w, space::MEDIUM)), won);
        canvas.plate(bar, bar.h / 2.0, RAISED);
        for &(_, color, count) in counts.iter().rev().filter(|(.., count)| *count > 0) {
            let width = bar.h.max(bar.w * filled as f32 / all as f32);
            canvas.plate(Rect { w: width, ..bar }, bar.h / 2.0, color);
            filled -= count;
        }
        let style = Style::heavy(font::SMALL, if won == all { AMBER } else { MUTED });
        canvas.label(&format!("{won} / {all}"), total, style.centred());
    })
}
