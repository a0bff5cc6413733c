mod balance;
mod files;
mod players;

use std::{fs, path::PathBuf};

use miniz_oxide::inflate::decompress_to_vec;

use super::Mission;
use crate::sim::Input;

/// The player's input on each tick, deflated. A bot played them all.
fn recording_of(mission: &Mission) -> PathBuf {
    format!("tests/journey/{}.inputs", mission.word).into()
}

pub fn third_star(mission: &Mission) -> Vec<Input> {
    let bytes = decompress_to_vec(&fs::read(recording_of(mission)).unwrap()).unwrap();
    bytes.as_chunks().0.iter().copied().map(Input::from_bytes).collect()
}
