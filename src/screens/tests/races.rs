//! Races, cups and time trials, driven through the keys.

use Key::{Down, Enter, Escape, R, Right, Up};
use glam::uvec2;

use super::{Rig, rig::label};
use crate::{
    games::{GhostChoice, car::RacePresenter},
    gfx::{Canvas, LAYOUT, grown},
    screens::{Launch, menus::results::Results, screen::Request},
    sim::{
        self, Seed, Ticks,
        driving::{
            CarId, Class, Model, Paint, Track,
            driver::{Driver, DrivingStyle},
        },
    },
    testing::Machine,
    ui::{
        input::{
            Key,
            pad::{Button, PadEvent},
        },
        messages::Msg,
    },
};

#[test]
fn a_race_ends_in_results_with_every_time_and_r_retries_at_once() {
    let mut rig = Rig::new("car");
    rig.start("race");
    rig.drive(4);
    assert_eq!(rig.stored().records.place(&rig.board().unwrap()), Some(rig.race().place(CarId(0))));
    let records = rig.machine.folders().replays().join("records");
    assert_eq!(std::fs::read_dir(records).unwrap().count(), 1, "its replay is kept at the flag");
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
    let first = rig.running::<RacePresenter>().presenter.trial.split.unwrap();
    assert_eq!(first.to_beat, Ticks::from_seconds(14.3), "a first lap is against bronze");
    rig.drive(2);
    let split = rig.running::<RacePresenter>().presenter.trial.split.unwrap();
    assert!(split.to_beat == standing_lap && split.time < standing_lap);
    assert_eq!(best(&rig), split.time);
}

