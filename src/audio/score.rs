//! The sounds and the tunes, as written in `assets/sound`.

use std::collections::HashMap;

use serde::Deserialize;

use super::Mood;

/// The text of a file of effects, each under its name, and the tunes that go with it.
#[derive(Clone, Copy)]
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
    /// Thin and reedy.
    Pulse,
    /// Like a struck bar.
    Mallet,
    /// Its pitch is where it is cut off.
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Both in seconds.
    pub start: f32,
    pub length: f32,
    pub hertz: f32,
    /// Seconds until it is heard again.
    pub echo: Option<f32>,
}

/// One instrument's line.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub wave: Waveform,
    pub gain: f32,
    /// Seconds to a step.
    step: f64,
    /// A step each: a note such as `F#4`, a chord such as `C4+E4`, `-` to hold it, or `.` to rest.
    /// `|` is only for the eye.
    notes: String,
    /// Semitones that each note slides by.
    #[serde(default)]
    pub slide: f32,
    /// The share of its loudness that a note has left at its end.
    #[serde(default)]
    pub sustain: f32,
    #[serde(default)]
    pub pan: f32,
    /// Seconds that each note takes to swell.
    #[serde(default)]
    pub attack: f32,
    /// Semitones that a held note wavers by.
    #[serde(default)]
    pub vibrato: f32,
    /// Semitones by which each note is doubled sharp on one side and flat on the other.
    pub chorus: Option<f32>,
    /// The steps after which each note is heard again, softly and on the other side.
    echo: Option<f64>,
    /// In a tune, it is heard only in these, if any are named.
    moods: Option<Vec<Mood>>,
}

/// How a tune rises in its climax.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lift {
    /// As a multiple of the written one.
    pub tempo: f64,
    pub semitones: f32,
}

impl Default for Lift {
    fn default() -> Self {
        Self { tempo: 1.0, semitones: 0.0 }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// Seconds to the bar or the beat that a change of mood waits for.
    pub quantize: Option<f64>,
    #[serde(default)]
    pub lift: Lift,
    /// The share of it that is sent to the reverb.
    #[serde(default)]
    pub reverb: f32,
    /// Otherwise each part loops on its own.
    #[serde(default)]
    pub plays_once: bool,
    #[serde(rename = "part")]
    pub parts: Vec<Part>,
}

#[cfg(test)]
impl Score {
    /// In seconds, once through.
    pub fn length(&self) -> f64 {
        self.parts.iter().map(Part::length).fold(0.0, f64::max)
    }
}

impl Part {
    fn steps(&self) -> impl Iterator<Item = &str> {
        self.notes.split_whitespace().filter(|&step| step != "|")
    }

    pub fn length(&self) -> f64 {
        self.steps().count() as f64 * self.step
    }

    pub fn is_heard_in(&self, mood: Mood) -> bool {
        self.moods.as_ref().is_none_or(|moods| moods.contains(&mood))
    }

    pub fn notes(&self) -> Vec<Note> {
        let seconds = |steps: f64| (steps * self.step) as f32;
        let (mut notes, mut last_struck) = (Vec::<Note>::new(), 0);
        for (index, step) in self.steps().enumerate() {
            match step {
                "." => {}
                "-" => notes[last_struck..].iter_mut().for_each(|held| held.length += seconds(1.0)),
                chord => {
                    last_struck = notes.len();
                    notes.extend(chord.split('+').map(|name| Note {
                        start: seconds(index as f64),
                        length: seconds(1.0),
                        hertz: hertz(name).expect("a test plays every note"),
                        echo: self.echo.map(seconds),
                    }));
                }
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
    pub fn score(self) -> Score {
        toml::from_str(self.0).expect("a test plays every tune")
    }
}
