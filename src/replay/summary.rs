//! What a replay says of itself, at the start of its file.

use serde::{Deserialize, Serialize};

use crate::sim::{Outcome, Rules, Seat, Seed, Ticks};

/// What the rules alone do not know of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub way: String,
    /// A built-in level's word, a way's own name for its levels, or a file's name.
    pub level: String,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(flatten)]
    pub label: Label,
    /// The name of its first level, and that level's fingerprint.
    pub title: String,
    pub fingerprint: u32,
    pub seed: Seed,
    pub outcome: Outcome,
    pub ticks: Ticks,
}

impl Summary {
    pub fn of<R: Rules>(label: Label, end: &R) -> Self {
        let level = end.first_stage().map(|stage| (stage.name().to_owned(), stage.fingerprint()));
        let (title, fingerprint) = level.unwrap_or_default();
        Self {
            label,
            title,
            fingerprint,
            seed: end.seed(),
            outcome: end.outcome(),
            ticks: end.recorded_length(),
        }
    }
}
