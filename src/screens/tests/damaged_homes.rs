//! A launch with one damaged file in the home folder. Whatever the game accepts, it can show and
//! play, and whatever it does not accept is still on the disk.

#[path = "../../../tests/damaged_files/damage.rs"]
mod damage;

use std::{
    fs,
    path::{Path, PathBuf},
};

use Key::{Down, Enter, Left, PageDown, Right, W};
use damage::{numbers_in, try_damaged};
use glam::uvec2;
use walkdir::WalkDir;

use super::Rig;
use crate::{
    games::{GAMES, journey::JourneyMsg},
    gfx::Canvas,
    screens::{Launch, screen::Request},
    sim::{Rng, Seed},
    testing::Machine,
    ui::{
        input::Key,
        messages::{Msg, RecordMsg},
    },
};

pub fn files_under(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    let paths = WalkDir::new(folder).sort_by_file_name().into_iter();
    paths.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file())
}

pub fn put(machine: &Machine, path: &Path, bytes: &[u8]) {
    let path = machine.home.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Those that releases wrote under this name, or in a folder of this name.
fn released(name: &str) -> Vec<Vec<u8>> {
    let is_wanted = |path: &PathBuf| path.iter().any(|part| part == name);
    files_under("tests/homes").filter(is_wanted).map(|path| fs::read(path).unwrap()).collect()
}

fn show_after(rig: &mut Rig, keys: &[Key]) {
    rig.tap(keys);
    rig.run(2);
    rig.paint(&mut Canvas::default(), uvec2(320, 180));
}

/// Says whether the file was taken as sound.
fn launch_with(path: &str, bytes: &[u8], visit: impl FnOnce(&mut Rig)) -> bool {
    let machine = Machine::default();
    put(&machine, path.as_ref(), bytes);
    let mut rig = Rig::launch(machine, Launch::default());
    let is_sound = rig.toast().is_empty();
    let is_kept = files_under(rig.machine.home.path()).any(|path| fs::read(path).unwrap() == bytes);
    assert!(is_sound || is_kept, "it was lost: {}", rig.toast());
    visit(&mut rig);
    is_sound
}

fn shows_records(bytes: &[u8]) -> bool {
    launch_with("records.json", bytes, |rig| {
        rig.ask(Request::Journey(None));
        show_after(rig, &[Left]);
        rig.choose(JourneyMsg::Rewards);
        show_after(rig, &[]);
        rig.ask(Request::Pick);
        show_after(rig, &[]);
        rig.choose(RecordMsg::Records);
        let games = GAMES.iter().map(|game| game.title);
        for tab in games.chain([&JourneyMsg::Journey as _, &RecordMsg::Dailies as _]) {
            rig.choose(tab);
            show_after(rig, &[Down, Right, PageDown]);
        }
        for way in ["trial", "rush", "classic"] {
            rig.start(way);
            show_after(rig, &[Left]);
        }
    })
}

fn records(count: u64) {
    try_damaged(count, &released("records.json"), shows_records);
}

fn settings(count: u64) {
    try_damaged(count, &released("settings.toml"), |bytes| {
        launch_with("settings.toml", bytes, |rig| {
            show_after(rig, &[]);
            rig.ask(Request::Pick);
            rig.choose(Msg::Together);
            show_after(rig, &[W]);
            rig.start("race");
            show_after(rig, &[Left]);
        })
    });
}

fn drafts(count: u64) {
    try_damaged(count, &released("drafts"), |bytes| {
        launch_with("drafts/1.json", bytes, |rig| {
            if let Some(draft) = rig.context().profile.drafts.all().first().cloned() {
                rig.ask(Request::OpenEditor(draft));
                show_after(rig, &[Right, Enter, Down, Enter]);
            }
        })
    });
}

fn takes_up(head: &[u8], replay: &[u8]) -> bool {
    launch_with("unfinished/1.game", &[head, replay].concat(), |rig| {
        if let Some(saved) = rig.context().profile.unfinished.all().first() {
            rig.ask(Request::Resume(saved.bookmark.id));
        }
        show_after(rig, &[Left]);
        rig.ask(Request::Pick);
        show_after(rig, &[]);
        rig.ask(Request::RestartAnyway);
        show_after(rig, &[Left]);
    })
}

fn split_head(file: &[u8]) -> (&[u8], &[u8]) {
    file.split_at(file.iter().position(|&byte| byte == b'\n').unwrap())
}

/// The replay after the first line has a checksum of its own, so only that line is damaged.
fn unfinished_games(count: u64) {
    for file in released("unfinished") {
        let (head, replay) = split_head(&file);
        try_damaged(count, &[head], |head| takes_up(head, replay));
    }
}

/// Every number but the first, which is the format.
fn with_numbers(json: &[u8], value: &str, is_chosen: impl Fn(usize) -> bool) -> Vec<u8> {
    let mut changed = json.to_vec();
    for (index, number) in numbers_in(json).into_iter().enumerate().skip(1).rev() {
        let is_a_value = b":[, ".contains(&json[number.start - 1]);
        if is_a_value && is_chosen(index) && b",]}\n".contains(&json[number.end]) {
            changed.splice(number, value.bytes());
        }
    }
    changed
}

const EXTREMES: [&str; 3] = ["0", "4294967295", "18446744073709551615"];

#[test]
fn records_at_the_ends_of_their_ranges_are_shown() {
    let sound = fs::read("tests/homes/stars/records.json").unwrap();
    for value in &EXTREMES[..2] {
        assert!(shows_records(&with_numbers(&sound, value, |_| true)), "{value}");
    }
}

#[test]
#[ignore = "slow"]
fn each_number_of_an_unfinished_game_can_be_at_the_end_of_its_range() {
    for file in released("unfinished") {
        let (head, replay) = split_head(&file);
        for (chosen, value) in
            (1..numbers_in(head).len()).flat_map(|at| EXTREMES.map(|value| (at, value)))
        {
            let changed = with_numbers(head, value, |index| index == chosen);
            if changed != head {
                println!("{}", String::from_utf8_lossy(&changed));
                takes_up(&changed, replay);
            }
        }
    }
}

const READERS: [(fn(u64), u64); 4] =
    [(records, 12), (settings, 12), (drafts, 20), (unfinished_games, 11)];

#[test]
fn a_few_damaged_files_of_each_kind() {
    READERS.iter().for_each(|(read, count)| read(*count));
}

#[test]
#[ignore = "slow"]
fn many_damaged_files_of_each_kind() {
    READERS.iter().for_each(|(read, count)| read(count * 30));
}
