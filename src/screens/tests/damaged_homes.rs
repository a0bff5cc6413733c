//! A launch with one damaged file in the home folder. Whatever the game accepts, it can show and
//! play, and whatever it does not accept is still on the disk.

#[path = "../../../tests/damaged_files/damage.rs"]
mod damage;

use std::{
    fs,
    path::{Path, PathBuf},
};

use Key::{Down, Enter, Left, PageDown, Right, W};
use damage::try_damaged;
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

fn records(count: u64) {
    try_damaged(count, &released("records.json"), |bytes| {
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
        })
    });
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

/// The replay after the first line has a checksum of its own, so only that line is damaged.
fn unfinished_games(count: u64) {
    let sound = released("unfinished");
    for file in &sound {
        let (head, replay) = file.split_at(file.iter().position(|&byte| byte == b'\n').unwrap());
        try_damaged(count / sound.len() as u64, &[head], |head| {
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
        });
    }
}

const READERS: [(fn(u64), u64); 4] =
    [(records, 12), (settings, 12), (drafts, 20), (unfinished_games, 100)];

#[test]
fn a_few_damaged_files_of_each_kind() {
    READERS.iter().for_each(|(read, count)| read(*count));
}

#[test]
#[ignore = "slow"]
fn many_damaged_files_of_each_kind() {
    READERS.iter().for_each(|(read, count)| read(count * 50));
}
