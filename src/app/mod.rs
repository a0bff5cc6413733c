//! The window and everything in it. This is the only module that knows macroquad.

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
pub use window::WindowOptions;

use crate::{
    sim::Seed,
    store::{Folders, Store, levels::Entry},
};

/// What the command line asked for.
pub struct Launch {
    pub mode: Option<Mode>,
    pub level: Option<Entry>,
    pub seed: Option<Seed>,
    pub is_demo: bool,
    pub window: WindowOptions,
}

pub fn run(launch: Launch) -> Result<()> {
    let (options, folders) = (launch.window, Folders::usual()?);
    let loading = std::thread::spawn(move || {
        (screens::Shell::new(launch, Store::open(folders)), draw::Canvas::default())
    });
    window::open(options, async move |gpu| window::play(gpu, loading).await)
}
