//! What a game against a replay is played for.

use serde::{Deserialize, Serialize};

use crate::sim::{Score, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// Its best lap, which a ghost drives.
    Lap,
    Score(Score),
    /// The first seat's, from 0.
    Place(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub target: Target,
    /// The replay's, so that both games are dealt the same.
    pub seed: Seed,
    pub is_standard: bool,
    /// It is a daily whose day is over, so it can no longer enter the records.
    pub is_late: bool,
}
