//! Whole recorded games, which must play back exactly in every release.
//!
//! Each format has a folder. Its `results.txt` has a line for each game: the file's name, a space,
//! and what `--verify` prints.

use std::{fs, path::Path};

use assert_cmd::cargo::cargo_bin_cmd;
use wraparound::{games, replay::Replay};

/// By format, from 1.
const FOLDERS: [&str; 3] = ["tests/replays", "tests/replays/2", "tests/replays/3"];

#[test]
fn every_recorded_game_still_gives_its_result() {
    for (format, folder) in (1..).zip(FOLDERS.map(Path::new)) {
        let results = fs::read_to_string(folder.join("results.txt")).unwrap();
        let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let replays = files.filter(|path| path.extension() == Some("replay".as_ref()));
        assert_eq!(results.lines().count(), replays.count());
        for (file, result) in results.lines().map(|line| line.split_once(' ').unwrap()) {
            let path = folder.join(file);
            assert_eq!(fs::read(&path).unwrap()[wraparound::replay::MAGIC.len()], format);
            let run = cargo_bin_cmd!().arg("replay").arg(path).arg("--verify").assert();
            run.success().stdout(format!("{result}\n"));
        }
    }
}

#[test]
fn every_way_has_a_recorded_game() {
    for way in games::ways() {
        let bytes = fs::read(format!("tests/replays/3/{}.replay", way.name));
        let bytes = bytes.unwrap_or_else(|_| panic!("record one with `bot --way {way:?}`"));
        assert_eq!(Replay::from_bytes(&bytes).unwrap().summary.label.way, way.name);
    }
}
