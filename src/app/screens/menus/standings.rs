//! After a race: its results, a time trial's laps, and a cup's podium.

use glam::vec2;
use strum::VariantArray;

use super::{Menu, results::add_choices};
use crate::{
    app::{
        draw::{
            Sprite, Style,
            palette::{self, AMBER, INK, MUTED, OUTLINE},
        },
        geometry::{Rect, rect},
        messages::{Msg, clock},
        screens::{
            Action, Shell,
            page::{Decor, Page, rows},
            plan::{Contest, Plan, RacePlan},
        },
    },
    sim::driving::{
        CarId, Race,
        cup::{POINTS, ROUNDS, Standings},
        track::Medal,
    },
};

const SIZE: glam::Vec2 = vec2(760.0, 440.0);

pub fn results(shell: &Shell, plan: &RacePlan, race: &Race) -> Page {
    let text = &shell.text;
    let (mut page, content) = Page::dialog(&text.level_title(&plan.track), SIZE);
    let next = |plan| Action::Start(Plan::Race(plan));
    let again = (Msg::Retry, Action::Restart);
    let choices = match plan.contest {
        Contest::Cup { standings, .. } => {
            let standings = standings.after(race);
            table(&mut page, shell, race, content, Some(&standings));
            match plan.following(race, &shell.store.library) {
                Some(following) => vec![(Msg::NextRace, next(following)), again],
                None => vec![(Msg::Podium, Action::Open(Menu::Podium)), again],
            }
        }
        Contest::Race | Contest::Trial => {
            match plan.contest {
                Contest::Trial => trial(&mut page, shell, race, content),
                _ => table(&mut page, shell, race, content, None),
            }
            [again]
                .into_iter()
                .chain(
                    plan.following(race, &shell.store.library)
                        .map(|following| (Msg::NextTrack, next(following))),
                )
                .collect()
        }
    };
    add_choices(&mut page, shell, content, choices);
    page
}

fn driver(page: &mut Page, shell: &Shell, race: &Race, id: CarId, at: glam::Vec2) {
    let color = shell.look().livery(race, id);
    page.decor.push(Decor::Stamp {
        at,
        stamp: Sprite::Car.sized(38.0).painted(color).pointing(glam::Vec2::X),
    });
    page.text(
        shell.text.driver(race, id),
        at + vec2(32.0, 0.0),
        Style::heavy(20.0, if id.0 < race.options.people { color } else { INK }).within(130.0),
    );
}

fn table(page: &mut Page, shell: &Shell, race: &Race, content: Rect, cup: Option<&Standings>) {
    let text = &shell.text;
    let columns = if cup.is_some() { [390.0, 520.0] } else { [560.0, 740.0] };
    let cup_column =
        cup.map(|cup| (text.fill(Msg::PointsAfter, &[&cup.rounds_run, &ROUNDS]), 740.0));
    for (label, x) in
        [(text[Msg::Time].to_owned(), columns[0]), (text[Msg::BestLap].to_owned(), columns[1])]
            .into_iter()
            .chain(cup_column)
    {
        page.text(label, vec2(content.x + x, content.y + 4.0), Style::label(14.0, MUTED).right());
    }
    let winner = race.racer(race.order()[0]).lap.finished.unwrap_or_default();
    for (place, (&id, row)) in race
        .order()
        .iter()
        .zip(rows(Rect { y: content.y + 22.0, ..content }, 40.0, 4.0))
        .enumerate()
    {
        let (lap, at) = (race.racer(id).lap, |x: f32| vec2(row.x + x, row.center().y));
        page.decor.push(Decor::Row { area: row, is_lit: id.0 < race.options.people });
        page.text((place + 1).to_string(), at(26.0), Style::display(22.0, INK).centred());
        driver(page, shell, race, id, at(76.0));
        let time = match lap.finished {
            Some(time) if place == 0 => clock(time),
            Some(time) => format!("+{}", clock(time.since(winner))),
            None => text[Msg::DidNotFinish].to_owned(),
        };
        page.text(time, at(columns[0]), Style::heavy(20.0, INK).right());
        page.text(
            lap.best.map_or("–".into(), |best| clock(best.lap())),
            at(columns[1]),
            Style::body(19.0, MUTED).right(),
        );
        if let Some(cup) = cup {
            page.text(format!("+{}", POINTS[place]), at(660.0), Style::body(19.0, MUTED).right());
            page.text(cup.points[id.0].to_string(), at(740.0), Style::heavy(22.0, AMBER).right());
        }
    }
}

