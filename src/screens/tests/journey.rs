//! The Journey, through its map, its missions and its rewards.

use std::{any::Any, fs};

use Key::{Enter, Escape, Key1, Left, PageDown, R, Right, Tab, Up};

use super::{Rig, rig::label};
use crate::{
    games::{
        self, GAMES,
        car::RacePresenter,
        journey::{self, Best, Earnings, JourneyMsg, Progress, REWARDS},
    },
    gfx::Canvas,
    profile::{
        records::{Board, Records},
        settings::{GameSpeed, Livery},
    },
    screens::{
        App, Launch,
        journey::{Map, Outcome, finale::Finale},
        menus::picker::Picker,
        play::{Hold, Play},
        screen::Request,
        viewer::Viewer,
    },
    sim::{Inputs, Medal, Splits, Ticks},
    testing::Machine,
    ui::{input::Key, messages::Msg},
};

fn start(rig: &mut Rig, word: &str) {
    let plan = journey::named(word).unwrap().plan(&rig.context().profile.library);
    rig.ask(Request::Start(plan));
}

/// Starts or carries on with a mission, for some ticks of its third star's recording, with no frames.
pub fn play_recorded(rig: &mut Rig, word: &str, ticks: usize) {
    if in_hand(rig) != word || rig.has_menu() {
        start(rig, word);
    }
    let presses = journey::named(word).unwrap().bots_run();
    let done = rig.session().position().0 as usize;
    if rig.play().hold.is_some() {
        rig.tap(&[Left]);
    }
    let App { stacks, context, .. } = &mut rig.app;
    let play: &mut Play = (stacks[0].top_mut() as &mut dyn Any).downcast_mut().unwrap();
    for &press in presses[done..].iter().take(ticks) {
        let mut inputs = Inputs::default();
        inputs[0] = press;
        play.attempt.tick(inputs, context);
    }
    match presses.len() - done <= ticks {
        true => rig.play_out(),
        false => rig.settle(),
    }
}

fn in_hand(rig: &Rig) -> &str {
    rig.session().plan().mission.map_or("", |mission| mission.word)
}

fn marked(rig: &Rig) -> usize {
    rig.find::<Map>().unwrap().here.index
}

fn stored_stars(rig: &Rig) -> usize {
    Progress::of(&rig.stored().records).total()
}

fn change_records(rig: &mut Rig, change: impl Fn(&mut Records)) {
    rig.app.context.profile.records.change(change);
}

#[test]
fn it_is_the_first_card_of_every_picker_and_three_presses_from_a_first_launch() {
    for game in GAMES {
        let mut rig = Rig::new(game.name);
        rig.tap(&[Enter, Key1]);
        assert!(rig.is_on::<Map>());
        rig.tap(&[Enter]);
        assert_eq!((in_hand(&rig), rig.has_menu()), ("over-the-edge", false));
    }
}

#[test]
fn one_press_goes_on_to_the_next_mission_though_it_is_of_another_game() {
    let mut rig = Rig::new("car");
    play_recorded(&mut rig, "over-the-edge", usize::MAX);
    assert!(rig.is_in::<Outcome>());
    rig.app.take_cues();
    rig.tap(&[Enter]);
    rig.run(70);
    assert_eq!(marked(&rig), 1);
    assert_eq!(rig.app.take_cues().iter().filter(|cue| cue.sound == "StarLanded").count(), 3);
    rig.run(60);
    assert_eq!(
        (in_hand(&rig), rig.context().game.name, stored_stars(&rig)),
        ("early-bird", "maze", 3)
    );
}

#[test]
fn a_retry_is_one_key_and_the_same_game_and_never_lowers_the_stars() {
    let mut rig = Rig::new("car");
    start(&mut rig, "ruby");
    let first = rig.session().checksum();
    play_recorded(&mut rig, "ruby", 200);
    rig.tap(&[R]);
    assert_eq!((rig.session().checksum(), rig.has_menu(), rig.play().hold), (first, false, None));
    play_recorded(&mut rig, "ruby", usize::MAX);
    rig.tap(&[R]);
    rig.play_out();
    assert_eq!((label(&rig.focused()), stored_stars(&rig)), ("Retry", 3));
}

