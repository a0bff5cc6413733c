//! Plays a tune round and round, and changes its mood in time with it.

use super::{
    BLOCK, Mood, SAMPLE_RATE,
    score::{Lift, Note, Part, Tune},
    voice::Pluck,
};

const BLOCK_SECONDS: f64 = BLOCK as f64 / SAMPLE_RATE as f64;

/// One part of a tune.
struct Loop {
    part: Part,
    notes: Vec<Note>,
    length: f64,
}

/// Times are in seconds of the tune as written.
pub struct Sequencer {
    pub tune: Tune,
    pub reverb: f32,
    loops: Vec<Loop>,
    quantize: Option<f64>,
    lift: Lift,
    plays_once: bool,
    mood: Mood,
    /// Negative while it waits to begin.
    position: f64,
}

impl Sequencer {
    pub fn new(tune: Tune) -> Self {
        let score = tune.score();
        let looped = |part: Part| Loop { notes: part.notes(), length: part.length(), part };
        Self {
            tune,
            reverb: score.reverb,
            loops: score.parts.into_iter().map(looped).collect(),
            quantize: score.quantize,
            lift: score.lift,
            plays_once: score.plays_once,
            mood: Mood::default(),
            position: 0.0,
        }
    }

    pub fn rewind(&mut self, mood: Mood) {
        (self.position, self.mood) = (0.0, mood);
    }

    /// Moves to where its nearest beat is `wait` seconds away.
    pub fn fall_in(&mut self, wait: f32) {
        if let Some(beat) = self.quantize {
            let wait = f64::from(wait);
            let beats = (self.position / beat).round().max(0.0);
            self.position = beats * beat - wait;
        }
    }

    /// Starts each note that falls in the next block.
    pub fn advance(&mut self, wanted: Mood, plucks: &mut Vec<Pluck>) {
        // A little early, so that the bar's first notes are never the last in the old mood.
        let is_due = |bar: f64| (-self.position).rem_euclid(bar) < 3.0 * BLOCK_SECONDS;
        if self.quantize.is_none_or(is_due) {
            self.mood = wanted;
        }
        let Lift { tempo, semitones } =
            if self.mood == Mood::Climax { self.lift } else { Lift::default() };
        let (from, to) = (self.position, self.position + BLOCK_SECONDS * tempo);
        self.position = to;

        for Loop { part, notes, length } in &self.loops {
            if !part.is_heard_in(self.mood) {
                continue;
            }
            let rounds = if self.plays_once { 0.0 } else { (to / length).floor().max(0.0) };
            let top = rounds * length;
            let before =
                |time: f64| notes.partition_point(|note| top + f64::from(note.start) < time);
            for note in &notes[before(from)..before(to)] {
                let note = Note {
                    start: ((top + f64::from(note.start) - from) / tempo) as f32,
                    length: note.length / tempo as f32,
                    hertz: note.hertz * (semitones / 12.0).exp2(),
                    echo: note.echo.map(|delay| delay / tempo as f32),
                };
                Pluck::strike(part, note, 1.0, 0.0, plucks);
            }
        }
    }
}
