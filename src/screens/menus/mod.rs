//! The menus. Each says what is on its page and what choosing something does, and [`Paged`] makes a screen of it.

pub mod chooser;
pub mod deletion;
pub mod exported;
mod gallery;
mod gamepad;
pub mod initials;
pub mod keys;
mod later_level;
mod level_files;
mod levels;
pub mod lobby;
mod options;
mod paged;
pub mod pause;
pub mod picker;
pub mod programme;
pub mod question;
pub mod records;
pub mod rename;
pub mod replays;
pub mod results;
pub mod retire;
mod rows;
pub mod settings;
mod sheets;
pub mod sources;
pub mod together;
mod unfinished;
pub mod upcoming;
mod ways;
pub mod wheels;

pub use paged::{Action, MenuScreen, Paged, back_button, button, folder_button, import_button};
