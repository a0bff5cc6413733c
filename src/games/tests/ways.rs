//! Every way starts, rolls back, records and verifies.

use std::collections::{BTreeSet, VecDeque};

use jiff::civil::date;

use crate::{
    games::{
        self, GAMES, Lineup, Plan, Presenter, Running, Session, Way,
        car::{DerbyPresenter, EliminationPresenter, PaddockPresenter, RacePresenter},
        maze::{BlitzPresenter, ContestPresenter, MazePresenter},
        switchback::SwitchbackPresenter,
    },
    profile::levels::Library,
    replay::{Replay, ReplayError},
    sim::{
        Button, Input, Inputs, Rng, Rules, Seed, Skill, Ticks,
        driving::{self, Race, Track, race},
        maze::{self, MazeGame, MazeSequence},
    },
};

const SEED: Seed = Seed(3);
const ROLLBACK_TICKS: usize = 8;

fn demo(way: &'static Way) -> Plan {
    Plan::new(way, Lineup::default(), &Library::new(games::formats()), date(2027, 1, 1))
}

fn replay_after(mut session: Box<dyn Session>, ticks: u32) -> Replay {
    (0..ticks).for_each(|_| session.step_unseen());
    Replay::from_bytes(&session.recording().replay().unwrap().to_bytes()).unwrap()
}

#[test]
fn names_are_unique_and_each_way_belongs_to_the_game_that_lists_it() {
    let names: BTreeSet<_> = games::ways().map(|way| way.name).collect();
    assert_eq!(names.len(), games::ways().count());
    assert_eq!(GAMES.iter().map(|game| game.name).collect::<BTreeSet<_>>().len(), GAMES.len());
    for &game in GAMES {
        assert!(game.ways.iter().all(|way| way.game == game), "{}", game.name);
        assert!(game.ways.iter().all(|way| game.kinds.contains(&way.kind)), "{}", game.name);
        assert!(game.kinds.iter().all(|&kind| kind.usual.kind == kind), "{}", game.name);
        assert!(game.ways.contains(&game.opening) && game.ways.contains(&game.usual));
    }
}

#[test]
fn every_way_records_and_verifies_as_itself_and_standard() {
    for way in games::ways() {
        let mut session = demo(way).begin(SEED);
        (0..900).for_each(|_| session.step_unseen());
        let report = session.report();
        let replay = replay_after(session, 0);
        let watched = games::watch(&replay).unwrap();
        assert_eq!((watched.plan().way, watched.report()), (way, report.clone()));
        assert!(report.is_standard && report.ticks > Ticks::ZERO, "{way:?}: {report:?}");
        assert_eq!(replay.summary.label.seats.len(), way.seats.most, "{way:?}");
    }
}

#[test]
fn a_replay_of_an_unknown_way_says_so() {
    let mut replay = replay_after(demo(GAMES[0].usual).begin(SEED), 1);
    replay.summary.label.way = "hover".into();
    assert_eq!(games::watch(&replay).err(), Some(ReplayError::UnknownWay("hover".into())));
}

/// One tick. The first seat has spells of random input, which meet what a bot avoids.
fn advance<R: Rules>((game, bots): &mut (R, R::Bots)) -> (u32, Vec<R::Event>) {
    let (mut inputs, mut events) = (Inputs::default(), Vec::new());
    game.drive(bots, 0, &mut inputs);
    if game.tick().0 % 900 > 500 {
        let mut rng = Rng::new(Seed((game.tick().0 / 20).into()));
        // It stays in the game, or the rest of the spells would meet nothing.
        let [arrows, buttons] = std::array::from_fn(|_| rng.below(256) as u8);
        inputs[0] = Input::from_bytes([arrows, buttons & !(1 << Button::Retire as u8)]);
    }
    game.step(&inputs, &mut |event| events.push(event));
    (game.checksum(), events)
}

/// Says whether the session was of this game.
fn rolls_back<P: Presenter>(session: &dyn Session) -> bool {
    let Some(Running::<P> { game, .. }) = Running::of(session) else { return false };
    let (way, mut now) = (session.plan().way, (game.clone(), game.bots(Skill::default(), SEED)));
    let (mut history, mut events) = (VecDeque::new(), 0);
    for tick in 0..1800 {
        let (saved, result) = (now.clone(), advance(&mut now));
        events += result.1.len();
        history.push_back((saved, result));
        let mut again = history[0].0.clone();
        for (_, result) in &history {
            assert_eq!(advance(&mut again), *result, "{way:?} at tick {tick}");
        }
        assert!(again.0 == now.0, "{way:?} at tick {tick}");
        if history.len() == ROLLBACK_TICKS {
            history.pop_front();
        }
    }
    assert!(events > 0, "nothing happened in {way:?}");
    true
}

#[test]
fn every_way_steps_the_same_again_from_eight_ticks_back() {
    let checks = [
        rolls_back::<PaddockPresenter>,
        rolls_back::<RacePresenter>,
        rolls_back::<DerbyPresenter>,
        rolls_back::<EliminationPresenter>,
        rolls_back::<MazePresenter>,
        rolls_back::<ContestPresenter>,
        rolls_back::<BlitzPresenter>,
        rolls_back::<SwitchbackPresenter>,
    ];
    for way in games::ways() {
        let session = demo(way).begin(SEED);
        assert!(checks.iter().any(|check| check(&*session)), "add the presenter of {way:?} here");
    }
}

fn is_standard<P: Presenter>(level: &str, game: P::Rules) -> bool {
    let way = games::way_named(game.ways(level)[0]).unwrap();
    let mut session = Running::<P>::start(game, demo(way), SEED);
    session.rename_level(level.into());
    games::watch(&replay_after(session, 400)).unwrap().report().is_standard
}

#[test]
fn only_the_named_track_under_a_released_tuning_is_standard() {
    let track = Track::parse(driving::BUILT_IN[6].1).unwrap();
    let usual = race::Options::full_grid(&track, 0, SEED);
    let is_standard = |level, options: &race::Options| {
        is_standard::<RacePresenter>(level, Race::new(track.clone(), options.clone()))
    };
    let mut tuning = driving::Tuning::default();
    tuning.handling.top_speed = 7.0;
    assert!(is_standard("tollgate", &usual) && is_standard("mine.toml", &usual));
    assert!(!is_standard("tollgate", &race::Options { tuning: tuning.into(), ..usual.clone() }));
    assert!(!is_standard("tollgate", &race::Options { laps: 1, ..usual.clone() }));
    assert!(!is_standard("overflow", &usual) && !is_standard("classic", &usual));
}

#[test]
fn only_the_named_maze_under_a_released_tuning_is_standard() {
    let (is_standard, solo) = (is_standard::<MazePresenter>, maze::Options::solo(SEED));
    let classic = |options| MazeGame::new(MazeSequence::single(maze::classic()), options);
    let endless = || MazeGame::new(MazeSequence::generated(SEED), solo);
    let immortal = maze::Options { tuning: maze::Tuning { lives: 99, ..solo.tuning }, ..solo };
    assert!(is_standard("classic", classic(solo)) && is_standard("endless", endless()));
    assert!(!is_standard("classic", classic(immortal)) && !is_standard("endless", classic(solo)));
    for level in ["classic", "Classic ", "tour", "daily 2027-01-04"] {
        assert!(!is_standard(level, endless()), "{level}");
    }
}
