//! No game is lost: not to a close, a kill, another game or a stray key.

use std::{fs, time::Duration};

use Key::{Enter, Escape, Left, R, Right, Tab, Up};

use super::{Rig, rig::game_named};
use crate::{
    games,
    games::{Feature, Running, car::PaddockPresenter},
    profile::{
        Clock,
        levels::{Entry, Origin},
        unfinished::Bookmark,
    },
    screens::{Launch, Opening, menus::question::RestartQuestion, play::Hold, screen::Request},
    sim::{Difficulty, Outcome, Seed, Ticks},
    testing::Machine,
    ui::{Widget, input::Key, messages::Msg},
};

/// Starts a way, and plays its first seconds.
fn begun(way: &str) -> Rig {
    let mut rig = Rig::new("car");
    rig.start(way);
    rig.hold(Up);
    rig.run(130);
    rig.tap(&[Left]);
    rig.run(200);
    rig.release(Up);
    rig
}

fn state(rig: &Rig) -> (String, Outcome, String) {
    let session = rig.session();
    // Only the rush is kept, and not the driving before it.
    let whole = match Running::<PaddockPresenter>::of(session).map(|running| &running.game) {
        Some(paddock) => format!("{:?}", (paddock.car, paddock.flag, paddock.rush)),
        None => session.checksum().to_string(),
    };
    (session.plan().slot(), session.outcome(), whole)
}

fn kept_ways(rig: &Rig) -> Vec<String> {
    let mut ways: Vec<_> =
        rig.stored().unfinished.all().iter().map(|saved| saved.bookmark.plan.way.clone()).collect();
    ways.sort();
    ways
}

#[test]
fn every_way_comes_back_exactly_after_a_close_and_waits_for_an_arrow() {
    for way in games::ways() {
        let mut rig = begun(way.name);
        rig.app.close();
        let mut next = rig.relaunched();
        next.run(30);
        assert_eq!((state(&next), next.board()), (state(&rig), rig.board()), "{way:?}");
        let held_at = next.session().position();
        next.tap(&[Left]);
        next.run(5);
        // A game may be in slow motion.
        let played = next.session().position().since(held_at);
        assert!(
            played == Ticks(5) || next.session().pace() < 1.0 && played > Ticks::ZERO,
            "{way:?}"
        );
        assert_eq!(kept_ways(&next), [way.name]);
    }
}

#[test]
fn a_kill_loses_at_most_two_seconds() {
    let mut rig = begun("tour");
    for _ in 0..8 {
        rig.run(23);
        let kept = rig.stored().unfinished.all()[0].recording.replay().unwrap().summary.ticks;
        assert!(rig.session().position().since(kept) <= Ticks(122));
    }
}

#[test]
fn a_resumed_game_has_one_entry_in_the_records_and_leaves_nothing_once_it_ends() {
    let mut rig = begun("tour");
    rig.app.close();
    let mut next = rig.relaunched();
    next.play_out();
    let scores: Vec<_> = next
        .stored()
        .records
        .table(&next.board().unwrap())
        .iter()
        .map(|entry| entry.score)
        .collect();
    assert_eq!(scores, [next.maze().score]);
    assert_eq!(fs::read_dir(next.machine.folders().unfinished()).unwrap().count(), 0);
    assert_eq!(next.relaunched().title(), "Free drive");
}

#[test]
fn a_game_that_nobody_touched_is_not_kept() {
    let mut rig = Rig::new("car");
    rig.start("race");
    rig.run(300);
    rig.app.close();
    assert_eq!(kept_ways(&rig), [""; 0]);
}

#[test]
fn enter_and_enter_again_carries_on() {
    for way in games::ways() {
        let mut rig = begun(way.name);
        let before = state(&rig);
        rig.tap(&[Enter, Enter]);
        assert_eq!(
            (state(&rig), rig.play().hold, rig.has_menu()),
            (before, Some(Hold::ForArrow), false),
            "{way:?}"
        );
    }
}

