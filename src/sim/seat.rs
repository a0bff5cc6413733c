//! Who takes part in a game.

use serde::{Deserialize, Serialize};

pub const MAX_SEATS: usize = 8;

/// From 0. People have the first seats, and a rival always has the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatId(pub usize);

/// Whose inputs a seat takes. A person need not be at this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    Person,
    Bot,
}

impl Seat {
    /// People first, and bots in the rest.
    pub fn field(people: usize, seats: usize) -> Vec<Self> {
        (0..seats).map(|seat| if seat < people { Self::Person } else { Self::Bot }).collect()
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Tough,
    Hard,
}

/// What a stronger player gives away, so that friends can play together.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Handicap {
    #[default]
    None,
    Light,
    Heavy,
}

impl Handicap {
    /// Of the usual speed.
    pub fn percent(self) -> u32 {
        match self {
            Self::None => 100,
            Self::Light => 94,
            Self::Heavy => 88,
        }
    }
}