#[test]
fn a_mission_survives_a_kill_with_its_count_its_clock_and_its_stars() {
    for word in ["in-tow", "thin-ice", "low-tide", "two-in-one"] {
        let mut rig = Rig::new("car");
        play_recorded(&mut rig, word, 1100);
        rig.tap(&[Escape]);
        let state = |rig: &Rig| {
            let referee = rig.play().attempt.referee.as_ref().unwrap();
            (referee.mission.word, referee.count(), referee.time_left(), referee.stars)
        };
        let before = state(&rig);
        assert!(before.3 > 0 && stored_stars(&rig) == before.3, "{before:?}");
        assert_eq!(state(&rig.relaunched()), before);
    }
}

#[test]
fn a_mission_that_is_left_for_another_game_is_carried_on_from_the_map() {
    let mut rig = Rig::new("car");
    play_recorded(&mut rig, "sideways", 400);
    rig.start("race");
    rig.ask(Request::Journey(None));
    rig.tap(&[Right, Right]);
    rig.choose(Msg::Continue);
    assert_eq!((in_hand(&rig), rig.session().position()), ("sideways", Ticks(400)));
}

#[test]
fn a_mission_has_a_replay_that_verifies_and_sets_no_other_record() {
    for word in ["over-the-edge", "ember", "cobalt", "exact-change"] {
        let mut rig = Rig::new("car");
        play_recorded(&mut rig, word, usize::MAX);
        let (recording, checksum) = (rig.session().recording(), rig.session().outcome());
        assert_eq!(games::watch(recording.replay().unwrap()).unwrap().report().outcome, checksum);
        rig.choose(JourneyMsg::WatchOwn);
        assert!(rig.is_on::<Viewer>(), "{word}");
        let mut only_stars = Records::default();
        let mission = journey::named(word).unwrap();
        Progress::enter(&mut only_stars, mission, 3);
        only_stars.credit(&Progress::board(mission), rig.play().attempt.scores.run.id);
        let result = rig.play().attempt.referee.as_ref().unwrap().result().unwrap();
        result.enter(&mut only_stars, journey::named(word).unwrap());
        assert_eq!(*rig.stored().records, only_stars);
        assert_eq!(Best::of(&only_stars, journey::named(word).unwrap()), Some(result));
    }
}

#[test]
fn the_road_is_open_as_far_as_the_third_mission_without_a_star_and_wraps() {
    let mut rig = Rig::new("car");
    change_records(&mut rig, |records| Progress::enter(records, &journey::missions()[1], 1));
    rig.tap(&[Enter, Key1]);
    assert_eq!(marked(&rig), 2);
    rig.tap(&[Right, Right, Enter]);
    assert_eq!(marked(&rig), 0, "a locked stop leads back to the first that has no star");
    rig.tap(&[PageDown]);
    assert_eq!(marked(&rig), journey::regions()[1].missions.start);
    rig.tap(&[Key::PageUp, Left]);
    assert_eq!(marked(&rig), journey::missions().len() - 1);
    rig.tap(&[Right, Right, Right, Right, Enter]);
    assert_eq!(in_hand(&rig), journey::missions()[3].word);
    rig.tap(&[Up, Enter, Escape]);
    assert!(rig.is_in::<Picker>());
}

#[test]
fn a_tip_shows_its_key_when_a_corner_comes_and_not_on_the_straight() {
    let (mut rig, mut canvas) = (Rig::new("car"), Canvas::default());
    let mut heard = Vec::new();
    for _ in 0..90 {
        play_recorded(&mut rig, "sideways", 10);
        heard.push(rig.play().attempt.referee.as_ref().unwrap().tip.map(|tip| tip.words));
    }
    heard.dedup();
    use games::TipMsg::{TipDrift, TipLetGo};
    assert!([None, Some(TipDrift), Some(TipLetGo)].iter().all(|tip| heard.contains(tip)));
    start(&mut rig, "ruby");
    rig.tap(&[Enter]);
    rig.run(2);
    rig.paint(&mut canvas, glam::uvec2(1280, 720));
    assert!(canvas.writing.iter().any(|writing| writing.text.starts_with("Wait for the green")));
}

