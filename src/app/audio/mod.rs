//! Sound, all of it synthesised. Events become [`Cue`]s, the state of play becomes an
//! [`Ambience`], and the mixer turns both into samples on the device's own thread.

mod device;
pub mod director;
mod mixer;
mod score;
#[cfg(test)]
mod tests;
mod voice;

pub use device::Speaker;
pub use score::{Sound, Tune};

use crate::sim::MAX_ACTORS;

const SAMPLE_RATE: f32 = 48_000.0;

/// One sound, to be played now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    pub loudness: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, loudness: 1.0, pan: 0.0 }
    }
}

/// A sound that goes on, and glides to each new setting.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drone {
    pub hertz: f32,
    pub loudness: f32,
    pub pan: f32,
    /// How often and how far, as a share, its pitch swings.
    pub warble: (f32, f32),
}

/// All that should be sounding until further notice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    pub engines: [Drone; MAX_ACTORS],
    pub tyres: Drone,
    pub siren: Drone,
    pub tune: Option<Tune>,
    /// It also cuts short what the game was playing, though not the menus' ticks.
    pub is_paused: bool,
    pub music_volume: f32,
    pub effects_volume: f32,
}
