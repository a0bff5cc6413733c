//! The Journey's card in the pickers.

use glam::vec2;

use super::{JourneyMsg, Progress, regions, stars};
use crate::{
    games::{GAMES, Resources},
    gfx::{
        Canvas, Rect,
        palette::{AMBER, GROUND, INK, RAISED},
    },
    ui::{
        Card, Picture,
        layout::{Split, space},
    },
};

pub fn card(Resources { text, profile }: Resources<'_>) -> Card {
    let progress = Progress::of(&profile.records);
    let note = format!("{} / {}", progress.total(), progress.most());
    let picture = Picture::new("journey", draw_emblem);
    let about = match progress.total() {
        0 => text[JourneyMsg::AboutJourney].to_owned(),
        _ => text.fill(JourneyMsg::AboutNextStop, [("name", progress.next().name(text).into())]),
    };
    Card { note, ..Card::new(picture, &text[JourneyMsg::Journey], &about) }
}

/// A road through every region's colour, with each game's body on it.
fn draw_emblem(canvas: &mut Canvas, area: Rect) {
    let (regions, size) = (regions(), 0.27 * area.h);
    let place = |share: f32| {
        vec2(
            area.x + share * area.w,
            area.center().y + area.h * (0.14 + 0.14 * (7.5 * share).sin()),
        )
    };
    for (region, band) in regions.iter().zip(area.grid(regions.len(), 1, space::NONE)) {
        canvas.gradient(band, GROUND, GROUND.mix(region.color(), 0.5));
    }
    let path = Vec::from_iter((0..=32u8).map(|step| place(f32::from(step) / 32.0)));
    canvas.clipped(area, |canvas| {
        canvas.path(&path, 0.62 * size, INK);
        canvas.path(&path, 0.5 * size, RAISED);
        canvas.path(&path, 0.1 * size, AMBER);
    });
    for (index, game) in GAMES.iter().enumerate() {
        let at = place((index + 1) as f32 / (GAMES.len() + 1) as f32);
        canvas.disc(at, 0.66 * size, AMBER);
        canvas.disc(at, 0.58 * size, RAISED);
        game.draw_body(canvas, at, 0.9 * size, canvas.look.player(0));
    }
    for side in [-1.0_f32, 1.0, 0.0] {
        let at = vec2(area.center().x + side * size, area.y + size * (0.7 + 0.16 * side.abs()));
        canvas.stamp(at, stars::stamp(true, size * (1.2 - 0.25 * side.abs())));
    }
}
