//! The end of a game: its medal, its chart and the top ten.

use glam::{Vec2, vec2};

use super::{BlitzMsg, chart::Chart};
use crate::{
    games::{Choice, Ending, Plan, confetti, maze::board},
    gfx::{
        Rect, Style, grown,
        palette::{AMBER, INK, MUTED},
    },
    sim::{Medal, Score, blitz::Blitz},
    ui::{
        Animation, BUTTON_HEIGHT, Decor, Page, Picture,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
        messages::{Messages, Msg, grouped},
    },
};

const SIZE: Vec2 = vec2(1040.0, 490.0);

pub fn page(ending: &Ending<'_>, plan: &Plan, game: &Blitz, chart: &Chart) -> Page<Choice> {
    let text = ending.resources.text;
    let medal = chart.targets.and_then(|targets| targets.earned_by(game.score));
    let (mut page, content) =
        Page::dialog(&text[medal.map_or(BlitzMsg::TimeUp, BlitzMsg::won)], SIZE);
    let [body, footer] = content.rows([REST, Fixed(BUTTON_HEIGHT)], space::LARGE);
    page.add_row(footer, ending.buttons(vec![(&Msg::PlayAgain, Choice::Restart)]));
    let [own, table] = body.columns([Share(3.0), Share(2.0)], space::HUGE);
    let [top, graph, tally] = own.rows([Fixed(128.0), REST, Fixed(62.0)], space::MEDIUM);
    ending.add_top_ten(&mut page, table, |prizes| {
        text.fill(BlitzMsg::PrizeCount, [("count", prizes.into())])
    });

    let [prize, words] = top.columns([Fixed(top.h), REST], space::WIDE);
    match chart.targets {
        Some(targets) => {
            ending.add_medal(&mut page, prize, medal, &grouped(targets.score(Medal::Bronze)))
        }
        None => {
            let stamp = board::prize(game.prize()).sized(0.75 * prize.h);
            page.decor.push(Decor::Stamp { at: prize.center(), stamp });
        }
    }
    let [place, score, next] = words.rows([REST, Fixed(font::line(font::HERO)), REST], space::NONE);
    page.text(ending.heading(plan), place, Style::heavy(font::BODY, INK));
    page.text(grouped(game.score), score, Style::display(font::HERO, AMBER));
    let shortfall = chart.targets.and_then(|targets| {
        Some(Score(targets.score(targets.next_after(game.score)?).0 - game.score.0))
    });
    if let Some(points) = shortfall.map(grouped) {
        let line = text.fill(BlitzMsg::ToNextMedal, [("points", points.into())]);
        page.text(line, next, Style::body(font::SMALL, MUTED));
    }

    let drawn = chart.clone();
    let picture =
        Picture::new(chart, move |canvas, area| drawn.draw(canvas, grown(area, -space::LARGE)));
    page.decor.push(Decor::Row { area: graph, is_lit: false });
    page.decor.push(Decor::Picture { area: graph, picture });
    add_tally(&mut page, tally, game, text);
    if medal.is_some() || ending.is_new_best() {
        page.decor.push(Decor::Animation(Animation::new(confetti::draw)));
    }
    page
}

fn add_tally(page: &mut Page<Choice>, area: Rect, game: &Blitz, text: &Messages) {
    let figures = [
        (BlitzMsg::PrizesTaken, game.prizes_taken()),
        (BlitzMsg::LongestChain, game.longest_chain),
        (BlitzMsg::Falls, game.falls),
    ];
    for ((name, count), cell) in figures.into_iter().zip(area.grid(figures.len(), 1, space::LARGE))
    {
        let [label, value] = cell.rows([Fixed(font::line(font::LABEL)), REST], space::NONE);
        page.text(&text[name], label, Style::label(font::LABEL, MUTED).centred());
        page.text(count.to_string(), value, Style::display(font::HEADING, INK).centred());
    }
}
