//! Recording, the viewer, ghost cars and rewind.

use KeyCode::{Backspace, Down, Enter, Escape, Left, R, Right, Up};

use super::*;
use crate::{
    app::{input::MouseButton, screens::viewer::SEEK_BAR},
    replay::Outcome,
    sim::{Score, Ticks},
    store::{
        records::{HighScore, Initials, RunId},
        replays::Drawer,
    },
};

impl Shell {
    pub fn catch_up(&mut self) {
        self.store.settle();
        self.advance(Duration::ZERO);
    }

    fn drawers(&mut self) -> Vec<Drawer> {
        self.catch_up();
        self.store.replays.iter().map(|listing| listing.drawer).collect()
    }
}

#[test]
fn the_last_twelve_games_and_every_record_are_kept() {
    let mut shell = Rig::new(Mode::Maze);
    for _ in 0..15 {
        shell.tap(&[Left]);
        shell.run(330);
        shell.act(Action::Restart);
    }
    let drawers = shell.drawers();
    assert_eq!(
        [Drawer::Records, Drawer::Recent]
            .map(|kind| drawers.iter().filter(|&&drawer| drawer == kind).count()),
        [1, 12]
    );
}

#[test]
fn a_rush_is_kept_once_with_its_score() {
    let mut shell = Rig::new(Mode::Car);
    shell.hold(Up);
    shell.run(3800);
    let Game::Paddock(paddock) = shell.session().game.clone() else { panic!("not in free drive") };
    shell.close();
    assert_eq!(shell.drawers(), [Drawer::Records]);
    let (summary, _) = crate::store::replays::read(&shell.store.replays[0].path).unwrap();
    let rush = paddock.last_rush.unwrap();
    assert_eq!(
        (summary.report.outcome, summary.report.ticks),
        (Outcome::Rush { score: rush.score, flags: rush.flags }, Ticks(3600))
    );
}

#[test]
fn the_viewer_pauses_steps_speeds_up_and_seeks_and_leaves_the_game_as_it_was() {
    let mut shell = Rig::new(Mode::Maze);
    shell.play_out();
    let played = shell.session().game.clone();
    shell.tap(&[Enter, Enter, Left]);
    shell.run(20);
    let in_progress = shell.session().game.clone();
    shell.catch_up();
    shell.act(Action::Open(Menu::Replays(0)));
    shell.tap(&[Enter]);

    let mut position_after = |keys: &[KeyCode], frames| {
        shell.tap(keys);
        shell.run(frames);
        shell.session().position.0
    };
    assert_eq!(position_after(&[Right], 10), 310);
    assert_eq!(position_after(&[Enter, Left, Left, Right], 10), 309);
    assert_eq!(position_after(&[Enter, Up, Up, Up, Up], 10), 389);
    assert_eq!(position_after(&[Down; 6], 20), 394);
    shell.handle(Signal::PointerDown(MouseButton::Left, SEEK_BAR.center()));
    assert_eq!(shell.session().position.0, played.tick().0 / 2);
    shell.handle(Signal::PointerMoved(glam::vec2(5000.0, 0.0)));
    assert_eq!(shell.session().game.checksum(), played.checksum());

    shell.act(Action::Dismiss);
    assert_eq!((&shell.session().game, shell.showing()), (&in_progress, Some(&Menu::Replays(0))));
}

#[test]
fn the_best_lap_comes_back_as_a_ghost_at_once_on_a_retry_and_after_a_kill() {
    let mut shell = Rig::new(Mode::Car);
    shell.tap(&[Enter, Down, Enter, Enter]);
    assert_eq!(shell.session().ghost, None);
    shell.drive(2);
    let ghost = shell.session().ghost.clone().unwrap();
    assert_eq!(ghost.lap.time(), shell.best_lap().unwrap().lap());

    let mut next = shell.relaunched();
    next.tap(&[Enter, Down, Enter, Enter]);
    shell.tap(&[R]);
    assert!(next.session().ghost == Some(ghost.clone()) && shell.session().ghost == Some(ghost));
}

