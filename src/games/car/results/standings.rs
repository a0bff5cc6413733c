//! A cup's table as a row of cars, which move from the last order to the new one.

use glam::Vec2;

use crate::{
    games::{
        Choice, Plan, Resources,
        car::{cars, messages::CarMsg, palette::livery, ways},
    },
    gfx::{
        Rect, Style, ease_out,
        palette::{GROUND, INK, MUTED, RAISED},
    },
    sim::{
        MAX_SEATS,
        driving::{CarId, Race, cup::Standings},
    },
    ui::{
        Animation, Decor, Page,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
    },
};

/// In seconds: how long the old order stands, and how long the cars take to move.
const WAIT: f32 = 0.7;
const MOVE: f32 = 0.8;

pub fn add(
    page: &mut Page<Choice>,
    resources: Resources<'_>,
    plan: &Plan,
    race: &Race,
    area: Rect,
) {
    let (before, now) = (Standings::after(&plan.rounds), ways::standings(plan, race));
    let [label, row] = area.columns([Fixed(2.0 * space::WIDE), REST], space::SMALL);
    page.text(&resources.text[CarMsg::CupTable], label, Style::label(font::LABEL, MUTED));
    let cells: Vec<Rect> = row.grid(MAX_SEATS, 1, space::SMALL).collect();
    let mut chips = Vec::new();
    for (place, (seat, &cell)) in now.order.iter().zip(&cells).enumerate() {
        let [number, chip] = cell.columns([Fixed(space::LARGE), REST], space::TIGHT);
        page.text((place + 1).to_string(), number, Style::heavy(font::SMALL, MUTED).right());
        let was = before.order.iter().position(|other| other == seat).unwrap_or(place);
        let (id, points) =
            (CarId(seat.0), [&before, &now].map(|table| table.points[seat.0] as f32));
        let car = cars::stamp(resources.look(), race, id, cars::CAR_SIZE).pointing(Vec2::X);
        let own_color = race.is_person(id).then(|| livery(resources.look(), race, id));
        chips.push((own_color, chip, cells[was].x - cell.x, points, car));
    }
    // A person's passes over the others.
    chips.sort_by_key(|&(own_color, ..)| own_color.is_some());
    page.decor.push(Decor::Animation(Animation::new(move |canvas, seconds| {
        let moved = ease_out((seconds - WAIT) / MOVE);
        for &(own_color, chip, offset, [old, new], car) in &chips {
            let chip = chip.offset(Vec2::X * offset * (1.0 - moved));
            let [picture, figure] =
                chip.padded_across(space::SMALL).columns([REST, REST], space::NONE);
            canvas.plate(chip, radius::ROW, if own_color.is_some() { GROUND } else { RAISED });
            if let Some(color) = own_color {
                canvas.border(chip, radius::ROW, stroke::PLAIN, color);
            }
            canvas.stamp(picture.center(), car);
            let points = (old + (new - old) * moved).round().to_string();
            canvas.label(
                &points,
                figure,
                Style::heavy(font::LARGE, own_color.unwrap_or(INK)).right(),
            );
        }
    })));
}
