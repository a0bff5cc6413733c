//! The maze's ways to play, and its records.

use KeyCode::{Down, Enter, Escape, Left, Right, Tab, Up};

use super::*;
use crate::{
    sim::{
        Score,
        maze::{Level, MazeGame},
    },
    store::records::Initials,
};

fn game(shell: &Shell) -> &MazeGame {
    let Game::Maze(game) = &shell.session().game else { panic!("not in the maze") };
    game
}

#[test]
fn a_finished_game_is_signed_and_listed() {
    let mut shell = Rig::new(Mode::Maze);
    shell.play_out();
    assert_eq!(shell.showing(), Some(&Menu::Initials));
    // W and R are letters here, not steering and retry.
    for (character, key) in [('w', KeyCode::W), ('r', KeyCode::R)] {
        shell.handle(Signal::Typed(character));
        shell.tap(&[key]);
    }
    shell.tap(&[Up, Enter]);
    assert_eq!(shell.showing(), Some(&Menu::Results));
    let next = shell.relaunched();
    let table = next.store.records().table(&next.board().unwrap());
    assert_eq!(
        (table.len(), table[0].score, table[0].initials),
        (1, game(&shell).score, Initials(['W', 'R', 'B']))
    );
}

#[test]
fn a_record_survives_a_kill_from_any_screen() {
    for keys in [&[][..], &[Escape], &[Tab], &[Enter], &[KeyCode::F1], &[Escape, Down, Enter]] {
        let mut shell = Rig::new(Mode::Maze);
        let board = shell.board().unwrap();
        shell.tap(&[Left]);
        shell.run(if keys.is_empty() { 150 } else { 70 });
        shell.tap(keys);
        assert_eq!(
            shell.relaunched().store.records().best(&board),
            Some(Score(70)),
            "after {keys:?}"
        );
    }
}

#[test]
fn the_flag_rush_keeps_a_record_too() {
    let mut shell = Rig::new(Mode::Car);
    shell.hold(Up);
    shell.run(70);
    assert_eq!(shell.relaunched().score_to_beat(), Some(Score(100)));
}

#[test]
fn game_two_equals_a_fresh_launch() {
    let mut shell = Rig::new(Mode::Maze);
    let fresh = shell.session().game.clone();
    shell.play_out();
    shell.next_seed = Seed(1);
    shell.tap(&[Enter, Enter]);
    assert_eq!((&shell.session().game, shell.session().hold), (&fresh, Some(Hold::ForArrow)));
}

#[test]
fn each_way_to_play_has_a_board_of_its_own_and_practice_has_none() {
    let ways: [&[KeyCode]; 7] =
        [&[], &[Right], &[Right, Right], &[Left], &[Down], &[Down, Right], &[Down, Left]];
    let boards = ways.map(|moves| {
        let mut shell = Rig::new(Mode::Car);
        shell.tap(&[&[Tab, Enter], moves, &[Enter]].concat());
        shell.board().map(|board| board.0).unwrap_or_default()
    });
    let daily = format!("maze/daily/{}", Route::date());
    assert_eq!(
        boards,
        [
            "maze/solo/classic",
            "maze/tour",
            "maze/endless",
            &daily,
            "maze/coop/classic",
            "maze/versus/classic",
            ""
        ]
    );
}

#[test]
fn the_daily_game_is_the_same_for_everyone() {
    let library = crate::store::levels::Library::built_in();
    let on = |day, seed| {
        Plan::maze(Route::Daily(jiff::civil::date(2027, 1, day)), MazeStyle::Solo)
            .game(Seed(seed), &library)
    };
    assert!(on(2, 1) == on(2, 2) && on(2, 1) != on(3, 1));
}

#[test]
fn a_level_reached_before_can_be_started_unranked() {
    let mut shell = Rig::new(Mode::Maze);
    if let Game::Maze(game) = &mut shell.session_mut().game {
        game.level = Level(4);
    }
    shell.tap(&[Escape]);
    let mut shell = shell.relaunched();
    shell.tap(&[Enter, Up, Enter, Left, Enter]);
    assert_eq!((game(&shell).level, shell.board()), (Level(3), None));
}

#[test]
fn practice_runs_at_the_chosen_speed() {
    let mut shell = Rig::new(Mode::Maze);
    shell.tap(&[Enter, Down, Left, Enter, KeyCode::PageDown, KeyCode::PageDown, Left]);
    shell.run(100);
    assert_eq!(game(&shell).tick.0, 50);
}

#[test]
fn an_abandoned_game_is_not_signed_with_the_last_players_initials() {
    let mut shell = Rig::new(Mode::Maze);
    shell.play_out();
    shell.act(Action::Sign(Initials(['Z'; 3])));
    shell.act(Action::Restart);
    shell.tap(&[Left]);
    shell.run(70);
    shell.tap(&[Escape]);
    let table = shell.store.records().table(&shell.board().unwrap());
    let initials: Vec<_> = table.iter().map(|entry| entry.initials).collect();
    assert_eq!(initials, [Initials(['Z'; 3]), Initials::UNSIGNED]);
    assert_eq!(shell.store.records().last_initials(), Initials(['Z'; 3]));
}

#[test]
fn classic_is_the_same_game_whatever_seed_is_offered() {
    let library = crate::store::levels::Library::built_in();
    let classic = Plan::maze(Route::classic(&library), MazeStyle::Solo);
    assert_eq!(classic.game(Seed(5), &library), classic.game(Seed(6), &library));
}
