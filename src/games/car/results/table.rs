//! The order of a race, with its times and a cup's points.

use glam::Vec2;

use crate::{
    games::{
        Choice, Plan, Resources,
        car::{
            cars,
            messages::CarMsg,
            palette::{driver_name, livery},
            ways,
        },
    },
    gfx::{
        Rect, Style,
        palette::{AMBER, INK, MUTED},
    },
    sim::{
        MAX_SEATS,
        driving::{
            CarId, Race,
            cup::{POINTS, ROUNDS},
        },
    },
    ui::{
        Decor, Page,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
        messages::clock,
    },
};

/// The heading, and a row for each place.
pub fn rows(area: Rect) -> (Rect, impl Iterator<Item = Rect>) {
    let [heading, rows] = area.rows([Fixed(font::line(font::LABEL)), REST], space::TIGHT);
    (heading, rows.grid(1, MAX_SEATS, space::TIGHT))
}

pub fn add_driver(
    page: &mut Page<Choice>,
    resources: Resources<'_>,
    race: &Race,
    id: CarId,
    area: Rect,
) {
    let color = livery(resources.look(), race, id);
    let [car, name] = area.columns([Fixed(area.h), REST], space::MEDIUM);
    page.decor.push(Decor::Stamp {
        at: car.center(),
        stamp: cars::stamp(resources.look(), race, id, car.h).pointing(Vec2::X),
    });
    let ink = if id.0 < race.options.people { color } else { INK };
    page.text(driver_name(resources.text, race, id), name, Style::heavy(font::BODY, ink));
}

pub fn add(
    page: &mut Page<Choice>,
    resources: Resources<'_>,
    race: &Race,
    cup: Option<&Plan>,
    area: Rect,
) {
    let (text, standings) = (resources.text, cup.map(|plan| ways::standings(plan, race)));
    let points_width = Share(if cup.is_some() { 1.0 } else { 0.0 });
    let cells = |row: Rect| {
        row.padded_across(space::LARGE)
            .columns([Fixed(space::WIDE), Share(1.4), REST, REST, points_width], space::MEDIUM)
    };
    let (heading, rows) = rows(area);
    let ([_, _, time, best, points], label) =
        (cells(heading), Style::label(font::LABEL, MUTED).right());
    page.text(&text[CarMsg::Time], time, label);
    page.text(&text[CarMsg::BestLap], best, label);
    if let Some(plan) = cup {
        let round = [("round", (plan.rounds.len() + 1).into()), ("rounds", ROUNDS.into())];
        page.text(text.fill(CarMsg::PointsAfter, round), points, label);
    }
    let winner = race.racer(race.order()[0]).lap.finished.unwrap_or_default();
    for (place, (&id, row)) in race.order().iter().zip(rows).enumerate() {
        let (lap, [number, driver, time, best, points]) = (race.racer(id).lap, cells(row));
        page.decor.push(Decor::Row { area: row, is_lit: id.0 < race.options.people });
        page.text((place + 1).to_string(), number, Style::display(font::LARGE, INK).centred());
        add_driver(page, resources, race, id, driver);
        let finish = match lap.finished {
            Some(time) if place == 0 => clock(time),
            Some(time) => format!("+{}", clock(time.since(winner))),
            None => text[CarMsg::DidNotFinish].to_owned(),
        };
        let quiet = Style::body(font::BODY, MUTED).right();
        page.text(finish, time, Style::heavy(font::BODY, INK).right());
        page.text(lap.best.map_or("–".into(), |best| clock(best.lap())), best, quiet);
        if let Some(standings) = &standings {
            let [earned, total] = points.columns([Share(2.0), REST], space::SMALL);
            page.text(format!("+{}", POINTS[place]), earned, quiet);
            page.text(
                standings.points[id.0].to_string(),
                total,
                Style::heavy(font::LARGE, AMBER).right(),
            );
        }
    }
}
