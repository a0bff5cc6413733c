//! The sounds and the tunes, as written in `assets/sound`.

use std::collections::HashMap;

use serde::Deserialize;

/// The text of a file of effects, each under its name, and the tunes that go with it.
pub struct SoundBank {
    pub effects: &'static str,
    pub tunes: &'static [Tune],
}

/// The text of a tune's file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tune(pub &'static str);

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Waveform {
    #[default]
    Sine,
    Triangle,
    Square,
    Saw,
    /// Its pitch is where it is cut off.
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Both in seconds.
    pub start: f32,
    pub length: f32,
    pub hertz: f32,
}

/// One instrument's line.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub wave: Waveform,
    pub gain: f32,
    /// Seconds to a step.
    step: f32,
    /// A step each: a note such as `F#4`, `-` to hold it, or `.` to rest. `|` is only for the eye.
    notes: String,
    /// Semitones that each note slides by.
    #[serde(default)]
    pub slide: f32,
    /// The share of its loudness that a note has left at its end.
    #[serde(default)]
    pub sustain: f32,
    #[serde(default)]
    pub pan: f32,
}

impl Part {
    fn steps(&self) -> impl Iterator<Item = &str> {
        self.notes.split_whitespace().filter(|&step| step != "|")
    }

    pub fn length(&self) -> f32 {
        self.steps().count() as f32 * self.step
    }

    pub fn notes(&self) -> Vec<Note> {
        let mut notes: Vec<Note> = Vec::new();
        for (index, step) in self.steps().enumerate() {
            match (step, notes.last_mut()) {
                (".", _) => {}
                ("-", Some(held)) => held.length += self.step,
                (name, _) => notes.push(Note {
                    start: index as f32 * self.step,
                    length: self.step,
                    hertz: hertz(name).expect("a test plays every note"),
                }),
            }
        }
        notes
    }
}

fn hertz(name: &str) -> Option<f32> {
    let (letter, octave) = name.split_at(name.find(|character: char| character.is_ascii_digit())?);
    let semitone = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
        .iter()
        .position(|&known| known == letter)?;
    Some(440.0 * (octave.parse::<f32>().ok()? - 4.0 + (semitone as f32 - 9.0) / 12.0).exp2())
}

impl SoundBank {
    pub fn sounds(&self) -> HashMap<String, Vec<Part>> {
        toml::from_str(self.effects).expect("a test plays every sound")
    }
}

impl Tune {
    /// Each part loops on its own.
    pub fn parts(self) -> Vec<Part> {
        #[derive(Deserialize)]
        struct File {
            part: Vec<Part>,
        }
        toml::from_str::<File>(self.0).expect("a test plays every tune").part
    }
}
