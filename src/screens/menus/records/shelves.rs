//! How the cabinet looks: lit shelves, with a shadow wherever there is something still to win.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::{
    cabinet::{Cabinet, SHELF_LENGTH, SHELVES_A_SHEET, Spot},
    slot::Slot,
};
use crate::{
    games::metal,
    gfx::{
        Canvas, Color, Rect, Sprite, Style, icons,
        palette::{AMBER, GROUND, INK, MUTED, OUTLINE, PANEL, RAISED, TEAL},
    },
    screens::context::Context,
    sim::Medal,
    ui::{
        Animation, Decor, Picture,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
    },
};

const NAME_HEIGHT: f32 = 18.0;
const PLANK_HEIGHT: f32 = 18.0;
const PIP: f32 = 3.5;
const SHADOW: Color = Color::hex(0x3a4678);
const COUNT_WIDTH: f32 = 84.0;
/// A glint crosses the cabinet at this many units a second, and each lasts this long.
const GLINT_SPEED: f32 = 600.0;
const GLINT_SECONDS: f32 = 0.6;

/// The line for a way's name, and under it what stands on the shelf with the shelf's front edge.
fn shelf_parts(area: Rect, shelf: usize) -> [Rect; 2] {
    let height = area.h / SHELVES_A_SHEET as f32;
    let own = Rect { y: area.y + (shelf % SHELVES_A_SHEET) as f32 * height, h: height, ..area };
    own.rows([Fixed(NAME_HEIGHT), REST], space::NONE)
}

fn above_and_edge(area: Rect) -> [Rect; 2] {
    area.rows([REST, Fixed(PLANK_HEIGHT)], space::NONE)
}

pub fn place_of(Spot { shelf, column, width }: Spot, area: Rect) -> Rect {
    let room = shelf_parts(area, shelf)[1].padded_across(space::TIGHT);
    let pitch = room.w / SHELF_LENGTH as f32;
    Rect { x: room.x + column as f32 * pitch, w: width as f32 * pitch, ..room }
}

/// The shelves of one sheet, with each way's name over its first slot.
pub fn decor(cabinet: &Cabinet, sheet: usize, area: Rect, context: &Context) -> Vec<Decor> {
    let picture = Picture::new("shelves", |canvas, area| {
        for shelf in 0..SHELVES_A_SHEET {
            let [room, plank] = above_and_edge(shelf_parts(area, shelf)[1]);
            canvas.gradient(room.padded_across(space::TIGHT), GROUND, PANEL);
            canvas.plate(plank, radius::KEY, RAISED);
            canvas.rect(Rect { h: stroke::PLAIN, ..plank.padded_across(space::TIGHT) }, OUTLINE);
        }
    });
    let mut decor = vec![Decor::Picture { area, picture }];
    let shown: Vec<_> = cabinet.slots.iter().filter(|(_, spot)| spot.sheet() == sheet).collect();
    for run in shown.chunk_by(|(one, _), (other, _)| one.plan.way == other.plan.way) {
        let (slot, spot) = run[0];
        let width = (run.len() * spot.width).min(SHELF_LENGTH);
        let Rect { x, w, .. } = place_of(Spot { width, ..*spot }, area);
        let line = Rect { x, w, ..shelf_parts(area, spot.shelf)[0] }.padded_across(space::SMALL);
        let text = context.text[slot.plan.way.title].to_owned();
        let style = Style::heavy(font::LABEL, MUTED);
        decor.push(Decor::Text {
            text,
            area: line,
            style: if run.len() == 1 { style.centred() } else { style },
        });
    }
    let golds = shown.iter().filter(|(slot, _)| slot.held() == Some(Medal::Gold));
    decor.push(glints(golds.map(|(_, spot)| above_and_edge(place_of(*spot, area))[0]).collect()));
    decor
}

/// As the page opens, light runs over all that is gold.
fn glints(golds: Vec<Rect>) -> Decor {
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

/// Its emblem on the shelf. The edge has its best, or a pip for each difficulty.
pub fn picture(slot: &Slot) -> Picture {
    let (emblem, grades, figure) =
        (Emblem::of(slot), slot.grades.clone(), slot.figure().map(String::from));
    Picture::new((emblem, grades.clone(), figure.clone()), move |canvas, area| {
        let [above, edge] = above_and_edge(area);
        emblem.draw(canvas, above.center() + Vec2::Y * stroke::PLAIN, above.size().min_element());
        let Some(figure) = &figure else { return };
        if grades.is_empty() {
            canvas.label(
                figure,
                edge.padded_across(stroke::PLAIN),
                Style::heavy(font::LABEL, INK).centred(),
            );
        }
        for (grade, index) in grades.iter().zip(0u8..) {
            let across = f32::from(index) - (grades.len() - 1) as f32 / 2.0;
            canvas.disc(
                edge.center() + vec2(across * 3.0 * PIP, 1.0),
                PIP,
                grade.map_or(SHADOW, metal),
            );
        }
    })
}

/// How many of each metal there are, and a bar that they fill.
pub fn tally(cabinet: &Cabinet) -> Picture {
    let held: Vec<_> =
        cabinet.slots.iter().filter_map(|(slot, _)| Some(slot.awards.as_ref()?.held)).collect();
    let counts: Vec<_> = Medal::VARIANTS
        .iter()
        .map(|&medal| (medal, held.iter().filter(|&&best| best == Some(medal)).count()))
        .collect();
    let (won, all) = (held.iter().flatten().count(), held.len());
    Picture::new((counts.clone(), all), move |canvas, area| {
        let [metals, bar, total] =
            area.columns([Fixed(3.0 * COUNT_WIDTH), REST, Fixed(COUNT_WIDTH)], space::MEDIUM);
        let bar = bar.middle(vec2(bar.w, space::MEDIUM));
        canvas.plate(bar, bar.h / 2.0, RAISED);
        let mut filled = won;
        for (&(medal, count), cell) in
            counts.iter().zip(metals.grid(3, 1, space::NONE).collect::<Vec<_>>()).rev()
        {
            let [icon, number] = cell.columns([Fixed(cell.h), REST], space::TIGHT);
            canvas.stamp(icon.center(), icons::TROPHY.sized(0.85 * icon.h).painted(metal(medal)));
            canvas.label(&count.to_string(), number, Style::heavy(font::LARGE, INK));
            if count > 0 {
                canvas.plate(
                    Rect { w: bar.h.max(bar.w * filled as f32 / all as f32), ..bar },
                    bar.h / 2.0,
                    metal(medal),
                );
            }
            filled -= count;
        }
        let color = if won == all { AMBER } else { MUTED };
        canvas.label(&format!("{won} / {all}"), total, Style::heavy(font::SMALL, color).centred());
    })
}
