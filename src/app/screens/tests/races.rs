//! Races, cups and time trials, driven through the keys.

use KeyCode::{Down, Enter, Escape, Left, R, Right, Up};

use super::*;
use crate::sim::Ticks;

#[test]
fn a_race_ends_in_results_with_every_time_and_r_retries_at_once() {
    let mut shell = Rig::new(Mode::Car);
    shell.tap(&[Enter, Enter, Enter]);
    shell.drive(4);
    let (board, place) = (shell.board().unwrap(), shell.race().place(CarId(0)));
    assert_eq!(shell.relaunched().store.records().place(&board), Some(place));
    shell.play_out();
    assert!(
        shell.showing() == Some(&Menu::Results)
            && shell.race().racers().iter().all(|racer| racer.lap.finished.is_some())
    );
    shell.tap(&[R]);
    assert_eq!((shell.showing(), shell.race().tick), (None, Ticks::ZERO));
}

#[test]
fn escape_pauses_a_race_and_loses_nothing() {
    let mut shell = Rig::new(Mode::Car);
    shell.tap(&[Enter, Enter, Enter]);
    shell.drive(1);
    let race = shell.race().clone();
    shell.tap(&[Escape]);
    shell.run(100);
    shell.tap(&[Escape]);
    assert_eq!(shell.race(), &race);
}

#[test]
fn a_cup_is_four_races_and_its_trophy_is_kept_even_on_an_instant_quit() {
    let mut shell = Rig::new(Mode::Car);
    shell.tap(&[Enter, Right, Enter, Enter]);
    let board = shell.board().unwrap();
    for name in ["Overflow", "Bow Tie", "Farmyard"] {
        assert_eq!(shell.title(), name);
        shell.drive(4);
        shell.play_out();
        shell.tap(&[Enter]);
    }
    assert_eq!(shell.store.records().place(&board), None);
    shell.drive(4);
    shell.save_progress();
    assert_eq!(shell.relaunched().store.records().place(&board), Some(0));
    shell.play_out();
    shell.tap(&[Enter]);
    assert_eq!(shell.showing(), Some(&Menu::Podium));
}

#[test]
fn a_time_trial_keeps_the_best_lap_and_shows_splits_against_it() {
    let mut shell = Rig::new(Mode::Car);
    shell.tap(&[Enter, Down, Enter, Enter]);
    shell.drive(1);
    let standing_lap = shell.best_lap().unwrap().lap();
    assert_eq!(shell.session().split, None);
    shell.drive(2);
    let split = shell.session().split.unwrap();
    assert!(split.to_beat == standing_lap && split.time < standing_lap);
    let board = shell.board().unwrap();
    assert_eq!(shell.relaunched().store.records().lap(&board).unwrap().lap(), split.time);
}

#[test]
fn two_people_race_on_one_keyboard() {
    let mut shell = Rig::new(Mode::Car);
    shell.people = 2;
    shell.tap(&[Enter, Enter, Enter]);
    shell.hold(KeyCode::W);
    shell.run(140);
    assert_eq!([0, 1].map(|car| shell.race().racer(CarId(car)).car.speed() > 1.0), [false, true]);
}

#[test]
fn the_difficulty_is_chosen_above_the_tracks() {
    let mut shell = Rig::new(Mode::Car);
    shell.tap(&[Enter, Enter, Up, Right, Right, Left, Right, Enter, Down, Enter]);
    assert!(shell.board().unwrap().0.ends_with("/hard"));
}
