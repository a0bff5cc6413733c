//! The maze game's rules.

pub mod file;
pub mod game;
pub mod grid;
pub mod layout;
pub mod pace;
pub mod pacman;
pub mod player;
#[cfg(test)]
pub(crate) mod testing;

use std::sync::Arc;

pub use file::{Design, Theme};
pub use game::{MazeEvent, MazeGame};
pub use grid::{Cell, Grid, Position, Tile, TileSet};
pub use layout::Maze;
pub use pacman::Pacman;
pub use player::Player;

pub fn classic() -> Arc<Maze> {
    Arc::new(
        Maze::parse(include_str!("../../../assets/mazes/classic.toml"))
            .expect("a test checks built-in mazes"),
    )
}
