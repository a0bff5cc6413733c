//! Files that are dropped on the window, and folders that are shown.

use std::{fs, thread};

use macroquad::{DroppedFile, input::get_dropped_files};

use crate::{
    profile::exchange::NamedFile,
    screens::{App, Transfer},
};

pub fn exchange(app: &mut App) {
    let named = |DroppedFile { path, bytes }| {
        Some(NamedFile { name: path?.file_name()?.display().to_string(), bytes: bytes? })
    };
    app.import(get_dropped_files().into_iter().filter_map(named).collect());
    for transfer in app.take_transfers() {
        if let Transfer::ShowFolder(folder) = transfer {
            // The game also names the folder on screen, for a desktop that has no file manager.
            thread::spawn(move || {
                fs::create_dir_all(&folder).and_then(|()| open::that_detached(folder))
            });
        }
    }
}