#[test]
fn a_friends_replay_gives_a_ghost_on_its_own_track() {
    let mut friend = Rig::new(Mode::Car);
    let track = crate::sim::driving::track::generator::generate(Seed(1));
    let entry = Entry {
        origin: Origin::File("theirs.toml".into()),
        stage: crate::sim::Stage::Track(track.clone()),
    };
    let trial = Plan::Race(RacePlan::new(&entry, Contest::Trial, friend.lineup()));
    friend.act(Action::Start(trial));
    friend.drive(2);
    friend.catch_up();

    let mut shell = Rig::new(Mode::Maze);
    shell.act(Action::Watch(friend.store.replays[0].path.clone()));
    shell.tap(&[Escape, Down, Down, Enter]);
    assert_eq!((shell.race().track.fingerprint, shell.viewer()), (track.fingerprint, None));
    assert_eq!(
        shell.session().ghost.as_ref().unwrap().lap.time(),
        friend.best_lap().unwrap().lap()
    );
}

#[test]
fn rewinding_goes_back_over_thirty_seconds_and_the_same_input_gives_the_same_game() {
    let mut shell = Rig::new(Mode::Maze);
    shell.tap(&[Enter, Down, Left, Enter, Left]);
    shell.run(100);
    let early = shell.session().game.clone();
    shell.run(2000);
    let late = shell.session().game.clone();
    shell.hold(Backspace);
    shell.run(1000);
    shell.handle(Signal::KeyUp(Backspace));
    assert_eq!(shell.session().game, early);
    shell.run(2000);
    assert_eq!(shell.session().game, late);
}

#[test]
fn a_rewound_rush_sets_no_record_and_a_ranked_game_cannot_be_rewound() {
    let mut shell = Rig::new(Mode::Car);
    let board = shell.board().unwrap();
    shell.hold(Up);
    shell.run(90);
    shell.hold(Backspace);
    shell.run(5);
    shell.handle(Signal::KeyUp(Backspace));
    if let Game::Paddock(paddock) = &mut shell.session_mut().game {
        paddock.car.position = paddock.flag.position;
    }
    shell.run(100);
    assert_eq!(shell.store.records().best(&board), None);
    assert_eq!(shell.relaunched().store.records().best(&board), None);

    shell.tap(&[KeyCode::Tab, Left]);
    shell.hold(Backspace);
    shell.run(10);
    assert_eq!(shell.session().game.tick(), Ticks(10));
}

#[test]
fn a_withdrawn_rush_gives_back_the_place_that_it_took() {
    let mut shell = Rig::new(Mode::Car);
    let board = shell.board().unwrap();
    for run in 1..=10 {
        let (run, score, initials) = (RunId(run), Score(run), Initials::default());
        let entry = HighScore { run, revision: 0, score, reached: 1, initials };
        shell.store.change_records(|records| records.enter(&board, entry.clone()));
    }
    let before = shell.store.records().table(&board).to_vec();
    shell.hold(Up);
    shell.run(90);
    shell.hold(Backspace);
    shell.run(40);
    assert_eq!(shell.relaunched().store.records().table(&board), before);
}

#[test]
fn rewinding_into_a_finished_rush_leaves_its_record_and_its_replay_whole() {
    let mut shell = Rig::new(Mode::Car);
    let board = shell.board().unwrap();
    shell.hold(Up);
    shell.run(3700);
    shell.hold(Backspace);
    shell.run(300);
    shell.handle(Signal::KeyUp(Backspace));
    shell.tap(&[R]);
    shell.catch_up();
    let best =
        shell.store.replays.iter().find(|listing| listing.drawer == Drawer::Records).unwrap();
    assert_eq!(best.summary.as_ref().unwrap().report.ticks, Ticks(3600));
    assert_eq!(shell.store.records().best(&board), Some(Score(100)));
}

#[test]
fn a_doctored_lap_is_marked_and_never_touches_a_record() {
    let mut shell = Rig::new(Mode::Car);
    let path = shell.store.folders.replays().join("records/doctored.replay");
    crate::store::write(&path, include_bytes!("../../../../tests/faults/doctored.replay")).unwrap();
    shell.store.scan();
    shell.catch_up();
    shell.tap(&[Enter, Down, Enter, Enter]);
    assert_eq!(shell.session().ghost, None);

    shell.act(Action::Watch(path));
    assert_eq!(shell.title(), "Non-standard");
    shell.act(Action::RaceThisReplay);
    shell.drive(1);
    assert_eq!((shell.title().as_str(), shell.best_lap()), ("Non-standard", None));
}
