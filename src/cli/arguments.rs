//! What can be typed.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::{app::Mode, sim::Seed};

/// Two arcade games in one window. Arrows play, Tab switches.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(flatten)]
    pub play: PlayArguments,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
pub struct PlayArguments {
    /// The game to start in
    #[arg(long, value_name = "car|maze", default_value = "car")]
    pub mode: Mode,
    /// Make everything left to chance repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// Let the bot play
    #[arg(long)]
    pub demo: bool,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = window_size, default_value = "1280x720")]
    pub window: glam::UVec2,
    /// Start in full screen
    #[arg(long)]
    pub fullscreen: bool,
}

fn window_size(text: &str) -> Result<glam::UVec2, &'static str> {
    let side = |side: &str| side.parse().ok().filter(|side| (1..=8192).contains(side));
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(glam::uvec2(side(width)?, side(height)?)));
    size.ok_or("expected WxH, each from 1 to 8192, such as 1280x720")
}

#[derive(Subcommand)]
pub enum Command {
    /// Run one movement module on a key script and print its state after each step
    Trace {
        module: Module,
        /// A file of `COUNT KEYS` lines, where KEYS is any of U D L R, or -
        script: PathBuf,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Module {
    Car,
    Pacman,
}
