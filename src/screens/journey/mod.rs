//! The Journey's screens, and what it adds to play.

pub mod bar;
pub mod briefing;
pub mod finale;
mod map;
mod outcome;
mod panels;
mod prizes;
mod speech;
mod wardrobe;

pub use map::Map;
pub use outcome::Outcome;