#[test]
fn the_last_duel_leads_to_the_ending_and_that_to_the_start_of_the_road() {
    let mut rig = Rig::new("car");
    play_recorded(&mut rig, "violet", usize::MAX);
    rig.tap(&[Enter, Enter]);
    assert!(rig.is_on::<Finale>());
    rig.run(100);
    rig.tap(&[Enter, Enter]);
    assert!(rig.is_on::<Finale>(), "the first press only skips to the homecoming");
    rig.run(100);
    rig.tap(&[Enter]);
    assert_eq!(marked(&rig), 0);
}

#[test]
fn medals_and_trophies_from_before_unlock_a_livery_which_is_then_kept() {
    let mut rig = Rig::new("car");
    let wardrobe = |rig: &mut Rig| {
        rig.ask(Request::Journey(None));
        rig.choose(JourneyMsg::Rewards);
        rig.click(rig.items().0[1].1.center());
    };
    wardrobe(&mut rig);
    assert_eq!(rig.toast(), "Flames: 1 more to go, in stars or medals.");
    change_records(&mut rig, |records| {
        records.enter_medal(Board::of_medal(7, GameSpeed::FULL), Medal::Bronze);
        records.enter_place(Board("car/cup/meadow/hard".into()), 0);
        records.enter_place(Board("car/race/brink/easy".into()), 2);
        records.enter_place(Board("car/race/brink/hard".into()), 3);
        records
            .enter_lap(Board("car/trial/brink car=yeti".into()), Splits([Ticks::seconds(20); 3]));
        records.enter_lap(Board("car/trial/rink".into()), Splits([Ticks::seconds(20); 3]));
    });
    assert_eq!(Earnings::of(rig.context().resources()).points, 4);
    wardrobe(&mut rig);
    rig.tap(&[Tab]);
    assert_eq!(rig.stored().settings().livery, Livery::Flames);
}

#[test]
fn the_first_mission_wins_a_reward_and_the_stars_alone_win_them_all() {
    let mut rig = Rig::new("car");
    play_recorded(&mut rig, "over-the-edge", usize::MAX);
    rig.choose(JourneyMsg::WearIt);
    assert_eq!(rig.context().settings().livery, Livery::Flames);
    let most = Progress::of(&Records::default()).most();
    assert!(REWARDS.iter().all(|&(price, ..)| price <= most));
}

#[test]
fn a_duel_gives_its_prize_at_once_and_a_bot_shows_how_it_is_won() {
    let mut rig = Rig::new("car");
    play_recorded(&mut rig, "ruby", usize::MAX);
    rig.choose(JourneyMsg::WearIt);
    assert_eq!(rig.context().settings().livery, Livery::Jewel);
    rig.choose(JourneyMsg::WatchBot);
    assert!(rig.is_on::<Viewer>());
    assert_eq!(rig.session().length().0 as usize, journey::named("ruby").unwrap().bots_run().len());
}

#[test]
fn a_launch_does_not_return_to_a_mission_that_was_left_for_the_map() {
    let mut rig = Rig::new("car");
    play_recorded(&mut rig, "sideways", 400);
    rig.tap(&[Enter]);
    assert_eq!(in_hand(&rig.relaunched()), "");
}

#[test]
fn a_mission_that_was_kept_under_a_retired_edition_is_played_out_by_its_rules() {
    const KEPT: &str = "01799447165252336256.game";
    let machine = Machine::default();
    let folder = machine.folders().unfinished();
    fs::create_dir_all(&folder).unwrap();
    fs::copy(format!("tests/homes/journey/unfinished/{KEPT}"), folder.join(KEPT)).unwrap();
    let mut rig = Rig::launch(machine, Launch::default());
    assert_eq!((in_hand(&rig), rig.paddock().latest_rush().flags), ("over-the-edge", 2));
    while !rig.has_menu() {
        rig.steer(rig.paddock().chase_flag().held());
        rig.run(1);
    }
    assert_eq!(stored_stars(&rig), 3);
    rig.tap(&[R]);
    assert_eq!(rig.session().plan().mission.unwrap().id(), "over-the-edge-2");
}

