//! What is on screen. Each game has a stack of small screens, with play at the bottom. None of it
//! needs a window, so all of it is tested without one.

mod app;
mod context;
mod editor;
mod film;
mod footage;
mod hints;
mod interlude;
mod journey;
mod kept;
mod launch;
mod menus;
mod notices;
mod play;
mod playback;
mod screen;
mod stack;
#[cfg(test)]
mod tests;
mod time;
mod transfer;
mod viewer;
mod window;

pub use app::App;
pub use context::WindowRequest;
pub use film::{Camera, Film};
pub use footage::Footage;
pub use launch::{Launch, Opening, Venue};
pub use transfer::Transfer;
