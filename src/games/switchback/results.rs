//! The end of a game: its medal, its figures and the top ten.

use glam::{Vec2, vec2};

use super::{TownMsg, ways};
use crate::{
    games::{Choice, Ending, Plan, confetti},
    gfx::{
        Rect, Style,
        palette::{AMBER, INK, MUTED},
    },
    sim::{
        Score,
        switchback::{Itinerary, Switchback, Tally, Targets},
    },
    ui::{
        Animation, BUTTON_HEIGHT, Decor, Page,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
        messages::{Message, Messages, Msg, clock, grouped},
    },
};

const SIZE: Vec2 = vec2(1040.0, 440.0);

pub fn page(ending: &Ending<'_>, plan: &Plan, game: &Switchback) -> Page<Choice> {
    let (resources, text) = (ending.resources, ending.resources.text);
    let title: &dyn Message = if game.is_won() { &TownMsg::CallCleared } else { &Msg::GameOver };
    let (mut page, content) = Page::dialog(&text[title], SIZE);
    let [body, footer] = content.rows([REST, Fixed(BUTTON_HEIGHT)], space::LARGE);
    let next = ways::next_town(plan, &resources.profile.library)
        .filter(|_| game.is_won() && !ending.is_test);
    let next = next.map(|next| (&TownMsg::NextTown as &dyn Message, Choice::Start(next)));
    let again: (&dyn Message, _) = (&Msg::PlayAgain, Choice::Restart);
    page.add_row(footer, ending.buttons(next.into_iter().chain([again]).collect()));

    let [own, table] = body.columns([Share(3.0), Share(2.0)], space::HUGE);
    ending.add_top_ten(&mut page, table, |count| match (&game.itinerary, count) {
        (Itinerary::One(_), 0) => String::new(),
        (Itinerary::One(_), _) => text[TownMsg::TownDone].to_owned(),
        _ => text.fill(TownMsg::TownsCleared, [("count", count.into())]),
    });
    let [top, tally] = own.rows([Fixed(140.0), REST], space::LARGE);
    let [prize, words] = top.columns([Fixed(top.h), REST], space::WIDE);
    if Targets::in_game(game).is_some() {
        ending.add_medal(&mut page, prize, game.medal(), &text[TownMsg::TownClearIt]);
    } else {
        let stamp = super::sprites::CHEQUERED.sized(prize.h);
        page.decor.push(Decor::Stamp { at: prize.center(), stamp });
    }

    let [above, score, below] =
        words.rows([REST, Fixed(font::line(font::HERO)), REST], space::NONE);
    page.text(ending.heading(plan), above, Style::heavy(font::BODY, INK));
    page.text(grouped(game.score), score, Style::display(font::HERO, AMBER));
    if let Some(line) = shortfall(game, text) {
        page.text(line, below, Style::body(font::SMALL, MUTED));
    }
    add_tally(&mut page, tally, game.tally, text);
    if game.is_won() {
        page.decor.push(Decor::Animation(Animation::new(confetti::draw)));
    }
    page
}

fn shortfall(game: &Switchback, text: &Messages) -> Option<String> {
    let Some(targets) = Targets::in_game(game) else {
        return Some(text.fill(TownMsg::TownsCleared, [("count", game.towns_cleared.into())]));
    };
    if !game.is_won() {
        return Some(text.fill(TownMsg::TownDotsLeft, [("count", game.food.count().into())]));
    }
    let points = Score(targets.score(targets.next_after(game.score)?).0 - game.score.0);
    Some(text.fill(TownMsg::TownShortBy, [("points", grouped(points).into())]))
}

fn add_tally(page: &mut Page<Choice>, area: Rect, tally: Tally, text: &Messages) {
    let figures = [
        (TownMsg::TownTime, clock(tally.time)),
        (TownMsg::TownFlags, tally.flags.to_string()),
        (TownMsg::TownRunDown, tally.run_down.to_string()),
        (TownMsg::TownChanges, tally.changes.to_string()),
    ];
    for ((name, figure), cell) in figures.into_iter().zip(area.grid(2, 2, space::MEDIUM)) {
        let [label, value] = cell
            .middle(vec2(cell.w, 62.0))
            .rows([Fixed(font::line(font::LABEL)), REST], space::NONE);
        page.decor.push(Decor::Row { area: cell, is_lit: false });
        page.text(&text[name], label, Style::label(font::LABEL, MUTED).centred());
        page.text(figure, value, Style::display(font::HEADING, INK).centred());
    }
}