#[test]
fn another_game_leaves_this_one_waiting_behind_its_card() {
    let mut rig = begun("tour");
    let tour = state(&rig);
    rig.tap(&[Enter]);
    rig.click_on("Other tours");
    rig.tap(&[Right, Right, Enter, Left]);
    rig.run(60);
    assert_eq!(
        (rig.title().as_str(), kept_ways(&rig)),
        ("Endless", vec!["endless".into(), "tour".into()])
    );
    rig.tap(&[Enter]);
    rig.click_on("Other tours");
    assert!(matches!(rig.focused(), Widget::Card(card) if card.badge.is_some()));
    rig.tap(&[Enter]);
    assert_eq!(state(&rig), tour);
}

#[test]
fn a_cup_survives_racing_a_replays_best_lap_between_its_races() {
    let mut rig = Rig::new("car");
    rig.start("cup");
    rig.drive(4);
    rig.play_out();
    let order = rig.session().order();
    rig.choose(Msg::Replay);
    rig.tap(&[Escape]);
    rig.choose(Msg::RaceThisLap);
    assert_eq!(rig.session().plan().way.name, "trial");

    let mut next = rig.relaunched();
    next.run(40);
    next.tap(&[Enter]);
    assert_eq!((next.title().as_str(), &next.session().plan().rounds), ("Bow Tie", &vec![order]));
    assert_eq!(
        (next.relaunched().title().as_str(), kept_ways(&next)),
        ("Bow Tie", vec!["cup".into()])
    );
}

#[test]
fn restarting_asks_first_unless_it_is_a_short_game_played_alone() {
    for way in games::ways() {
        let mut rig = begun(way.name);
        let before = state(&rig);
        if way.people.fewest > 1 {
            rig.tap(&[R]);
            rig.hold(R);
            rig.run(60);
        } else if way.has(Feature::QuickRetry) {
            rig.tap(&[R]);
        } else {
            rig.tap(&[R]);
            rig.tap(&[R, Enter]);
            assert_eq!(state(&rig), before, "{way:?}");
            rig.tap(&[R, Right, Enter]);
        }
        assert_eq!((rig.session().position(), kept_ways(&rig)), (Ticks::ZERO, vec![]), "{way:?}");
    }
    let mut shared = Rig::new("car");
    shared.start_for("race", 2);
    shared.hold(Key::W);
    shared.run(200);
    shared.tap(&[Key::Escape, R]);
    assert!(shared.is_in::<RestartQuestion>());
}

#[test]
fn a_launch_returns_to_the_game_last_played_and_mode_shows_the_other() {
    let mut rig = begun("cup");
    let cup = state(&rig);
    rig.tap(&[Tab, Left]);
    rig.run(100);
    rig.app.close();
    let mut next = rig.relaunched();
    assert_eq!(state(&next), state(&rig));
    next.app.close();
    assert_eq!(
        state(&Rig::launch(
            next.killed(),
            Launch { game: Some(game_named("car")), ..Launch::default() }
        )),
        cup
    );
}

#[test]
fn level_way_and_demo_leave_the_kept_game_kept() {
    let mut rig = begun("tour");
    rig.app.close();
    let named = |way, level| Launch {
        opening: Opening::Play { way: games::way_named(way).unwrap(), level },
        ..Launch::default()
    };
    let onion = rig.context().profile.library.named("onion").cloned();
    let demo = Launch { is_demo: true, game: Some(game_named("maze")), ..Launch::default() };
    for launch in [named("classic", onion), named("tour", None), named("race", None), demo] {
        let mut other = Rig::launch(rig.killed(), launch);
        assert_eq!(other.session().position(), Ticks::ZERO);
        other.tap(&[Left]);
        other.run(200);
        other.app.close();
        assert_eq!(state(&other.relaunched()), state(&rig));
    }
}

#[test]
fn a_game_on_a_level_file_comes_back_without_the_file() {
    let mut rig = Rig::new("maze");
    let stage = (game_named("maze").usual.kind.format.generate)(Seed(3));
    rig.ask(Request::Start(
        rig.plan("classic").on(&Entry { origin: Origin::File("gone.toml".into()), stage }),
    ));
    rig.tap(&[Left]);
    rig.run(100);
    rig.app.close();
    let next = rig.relaunched();
    assert_eq!((state(&next), next.board()), (state(&rig), rig.board()));
}

