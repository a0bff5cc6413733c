//! The picker: each game's ways to play.

use std::sync::Arc;

use super::Menu;
use crate::{
    app::{
        draw::Sprite,
        messages::{Msg, grouped},
        screens::{
            Action, Mode, Shell,
            page::{BODY, Card, Cast, Item, Page, Picture, Step},
            plan::{Cup, MazePlan, MazeStyle, Plan, Route},
        },
    },
    sim::{
        driving::track::Theme,
        maze::{Level, Maze},
    },
};

pub fn page(shell: &Shell) -> Page {
    let text = &shell.text;
    let (title, other, cards) = match shell.mode {
        Mode::Car => (Msg::Car, Msg::ToMaze, car_cards(shell)),
        Mode::Maze => (Msg::Maze, Msg::ToCar, maze_cards(shell)),
    };
    let mut page = Page::screen(&text[title]);
    page.add_grid(BODY, [cards.len() / 2, 2], cards);
    let buttons = [
        (other, Action::Switch),
        (Msg::Replays, Action::Open(Menu::Replays(0))),
        (Msg::Editor, Action::Open(Menu::Sources(0))),
        (Msg::Settings, Action::Open(Menu::Settings)),
        (Msg::Back, Action::Back),
    ];
    let mut buttons: Vec<Item> =
        buttons.map(|(label, action)| Item::button(&text[label], action)).into();
    let reached = shell.store.records().classic_level;
    if shell.mode == Mode::Maze && reached > Level::FIRST {
        buttons.insert(
            0,
            Item::button(&text[Msg::LaterLevel], Action::Open(Menu::StartLevel(reached))),
        );
    }
    page.add_footer(buttons);
    page
}

/// The best score for a way to play, as a card shows it.
pub fn best(shell: &Shell, plan: &Plan) -> String {
    match shell.board_for(plan).map(|board| shell.store.records().best(&board)) {
        Some(best) => best.map(grouped).unwrap_or_default(),
        None => shell.text[Msg::Unranked].to_owned(),
    }
}

fn way(shell: &Shell, plan: Plan, caption: Msg, picture: Picture) -> Item {
    let card = Card {
        best: best(shell, &plan),
        ..Card::new(picture, &plan.title(&shell.text), &shell.text[caption])
    };
    Item::card(card, Action::Start(plan))
}

fn car_cards(shell: &Shell) -> Vec<Item> {
    let card = |cup: Cup, emblem, title, caption, menu| {
        let track =
            cup.tracks(&shell.store.library).nth(1).and_then(|entry| entry.stage.track().cloned());
        let picture = Picture::Tracks(Vec::from_iter(track), Some(emblem));
        Item::card(Card::new(picture, &shell.text[title], &shell.text[caption]), Action::Open(menu))
    };
    vec![
        card(
            Cup(Theme::Meadow),
            Sprite::Car,
            Msg::Race,
            Msg::AboutRace,
            Menu::Tracks { is_trial: false, sheet: 0 },
        ),
        card(Cup(Theme::Dunes), Sprite::Trophy, Msg::Cup, Msg::AboutCup, Menu::Cups),
        card(
            Cup(Theme::Frost),
            Sprite::Stopwatch,
            Msg::TimeTrial,
            Msg::AboutTimeTrial,
            Menu::Tracks { is_trial: true, sheet: 0 },
        ),
        way(shell, Plan::FreeDrive, Msg::AboutFreeDrive, Picture::Paddock),
    ]
}

fn maze_cards(shell: &Shell) -> Vec<Item> {
    let (library, today) = (&shell.store.library, Route::date());
    let mazes = |route: &Route, count| -> Vec<Arc<Maze>> {
        let course = route.course(shell.next_seed, library);
        (0..count).map(|cleared| course.maze(cleared)).collect()
    };
    let card = |route: Route, style, caption, count, cast| {
        way(
            shell,
            Plan::maze(route.clone(), style),
            caption,
            Picture::Mazes(mazes(&route, count), cast),
        )
    };
    let classic = || Route::classic(library);
    let all = Card::new(
        Picture::Mazes(mazes(&Route::Tour, 7).split_off(3), Cast::Nobody),
        &shell.text[Msg::AllMazes],
        &shell.text[Msg::AboutAllMazes],
    );
    vec![
        card(classic(), MazeStyle::Solo, Msg::AboutClassic, 1, Cast::Solo),
        card(Route::Tour, MazeStyle::Solo, Msg::AboutTour, 2, Cast::Nobody),
        card(Route::Endless, MazeStyle::Solo, Msg::AboutEndless, 1, Cast::Endless),
        card(Route::Daily(today), MazeStyle::Solo, Msg::AboutDaily, 1, Cast::Day(today.day())),
        card(classic(), MazeStyle::Coop, Msg::AboutCoop, 1, Cast::Coop),
        card(classic(), MazeStyle::Versus, Msg::AboutVersus, 1, Cast::Versus),
        Item::card(all, Action::Open(Menu::Mazes { style: MazeStyle::Solo, sheet: 0 })),
        card(classic(), MazeStyle::Practice, Msg::AboutPractice, 1, Cast::Practice),
    ]
}

/// The classic maze, from any level reached before.
pub fn start_level(shell: &Shell, first_level: Level) -> Page {
    let (text, reached) = (&shell.text, shell.store.records().classic_level);
    let start = |style| {
        Action::Start(Plan::Maze(MazePlan {
            route: Route::classic(&shell.store.library),
            style,
            first_level,
        }))
    };
    let other = |step: Step| {
        Action::Change(Menu::StartLevel(Level(
            1 + step.round(first_level.index(), reached.0 as usize) as u32,
        )))
    };
    let level = Item {
        action: start(MazeStyle::Solo),
        ..Item::stepper(&text[Msg::StartAt], first_level, other)
    };
    let buttons = [
        (Msg::PlayUnranked, start(MazeStyle::Solo)),
        (Msg::Practice, start(MazeStyle::Practice)),
        (Msg::Back, Action::Back),
    ];
    Page::list(
        &text[Msg::LaterLevel],
        [level]
            .into_iter()
            .chain(buttons.map(|(label, action)| Item::button(&text[label], action)))
            .collect(),
    )
}
