//! Recording, reading back, migrating and refusing.

use miniz_oxide::deflate::compress_to_vec;
use proptest::prelude::*;

use super::*;
use crate::sim::{
    Button, Difficulty, Input, Outcome, Rng, Seat, Seed, Skill,
    driving::{BUILT_IN, Paddock, Race, Track, Tuning, race},
    maze::{self, MazeGame, MazeSequence},
    seeded_cases,
};

const SEED: Seed = Seed(3);
/// The magic word, the format and the checksum.
const HEADER_BYTES: usize = 16;
const OLD_RACE: &[u8] = include_bytes!("../../tests/replays/race.replay");
const OLD_COOP: &[u8] = include_bytes!("../../tests/replays/coop.replay");

fn race() -> Race {
    let track = Track::parse(BUILT_IN[6].1).unwrap();
    Race::new(track.clone(), race::Options::full_grid(&track, 0, SEED))
}

fn endless() -> MazeGame {
    MazeGame::new(MazeSequence::generated(SEED), maze::Options::solo(SEED))
}

/// The game after the bots have played it, and its timeline.
fn played<R: Rules>(mut game: R, ticks: u32) -> (R, Timeline<R>) {
    let mut bots = game.bots(Skill { difficulty: Difficulty::Hard, is_even: false }, SEED);
    let mut timeline = Timeline::new(game.clone());
    for _ in 0..ticks {
        let mut inputs = Inputs::default();
        game.drive(&mut bots, 0, &mut inputs);
        game.step(&inputs, &mut |_| ());
        timeline.push(inputs, &game);
    }
    (game, timeline)
}

fn label(game: &impl Rules) -> Label {
    let (way, seats) = (game.ways("test")[0].into(), Seat::field(0, game.seats()));
    Label { way, level: "test".into(), seats }
}

fn recorded<R: Rules>(game: R, ticks: u32) -> Replay {
    let (end, timeline) = played(game, ticks);
    Replay::record(label(&end), &timeline, &end).unwrap()
}

fn end_of<R: Rules>(bytes: &[u8]) -> Result<R, ReplayError> {
    Ok(Replay::from_bytes(bytes)?.play()?.game_at(MAX_LENGTH))
}

#[test]
fn a_game_comes_back_from_its_bytes_exactly() {
    fn check<R: Rules>(game: R, ticks: u32) {
        let (end, timeline) = played(game, ticks);
        let bytes = Replay::record(label(&end), &timeline, &end).unwrap().to_bytes();
        assert_eq!(end_of::<R>(&bytes).unwrap().checksum(), end.checksum());
        let head = &bytes[..bytes.len().min(HEAD_BYTES as usize)];
        assert_eq!(Summary::peek(head), Ok(Summary::of(label(&end), &end)));
        assert!(bytes.len() < 6000, "{} bytes", bytes.len());
    }
    check(race(), 2000);
    check(endless(), 12_000);
    check(endless(), 0);
}

#[test]
fn every_seats_buttons_are_kept() {
    let mut replay = recorded(race(), 20);
    for (tick, inputs) in replay.inputs.iter_mut().enumerate() {
        let seat = tick % inputs.len();
        inputs[seat] = inputs[seat].with_button(Button::Action);
    }
    assert_eq!(Replay::from_bytes(&replay.to_bytes()), Ok(replay));
}

#[test]
fn a_rush_is_recorded_from_its_first_flag() {
    let (end, _) = played(Paddock::new(SEED), 1000);
    let replay = recorded(Paddock::new(SEED), 1000);
    assert_eq!(replay.summary.ticks, end.rush.unwrap().elapsed());
    assert!(replay.summary.ticks < end.tick);
    let again: Paddock = end_of(&replay.to_bytes()).unwrap();
    assert_eq!((again.car, again.flag.position), (end.car, end.flag.position));
    assert_eq!(again.outcome(), end.outcome());
}

#[test]
fn a_replay_keeps_its_own_handling() {
    let (usual, mut tuning) = (race(), Tuning::default());
    tuning.handling.top_speed = 3.1;
    let slow = Race::new(usual.track, race::Options { tuning: tuning.into(), ..usual.options });
    assert_eq!(end_of(&recorded(slow.clone(), 900).to_bytes()), Ok(played(slow, 900).0));
}

