//! Between two games: how everyone stands, and what comes next.

use glam::{Vec2, vec2};

use super::PartyMsg;
use crate::{
    games::{
        Choice, Ending, Plan,
        contest::{self, Contestant},
    },
    gfx::{
        Rect, Style, grown, icons,
        palette::{AMBER, INK, MUTED, OUTLINE, TEAL},
    },
    profile::party::Party,
    sim::{SeatId, driving::cup::POINTS},
    ui::{
        BUTTON_HEIGHT, Decor, Page,
        input::MAX_PEOPLE,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
    },
};

const SIZE: Vec2 = vec2(1140.0, 440.0);
const RESULT_WIDTH: f32 = 180.0;
const GAIN_WIDTH: f32 = 64.0;
const TOTAL_WIDTH: f32 = 90.0;
const PIP: f32 = 22.0;

/// `figures` are each seat's in the game that has just ended.
pub fn page(ending: &Ending<'_>, party: &Party, figures: &[String], next: Plan) -> Page<Choice> {
    let (resources, text) = (ending.resources, ending.resources.text);
    let field = Contestant::all(&next, resources, &next.handicaps());
    let last = party.orders.last().map_or(&[][..], Vec::as_slice);
    let winner = last.first().map(|seat| field[seat.0].name.clone()).unwrap_or_default();
    let (mut page, content) = Page::dialog(
        &text.fill(
            PartyMsg::TakesGame,
            [("name", winner.into()), ("game", party.orders.len().into())],
        ),
        SIZE,
    );
    let [body, footer] = content.rows([REST, Fixed(BUTTON_HEIGHT)], space::WIDE);
    let [table, coming] = body.columns([Share(2.0), REST], space::HUGE);

    let [heading, rows] = table.rows([Fixed(font::line(font::BODY)), REST], space::SMALL);
    let progress = [("played", party.orders.len().into()), ("games", party.programme.len().into())];
    page.text(text.fill(PartyMsg::AfterGame, progress), heading, Style::heavy(font::BODY, MUTED));
    let standings = super::standings(party);
    let rows = rows.grid(1, MAX_PEOPLE, space::SMALL);
    for (place, (&SeatId(seat), row)) in standings.order.iter().zip(rows).enumerate() {
        let total = standings.points[seat].to_string();
        contest::add_row(&mut page, resources, row, place, &field[seat], &total);
        let [_, result, gain, _] = row.columns(
            [REST, Fixed(RESULT_WIDTH), Fixed(GAIN_WIDTH), Fixed(TOTAL_WIDTH)],
            space::NONE,
        );
        let Some(finish) = last.iter().position(|finisher| finisher.0 == seat) else { continue };
        let figure = figures.get(seat).map_or("", String::as_str);
        let [label, value] = grown(result, -space::MEDIUM).rows([REST, Share(1.4)], space::NONE);
        let words = format!("{}  {figure}", text.place(finish));
        page.text(&text[PartyMsg::ThisGame], label, Style::label(font::LABEL, MUTED));
        page.text(words.trim_end(), value, Style::heavy(font::BODY, INK));
        page.text(format!("+{}", POINTS[finish]), gain, Style::heavy(font::LARGE, TEAL).right());
    }
    add_pips(&mut page, heading, party, ending);
    add_next(&mut page, coming, party, &next, ending);
    page.add_row(footer, ending.buttons(vec![(&PartyMsg::NextGame, Choice::NextRound(next))]));
    page
}

/// One for each game, in the colour of whoever won it.
fn add_pips(page: &mut Page<Choice>, area: Rect, party: &Party, ending: &Ending<'_>) {
    let games = party.programme.len();
    for game in 0..games {
        let winner = party.orders.get(game).and_then(|order| order.first());
        let color = winner.map_or(OUTLINE, |seat| ending.resources.look().player(seat.0));
        let at = vec2(area.right() - PIP * ((games - game) as f32 - 0.5), area.center().y);
        page.decor.push(Decor::Stamp { at, stamp: icons::DISC.sized(0.7 * PIP).tinted(color) });
    }
}

fn add_next(page: &mut Page<Choice>, area: Rect, party: &Party, next: &Plan, ending: &Ending<'_>) {
    let card = super::card(next, ending.resources);
    let is_last = super::weight(party, party.orders.len()) > 1;
    let (heading, color) =
        if is_last { (PartyMsg::LastGame, AMBER) } else { (PartyMsg::UpNext, MUTED) };
    let [label, panel] = area.rows([Fixed(font::line(font::BODY)), REST], space::SMALL);
    page.text(&ending.resources.text[heading], label, Style::heavy(font::BODY, color));
    page.decor.push(Decor::Row { area: panel, is_lit: false });
    let [picture, title, place] = grown(panel, -space::MEDIUM).rows(
        [REST, Fixed(font::line(font::HEADING)), Fixed(font::line(font::SMALL))],
        space::TIGHT,
    );
    page.decor.push(Decor::Picture { area: picture, picture: card.picture });
    page.text(card.title, title, Style::display(font::HEADING, INK).centred());
    page.text(card.note, place, Style::body(font::SMALL, MUTED).centred());
}
