//! Wraparound: two arcade games in one window. Each module imports only those listed below it.
//!
//! | module | job |
//! |---|---|
//! | [`cli`] | arguments and the subcommands |
//! | [`app`] | the window: clock, input, sound, screens and drawing |
//! | [`store`] | files on disk |
//! | [`replay`] | recording, playback and rewind |
//! | [`sim`] | the rules, pure and deterministic |

pub mod app;
pub mod cli;
pub mod replay;
pub mod sim;
pub mod store;