#[test]
fn handling_that_gains_energy_is_refused() {
    let mut setup = race().setup();
    let mut tuning = Tuning::default();
    tuning.drift_grip = 255.0;
    setup.options.tuning = tuning.into();
    assert!(Race::start(&setup).unwrap_err().to_string().contains("outside 0 to 1"));
}

#[test]
fn rewinding_and_playing_the_same_input_gives_the_same_state() {
    fn check<R: Rules>(start: R) {
        let (end, whole) = played(start, 4000);
        for moment in [0, 599, 600, 601, 2200].map(Ticks) {
            let (mut timeline, mut game) = (whole.clone(), whole.game_at(moment));
            timeline.truncate(moment);
            for inputs in whole.inputs_from(moment) {
                game.step(&inputs, &mut |_| ());
                timeline.push(inputs, &game);
            }
            assert_eq!((&game, timeline.checksums()), (&end, whole.checksums()));
        }
    }
    check(endless());
    check(Paddock::new(SEED));
}

#[test]
fn every_truncation_and_every_flipped_byte_is_refused() {
    for bytes in [recorded(endless(), 700).to_bytes(), OLD_COOP.to_vec()] {
        for index in 0..bytes.len() {
            let mut flipped = bytes.clone();
            flipped[index] ^= 0x10;
            assert!(Replay::from_bytes(&bytes[..index]).is_err(), "cut at {index}");
            assert!(Replay::from_bytes(&flipped).is_err(), "flipped at {index}");
        }
    }
}

#[test]
fn a_newer_format_is_named_and_not_read() {
    let mut bytes = recorded(endless(), 0).to_bytes();
    assert_eq!((bytes[MAGIC.len()], Replay::is_from_newer_release(&bytes)), (3, false));
    bytes[MAGIC.len()] = 4;
    assert!(Replay::is_from_newer_release(&bytes));
    assert_eq!(Replay::from_bytes(&bytes), Err(ReplayError::Newer(4)));
    assert_eq!(Summary::peek(&bytes), Err(ReplayError::Newer(4)));
}

