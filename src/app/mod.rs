//! The window and everything in it. This is the only module that knows macroquad.

mod audio;
mod clock;
mod draw;
mod effects;
mod film;
mod geometry;
mod gpu;
mod input;
mod messages;
#[cfg(test)]
mod monkey;
mod screens;
mod system_fonts;
mod window;

use std::{path::PathBuf, thread};

use anyhow::{Context, Result};
use draw::Canvas;
pub use film::Film;
use glam::uvec2;
pub use screens::Mode;
use screens::Shell;
use window::WindowOptions;

use crate::{
    replay::{Summary, Timeline},
    sim::Seed,
    store::{Folders, Store, drafts::Work, levels::Entry, settings::WindowSize},
};

/// What the window shows first.
#[derive(Default)]
pub enum Opening {
    #[default]
    Play,
    Level(Entry),
    Replay(Summary, Timeline),
    /// A time trial against this race's best lap.
    Ghost(Summary, Timeline),
    Edit(Box<Work>),
    /// The editor's choice of what to start from, and the file to save it to.
    NewLevel(Option<PathBuf>),
}

/// What the command line asked for. It overrides the settings without changing them.
#[derive(Default)]
pub struct Launch {
    pub opening: Opening,
    pub mode: Mode,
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
    // The levels are read, and the first frame is painted, while the window opens.
    let loading = thread::spawn(move || {
        let (shell, mut canvas) = (Shell::new(launch, Store::open(folders)), Canvas::default());
        let size = uvec2(options.size.0, options.size.1);
        canvas.paint(size, shell.look(), |canvas| draw::screen(canvas, &shell));
        (shell, canvas)
    });
    window::open(options, async move |gpu| window::play(gpu, loading).await).map(drop)
}

/// The bytes of a GIF. The launch opens with a replay.
pub fn film(launch: Launch, film: Film) -> Result<Vec<u8>> {
    let shell = Shell::new(launch, Store::open(Folders::usual()?));
    let options = WindowOptions { size: WindowSize(320, 180), is_fullscreen: false };
    window::open(options, async move |gpu| film::shoot(gpu, shell, film))?
        .context("the window was closed")
}
