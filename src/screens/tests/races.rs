//! Races, cups and time trials, driven through the keys.

use Key::{Down, Enter, Escape, R, Right, Up};

use glam::uvec2;

use super::{Rig, rig::label};
use crate::{
    games::car::RacePresenter,
    gfx::Canvas,
    screens::{Launch, menus::results::Results},
    sim::{Ticks, driving::CarId},
    testing::Machine,
    ui::{input::Key, messages::Msg},
};

#[test]
fn a_race_ends_in_results_with_every_time_and_r_retries_at_once() {
    let mut rig = Rig::new("car");
    rig.start("race");
    rig.drive(4);
    assert_eq!(rig.stored().records.place(&rig.board().unwrap()), Some(rig.race().place(CarId(0))));
    rig.play_out();
    assert!(
        rig.is_in::<Results>()
            && rig.race().racers().iter().all(|racer| racer.lap.finished.is_some())
    );
    rig.tap(&[R]);
    assert_eq!((rig.has_menu(), rig.race().tick), (false, Ticks::ZERO));
}

#[test]
fn escape_pauses_a_race_and_leaving_the_menu_holds_it_until_an_arrow() {
    let mut rig = Rig::new("car");
    rig.start("race");
    rig.drive(1);
    let race = rig.race().clone();
    for _ in 0..2 {
        rig.tap(&[Escape]);
        rig.run(100);
    }
    assert_eq!(rig.race(), &race);
    rig.hold(Up);
    rig.run(1);
    assert_eq!(rig.race().tick, race.tick + Ticks::ONE);
}

#[test]
fn a_cup_is_four_races_and_its_trophy_is_not_lost_to_an_instant_quit() {
    let mut rig = Rig::new("car");
    rig.start("cup");
    let board = rig.board().unwrap();
    for name in ["Overflow", "Bow Tie", "Farmyard"] {
        assert_eq!(rig.title(), name);
        rig.drive(4);
        rig.play_out();
        rig.tap(&[Enter]);
    }
    assert_eq!(rig.stored().records.place(&board), None);
    rig.drive(4);
    rig.app.close();
    let mut rig = rig.relaunched();
    rig.play_out();
    assert_eq!(
        (rig.stored().records.place(&board), rig.stored().unfinished.all().len()),
        (Some(0), 0)
    );
    rig.click_on("To the podium");
    assert_eq!(label(&rig.focused()), "Play again");
}

#[test]
fn a_time_trial_keeps_the_best_lap_and_shows_splits_against_it() {
    let mut rig = Rig::new("car");
    rig.start("trial");
    rig.drive(1);
    let best = |rig: &Rig| rig.stored().records.lap(&rig.board().unwrap()).unwrap().lap();
    let standing_lap = best(&rig);
    assert!(rig.running::<RacePresenter>().presenter.split.is_none());
    rig.drive(2);
    let split = rig.running::<RacePresenter>().presenter.split.unwrap();
    assert!(split.to_beat == standing_lap && split.time < standing_lap);
    assert_eq!(best(&rig), split.time);
}

#[test]
fn the_track_in_focus_is_drawn_ahead_so_that_its_race_has_little_to_draw() {
    let triangles_at_the_start = |frames_in_the_list| {
        let (mut rig, mut canvas, size) = (Rig::new("car"), Canvas::default(), uvec2(1280, 720));
        canvas.is_live = true;
        rig.tap(&[Enter, Enter]);
        for _ in 0..frames_in_the_list {
            rig.run(1);
            rig.paint(&mut canvas, size);
        }
        rig.tap(&[Enter]);
        rig.paint(&mut canvas, size);
        canvas.frame.indices.len() / 3
    };
    assert!(triangles_at_the_start(15) * 4 < triangles_at_the_start(3));
}

#[test]
fn two_people_race_on_one_keyboard() {
    let mut rig = Rig::new("car");
    rig.app.context.preferences.people = 2;
    rig.start("race");
    rig.hold(Key::W);
    rig.run(140);
    assert_eq!([0, 1].map(|car| rig.race().racer(CarId(car)).car.speed() > 1.0), [false, true]);
}

#[test]
fn the_difficulty_is_chosen_above_the_tracks() {
    let mut rig = Rig::new("car");
    rig.tap(&[Enter, Enter]);
    rig.choose(Msg::Hard);
    rig.tap(&[Down, Enter]);
    assert!(rig.board().unwrap().0.ends_with("/hard"));
}

#[test]
fn the_car_games_ways_to_play_are_each_within_five_presses() {
    let ways: [(&[Key], &str); 3] = [
        (&[Enter, Enter, Enter], "car/race/overflow/normal"),
        (&[Enter, Right, Enter, Enter], "car/cup/meadow/normal"),
        (&[Enter, Down, Enter, Enter], "car/trial/overflow"),
    ];
    for (keys, board) in ways {
        let mut rig = Rig::new("car");
        rig.tap(keys);
        assert_eq!((rig.board().unwrap().0.as_str(), rig.has_menu()), (board, false));
    }
}

#[test]
fn a_demo_goes_on_to_the_next_track_and_keeps_nothing() {
    let mut rig = Rig::launch(Machine::default(), Launch { is_demo: true, ..Launch::default() });
    rig.run(4000);
    assert_eq!(rig.session().plan().level_name(), "bowtie");
    rig.app.close();
    assert_eq!(std::fs::read_dir(rig.machine.home.path()).unwrap().count(), 0);
}
