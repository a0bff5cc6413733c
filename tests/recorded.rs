//! Whole recorded games, which must play back exactly in every release.

use std::{fs, path::Path};

use assert_cmd::cargo::cargo_bin_cmd;

#[test]
fn every_recorded_game_still_gives_its_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays");
    let results = fs::read_to_string(folder.join("results.txt")).unwrap();
    assert_eq!(results.lines().count(), fs::read_dir(&folder).unwrap().count() - 1);
    for (file, result) in results.lines().map(|line| line.split_once(' ').unwrap()) {
        cargo_bin_cmd!()
            .arg("replay")
            .arg(folder.join(file))
            .arg("--verify")
            .assert()
            .success()
            .stdout(format!("{result}\n"));
    }
}
