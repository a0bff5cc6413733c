//! The window and everything in it. This is the only module that knows macroquad.

mod audio;
mod clock;
mod draw;
mod effects;
mod geometry;
mod gpu;
mod input;
mod messages;
mod screens;
mod window;

use anyhow::Result;
pub use screens::Mode;
use window::WindowOptions;

use crate::{
    sim::Seed,
    store::{Folders, Store, levels::Entry, settings::WindowSize},
};

/// What the command line asked for. It overrides the settings without changing them.
#[derive(Default)]
pub struct Launch {
    pub mode: Option<Mode>,
    pub level: Option<Entry>,
    pub seed: Option<Seed>,
    pub is_demo: bool,
    pub window: Option<WindowSize>,
    pub is_fullscreen: bool,
    pub is_muted: bool,
}

pub fn run(launch: Launch) -> Result<()> {
    let folders = Folders::usual()?;
    let settings = Store::peek_settings(&folders);
    let is_fullscreen = launch.is_fullscreen || settings.fullscreen && launch.window.is_none();
    let options = WindowOptions { size: launch.window.unwrap_or(settings.window), is_fullscreen };
    let launch = Launch { is_fullscreen, ..launch };
    let loading = std::thread::spawn(move || {
        (screens::Shell::new(launch, Store::open(folders)), draw::Canvas::default())
    });
    window::open(options, async move |gpu| window::play(gpu, loading).await)
}
