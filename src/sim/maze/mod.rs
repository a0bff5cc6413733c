//! The maze game's rules.

mod bot;
mod chase;
#[cfg(test)]
pub mod clumsy;
mod fault;
mod file;
pub mod foresight;
mod format;
mod game;
pub mod generator;
mod ghost;
pub mod grid;
pub mod ground;
mod house;
pub mod layout;
mod level;
pub mod medals;
mod modes;
pub mod pace;
mod pacman;
mod paths;
mod places;
mod player;
mod playfield;
mod revival;
mod rules;
#[cfg(test)]
mod scenarios;
mod setup;
pub mod targeting;
#[cfg(test)]
pub(crate) mod testing;
mod tiles;

use std::sync::Arc;

pub use bot::Bot;
pub use fault::{Fault, Flaw};
pub use file::{Design, Theme};
pub use format::FORMAT;
pub use game::{MazeEvent, MazeGame, Phase};
pub use ghost::{Ghost, GhostName, GhostState};
pub use grid::{Cell, Grid, Position, Tile};
pub use layout::Maze;
pub use level::{Level, Prize};
pub use modes::{GhostModes, is_flashing, is_fright_ending};
pub use pacman::{Corridors, Pacman};
pub use player::Player;
pub use playfield::Playfield;
pub use revival::{Condition, Revival};
pub use rules::Setup;
pub use setup::{Cast, MazeSequence, Options, Tour, Tuning, Variant};
pub use tiles::{TileMap, TileSet};

use super::text_file::built_in;

/// Each built-in maze's name and text: the first tour's ten, the second's six, and Blitz's courses.
pub const BUILT_IN: [(&str, &str); 21] = built_in!("../../../assets/mazes": "classic" "lifts" "sweetheart" "onion" "marsh" "twins" "pinwheel" "gallery" "keep" "sieve" "wickets" "carousel" "grotto" "downtown" "caravan" "mainframe" "circuit" "expressway" "brickwork" "cascade" "crucible");

/// A built-in maze.
pub fn named(word: &str) -> Option<Arc<Maze>> {
    let text = FORMAT.built_in_text(word)?;
    Some(Arc::new(Maze::parse(text).expect("a test checks the built-in mazes")))
}

pub fn classic() -> Arc<Maze> {
    named("classic").expect("it is built in")
}
