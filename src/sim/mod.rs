//! The rules. They are pure and deterministic: no clock, files, globals or platform trigonometry.
//!
//! A game is a value that is cheap to clone. `step` takes one [`Input`] per actor, advances it by
//! a sixtieth of a second and reports what happened as events.

mod bots;
mod checksum;
mod digest;
mod draft;
pub mod driving;
mod game;
mod input;
pub mod maze;
mod rng;
pub mod script;
mod seam;
mod stage;
pub mod text_file;
mod units;

pub use bots::Bots;
pub use draft::Draft;
pub use game::{Event, Game, Inputs, MAX_ACTORS};
pub use input::{Direction, Directions, Input};
pub use rng::Rng;
pub use seam::Seams;
pub use stage::Stage;
pub use text_file::TextError;
pub use units::{Score, Seed, Ticks};

/// Property tests try the same cases on every run.
#[cfg(test)]
pub(crate) fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
