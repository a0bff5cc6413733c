//! The order of a race, with its times and a cup's points.

use glam::Vec2;

use crate::{
    games::{
        Choice, Plan, Resources,
        car::{
            SharedMsg, cars,
            messages::CarMsg,
            palette::{contestant, has_badge, livery},
            ways,
        },
        contest::{BADGE_WIDTH, badge},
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
            race::Cause,
        },
    },
    ui::{
        Decor, Page, Picture,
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
    plan: &Plan,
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
    let who = contestant(resources.text, &plan.roster, race, id);
    let badge_width = if has_badge(race, id) { BADGE_WIDTH } else { 0.0 };
    let [number, name] = name.columns([Fixed(badge_width), REST], space::NONE);
    page.text(&who.name, name, Style::heavy(font::BODY, ink));
    if has_badge(race, id) {
        let picture = Picture::new(who.clone(), move |canvas, area| {
            badge(canvas, Vec2::new(area.x + space::LARGE, area.center().y), &who)
        });
        page.decor.push(Decor::Picture { area: number, picture });
    }
}

pub fn add(
    page: &mut Page<Choice>,
    resources: Resources<'_>,
    plan: &Plan,
    race: &Race,
    area: Rect,
) {
    let cup = (*plan.way == ways::CUP).then_some(plan);
    let (text, standings) = (resources.text, cup.map(|plan| ways::standings(plan, race)));
    let points_width = Share(if cup.is_some() { 1.0 } else { 0.0 });
    let cells = |row: Rect| {
        row.padded_across(space::LARGE)
            .columns([Fixed(space::WIDE), Share(1.7), REST, REST, points_width], space::MEDIUM)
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
        add_driver(page, resources, plan, race, id, driver);
        let finish = match lap.finished {
            Some(time) if place == 0 => clock(time),
            Some(time) => format!("+{}", clock(time.since(winner))),
            None => match race.racer(id).exit.map(|exit| exit.cause) {
                Some(Cause::Retired) => text[SharedMsg::CarRetired].to_owned(),
                Some(Cause::TimedOut) => text[SharedMsg::CarTimedOut].to_owned(),
                Some(Cause::Eliminated) | None => text[CarMsg::DidNotFinish].to_owned(),
            },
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
