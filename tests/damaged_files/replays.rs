//! Replays of every format, way and Journey challenge.

use std::{fs, ops::Range};

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use wraparound::{
    games::{self, journey},
    profile::levels::Library,
    replay::{Replay, Summary},
    sim::Seed,
};

use crate::{
    damage::try_damaged,
    playing::{
        TICKS_PLAYED, play_blitz, play_derby, play_elimination, play_maze, play_maze_contest,
        play_race, play_rush, play_town,
    },
};

const FORMAT_1: &str = "tests/replays";
const FORMAT_2: &str = "tests/replays/2";
const FORMAT_3: &str = "tests/replays/3";
/// The magic word and the format come before it.
const REPLAY_CHECKSUM: Range<usize> = 12..16;

fn recorded_games(folder: &str) -> Vec<Vec<u8>> {
    let results = fs::read_to_string(format!("{folder}/results.txt")).unwrap();
    let names = results.lines().map(|line| line.split_once(' ').unwrap().0);
    names.map(|name| fs::read(format!("{folder}/{name}")).unwrap()).collect()
}

pub fn replay_files(count: u64) {
    let sound = [FORMAT_1, FORMAT_2, FORMAT_3].map(recorded_games).concat();
    try_damaged(count, &sound, |bytes| {
        let is_listed = Summary::peek(bytes).is_ok();
        let is_whole = sound.iter().any(|sound| sound == bytes);
        assert_eq!(Replay::from_bytes(bytes).is_ok(), is_whole);
        is_listed
    });
}

fn split_after_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1))
}

/// Damage under a checksum that matches, as a person editing a replay would leave it. No more than
/// `tape_bytes` of the tape are kept, so that most of the damage lands on the setup.
fn try_edited(count: u64, sound: &[Vec<u8>], tape_bytes: usize, accepts: fn(Replay) -> bool) {
    let unpack = |file: &Vec<u8>| {
        let (summary, packed) = split_after_line(&file[REPLAY_CHECKSUM.end..]);
        let body = decompress_to_vec(packed).unwrap();
        let (setup, tape) = split_after_line(&body);
        [summary, setup, &tape[..tape.len().min(tape_bytes)]].concat()
    };
    try_damaged(count, &Vec::from_iter(sound.iter().map(unpack)), |bytes| {
        let (summary, body) = split_after_line(bytes);
        let covered = [summary, &compress_to_vec(body, 1)].concat();
        let checksum = crc32fast::hash(&covered).to_le_bytes();
        let file = [&sound[0][..REPLAY_CHECKSUM.start], &checksum, &covered].concat();
        Replay::from_bytes(&file).is_ok_and(accepts)
    });
}

/// Plays from its setup, under any rules that accept it.
fn starts(replay: Replay) -> bool {
    let tries = [
        replay.start().map(play_maze),
        replay.start().map(play_blitz),
        replay.start().map(play_maze_contest),
        replay.start().map(play_town),
        replay.start().map(play_race),
        replay.start().map(play_elimination),
        replay.start().map(play_rush),
        replay.start().map(play_derby),
    ];
    tries.iter().any(Result::is_ok)
}

fn is_refused_but_starts(replay: Replay) -> bool {
    assert!(games::watch(&replay).is_err(), "its tape was cut short");
    starts(replay)
}

/// Reading these plays them, so only a whole tape can be accepted.
pub fn format_1_contents(count: u64) {
    try_edited(count, &recorded_games(FORMAT_1), usize::MAX, |replay| {
        games::watch(&replay).is_ok()
    });
}

pub fn format_2_contents(count: u64) {
    try_edited(count, &recorded_games(FORMAT_2), 800, is_refused_but_starts);
}

/// A tape of 768 bytes is whole ticks for any number of seats but five and seven.
pub fn format_3_contents(count: u64) {
    try_edited(count, &recorded_games(FORMAT_3), 768, is_refused_but_starts);
}

/// Their setups have ghosts, lives and rivals that no other game has.
pub fn journey_contents(count: u64) {
    let library = Library::new(games::formats());
    let record = |mission: &'static journey::Mission| {
        let mut game = mission.plan(&library).begin(Seed(1));
        (0..TICKS_PLAYED).for_each(|_| game.step_unseen());
        game.recording().replay().unwrap().to_bytes()
    };
    try_edited(count, &Vec::from_iter(journey::missions().iter().map(record)), 0, starts);
}
