//! The rules. They are pure and deterministic: no clock, files, globals or platform trigonometry.
//!
//! A game is a value that is cheap to clone, with the [`Rules`] trait. `step` takes one [`Input`]
//! for each seat, advances it by a sixtieth of a second and reports what happened as events.

pub mod blitz;
#[cfg(test)]
pub mod clumsy;
mod daily;
mod digest;
pub mod driving;
mod goal;
mod input;
pub mod maze;
pub mod maze_contest;
mod medal;
mod meter;
mod outcome;
mod rng;
mod rules;
pub mod script;
mod seam;
mod seat;
mod stage;
pub mod switchback;
pub mod text_file;
mod units;

pub use daily::{daily_date, daily_seed};
pub use goal::{Goal, STARS};
pub use input::{Button, Direction, Directions, Input, Inputs};
pub use medal::Medal;
pub use meter::{Measure, Meter};
pub use outcome::{Outcome, SECTORS, Splits};
pub use rng::Rng;
pub use rules::{BadSetup, Rules, Skill};
pub use seam::Seams;
pub use seat::{Difficulty, Handicap, MAX_SEATS, Seat, SeatId};
pub use stage::{Generator, Sketch, Stage, StageFormat, StageFormats};
pub use text_file::TextError;
pub use units::{Score, Seed, Ticks};

/// Property tests try the same cases on every run.
#[cfg(test)]
pub(crate) fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