fn trial(page: &mut Page, shell: &Shell, race: &Race, content: Rect) {
    let (text, Some(medals)) = (&shell.text, shell.session().medals) else { return };
    let best = race.racer(CarId(0)).lap.best.unwrap_or_default().lap();
    let record = shell.best_lap().map_or(best, |record| record.lap());
    let middle = |down: f32| vec2(content.x + 170.0, content.y + down);
    let prize = match medals.earned_by(best) {
        Some(medal) => Sprite::Medal.sized(170.0).painted(palette::medal(medal)),
        None => Sprite::Stopwatch.sized(150.0).painted(OUTLINE),
    };
    page.decor.push(Decor::Stamp { at: middle(100.0), stamp: prize });
    page.text(clock(best), middle(246.0), Style::display(64.0, AMBER).centred());
    page.text(
        &text[if best <= record { Msg::NewBest } else { Msg::BestLap }],
        middle(310.0),
        Style::heavy(22.0, INK).centred(),
    );

    let targets = Medal::VARIANTS
        .iter()
        .zip([Msg::Gold, Msg::Silver, Msg::Bronze])
        .map(|(&medal, name)| (name, medals.time(medal), Some(medal)));
    let mut lines: Vec<_> = targets.chain([(Msg::YourRecord, record, None)]).collect();
    lines.sort_by_key(|&(_, time, medal)| (time, medal));
    for ((name, time, medal), row) in lines.into_iter().zip(rows(
        rect(content.x + 370.0, content.y + 24.0, 390.0, 0.0),
        70.0,
        8.0,
    )) {
        let at = |x: f32| vec2(row.x + x, row.center().y);
        let icon = medal.map_or(Sprite::Stopwatch.sized(44.0).painted(AMBER), |medal| {
            Sprite::Medal.sized(48.0).painted(palette::medal(medal))
        });
        page.decor.extend([
            Decor::Row { area: row, is_lit: medal.is_none() },
            Decor::Stamp { at: at(42.0), stamp: icon },
        ]);
        page.text(&text[name], at(84.0), Style::heavy(22.0, INK).within(190.0));
        page.text(clock(time), at(row.w - 20.0), Style::heavy(26.0, INK).right());
    }
}

pub fn podium(shell: &Shell, plan: &RacePlan, race: &Race) -> Page {
    let Contest::Cup { cup, standings } = plan.contest else {
        unreachable!("only a cup has a podium")
    };
    let (text, standings) = (&shell.text, standings.after(race));
    let (mut page, content) = Page::dialog(&text[cup.name()], SIZE);
    let floor = content.y + 366.0;
    for ((&id, &medal), (x, height)) in standings.order.iter().zip(Medal::VARIANTS).zip([
        (210.0, 160.0),
        (68.0, 120.0),
        (352.0, 90.0),
    ]) {
        let (block, color) = (
            rect(content.x + x - 68.0, floor - height, 136.0, height),
            shell.look().livery(race, id),
        );
        let at = |down: f32| vec2(block.center().x, block.y + down);
        page.decor.extend([
            Decor::Row { area: block, is_lit: id.0 < race.options.people },
            Decor::Stamp {
                at: at(-130.0),
                stamp: Sprite::Glow.sized(190.0).tinted(palette::medal(medal).faded(0.25)),
            },
            Decor::Stamp {
                at: at(-130.0),
                stamp: Sprite::Trophy.sized(height * 0.45 + 40.0).painted(palette::medal(medal)),
            },
            Decor::Stamp {
                at: at(-36.0),
                stamp: Sprite::Car.sized(96.0).painted(color).pointing(glam::Vec2::X),
            },
        ]);
        page.text(
            text.place(medal as usize),
            at(30.0),
            Style::display(30.0, palette::medal(medal)).centred(),
        );
        page.text(
            text.driver(race, id),
            at(66.0),
            Style::heavy(21.0, INK).centred().within(block.w - 8.0),
        );
    }
    for (&id, row) in standings.order.iter().zip(rows(
        rect(content.x + 460.0, content.y + 14.0, 300.0, 0.0),
        40.0,
        4.6,
    )) {
        page.decor.push(Decor::Row { area: row, is_lit: id.0 < race.options.people });
        driver(&mut page, shell, race, id, vec2(row.x + 34.0, row.center().y));
        page.text(
            standings.points[id.0].to_string(),
            vec2(row.right() - 18.0, row.center().y),
            Style::heavy(22.0, AMBER).right(),
        );
    }
    let again = Plan::Race(RacePlan::cup(cup, plan.lineup, &shell.store.library));
    add_choices(&mut page, shell, content, vec![(Msg::PlayAgain, Action::Start(again))]);
    page
}
