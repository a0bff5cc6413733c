//! The profile, on real folders.

mod kept;
mod levels;
mod saving;

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{records::*, *};
use crate::{
    games::{self, Lineup, Plan},
    replay::Recording,
    sim::{Seed, maze},
    testing::Machine,
};

fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// As the game does when it quits. The jobs then have nothing left to do but let go of their files.
fn close(machine: &Machine, profile: Profile) {
    profile.flush();
    machine.run_jobs();
}

/// Two seconds of the classic maze, under this name.
fn recording(level: &str) -> Recording {
    let (way, library) = (games::maze::GAME.usual, Library::new(games::formats()));
    let mut game = Plan::new(way, Lineup::default(), &library, Default::default()).begin(Seed(1));
    game.rename_level(level.into());
    (0..120).for_each(|_| game.step_unseen());
    game.recording()
}
