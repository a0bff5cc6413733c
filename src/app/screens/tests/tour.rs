//! A walk through every screen, for tests that must hold on all of them.

use KeyCode::{Down, Enter, Escape, Left, Right, Up};

use super::*;
use crate::{
    app::{
        input::{Command, Control, MouseButton},
        screens::{editor::Edit, menus::editing::Source},
    },
    sim::maze::Level,
    store::settings::Settings,
};

/// Shows `visit` each screen, once for each place that its focus can be.
pub fn every_screen(settings: &Settings, mut visit: impl FnMut(&mut Shell)) {
    let mut rig = Rig::new(Mode::Car);
    let shell = &mut *rig;
    shell.act(Action::Configure(settings.clone()));
    shell.store.change_records(|records| records.classic_level = Level(12));
    let mut show = |shell: &mut Shell, actions: &[Action]| {
        actions.iter().for_each(|action| shell.act(action.clone()));
        shell.now += Duration::from_secs(20);
        (shell.toast, shell.arrival) = (None, None);
        let resting = shell.menu().map_or(0, |open| open.focus);
        for focus in (0..shell.menu().map_or(0, |open| open.page.items.len())).chain([resting]) {
            shell.menus.iter_mut().last().into_iter().for_each(|open| open.focus = focus);
            visit(shell);
        }
    };
    let sheets = |menu: fn(usize) -> Menu| [0, 1].map(menu);
    let menus = [
        Menu::Pause,
        Menu::Settings,
        Menu::Keys,
        Menu::Rebind(Control::Command(Command::Pause)),
        Menu::Picker,
        Menu::Cups,
        Menu::StartLevel(Level(12)),
    ];
    let galleries = [
        sheets(|sheet| Menu::Mazes { style: MazeStyle::Solo, sheet }),
        sheets(|sheet| Menu::Mazes { style: MazeStyle::Practice, sheet }),
        sheets(|sheet| Menu::Tracks { is_trial: false, sheet }),
        sheets(|sheet| Menu::Tracks { is_trial: true, sheet }),
    ];

    show(shell, &[]);
    shell.hold(Up);
    for frames in [100, 3600] {
        shell.run(frames);
        show(shell, &[]);
    }
    shell.handle(Signal::FocusLost);
    show(shell, &[]);

    let library = crate::store::levels::Library::built_in();
    let lineup = |people| Lineup { difficulty: Difficulty::Easy, people };
    for (entry, people) in Cup::all()
        .flat_map(|cup| cup.tracks(&library))
        .zip([1, 2, 1, 4, 1, 3, 0].into_iter().cycle())
    {
        shell.act(Action::Start(Plan::Race(RacePlan::new(entry, Contest::Race, lineup(people)))));
        shell.run(60);
        show(shell, &[]);
    }
    let (cup, track) = (Cup::all().next().unwrap(), library.built_in.last().unwrap());
    shell.act(Action::Start(Plan::Race(RacePlan::cup(cup, lineup(1), &library))));
    for contest in [None, None, None, None, Some(Contest::Race), Some(Contest::Trial)] {
        contest.into_iter().for_each(|contest| {
            shell.act(Action::Start(Plan::Race(RacePlan::new(track, contest, lineup(1)))))
        });
        shell.drive(shell.race().options.laps);
        shell.run(40);
        show(shell, &[]);
        shell.play_out();
        show(shell, &[]);
        shell.tap(&[Enter]);
        show(shell, &[]);
    }

    for (entry, &style) in library
        .built_in
        .iter()
        .filter(|entry| entry.stage.maze().is_some())
        .zip(<MazeStyle as strum::VariantArray>::VARIANTS.iter().cycle())
    {
        show(shell, &[Action::Start(Plan::maze(Route::Single(entry.clone()), style))]);
        show(shell, &[Action::Open(Menu::Pause)]);
    }
    show(shell, &[Action::Start(Plan::maze(Route::Daily(Route::date()), MazeStyle::Solo))]);
    shell.play_out();
    show(shell, &[]);
    show(shell, &[Action::Back]);
    show(shell, &[Action::WatchThisGame]);
    show(shell, &[Action::Open(Menu::Pause)]);
    shell.catch_up();
    show(shell, &[Action::Dismiss, Action::Open(Menu::Replays(0))]);
    for kind in [Kind::Maze, Kind::Track] {
        show(shell, &[Action::OpenEditor(Source::Blank(kind)), Action::Edit(Edit::NextTheme)]);
        for button in shell.editor().unwrap().buttons()[0].clone() {
            show(shell, &[Action::Edit(button.edit)]);
        }
        show(shell, &[Action::Open(Menu::Tools)]);
        show(shell, &[Action::Edit(Edit::Rename)]);
        show(shell, &[Action::OpenEditor(Source::Generated(kind))]);
        show(shell, &[Action::Edit(Edit::Test)]);
        show(shell, &[Action::Dismiss, Action::Edit(Edit::Close), Action::Open(Menu::Sources(0))]);
        show(shell, &[Action::Open(Menu::Unsaved(shell.store.drafts[0].id))]);
    }
    for menu in menus.into_iter().chain(galleries.into_iter().flatten()) {
        show(shell, &[Action::Switch, Action::Open(menu.clone())]);
        if menu == Menu::Picker {
            show(shell, &[Action::Switch]);
        }
    }
}

#[test]
fn the_arrows_and_the_pointer_each_reach_every_item_of_every_menu() {
    every_screen(&Settings::default(), |shell| {
        let Some(OpenMenu { menu, page, .. }) = shell.menu() else { return };
        let mut reached = vec![page.first_focus];
        for next in 0.. {
            let Some(&from) = reached.get(next) else { break };
            for arrow in Direction::ALL
                .into_iter()
                .filter(|&arrow| page.items[from].adjusted_by(arrow).is_none())
            {
                reached.extend(
                    Some(page.neighbour(from, arrow)).filter(|item| !reached.contains(item)),
                );
            }
        }
        assert_eq!(reached.len(), page.items.len(), "{menu:?}");
        assert!(
            page.items
                .iter()
                .enumerate()
                .all(|(index, item)| page.item_at(item.area.center()) == Some(index)),
            "{menu:?}"
        );
    });
}

#[test]
fn the_car_games_ways_to_play_are_each_within_five_presses() {
    let ways: [(&[KeyCode], &str); 3] = [
        (&[Enter, Enter, Enter], "car/race/overflow/normal"),
        (&[Enter, Right, Enter, Enter], "car/cup/meadow/normal"),
        (&[Enter, Down, Enter, Enter], "car/trial/overflow"),
    ];
    for (keys, board) in ways {
        let mut shell = Rig::new(Mode::Car);
        shell.tap(keys);
        assert_eq!((shell.board().unwrap().0.as_str(), shell.showing()), (board, None));
    }
}

#[test]
fn the_mouse_alone_goes_from_play_to_any_game() {
    let mut shell = Rig::new(Mode::Car);
    shell.handle(Signal::PointerDown(MouseButton::Left, glam::Vec2::ZERO));
    for action in [
        Action::Open(Menu::Picker),
        Action::Switch,
        Action::Start(Plan::maze(Route::Endless, MazeStyle::Solo)),
    ] {
        let item = shell
            .menu()
            .unwrap()
            .page
            .items
            .iter()
            .find(|item| item.action == action)
            .unwrap()
            .area;
        shell.handle(Signal::PointerDown(MouseButton::Left, item.center()));
    }
    assert_eq!(shell.title(), "Endless");
    shell.tap(&[Escape, Left, Escape]);
    assert_eq!(shell.showing(), None);
}
