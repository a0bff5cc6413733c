//! Each car's place lap by lap, as a line that ends level with its row of the table.

use glam::{Vec2, vec2};

use super::table;
use crate::{
    games::{
        Choice,
        car::{messages::CarMsg, palette::livery},
    },
    gfx::{
        Canvas, Rect, Style, centred,
        palette::{GROUND, MUTED, RAISED},
    },
    sim::driving::{CarId, Race},
    ui::{
        Decor, Page, Picture,
        layout::{Split, font, radius, space, stroke},
        messages::Messages,
    },
};

/// Each change of place is an S-bend of this many strokes.
const STROKES: usize = 8;

pub fn add(page: &mut Page<Choice>, text: &Messages, race: &Race, area: Rect) {
    let (heading, laps) = (table::rows(area).0, race.chart.places(race.order()[0]).count() - 1);
    // With many laps, only some are numbered.
    for lap in (0..=laps).step_by(laps / 7 + 1) {
        let words = if lap == 0 { text[CarMsg::Grid].to_owned() } else { lap.to_string() };
        let label = centred(
            vec2(column(area, lap, laps), heading.center().y),
            vec2(2.0 * space::HUGE, heading.h),
        );
        page.text(words, label, Style::label(font::LABEL, MUTED).centred());
    }
    let race = race.clone();
    let picture =
        Picture::new(race.checksum(), move |canvas, area| draw(canvas, &race, laps, area));
    page.decor.push(Decor::Picture { area, picture });
}

fn column(area: Rect, lap: usize, laps: usize) -> f32 {
    let inside = area.padded_across(space::HUGE);
    inside.x + inside.w * lap as f32 / laps.max(1) as f32
}

fn draw(canvas: &mut Canvas, race: &Race, laps: usize, area: Rect) {
    let rows: Vec<Rect> = table::rows(area).1.take(race.options.cars).collect();
    let plot = Rect { h: rows[rows.len() - 1].bottom() - rows[0].y, ..rows[0] };
    canvas.plate(plot, radius::ROW, GROUND);
    for x in (0..=laps).map(|lap| column(area, lap, laps)) {
        canvas.path(&[vec2(x, plot.y), vec2(x, plot.bottom())], stroke::FINE, RAISED);
    }
    // People's lines go on top.
    for id in (0..race.options.cars).rev().map(CarId) {
        let stop =
            |(lap, place): (usize, usize)| vec2(column(area, lap, laps), rows[place].center().y);
        let stops: Vec<Vec2> = race.chart.places(id).enumerate().map(stop).collect();
        let bend = |[from, to]: [Vec2; 2]| {
            (0..STROKES).map(move |step| {
                let share = step as f32 / STROKES as f32;
                from + (to - from) * vec2(share, share * share * (3.0 - 2.0 * share))
            })
        };
        let line: Vec<Vec2> =
            stops.array_windows().copied().flat_map(bend).chain(stops.last().copied()).collect();
        let (color, width) =
            (livery(canvas.look, race, id), if race.is_person(id) { 6.0 } else { 2.5 });
        canvas.path(&line, width, color);
        stops.iter().for_each(|&at| canvas.disc(at, width + 1.5, color));
    }
}
