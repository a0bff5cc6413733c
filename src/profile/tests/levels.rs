//! The levels folder.

use std::sync::Arc;

use super::*;

/// Returns its fingerprint.
fn put_maze(machine: &Machine, name: &str, seed: u64) -> u32 {
    let maze = maze::generator::generate(Seed(seed));
    put(&machine.folders().levels().join(name), maze.design.to_string());
    maze.fingerprint
}

fn scan(machine: &Machine, profile: &mut Profile) -> OwnLevels {
    profile.scan();
    machine.settle(profile);
    profile.library.own.clone()
}

fn fingerprints(own: &OwnLevels) -> Vec<u32> {
    own.iter().flatten().map(|file| file.build().stage.fingerprint()).collect()
}

#[test]
fn one_broken_level_does_not_hide_the_rest() {
    let machine = Machine::default();
    for (name, text) in [
        ("a.toml", "format = "),
        ("b.TOML", maze::BUILT_IN[0].1),
        ("notes.txt", ""),
        ("._b.toml", ""),
    ] {
        put(&machine.folders().levels().join(name), text);
    }
    let own = scan(&machine, &mut machine.profile());
    let [Err(broken), Ok(sound)] = &own[..] else { panic!("not one of each") };
    assert!(broken.path.ends_with("a.toml") && sound.build().title() == "Classic");
}

#[test]
fn every_level_of_a_large_folder_opens_as_it_was_scanned() {
    let machine = Machine::default();
    let mazes: Vec<_> =
        (0..40).map(|seed| put_maze(&machine, &format!("{seed:02}.toml"), seed)).collect();
    let own = scan(&machine, &mut machine.profile());
    fs::remove_dir_all(machine.folders().levels()).unwrap();
    assert_eq!(fingerprints(&own), mazes);
}

#[test]
fn a_second_scan_checks_only_the_files_that_changed() {
    let machine = Machine::default();
    let (put, mut profile) = (|name, seed| put_maze(&machine, name, seed), machine.profile());
    let (kept, _, _) = (put("a.toml", 1), put("b.toml", 2), put("c.toml", 3));
    let before = scan(&machine, &mut profile);
    let (edited, added) = (put("b.toml", 4), put("d.toml", 5));
    fs::remove_file(machine.folders().levels().join("c.toml")).unwrap();
    let after = scan(&machine, &mut profile);
    assert_eq!(fingerprints(&after), [kept, edited, added]);
    assert!(Arc::ptr_eq(before[0].as_ref().unwrap(), after[0].as_ref().unwrap()));
}
