//! The sounds of stars and of the map.

use crate::audio::{Bus, Cue, SoundBank};

pub const BANK: SoundBank =
    SoundBank { effects: include_str!("../../../assets/sound/journey-effects.toml"), tunes: &[] };

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
pub enum JourneySound {
    StarWon,
    StarLanded,
    StarMissed,
    LastSecond,
    RewardWon,
}

impl JourneySound {
    /// Each star rings higher than the one before.
    pub fn of_star(self, star: usize) -> Cue {
        Cue { semitones: [0.0, 4.0, 7.0][star], ..self.into() }
    }
}

impl From<JourneySound> for Cue {
    fn from(sound: JourneySound) -> Self {
        Self { bus: Bus::Menu, ..Self::of(sound) }
    }
}
