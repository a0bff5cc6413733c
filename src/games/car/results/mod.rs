//! After a race: its results, a time trial's laps, and a cup's podium.

mod chart;
mod podium;
mod standings;
mod table;
mod trial;

use std::sync::Arc;

use glam::{Vec2, vec2};
pub use trial::TrialTargets;

use super::{messages::CarMsg, palette::driver_name, ways};
use crate::{
    games::{Choice, Ending, Plan, confetti},
    gfx::{
        Rect, Style,
        palette::{AMBER, INK, MUTED},
    },
    sim::{
        Rules,
        driving::{CarId, Race},
    },
    ui::{
        Animation, BUTTON_HEIGHT, Decor, Page,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
        messages::{Message, Messages, Msg},
    },
};

const RACE_SIZE: Vec2 = vec2(1080.0, 500.0);
const TRIAL_SIZE: Vec2 = vec2(820.0, 456.0);

/// `targets` is for a time trial.
pub fn page(
    ending: &Ending<'_>,
    plan: &Plan,
    race: &Race,
    targets: Option<TrialTargets>,
) -> Page<Choice> {
    let (text, winner) = (ending.resources.text, race.order()[0]);
    let is_won = targets.map_or(race.is_person(winner), |targets| targets.is_met(race));
    let (mut page, content) =
        Page::dialog("", if targets.is_some() { TRIAL_SIZE } else { RACE_SIZE });
    let [body, footer] = content.rows([REST, Fixed(BUTTON_HEIGHT)], space::LARGE);
    page.add_row(footer, ending.buttons(choices(ending, plan, race, is_won)));

    let top = Rect { y: content.y - space::LARGE - BUTTON_HEIGHT, h: BUTTON_HEIGHT, ..content };
    let [headline, place] = top.columns([Share(5.0), Share(2.0)], space::LARGE);
    let verdict =
        targets.map_or_else(|| verdict(text, plan, race), |targets| targets.verdict(text, race));
    page.text(verdict, headline, Style::display(font::TITLE, if is_won { AMBER } else { INK }));
    page.text(ending.resources.title(plan), place, Style::heavy(font::LARGE, MUTED).right());
    match targets {
        Some(targets) => trial::add(&mut page, ending, race, targets, body),
        None => {
            let cup = (*plan.way == ways::CUP).then_some(plan);
            let [body, cup_row] = body
                .rows([REST, Fixed(if cup.is_some() { BUTTON_HEIGHT } else { 0.0 })], space::SMALL);
            cup.into_iter()
                .for_each(|plan| standings::add(&mut page, ending.resources, plan, race, cup_row));
            let [table, chart] = body.columns([Share(5.0), Share(3.0)], space::WIDE);
            table::add(&mut page, ending.resources, plan, race, table);
            chart::add(&mut page, text, race, chart);
        }
    }
    if is_won {
        page.decor.push(Decor::Animation(Animation::new(confetti::draw)));
    }
    page
}

fn verdict(text: &Messages, plan: &Plan, race: &Race) -> String {
    let winner = race.order()[0];
    match (race.options.people, race.is_person(winner)) {
        (1, true) => text[CarMsg::YouWin].to_owned(),
        (1, false) => text.place(race.place(CarId(0))),
        _ => text.fill(Msg::Wins, [("name", driver_name(text, &plan.roster, race, winner).into())]),
    }
}

/// The first has the focus: onward after a win and in a cup, and otherwise a retry.
fn choices(
    ending: &Ending<'_>,
    plan: &Plan,
    race: &Race,
    is_won: bool,
) -> Vec<(&'static dyn Message, Choice)> {
    let (library, is_cup) = (&ending.resources.profile.library, *plan.way == ways::CUP);
    let onward: Option<(&dyn Message, Choice)> = if !is_cup {
        ways::next_track(plan, library).map(|next| (&CarMsg::NextTrack as _, Choice::Start(next)))
    } else if let Some(next) = ways::next_round(plan, Rules::order(race), library) {
        Some((&CarMsg::NextRace, Choice::NextRound(next)))
    } else {
        let (plan, race) = (plan.clone(), race.clone());
        Some((
            &CarMsg::Podium,
            Choice::Show(Arc::new(move |ending| podium::page(ending, &plan, &race))),
        ))
    };
    let mut choices = Vec::from_iter(onward);
    choices
        .insert(if is_cup || is_won { choices.len() } else { 0 }, (&Msg::Retry, Choice::Restart));
    choices
}
