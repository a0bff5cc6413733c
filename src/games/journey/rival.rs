//! A region's rival, who has a word to say at every stop on the way to their duel.

use super::{Mission, missions};
use crate::{games::Character, sim::STARS, ui::messages::Messages};

/// The keys of a duel's `[duel]` table.
#[derive(
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Line {
    /// Before the region's first mission.
    Greeting,
    /// After no star, after some, and after all three.
    Jeer,
    Shrug,
    Worry,
    /// Before the duel, and after losing it.
    Taunt,
    Beaten,
    /// In the ending.
    Farewell,
}

#[derive(Clone)]
pub struct Speech {
    pub who: Character,
    pub words: String,
}

impl Mission {
    /// The one that its region ends in.
    pub fn duel(&self) -> &'static Self {
        &missions()[self.region().missions.end - 1]
    }

    fn speech(&self, line: Line, text: &Messages) -> Option<Speech> {
        Some(Speech { who: self.duel().opponent()?, words: self.duel().line(line, text)? })
    }

    pub fn speech_before(&self, text: &Messages) -> Option<Speech> {
        let greeting = (self.index == self.region().missions.start).then_some(Line::Greeting);
        self.speech(greeting.or(self.is_duel().then_some(Line::Taunt))?, text)
    }

    pub fn farewell(&self, text: &Messages) -> Option<Speech> {
        self.speech(Line::Farewell, text)
    }

    pub fn speech_after(&self, stars: usize, text: &Messages) -> Option<Speech> {
        let line = match stars {
            0 => Line::Jeer,
            _ if self.is_duel() => Line::Beaten,
            STARS => Line::Worry,
            _ => Line::Shrug,
        };
        self.speech(line, text)
    }
}
