//! After a race: its results, a time trial's laps, and a cup's podium.

use std::sync::Arc;

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::{
    messages::CarMsg,
    palette::{driver_name, livery, metal},
    sprites, ways,
};
use crate::{
    games::{Choice, Ending, Plan, Resources},
    gfx::{
        Rect, Style, grown, icons,
        palette::{AMBER, INK, MUTED, OUTLINE},
    },
    sim::{
        MAX_SEATS, Rules, Splits,
        driving::{
            CarId, Race,
            cup::{POINTS, ROUNDS},
            track::{Medal, Medals},
        },
    },
    ui::{
        BUTTON_HEIGHT, Decor, Item, Page,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
        messages::{Message, Msg, clock},
    },
};

const SIZE: Vec2 = vec2(760.0, 456.0);

/// A dialog with its buttons, and the area above them.
fn dialog(title: &str, buttons: Vec<Item<Choice>>) -> (Page<Choice>, Rect) {
    let (mut page, content) = Page::dialog(title, SIZE);
    let [body, footer] = content.rows([REST, Fixed(BUTTON_HEIGHT)], space::LARGE);
    page.add_row(footer, buttons);
    (page, body)
}

pub fn page(ending: &Ending<'_>, plan: &Plan, race: &Race, medals: Option<Medals>) -> Page<Choice> {
    let (library, is_cup) = (&ending.resources.profile.library, *plan.way == ways::CUP);
    let mut choices: Vec<(&dyn Message, Choice)> = vec![(&Msg::Retry, Choice::Restart)];
    if !is_cup {
        choices.extend(
            ways::next_track(plan, library)
                .map(|next| (&CarMsg::NextTrack as _, Choice::Start(next))),
        );
    } else if let Some(next) = ways::next_round(plan, Rules::order(race), library) {
        choices.insert(0, (&CarMsg::NextRace, Choice::NextRound(next)));
    } else {
        let (plan, race) = (plan.clone(), race.clone());
        choices.insert(
            0,
            (&CarMsg::Podium, Choice::Show(Arc::new(move |ending| podium(ending, &plan, &race)))),
        );
    }
    let (mut page, body) = dialog(&ending.resources.title(plan), ending.buttons(choices));
    match medals {
        Some(medals) => add_laps(&mut page, ending, race, medals, body),
        None => add_table(&mut page, ending.resources, race, is_cup.then_some(plan), body),
    }
    page
}

fn add_driver(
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
        stamp: sprites::CAR.sized(car.h).painted(color).pointing(Vec2::X),
    });
    let ink = if id.0 < race.options.people { color } else { INK };
    page.text(driver_name(resources.text, race, id), name, Style::heavy(font::BODY, ink));
}

