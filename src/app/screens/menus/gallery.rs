//! Every level of one kind, built in or the player's own, a sheet of cards at a time.

use strum::VariantArray;

use super::{Menu, picker::best};
use crate::{
    app::{
        messages::Msg,
        screens::{
            Action, Shell,
            page::{CARDS_A_SHEET, Card, Item, Page, Picture, Step},
            plan::{MazeStyle, Plan, Route},
        },
    },
    sim::text_file::Kind,
    store::levels::{BrokenLevel, Entry},
};

pub fn mazes(shell: &Shell, style: MazeStyle, sheet: usize) -> Page {
    let mut page = Page::screen(&shell.text[Msg::AllMazes]);
    let chip = |&choice: &MazeStyle| {
        Item::chip(
            &shell.text[choice.name()],
            choice == style,
            Action::Change(Menu::Mazes { style: choice, sheet }),
        )
    };
    page.add_header(vec![MazeStyle::VARIANTS.iter().map(chip).collect()]);
    let card = |entry: &Entry| {
        let plan = Plan::maze(Route::Single(entry.clone()), style);
        Item::card(level_card(entry, best(shell, &plan)), Action::Start(plan))
    };
    fill(&mut page, shell, Kind::Maze, sheet, card, |sheet| Menu::Mazes { style, sheet });
    page
}

fn level_card(entry: &Entry, best: String) -> Card {
    Card {
        picture: Picture::of(&entry.stage),
        title: entry.title(),
        caption: entry.stage.about().to_owned(),
        best,
    }
}

fn broken_card(shell: &Shell, broken: &BrokenLevel) -> Item {
    let title = broken.path.file_name().unwrap_or_default().display().to_string();
    let card = Card {
        picture: Picture::Broken,
        title,
        caption: broken.cause.clone(),
        best: shell.text[Msg::Broken].to_owned(),
    };
    Item::card(card, Action::Tell(broken.cause.clone()))
}

/// Adds one sheet of the levels of a kind, and the buttons that turn to the others.
fn fill(
    page: &mut Page,
    shell: &Shell,
    kind: Kind,
    sheet: usize,
    card: impl Fn(&Entry) -> Item,
    at_sheet: impl Fn(usize) -> Menu,
) {
    let library = &shell.store.library;
    let all = library.built_in.iter().map(Ok).chain(library.own.iter().map(Result::as_ref));
    let levels: Vec<_> =
        all.filter(|level| level.map_or(true, |entry| entry.stage.kind() == kind)).collect();
    let sheets = levels.len().div_ceil(CARDS_A_SHEET);
    let sheet = sheet.min(sheets - 1);
    let flip = |step: Step| Action::Change(at_sheet(step.round(sheet, sheets)));
    page.flips = Some(Step::BOTH.map(flip));
    page.add_footer(vec![
        Item::stepper(&shell.text[Msg::Sheet], format!("{} / {sheets}", sheet + 1), flip),
        Item::button(&shell.text[Msg::Back], Action::Back),
    ]);
    let shown = levels.into_iter().skip(sheet * CARDS_A_SHEET).take(CARDS_A_SHEET);
    page.add_cards(
        shown.map(|level| level.map_or_else(|broken| broken_card(shell, broken), &card)).collect(),
    );
}
