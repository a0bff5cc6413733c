//! Who plays together, as the lobby settled it.

use super::Selection;
use crate::{profile::records::Initials, sim::Handicap};

/// One person's own choices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entrant {
    /// With none, they go by their number.
    pub name: Option<Initials>,
    pub handicap: Handicap,
    /// Those of a way's options that each person chooses for themselves, such as a car.
    pub options: Selection,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    /// By seat. Anyone missing has made no choices.
    pub entrants: Vec<Entrant>,
    /// The size of the field, bots included, if it is not the way's usual one.
    pub seats: Option<usize>,
    /// How many games they have played, which rotates their starting places.
    pub turn: usize,
}
