//! Wraparound: arcade games in one window. Each module imports only those listed below it.
//!
//! | module | job |
//! |---|---|
//! | [`cli`] | arguments and the subcommands |
//! | [`host`] | the machine: window, GPU, sound device, pads, disk and clock |
//! | [`screens`] | a stack of small screens for each game |
//! | [`games`] | a folder for each game: its ways to play, pictures, sounds and editor tools |
//! | [`ui`] | input, words, layout and menus |
//! | [`gfx`], [`audio`] | triangles and samples, with no device |
//! | [`profile`] | what a player keeps |
//! | [`replay`] | recording, playback and rewind |
//! | [`sim`] | the rules, pure and deterministic |

pub mod audio;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod games;
pub mod gfx;
#[cfg_attr(target_family = "wasm", path = "host/web/mod.rs")]
pub mod host;
pub mod profile;
pub mod replay;
pub mod screens;
pub mod sim;
#[cfg(test)]
mod testing;
pub mod ui;
