//! Who plays together, as the lobby settled it.

use super::Selection;
use crate::{
    profile::{
        records::Initials,
        unfinished::{SavedEntrant, SavedRoster},
    },
    sim::Handicap,
    ui::messages::Messages,
};

/// One person's own choices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entrant {
    /// With none, they go by their number.
    pub name: Option<Initials>,
    pub handicap: Handicap,
    /// Those of a way's options that each person chooses for themselves, such as a car.
    pub options: Selection,
    /// In place of the setting.
    pub has_auto_throttle: bool,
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

impl Roster {
    /// What the person in a seat is called.
    pub fn name(&self, seat: usize, text: &Messages) -> String {
        let name = self.entrants.get(seat).and_then(|entrant| entrant.name);
        name.map_or_else(|| text.player(seat), String::from)
    }

    /// What tells their unfinished games from those of other people, or with other choices.
    pub fn slot_suffix(&self) -> String {
        let words = |Entrant { name, handicap, options, has_auto_throttle }: &Entrant| {
            let name = name.map(String::from).unwrap_or_default();
            let options: Vec<&str> = options.0.values().map(String::as_str).collect();
            format!(" {name}/{handicap}/{}/{has_auto_throttle}", options.join("/"))
        };
        self.entrants.iter().map(words).collect()
    }

    pub fn saved(&self) -> SavedRoster {
        let saved = |Entrant { name, handicap, options, has_auto_throttle }| SavedEntrant {
            name,
            handicap,
            options: options.0,
            has_auto_throttle,
        };
        let entrants = self.entrants.iter().cloned().map(saved).collect();
        SavedRoster { entrants, seats: self.seats, turn: self.turn }
    }

    pub fn restored(saved: &SavedRoster) -> Self {
        let entrant = |SavedEntrant { name, handicap, options, has_auto_throttle }| Entrant {
            name,
            handicap,
            options: Selection(options),
            has_auto_throttle,
        };
        let entrants = saved.entrants.iter().cloned().map(entrant).collect();
        Self { entrants, seats: saved.seats, turn: saved.turn }
    }
}
