//! A party as far as it has got, in the form in which an unfinished one is kept.

use serde::{Deserialize, Serialize};

use crate::sim::SeatId;

/// One of a party's games, by the names of its way and its built-in level.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fixture {
    pub way: String,
    pub level: String,
}

/// What one seat did towards an award.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    pub seat: SeatId,
    /// The id of the award's message.
    pub award: String,
    pub count: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub programme: Vec<Fixture>,
    /// The finishing order of each game so far.
    pub orders: Vec<Vec<SeatId>>,
    pub deeds: Vec<Deed>,
}

impl Party {
    /// What tells it from a party with other games, or with other results so far.
    pub fn slot_suffix(&self) -> String {
        let games = self.programme.iter().map(|Fixture { way, level }| format!(" {way}/{level}"));
        let places = self.orders.iter().flatten().map(|SeatId(seat)| format!(" {seat}"));
        games.chain(places).collect()
    }
}
