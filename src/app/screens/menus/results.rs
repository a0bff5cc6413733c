//! The end of a game.

use glam::vec2;

use super::{Menu, standings};
use crate::{
    app::{
        draw::{
            Style,
            palette::{AMBER, INK, MUTED},
        },
        geometry::{Rect, rect},
        messages::{Msg, grouped},
        screens::{
            Action, Shell,
            page::{BUTTON_HEIGHT, Decor, GAP, Item, Page, rows},
            plan::Plan,
        },
    },
    sim::{Game, maze::MazeGame},
    store::records::TABLE_LENGTH,
};

pub fn page(shell: &Shell, menu: &Menu) -> Page {
    match (&shell.session().plan, &shell.session().game) {
        (_, Game::Maze(game)) => game_over(shell, game),
        (Plan::Race(plan), Game::Race(race)) if *menu == Menu::Podium => {
            standings::podium(shell, plan, race)
        }
        (Plan::Race(plan), Game::Race(race)) => standings::results(shell, plan, race),
        _ => unreachable!("free drive has no end"),
    }
}

fn watch(shell: &Shell) -> Option<(Msg, Action)> {
    (!shell.is_testing()).then_some((Msg::Replay, Action::WatchThisGame))
}

/// A row of buttons along the bottom of `content`, ending with the way out.
pub fn add_choices(page: &mut Page, shell: &Shell, content: Rect, mut choices: Vec<(Msg, Action)>) {
    choices.extend(watch(shell).into_iter().chain([shell.way_out()]));
    let buttons: Vec<Item> = choices
        .into_iter()
        .map(|(label, action)| Item::button(&shell.text[label], action))
        .collect();
    page.add_grid(
        Rect { y: content.bottom() - BUTTON_HEIGHT, h: BUTTON_HEIGHT, ..content },
        [buttons.len(), 1],
        buttons,
    );
}

fn game_over(shell: &Shell, game: &MazeGame) -> Page {
    let text = &shell.text;
    let (mut page, content) = Page::dialog(&text[Msg::GameOver], vec2(720.0, 410.0));
    let summary = Rect { w: 290.0, ..content };
    let centred = |style: Style| style.centred().within(summary.w);
    let line = |down: f32| vec2(summary.center().x, summary.y + down);
    page.text(shell.session().plan.title(text), line(16.0), centred(Style::heavy(22.0, MUTED)));
    page.text(grouped(game.score), line(80.0), centred(Style::display(50.0, AMBER)));
    page.text(
        text.fill(Msg::LevelNumber, &[&game.level]),
        line(136.0),
        centred(Style::body(22.0, INK)),
    );
    if shell.board().is_none() {
        page.text(&text[Msg::Unranked], line(174.0), centred(Style::body(18.0, MUTED)));
    }
    let buttons: Vec<_> =
        [Some((Msg::PlayAgain, Action::Restart)), watch(shell), Some(shell.way_out())]
            .into_iter()
            .flatten()
            .collect();
    let first_row = Rect {
        y: summary.bottom() + GAP - buttons.len() as f32 * (BUTTON_HEIGHT + GAP),
        ..summary
    };
    for (area, (label, action)) in rows(first_row, BUTTON_HEIGHT, GAP).zip(buttons) {
        page.add(area, Item::button(&text[label], action));
    }
    top_ten(&mut page, shell, rect(content.x + 330.0, content.y, 390.0, 0.0));
    page
}

fn top_ten(page: &mut Page, shell: &Shell, area: Rect) {
    let table = shell
        .board()
        .or_else(|| shell.board_for(&shell.session().plan.ranked()))
        .map_or(&[][..], |board| shell.store.records().table(&board));
    for (place, row) in rows(area, 37.0, 4.4).take(TABLE_LENGTH).enumerate() {
        let entry = table.get(place);
        let is_own = entry.is_some_and(|entry| entry.run == shell.session().run.id);
        let color = if is_own { AMBER } else { INK };
        let at = |x: f32| vec2(row.x + x, row.center().y);
        page.decor.push(Decor::Row { area: row, is_lit: is_own });
        page.text((place + 1).to_string(), at(38.0), Style::heavy(18.0, MUTED).right());
        if let Some(entry) = entry {
            page.text(entry.initials, at(58.0), Style::label(20.0, color));
            page.text(
                shell.text.fill(Msg::LevelNumber, &[&entry.reached]),
                at(142.0),
                Style::body(17.0, MUTED).within(100.0),
            );
            page.text(grouped(entry.score), at(row.w - 16.0), Style::heavy(20.0, color).right());
        }
    }
}