#[test]
fn a_mission_that_has_had_its_verdict_is_not_kept_and_its_result_says_why_it_ended() {
    let (mut rig, mut canvas) = (Rig::new("car"), Canvas::default());
    start(&mut rig, "ember");
    rig.tap(&[Left]);
    while !rig.play().attempt.is_decided() {
        rig.run(1);
    }
    assert!(rig.stored().unfinished.all().is_empty());
    rig.tap(&[Enter]);
    rig.run(40);
    rig.paint(&mut canvas, glam::uvec2(1280, 720));
    let has = |words: &str| canvas.writing.iter().any(|writing| writing.text.contains(words));
    assert!(rig.is_in::<Outcome>() && has("Caught!") && has("for the first star"));
}

#[test]
fn the_buttons_of_a_result_keep_their_places_after_a_win_and_a_failure() {
    let mut rig = Rig::new("car");
    play_recorded(&mut rig, "over-the-edge", usize::MAX);
    let (won, next) = rig.items();
    rig.tap(&[R]);
    rig.play_out();
    let (failed, retry) = rig.items();
    assert_eq!([label(&won[next].0), label(&failed[retry].0)], ["Next", "Retry"]);
    for ((one, here), (other, there)) in won.iter().zip(&failed) {
        assert_eq!((label(one), here.x), (label(other), there.x));
    }
}

#[test]
fn a_briefing_outlasts_a_pause_and_enter_ends_it() {
    let mut rig = Rig::new("car");
    start(&mut rig, "sideways");
    rig.tap(&[Escape, Escape]);
    assert_eq!(rig.play().hold, Some(Hold::Briefing));
    rig.tap(&[Enter]);
    assert_eq!((rig.play().hold, rig.has_menu()), (None, false));
}

#[test]
fn free_drive_invites_only_those_who_have_not_tried_it() {
    let is_invited = |rig: &Rig| {
        let mut canvas = Canvas::default();
        rig.paint(&mut canvas, glam::uvec2(1280, 720));
        canvas.writing.iter().any(|writing| writing.text.contains("Journey"))
    };
    let mut rig = Rig::new("car");
    assert!(is_invited(&rig));
    rig.tap(&[Enter, Enter]);
    assert!(rig.is_on::<Map>());
    play_recorded(&mut rig, "over-the-edge", usize::MAX);
    rig.start("rush");
    assert!(!is_invited(&rig));
}

#[test]
fn in_a_tall_window_the_maps_buttons_are_clicked_where_they_are_drawn() {
    let (mut rig, mut canvas) = (Rig::new("car"), Canvas::default());
    rig.ask(Request::Journey(None));
    rig.paint(&mut canvas, glam::uvec2(1280, 960));
    rig.click(rig.items().0[0].1.center() + glam::Vec2::Y * 120.0);
    assert_eq!(in_hand(&rig), "over-the-edge");
}

#[test]
fn a_trial_is_first_driven_alone_and_then_against_its_best_lap() {
    let mut rig = Rig::new("car");
    let has_ghost = |rig: &Rig| rig.running::<RacePresenter>().presenter.trial.ghost.is_some();
    play_recorded(&mut rig, "over-the-edge", usize::MAX);
    assert!(!has_ghost(&rig));
    rig.choose(JourneyMsg::TryAgain);
    assert!(has_ghost(&rig));
}

#[test]
fn an_unfinished_mission_on_its_own_stage_is_listed_by_its_name() {
    let mut rig = Rig::new("car");
    play_recorded(&mut rig, "sideways", 600);
    rig.start("rush");
    rig.tap(&[Enter]);
    rig.choose(Msg::Unfinished);
    rig.click_on("Journey · Sideways");
}
