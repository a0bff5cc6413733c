//! Recording, the viewer, ghost cars and rewind.

use std::fs;

use Key::{Backspace, Down, Enter, Escape, Left, R, Right, Tab, Up};
use glam::{uvec2, vec2};
use replays::{Listing, ReplayFolder};

use super::{
    Rig,
    rig::{game_named, label},
};
use crate::{
    games::car::RacePresenter,
    gfx::Canvas,
    host::Disk,
    profile::{
        Storage,
        levels::{Entry, Origin},
        records::{HighScore, Initials, RunId},
        replays,
        settings::GameSpeed,
    },
    replay::Summary,
    screens::{
        play::Play,
        screen::Request,
        viewer::{Viewer, controls::Areas},
    },
    sim::{Directions, Medal, Outcome, Score, Seed, Ticks},
    ui::{
        Widget,
        input::{Click, Key, Modifiers, Signal},
        messages::{Msg, ShareMsg},
    },
};

/// Newest first.
pub fn listings(rig: &Rig) -> Vec<Listing> {
    let mut listing = rig.context().profile.replays.list(|_, listings| listings);
    rig.machine.run_jobs();
    listing.poll().unwrap()
}

fn record_replay(rig: &Rig) -> Summary {
    let listing =
        listings(rig).into_iter().find(|listing| listing.folder == ReplayFolder::Records).unwrap();
    replays::read(&Disk, &listing.path).unwrap().summary
}

pub fn watch_newest(rig: &mut Rig) {
    rig.ask(Request::Pick);
    rig.choose(Msg::Replays);
    rig.tap(&[Enter]);
}

fn add_replay(rig: &Rig, name: &str, bytes: &[u8]) {
    Disk.write(&rig.machine.folders().replays().join(name), bytes).unwrap();
}

fn bronze(rig: &Rig) -> Ticks {
    rig.race().track.design.medals.unwrap().time(Medal::Bronze)
}

pub fn ghost_lap(rig: &Rig) -> Option<Ticks> {
    rig.running::<RacePresenter>().presenter.trial.ghost.as_ref().map(|ghost| ghost.time())
}

fn best_lap(rig: &Rig) -> Option<Ticks> {
    rig.stored()
        .records
        .lap(&rig.session().plan().board(GameSpeed::FULL)?)
        .map(|splits| splits.lap())
}

#[test]
fn the_last_twelve_games_the_top_ten_and_every_record_are_kept() {
    let mut rig = Rig::new("maze");
    for _ in 0..25 {
        rig.tap(&[Left]);
        rig.run(330);
        rig.ask(Request::RestartAnyway);
    }
    let count = |folder| listings(&rig).iter().filter(|listing| listing.folder == folder).count();
    assert_eq!([ReplayFolder::Records, ReplayFolder::Recent].map(count), [1, 9 + 12]);
}

#[test]
fn a_rush_is_kept_once_with_its_score() {
    let mut rig = Rig::new("car");
    rig.hold(Up);
    rig.run(3800);
    rig.app.close();
    let (rush, summary) = (rig.paddock().last_rush.unwrap(), record_replay(&rig));
    assert_eq!(
        (listings(&rig).len(), summary.outcome, summary.ticks),
        (1, Outcome::Rush { score: rush.score, flags: rush.flags }, Ticks(3600))
    );
}

#[test]
fn the_viewer_pauses_steps_speeds_up_and_seeks_and_leaves_the_game_as_it_was() {
    let mut rig = Rig::new("maze");
    rig.play_out();
    let played = rig.maze().clone();
    rig.ask(Request::Restart);
    rig.tap(&[Left]);
    rig.run(20);
    let in_progress = rig.maze().clone();
    watch_newest(&mut rig);

    let mut position_after = |keys: &[Key], frames| {
        rig.tap(keys);
        rig.run(frames);
        rig.session().position().0
    };
    assert_eq!(position_after(&[Right], 10), 310);
    assert_eq!(position_after(&[Enter, Left, Left, Right], 10), 309);
    assert_eq!(position_after(&[Enter, Up, Up, Up, Up], 10), 389);
    assert_eq!(position_after(&[Down; 6], 20), 394);
    rig.send(Signal::PointerDown(Click::Left, Areas::default().seek_bar.center()));
    assert_eq!(rig.session().position().0, played.tick.0 / 2);
    rig.send(Signal::PointerMoved(vec2(5000.0, 0.0)));
    assert_eq!(rig.maze(), &played);

    rig.tap(&[Escape]);
    rig.choose(Msg::CloseReplay);
    assert!(*rig.maze() == in_progress && matches!(rig.focused(), Widget::Line { .. }));
}

#[test]
fn the_best_lap_comes_back_as_a_ghost_at_once_on_a_retry_and_after_a_kill() {
    let mut rig = Rig::new("car");
    rig.start("trial");
    assert_eq!(ghost_lap(&rig), Some(bronze(&rig)));
    rig.drive(2);
    let best = best_lap(&rig);
    assert!(best.is_some() && ghost_lap(&rig) == best && ghost_lap(&rig.relaunched()) == best);
    // With no time for the background.
    rig.app.handle(Signal::KeyDown(R, Modifiers::default()));
    assert_eq!((rig.session().position(), ghost_lap(&rig)), (Ticks::ZERO, best));
}

