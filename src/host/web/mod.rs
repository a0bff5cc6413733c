//! The host in a browser's tab. It shares the desktop's loop, GPU and signals, and has its own of
//! each module that those call on. The page's half is in `assets/web/`.

#[path = "../camera.rs"]
mod camera;
mod clock;
mod files;
#[path = "../game_window.rs"]
mod game_window;
#[path = "../gpu/mod.rs"]
mod gpu;
mod jobs;
mod pacer;
mod pads;
mod page;
#[path = "../signals.rs"]
mod signals;
#[path = "../size_memory.rs"]
mod size_memory;
mod speaker;
mod storage;
mod tab;
#[path = "../wheel.rs"]
mod wheel;
#[path = "../window.rs"]
mod window;
#[path = "../window_system/mod.rs"]
mod window_system;

use std::{
    path::Path,
    sync::{Arc, atomic::Ordering},
};

use anyhow::Result;

use crate::{
    gfx::Canvas,
    profile::{Folders, Platform, settings::Settings},
    screens::{App, Launch, Venue},
};

/// Returns at once. The page then calls for each frame.
pub fn run() -> Result<()> {
    let platform = Platform {
        storage: Arc::new(storage::LocalStorage),
        jobs: jobs::QUEUE.clone(),
        clock: Arc::new(clock::PageClock),
        folders: Folders::under(Path::new("")),
        language: page::language(),
    };
    let app = App::new(Launch { venue: Venue::Browser, ..Launch::default() }, platform);
    // The tab has a size of its own, whichever is asked for.
    let size = Settings::default().window;
    window::open(size, async |gpu| window::play(gpu, (app, Canvas::default())).await).map(drop)
}

/// The next frame saves everything, and is the last.
#[unsafe(no_mangle)]
extern "C" fn wraparound_close() {
    window::IS_TOLD_TO_END.store(true, Ordering::Relaxed);
}