#[test]
fn the_track_in_focus_is_drawn_ahead_so_that_its_race_has_little_to_draw() {
    let triangles_at_the_start = |frames_in_the_list| {
        let (mut rig, mut canvas, size) = (Rig::new("car"), Canvas::default(), uvec2(1280, 720));
        canvas.is_live = true;
        rig.tap(&[Enter, Right, Enter]);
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
fn space_e_and_a_pads_shoulder_use_their_own_players_items() {
    let mut rig = Rig::new("car");
    rig.pad(0, PadEvent::Connected);
    rig.start_for("race", 3);
    rig.run(120);
    let mut acting_after = |press: &dyn Fn(&mut Rig)| {
        press(&mut rig);
        rig.run(1);
        Vec::from_iter(
            rig.race().people().iter().map(|racer| racer.input.has_button(sim::Button::Action)),
        )
    };
    assert_eq!(acting_after(&|rig| rig.tap(&[Key::Space])), [true, false, false]);
    assert_eq!(acting_after(&|rig| rig.tap(&[Key::E])), [false, true, false]);
    assert_eq!(
        acting_after(&|rig| rig.press_buttons(&[Button::RightShoulder])),
        [false, false, true]
    );
}

#[test]
fn the_garage_sets_up_the_race_and_its_records_and_outlasts_a_kill() {
    let mut rig = Rig::new("car");
    rig.tap(&[Enter, Right, Enter]);
    rig.click_on("Garage");
    (0..7).for_each(|_| rig.tap(&[Right, Down]));
    rig.tap(&[Escape, Down, Down, Enter]);
    rig.hold(Up);
    rig.run(300);
    rig.app.close();
    let mut rig = rig.relaunched();
    rig.tap(&[R]);
    let (options, forward) = (&rig.race().options, rig.session().plan().stage::<Track>());
    assert_eq!(
        (options.models[0], options.paint, options.tuning.class()),
        (Model::Bullet, Paint::Mint, Some(Class::Fast))
    );
    assert_eq!((options.laps, options.cars, options.has_items), (2, 2, false));
    assert!(
        rig.race().track.course.stations[0].forward.dot(forward.course.stations[0].forward) < -0.99
    );
    assert!(
        rig.board()
            .unwrap()
            .0
            .ends_with("/normal class=fast direction=reversed items=off laps=2 rivals=0")
    );
    assert!(rig.session().report().is_standard);
    rig.start("trial");
    assert_eq!(
        rig.board().unwrap().0,
        "car/trial/overflow car=bullet class=fast direction=reversed"
    );
}

#[test]
fn an_option_that_no_game_has_is_named_and_costs_no_other() {
    let machine = Machine::default();
    let path = machine.folders().settings();
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, "[Option]\r\n  car = Yeti\r\nlaps = 5\r\nclass = \"warp\"\r\n").unwrap();
    let mut rig = Rig::launch(machine, Launch::default());
    assert!(rig.toast().ends_with(": option.class = \"warp\""), "{}", rig.toast());
    rig.start("race");
    assert_eq!((rig.race().options.models[0], rig.race().options.laps), (Model::Yeti, 5));
}

#[test]
fn a_cups_second_grid_is_its_table_upside_down() {
    let mut rig = Rig::new("car");
    rig.start("cup");
    rig.drive(4);
    rig.play_out();
    let finish = rig.race().order().to_vec();
    rig.tap(&[Enter]);
    assert!(rig.race().order().iter().eq(finish.iter().rev()));
}

#[test]
fn the_next_track_has_the_focus_only_after_a_win() {
    for (wait, first_choice) in [(0, "Next track"), (2400, "Retry")] {
        let mut rig = Rig::new("car");
        rig.configure(|settings| settings.difficulty = sim::Difficulty::Easy);
        rig.start("race");
        rig.run(wait);
        rig.drive(4);
        rig.play_out();
        assert_eq!(label(&rig.focused()), first_choice);
    }
}

#[test]
fn a_first_best_that_loses_to_the_ghost_says_so() {
    let mut rig = Rig::new("car");
    rig.app.context.preferences.ghost = GhostChoice::Gold;
    rig.configure(|settings| _ = settings.option.insert("car".into(), "yeti".into()));
    rig.start("trial");
    rig.drive(4);
    let trial = &rig.running::<RacePresenter>().presenter.trial;
    assert_eq!(trial.split.map(|split| split.to_beat), trial.opponent);
    rig.play_out();
    let mut canvas = Canvas::default();
    rig.paint(&mut canvas, uvec2(1280, 720));
    let says = |words: &str| canvas.writing.iter().any(|writing| writing.text.starts_with(words));
    assert!(says("The ghost wins by") && !says(&rig.context().text[Msg::NewBest]));
}

#[test]
fn the_close_camera_keeps_the_car_near_the_middle_across_every_seam() {
    let mut rig = Rig::new("car");
    rig.ask(Request::Start(
        rig.plan("trial").on(rig.context().profile.library.named("knot").unwrap()),
    ));
    rig.tap(&[Key::C]);
    let mut driver = Driver::new(CarId(0), DrivingStyle::ACE, Seed(1));
    while rig.race().racer(CarId(0)).lap.completed == 0 {
        rig.steer(driver.input(rig.race()).held());
        rig.run(1);
        let at = rig.session().people(rig.context().settings())[0];
        assert!(grown(LAYOUT, -100.0).contains(at), "{at}");
    }
    assert!(rig.stored().settings().close_camera);
}

#[test]
fn the_throttle_alone_gets_round_a_bend_unless_steering_off_walls_is_off() {
    let [helped, alone] = [true, false].map(|is_on| {
        let mut rig = Rig::new("car");
        rig.configure(|settings| settings.steer_off_walls = is_on);
        rig.start("trial");
        rig.hold(Up);
        rig.run(420);
        rig.race().racer(CarId(0)).lap.progress
    });
    assert!(helped > alone + 150.0, "{helped} against {alone}");
}

#[test]
fn two_people_race_on_one_keyboard() {
    let mut rig = Rig::new("car");
    rig.start_for("race", 2);
    rig.hold(Key::W);
    rig.run(140);
    assert_eq!([0, 1].map(|car| rig.race().racer(CarId(car)).car.speed() > 1.0), [false, true]);
}

#[test]
fn the_difficulty_is_chosen_above_the_tracks() {
    let mut rig = Rig::new("car");
    rig.tap(&[Enter, Right, Enter]);
    rig.choose(Msg::Hard);
    rig.tap(&[Down, Enter]);
    assert!(rig.board().unwrap().0.ends_with("/hard"));
}

#[test]
fn the_car_games_ways_to_play_are_each_within_five_presses() {
    let ways: [(&[Key], &str); 3] = [
        (&[Enter, Right, Enter, Enter], "car/race/overflow/normal"),
        (&[Enter, Right, Right, Enter, Enter], "car/cup/meadow/normal"),
        (&[Enter, Down, Right, Enter, Enter], "car/trial/overflow"),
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
