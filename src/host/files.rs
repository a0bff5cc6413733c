//! Files that are dropped on the window.

use macroquad::{DroppedFile, input::get_dropped_files};

use crate::{profile::exchange::NamedFile, screens::App};

pub fn exchange(app: &mut App) {
    let named = |DroppedFile { path, bytes }| {
        Some(NamedFile { name: path?.file_name()?.display().to_string(), bytes: bytes? })
    };
    app.import(get_dropped_files().into_iter().filter_map(named).collect());
}
