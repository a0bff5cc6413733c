//! Wraparound: two arcade games in one window. Each module imports only those listed below it.
//!
//! | module | job |
//! |---|---|
//! | [`cli`] | arguments and the subcommands |
//! | [`app`] | the window: clock, input, screens and drawing |
//! | [`store`] | files on disk |
//! | [`sim`] | the rules, pure and deterministic |

pub mod app;
pub mod cli;
pub mod sim;
pub mod store;
