//! Every level of one kind, built in or the player's own, a sheet of cards at a time.

use std::ops::Range;

use glam::vec2;
use strum::VariantArray;

use super::{Menu, picker::best};
use crate::{
    app::{
        draw::{Sprite, Style, palette::MUTED},
        input::MAX_PEOPLE,
        messages::{Msg, clock},
        screens::{
            Action, Shell,
            ghosts::GhostChoice,
            page::{BODY, CARDS_A_SHEET, Card, FOOTER, Item, Page, Picture, Step},
            plan::{Contest, Cup, Lineup, MazeStyle, Plan, RacePlan, Route},
        },
    },
    sim::driving::{Difficulty, proving, track::Medal},
    store::{BrokenFile, levels::Entry},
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
        Item::card(level_card(shell, entry, best(shell, &plan)), Action::Start(plan))
    };
    fill(&mut page, shell, Vec::new(), sheet, card, |sheet| Menu::Mazes { style, sheet });
    page
}

pub fn tracks(shell: &Shell, is_trial: bool, sheet: usize) -> Page {
    let mut page = Page::screen(&shell.text[if is_trial { Msg::TimeTrial } else { Msg::Race }]);
    let ghost = |&choice: &GhostChoice| {
        Item::chip(
            &shell.text[choice.name()],
            choice == shell.ghost_choice,
            Action::SetGhost(choice),
        )
        .captioned(&shell.text[Msg::AboutGhosts])
    };
    page.add_header(if is_trial {
        vec![GhostChoice::VARIANTS.iter().map(ghost).collect()]
    } else {
        lineup_chips(shell)
    });
    let card = |entry: &Entry| {
        let plan = RacePlan::new(
            entry,
            if is_trial { Contest::Trial } else { Contest::Race },
            shell.lineup(),
        );
        let lap = shell
            .board_for(&Plan::Race(plan.clone()))
            .and_then(|board| shell.store.records().lap(&board))
            .map(|best| best.lap());
        let (best, award) = match lap.zip(entry.stage.track()) {
            Some((lap, track)) => (
                clock(lap),
                proving::medals(track).earned_by(lap).map(|medal| (Sprite::Medal, medal)),
            ),
            None => best_place(shell, &plan),
        };
        Item::card(
            Card { award, ..level_card(shell, entry, best) },
            Action::Start(Plan::Race(plan)),
        )
    };
    fill(&mut page, shell, Vec::new(), sheet, card, |sheet| Menu::Tracks { is_trial, sheet });
    page
}

pub fn cups(shell: &Shell) -> Page {
    let (text, library) = (&shell.text, &shell.store.library);
    let mut page = Page::screen(&text[Msg::Cup]);
    page.add_header(lineup_chips(shell));
    page.add_footer(vec![Item::button(&text[Msg::Back], Action::Back)]);
    let card = |cup: Cup| {
        let plan = RacePlan::cup(cup, shell.lineup(), library);
        let names: Vec<String> = cup.tracks(library).map(|entry| text.level_title(entry)).collect();
        let picture = Picture::Tracks(
            cup.tracks(library).filter_map(|entry| entry.stage.track().cloned()).collect(),
            None,
        );
        let (best, award) = best_place(shell, &plan);
        Item::card(
            Card { award, best, ..Card::new(picture, &text[cup.name()], &names.join("  ·  ")) },
            Action::Start(Plan::Race(plan)),
        )
    };
    page.first_focus = page.items.len();
    page.add_grid(BODY, [4, 1], Cup::all().map(card).collect());
    page
}

fn best_place(shell: &Shell, plan: &RacePlan) -> (String, Option<(Sprite, Medal)>) {
    let place = shell
        .board_for(&Plan::Race(plan.clone()))
        .and_then(|board| shell.store.records().place(&board));
    let trophy =
        place.and_then(|place| Medal::VARIANTS.get(place)).map(|&medal| (Sprite::Trophy, medal));
    (place.map(|place| shell.text.place(place).to_owned()).unwrap_or_default(), trophy)
}

