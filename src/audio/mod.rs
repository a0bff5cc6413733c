//! Sound, all of it synthesised. Events become [`Cue`]s, the state of play becomes an
//! [`Ambience`], and the mixer turns both into samples. It knows no game and no device.

mod mixer;
mod score;
mod sequencer;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod voice;

pub use mixer::{KNEE, Mixer};
pub use score::{SoundBank, Tune, Waveform};

pub const SAMPLE_RATE: f32 = 48_000.0;
pub const MAX_DRONES: usize = 10;

/// Sounds that fade together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bus {
    Game,
    /// Heard even while the game is paused.
    Menu,
}

/// One sound, to be played now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// Its name in a `SoundBank`.
    pub sound: &'static str,
    pub bus: Bus,
    pub loudness: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
}

impl Cue {
    pub fn of(sound: impl Into<&'static str>) -> Self {
        Self { sound: sound.into(), bus: Bus::Game, loudness: 1.0, pan: 0.0 }
    }
}

/// A sound that goes on, and glides to each new setting.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drone {
    pub wave: Waveform,
    pub hertz: f32,
    pub loudness: f32,
    pub pan: f32,
    /// How often and how far, as a share, its pitch swings.
    pub warble: (f32, f32),
}

/// All that should be sounding until further notice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    /// Each keeps its place from frame to frame.
    pub drones: [Drone; MAX_DRONES],
    pub tune: Option<Tune>,
    /// From its next bar, the tune is faster, higher and fuller, if its file says how.
    pub is_lifted: bool,
    /// It also cuts short what the game was playing, though not the menus' ticks.
    pub is_paused: bool,
    pub music_volume: f32,
    pub effects_volume: f32,
}