#[test]
fn a_forged_result_input_or_setup_is_caught_by_playing_it() {
    let honest = recorded(race(), 1300);
    let assert_refused = |cause: &str, forge: fn(&mut Replay)| {
        let mut replay = honest.clone();
        forge(&mut replay);
        let error = end_of::<Race>(&replay.to_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    };
    assert_refused("by 20 s", |replay| {
        replay.inputs[700..720].iter_mut().for_each(|inputs| inputs[2] = Input::NONE)
    });
    assert_refused("by 21 s", |replay| *replay.checksums.last_mut().unwrap() ^= 1);
    assert_refused("does not describe", |replay| {
        replay.summary.outcome = Outcome::Race { cars: 8, finished: 8, best_lap_ticks: None }
    });
    assert_refused("does not describe", |replay| replay.summary.label.way = "trial".into());
    assert_refused("number of seats", |replay| replay.summary.label.seats.clear());
    assert_refused("number of cars", |replay| replay.setup["options"]["people"] = 9.into());
    assert_refused("more than 48 MiB", |replay| replay.inputs = vec![Inputs::default(); 3_200_000]);
}

#[test]
fn a_tape_of_more_than_twelve_hours_is_refused() {
    let mut replay = recorded(endless(), 0);
    replay.inputs = vec![Inputs::default(); MAX_LENGTH.0 as usize + 1];
    assert_eq!(Replay::from_bytes(&replay.to_bytes()).err(), Some(ReplayError::TOO_LONG));
}

#[test]
fn a_summary_of_another_level_or_other_seats_is_refused() {
    let forgeries: [fn(&mut Summary); 3] = [
        |summary| summary.title = "Classic".into(),
        |summary| summary.fingerprint = maze::classic().fingerprint,
        |summary| summary.label.seats.push(Seat::Person),
    ];
    for forge in forgeries {
        let mut replay = recorded(endless(), 10);
        forge(&mut replay.summary);
        assert_eq!(replay.play::<MazeGame>().err(), Some(ReplayError::FalseSummary));
    }
}

#[test]
fn format_1_gains_its_way_and_seats_and_is_the_same_game_in_format_2() {
    fn check<R: Rules>(way: &str, file: &str, seats: usize) {
        let old = std::fs::read(format!("tests/replays/{file}.replay")).unwrap();
        assert_eq!(old[MAGIC.len()], 1);
        let replay = Replay::from_bytes(&old).unwrap();
        let label = &replay.summary.label;
        assert_eq!((label.way.as_str(), label.seats.len()), (way, seats));
        assert_eq!(Summary::peek(&old).unwrap().outcome, replay.summary.outcome);
        assert_eq!(end_of::<R>(&replay.to_bytes()).unwrap(), end_of(&old).unwrap());
    }
    check::<Race>("race", "race", 8);
    check::<Race>("trial", "trial", 1);
    check::<Paddock>("rush", "rush", 1);
    check::<MazeGame>("classic", "maze", 1);
    check::<MazeGame>("endless", "endless", 1);
    check::<MazeGame>("practice", "practice", 1);
    check::<MazeGame>("coop", "coop", 2);
    check::<MazeGame>("versus", "versus", 2);
}

/// A file with its summary or its unpacked body changed, under a checksum that matches.
fn edited(file: &[u8], edit: impl FnOnce(&mut Value, &mut Vec<u8>)) -> Vec<u8> {
    let (mut summary, packed) = file::take_line(&file[HEADER_BYTES..], usize::MAX).unwrap();
    let mut body = file::unpack(packed).unwrap();
    edit(&mut summary, &mut body);
    let contents = [format!("{summary}\n").into_bytes(), compress_to_vec(&body, 1)].concat();
    let checksum = crc32fast::hash(&contents).to_le_bytes();
    [&file[..HEADER_BYTES - checksum.len()], &checksum, &contents].concat()
}

#[test]
fn migrating_does_not_make_a_forged_file_true() {
    let error = |bytes: Vec<u8>| end_of::<Race>(&bytes).err();
    assert_eq!(error(edited(OLD_RACE, |_, _| ())), None);
    let boast = edited(OLD_RACE, |summary, _| summary["report"]["best_lap_ticks"] = 1.into());
    assert_eq!(error(boast), Some(ReplayError::FalseSummary));
    let stalled =
        edited(OLD_RACE, |_, body| body.iter_mut().rev().take(1500).for_each(|arrows| *arrows = 0));
    assert_eq!(error(stalled), Some(ReplayError::Diverged(Ticks(1200))));
}

/// Replaces one number somewhere in a value.
fn mutate(value: &mut Value, rng: &mut Rng) {
    const WILD: [&str; 9] =
        ["0", "1", "-1", "0.5", "255", "99999", "-99999", "4294967295", "1e300"];
    let children: Vec<&mut Value> = match value {
        Value::Array(values) => values.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().filter(|field| !field.is_string()).collect(),
        _ => return *value = rng.pick(&WILD).parse().unwrap(),
    };
    let chosen = rng.below(children.len());
    children.into_iter().nth(chosen).into_iter().for_each(|child| mutate(child, rng));
}

fn is_refused_or_plays_back<R: Rules>(game: R, rng: &mut Rng) -> bool {
    let (end, timeline) = played(game, 400);
    let mut setup = serde_json::to_value(end.setup()).unwrap();
    (0..=rng.below(3)).for_each(|_| mutate(&mut setup, rng));
    let start = serde_json::from_value(setup).ok().and_then(|setup| R::start(&setup).ok());
    start.is_none_or(|start| {
        let inputs: Vec<_> = timeline.inputs_from(Ticks::ZERO).collect();
        let wild = Timeline::played(start, &inputs, |_, _| true).unwrap();
        let end = wild.game_at(MAX_LENGTH);
        Replay::record(label(&end), &wild, &end).unwrap().play::<R>().is_ok()
    })
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn a_setup_with_wild_numbers_is_refused_or_plays_without_a_panic(seed: u64) {
        let rng = &mut Rng::new(Seed(seed));
        prop_assert!(is_refused_or_plays_back(race(), rng));
        prop_assert!(is_refused_or_plays_back(endless(), rng));
        prop_assert!(is_refused_or_plays_back(Paddock::new(SEED), rng));
    }
}