fn lineup_chips(shell: &Shell) -> Vec<Vec<Item>> {
    let (text, lineup) = (&shell.text, shell.lineup());
    let chip = |label: &str, choice: Lineup| {
        Item::chip(label, choice == lineup, Action::SetLineup(choice))
    };
    let difficulties = Difficulty::VARIANTS.iter().zip([Msg::Easy, Msg::Normal, Msg::Hard]);
    vec![
        difficulties
            .map(|(&difficulty, name)| chip(&text[name], Lineup { difficulty, ..lineup }))
            .collect(),
        (1..=MAX_PEOPLE)
            .map(|people| {
                chip(&text.fill(Msg::People, &[&people]), Lineup { people, ..lineup })
                    .captioned(&text[Msg::AboutPeople])
            })
            .collect(),
    ]
}

fn level_card(shell: &Shell, entry: &Entry, best: String) -> Card {
    Card {
        best,
        ..Card::new(
            Picture::of(&entry.stage),
            &shell.text.level_title(entry),
            shell.text.level_about(entry),
        )
    }
}

fn broken_card(shell: &Shell, broken: &BrokenFile) -> Item {
    let title = broken.path.file_name().unwrap_or_default().display().to_string();
    let card = Card {
        best: shell.text[Msg::Broken].to_owned(),
        ..Card::new(Picture::Broken, &title, &broken.cause)
    };
    Item::card(card, Action::Tell(broken.cause.clone()))
}

/// Adds the buttons that turn the sheets of a long list, and returns the part of it to show.
pub fn add_sheets(
    page: &mut Page,
    shell: &Shell,
    count: usize,
    a_sheet: usize,
    sheet: usize,
    at_sheet: impl Fn(usize) -> Menu,
) -> Range<usize> {
    let sheets = count.div_ceil(a_sheet).max(1);
    let sheet = sheet.min(sheets - 1);
    let flip = |step: Step| Action::Change(at_sheet(step.round(sheet, sheets)));
    page.flips = Some(Step::BOTH.map(flip));
    let mut buttons = vec![(Msg::Back, Action::Back)];
    if sheets > 1 {
        buttons = vec![
            (Msg::PreviousSheet, flip(Step::Less)),
            (Msg::Back, Action::Back),
            (Msg::NextSheet, flip(Step::More)),
        ];
        page.text(
            format!("{} / {sheets}", sheet + 1),
            vec2(FOOTER.right(), FOOTER.center().y),
            Style::heavy(20.0, MUTED).right(),
        );
    }
    page.add_footer(
        buttons
            .into_iter()
            .map(|(label, action)| Item::button(&shell.text[label], action))
            .collect(),
    );
    sheet * a_sheet..count.min((sheet + 1) * a_sheet)
}

/// Adds one sheet out of `leading` and then a card for every level of the current game.
pub fn fill(
    page: &mut Page,
    shell: &Shell,
    leading: Vec<Item>,
    sheet: usize,
    card: impl Fn(&Entry) -> Item,
    at_sheet: impl Fn(usize) -> Menu,
) {
    let (library, kind) = (&shell.store.library, shell.mode.kind());
    let built_in: Vec<_> =
        library.built_in.iter().filter(|entry| entry.stage.kind() == kind).collect();
    let own: Vec<_> = library
        .own
        .iter()
        .filter(|file| !file.as_ref().is_ok_and(|file| file.kind != kind))
        .collect();
    let first_own = leading.len() + built_in.len();
    let item = |index: usize| match (leading.get(index), index.checked_sub(first_own)) {
        (Some(item), _) => item.clone(),
        (None, None) => card(built_in[index - leading.len()]),
        (None, Some(index)) => match own[index] {
            Ok(file) => card(file.entry()),
            Err(broken) => broken_card(shell, broken),
        },
    };
    let shown = add_sheets(page, shell, first_own + own.len(), CARDS_A_SHEET, sheet, at_sheet);
    page.add_cards(shown.map(item).collect());
}