#[test]
fn the_list_of_unfinished_games_carries_on_with_one_or_throws_it_away() {
    let mut rig = begun("daily");
    let yesterday = state(&rig);

    rig.machine.clock.set(rig.machine.clock.since_epoch() + Duration::from_secs(24 * 3600));
    rig.start("daily");
    assert_ne!(state(&rig).0, yesterday.0);
    for fate in [Msg::CarryOn, Msg::Discard] {
        rig.tap(&[Enter]);
        rig.choose(Msg::Unfinished);
        rig.click_on("2027-01-01");
        rig.choose(fate);
        assert_eq!(
            (state(&rig) == yesterday, kept_ways(&rig).len() == 1),
            (fate == Msg::CarryOn, fate == Msg::CarryOn)
        );
    }
}

#[test]
fn two_running_copies_never_share_a_game() {
    let rig = begun("tour");
    assert_eq!(rig.beside().title(), "Classic");
}

#[test]
fn a_damaged_game_is_set_aside_and_named() {
    let mut rig = begun("tour");
    rig.app.close();
    let path =
        fs::read_dir(rig.killed().folders().unfinished()).unwrap().next().unwrap().unwrap().path();
    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() - 9]).unwrap();
    let next = rig.relaunched();
    assert!(next.toast().contains("damaged-1") && path.with_added_extension("damaged-1").exists());
    assert_eq!(next.session().position(), Ticks::ZERO);
}

#[test]
fn the_games_that_format_1_kept_all_carry_on() {
    let (machine, kept) = (Machine::default(), "tests/homes/53afd53/unfinished");
    fs::create_dir(machine.folders().unfinished()).unwrap();
    for file in fs::read_dir(kept).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), machine.folders().unfinished().join(file.file_name())).unwrap();
    }
    let mut rig = Rig::launch(machine, Launch::default());
    let games = [
        ("trial", 1458, "car/trial/overflow"),
        ("tour", 181, "maze/tour"),
        ("rush", 118, "car/rush"),
        ("coop", 181, "maze/coop/84a328be"),
    ];
    for (way, ticks, board) in games {
        if rig.context().game != games::way_named(way).unwrap().game {
            rig.tap(&[Tab]);
        }
        let mut kept = rig.context().profile.unfinished.all().iter().map(|saved| &saved.bookmark);
        let Bookmark { id, outcome, .. } = *kept.find(|saved| saved.plan.way == way).unwrap();
        rig.ask(Request::Resume(id));
        assert_eq!(
            (rig.session().position(), rig.session().outcome(), rig.board().unwrap().0.as_str()),
            (Ticks(ticks), outcome, board)
        );
    }
}

#[test]
fn retrying_a_cups_finished_race_asks_first() {
    let mut rig = Rig::new("car");
    rig.start("cup");
    rig.drive(4);
    rig.play_out();
    let finished = state(&rig);
    rig.tap(&[R]);
    assert!(rig.is_in::<RestartQuestion>());
    rig.tap(&[Enter]);
    assert_eq!(state(&rig), finished);
}

#[test]
fn unfinished_cups_are_told_apart_and_marked_on_their_card() {
    let mut rig = begun("cup");
    rig.configure(|settings| settings.difficulty = Difficulty::Hard);
    for way in ["cup", "race"] {
        rig.start(way);
        rig.tap(&[Up]);
        rig.run(10);
    }
    rig.tap(&[Enter, Right]);
    assert!(
        matches!(rig.focused(), Widget::Card(card) if card.title == "Cups & Daily" && card.badge.is_some())
    );
    rig.choose(Msg::Unfinished);
    rig.click_on("Meadow Cup · Race 1 · Normal");
    rig.choose(Msg::CarryOn);
    let normal = state(&rig);
    rig.tap(&[Enter]);
    rig.click_on("Other cups");
    rig.tap(&[Enter]);
    assert_eq!(state(&rig), normal);
}