#[test]
fn a_friends_replay_gives_a_ghost_on_its_own_track() {
    let mut friend = Rig::new("car");
    let stage = (game_named("car").usual.kind.format.generate)(Seed(1));
    friend.ask(Request::Start(
        friend.plan("trial").on(&Entry { origin: Origin::File("theirs.toml".into()), stage }),
    ));
    friend.drive(2);

    let mut rig = Rig::new("maze");
    add_replay(&rig, "theirs.replay", &fs::read(&listings(&friend)[0].path).unwrap());
    watch_newest(&mut rig);
    rig.tap(&[Escape, Down, Down, Enter]);
    assert!(rig.is_on::<Play>() && rig.race().track.fingerprint == friend.race().track.fingerprint);
    assert_eq!(ghost_lap(&rig), best_lap(&friend));
}

#[test]
fn rewinding_goes_back_over_thirty_seconds_and_the_same_input_gives_the_same_game() {
    let mut rig = Rig::new("maze");
    rig.tap(&[Enter, Down, Left, Enter, Left]);
    rig.run(100);
    let early = rig.maze().clone();
    rig.run(2000);
    let late = rig.maze().clone();
    rig.hold(Backspace);
    rig.run(1000);
    rig.release(Backspace);
    assert_eq!(rig.maze(), &early);
    rig.run(2000);
    assert_eq!(rig.maze(), &late);
}

#[test]
fn a_rewound_rush_sets_no_record_and_a_ranked_game_cannot_be_rewound() {
    let mut rig = Rig::new("car");
    let board = rig.board().unwrap();
    rig.hold(Up);
    rig.run(90);
    rig.hold(Backspace);
    rig.run(5);
    rig.release(Backspace);
    while rig.paddock().latest_rush().flags < 2 {
        rig.steer(rig.paddock().chase_flag().held());
        rig.run(1);
    }
    rig.run(100);
    assert_eq!(
        (rig.context().profile.records.best(&board), rig.stored().records.best(&board)),
        (None, None)
    );

    rig.steer(Directions::default());
    rig.tap(&[Tab, Left]);
    rig.hold(Backspace);
    rig.run(10);
    assert_eq!(rig.session().position(), Ticks(10));
}

#[test]
fn a_withdrawn_rush_gives_back_the_place_that_it_took() {
    let mut rig = Rig::new("car");
    let board = rig.board().unwrap();
    for run in 1..=10 {
        let entry = HighScore {
            run: RunId(run),
            revision: 0,
            score: Score(run),
            reached: 1,
            initials: Initials::default(),
        };
        rig.app.context.profile.records.change(|records| records.enter(&board, entry.clone()));
    }
    let before = rig.context().profile.records.table(&board).to_vec();
    rig.hold(Up);
    rig.run(90);
    rig.hold(Backspace);
    rig.run(40);
    assert_eq!(rig.stored().records.table(&board), before);
}

#[test]
fn rewinding_into_a_finished_rush_leaves_its_record_and_its_replay_whole() {
    let mut rig = Rig::new("car");
    let board = rig.board().unwrap();
    rig.hold(Up);
    rig.run(3700);
    rig.hold(Backspace);
    rig.run(300);
    rig.release(Backspace);
    rig.tap(&[R]);
    assert_eq!(
        (record_replay(&rig).ticks, rig.stored().records.best(&board)),
        (Ticks(3600), Some(Score(100)))
    );
}

#[test]
fn a_doctored_lap_is_marked_and_never_touches_a_record() {
    let mut rig = Rig::new("car");
    add_replay(
        &rig,
        "records/doctored.replay",
        include_bytes!("../../../tests/faults/doctored.replay"),
    );
    rig.start("trial");
    assert_eq!(ghost_lap(&rig), Some(bronze(&rig)));

    watch_newest(&mut rig);
    assert!(!rig.find::<Viewer>().unwrap().playback.is_standard);
    rig.tap(&[Escape]);
    rig.choose(Msg::RaceThisLap);
    rig.drive(1);
    assert_eq!((rig.title().as_str(), best_lap(&rig)), ("Non-standard", None));

    rig.ask(Request::Pick);
    rig.choose(Msg::Replays);
    assert!(
        rig.items()
            .0
            .iter()
            .any(|(widget, _)| label(widget) == "Non-standard: doctored · Overflow")
    );
}

#[test]
fn a_broken_replay_is_listed_with_its_cause_and_can_be_deleted() {
    let mut rig = Rig::new("car");
    add_replay(&rig, "junk.replay", b"junk");
    watch_newest(&mut rig);
    let mut canvas = Canvas::default();
    rig.paint(&mut canvas, uvec2(1280, 720));
    assert!(canvas.writing.iter().any(|line| line.text == "junk.replay: not a Wraparound replay"));
    rig.choose(ShareMsg::Delete);
    assert!(listings(&rig).is_empty());
}
