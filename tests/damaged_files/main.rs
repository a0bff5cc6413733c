//! Every reader, given seeded damage: it never panics, and what it accepts can be played.
//! `cargo test --test damaged_files -- --ignored` tries many more files.
//!
//! What only the screens read is in `src/screens/tests/damaged_homes.rs`.

mod damage;
mod levels;
mod playing;
mod refusals;
mod replays;
mod texts;

use levels::{arenas, mazes, towns, tracks};
use replays::{
    format_1_contents, format_2_contents, format_3_contents, journey_contents, replay_files,
};
use texts::{scripts, settings};
use wraparound::sim::{Rng, Seed};

macro_rules! readers {
    ($($reader:ident: $few:literal or $many:literal,)*) => {$(
        mod $reader {
            #[test]
            fn a_few() {
                super::$reader($few);
            }

            #[test]
            #[ignore = "slow"]
            fn many() {
                super::$reader($many);
            }
        }
    )*};
}

readers! {
    mazes: 150 or 20_000,
    tracks: 100 or 10_000,
    arenas: 100 or 10_000,
    towns: 50 or 5_000,
    replay_files: 400 or 20_000,
    format_1_contents: 200 or 20_000,
    format_2_contents: 200 or 20_000,
    format_3_contents: 400 or 40_000,
    journey_contents: 200 or 20_000,
    scripts: 1_000 or 100_000,
    settings: 300 or 15_000,
}
