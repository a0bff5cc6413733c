//! Sound, all of it synthesised. Events become [`Cue`]s, the state of play becomes an
//! [`Ambience`], and the mixer turns both into samples. It knows no game and no device.

mod limiter;
#[cfg(test)]
pub mod meter;
mod mixer;
mod reverb;
mod score;
mod sequencer;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod voice;

pub use mixer::Mixer;
pub use score::{SoundBank, Tune, Waveform};

pub const SAMPLE_RATE: f32 = 48_000.0;
pub const MAX_DRONES: usize = 10;
/// Frames that are mixed at a time.
const BLOCK: usize = 128;

/// Left and right.
pub type Frame = [f32; 2];
type Block = [Frame; BLOCK];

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
    /// How much higher it is played than it is written.
    pub semitones: f32,
}

impl Cue {
    pub fn of(sound: impl Into<&'static str>) -> Self {
        Self { sound: sound.into(), bus: Bus::Game, loudness: 1.0, pan: 0.0, semitones: 0.0 }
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

/// Which of a tune's parts are heard. The first four build on each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    #[default]
    Calm,
    Lively,
    Driving,
    /// The tune is also faster and higher, if it has a lift.
    Climax,
    /// A break from the tune, while the tables are turned.
    Frantic,
}

/// All that should be sounding until further notice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    /// Each keeps its place from frame to frame.
    pub drones: [Drone; MAX_DRONES],
    pub tune: Option<Tune>,
    pub mood: Mood,
    /// Seconds until the game's next beat, if it keeps one. A tune that starts or resumes waits for it.
    pub next_beat: Option<f32>,
    /// It also cuts short what the game was playing, though not the menus' ticks.
    pub is_paused: bool,
    pub music_volume: f32,
    pub effects_volume: f32,
}

impl Ambience {
    /// Each is a setting from 0 to 1. It is squared, so that each step sounds about as large.
    pub fn at_volumes(self, music: f32, effects: f32) -> Self {
        Self { music_volume: music * music, effects_volume: effects * effects, ..self }
    }
}
