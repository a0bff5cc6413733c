//! The machine: window, GPU, sound device, pads, disk, clock and threads. Nothing below knows any of them.

mod camera;
mod disk;
mod files;
mod game_window;
mod gpu;
mod pacer;
mod pads;
mod platform;
mod signals;
mod size_memory;
mod speaker;
mod system_fonts;
mod wheel;
mod window;
mod window_system;
#[cfg(windows)]
pub mod windows;

use std::{panic, thread, time::Duration};

use anyhow::{Context, Result};
use camera::GpuCamera;
pub use disk::Disk;
use glam::uvec2;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
pub use platform::{SystemClock, platform};
#[cfg(test)]
pub use speaker::PERIOD_FRAMES;

use crate::{
    games::Session,
    gfx::Canvas,
    profile::settings::{self, WindowSize},
    screens::{App, Film, Footage, Launch},
};

/// Plays until the player quits. `size` overrides the settings.
pub fn run(launch: Launch, size: Option<WindowSize>) -> Result<()> {
    let platform = platform()?;
    let settings = settings::peek(&platform);
    let is_fullscreen = launch.is_fullscreen || settings.fullscreen && size.is_none();
    let size = size.unwrap_or(settings.window);
    // The player's files are read, and the first frame is painted, while the window opens.
    let loading = thread::spawn(move || {
        let (app, mut canvas) =
            (App::new(Launch { is_fullscreen, ..launch }, platform), Canvas::default());
        app.paint(&mut canvas, uvec2(size.0, size.1));
        (app, canvas)
    });
    let loaded = || loading.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
    window::open(size, async move |gpu| window::play(gpu, loaded()).await).map(drop)
}

/// The bytes of a GIF.
pub fn film(replay: Box<dyn Session>, film: Film) -> Result<Vec<u8>> {
    const STEPS: f32 = 1000.0;
    /// It leaves the processor to the frame that is being compressed.
    const REST: Duration = Duration::from_micros(200);
    let mut footage = Footage::new(replay, film, platform()?);
    let style = ProgressStyle::with_template("{wide_bar} {percent}%")?;
    let bar =
        ProgressBar::new(STEPS as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let shoot = async move |_| {
        let mut camera = GpuCamera::new();
        loop {
            if let Some(gif) = footage.advance(&mut camera) {
                return Ok(gif);
            }
            bar.set_position((footage.film.progress() * STEPS) as u64);
            thread::sleep(REST);
        }
    };
    window::open(WindowSize(320, 180), shoot)?.context("the window was closed")
}