fn add_table(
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
    let [heading, rows] = area.rows([Fixed(font::line(font::LABEL)), REST], space::TIGHT);
    let ([_, _, time, best, points], label) =
        (cells(heading), Style::label(font::LABEL, MUTED).right());
    page.text(&text[CarMsg::Time], time, label);
    page.text(&text[CarMsg::BestLap], best, label);
    if let Some(plan) = cup {
        let round = [("round", (plan.rounds.len() + 1).into()), ("rounds", ROUNDS.into())];
        page.text(text.fill(CarMsg::PointsAfter, round), points, label);
    }
    let winner = race.racer(race.order()[0]).lap.finished.unwrap_or_default();
    for (place, (&id, row)) in
        race.order().iter().zip(rows.grid(1, MAX_SEATS, space::TIGHT)).enumerate()
    {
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

fn add_laps(page: &mut Page<Choice>, ending: &Ending<'_>, race: &Race, medals: Medals, area: Rect) {
    let (text, best) =
        (ending.resources.text, race.racer(CarId(0)).lap.best.unwrap_or_default().lap());
    let record =
        ending.board.and_then(|board| ending.resources.profile.records.lap(board)).map(Splits::lap);
    let [own, targets] = area.columns([REST, REST], space::HUGE);
    let [prize, time, verdict] = own
        .rows([REST, Fixed(font::line(font::HERO)), Fixed(font::line(font::TITLE))], space::SMALL);
    let (sprite, paint) = medals
        .earned_by(best)
        .map_or((sprites::STOPWATCH, OUTLINE), |medal| (icons::MEDAL, metal(medal)));
    page.decor.push(Decor::Stamp {
        at: prize.center(),
        stamp: sprite.sized(prize.h - space::HUGE).painted(paint),
    });
    page.text(clock(best), time, Style::display(font::HERO, AMBER).centred());
    let words = match (ending.run.is_ranked, record == Some(best)) {
        (false, _) => &text[Msg::Unranked],
        (true, true) => &text[Msg::NewBest],
        (true, false) => &text[CarMsg::BestLap],
    };
    page.text(words, verdict, Style::heavy(font::LARGE, INK).centred());

    let medal_lines = Medal::VARIANTS.iter().map(|&medal| (medals.time(medal), Some(medal)));
    let mut lines: Vec<_> = medal_lines.chain(record.map(|record| (record, None))).collect();
    lines.sort();
    let rows = grown(targets, -space::LARGE).grid(1, lines.len(), space::SMALL);
    for ((time, medal), row) in lines.into_iter().zip(rows) {
        let name = match medal {
            Some(Medal::Gold) => CarMsg::Gold,
            Some(Medal::Silver) => CarMsg::Silver,
            Some(Medal::Bronze) => CarMsg::Bronze,
            None => CarMsg::YourRecord,
        };
        let (sprite, paint) =
            medal.map_or((sprites::STOPWATCH, AMBER), |medal| (icons::MEDAL, metal(medal)));
        let [icon, label, figure] = row
            .padded_across(space::LARGE)
            .columns([Fixed(BUTTON_HEIGHT), Share(3.0), Share(2.0)], space::SMALL);
        page.decor.push(Decor::Row { area: row, is_lit: medal.is_none() });
        page.decor
            .push(Decor::Stamp { at: icon.center(), stamp: sprite.sized(icon.w).painted(paint) });
        page.text(&text[name], label, Style::heavy(font::BODY, INK));
        page.text(clock(time), figure, Style::heavy(font::LARGE, INK).right());
    }
}

fn podium(ending: &Ending<'_>, plan: &Plan, race: &Race) -> Page<Choice> {
    let (resources, standings) = (ending.resources, ways::standings(plan, race));
    let again = Choice::Start(ways::cup_opener(plan, &resources.profile.library));
    let (mut page, body) = dialog(
        &resources.text[ways::cup_name(plan)],
        ending.buttons(vec![(&Msg::PlayAgain, again)]),
    );
    let [steps, table] = body.columns([Share(3.0), Share(2.0)], space::HUGE);
    let [left, middle, right] = steps.columns([REST; 3], space::SMALL);
    let places =
        [(Medal::Gold, middle, 0.42), (Medal::Silver, left, 0.32), (Medal::Bronze, right, 0.24)];
    for (place, (seat, (medal, column, height))) in standings.order.iter().zip(places).enumerate() {
        let id = CarId(seat.0);
        let [_, trophy, car, block] = column.rows(
            [REST, Fixed(column.h * height * 0.7), Fixed(column.w / 2.0), Fixed(column.h * height)],
            space::NONE,
        );
        let paint = livery(resources.look(), race, id);
        page.decor.extend([
            Decor::Row { area: block, is_lit: id.0 < race.options.people },
            Decor::Stamp {
                at: trophy.center(),
                stamp: icons::GLOW.sized(trophy.h * 2.0).tinted(metal(medal).faded(0.25)),
            },
            Decor::Stamp {
                at: trophy.center(),
                stamp: icons::TROPHY.sized(trophy.h).painted(metal(medal)),
            },
            Decor::Stamp {
                at: car.center(),
                stamp: sprites::CAR.sized(car.w * 0.7).painted(paint).pointing(Vec2::X),
            },
        ]);
        let [number, name, _] = grown(block, -space::SMALL).rows(
            [Fixed(font::line(font::HEADING)), Fixed(font::line(font::BODY)), REST],
            space::NONE,
        );
        page.text(
            resources.text.place(place),
            number,
            Style::display(font::HEADING, metal(medal)).centred(),
        );
        page.text(
            driver_name(resources.text, race, id),
            name,
            Style::heavy(font::BODY, INK).centred(),
        );
    }
    for (seat, row) in standings.order.iter().zip(table.grid(1, MAX_SEATS, space::TIGHT)) {
        let [driver, points] =
            row.padded_across(space::LARGE).columns([Share(4.0), REST], space::SMALL);
        page.decor.push(Decor::Row { area: row, is_lit: seat.0 < race.options.people });
        add_driver(&mut page, resources, race, CarId(seat.0), driver);
        page.text(
            standings.points[seat.0].to_string(),
            points,
            Style::heavy(font::LARGE, AMBER).right(),
        );
    }
    page
}
