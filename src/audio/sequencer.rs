//! Plays a tune round and round, and lifts it or lets it down at a bar line.

use super::{
    score::{Lift, Note, Part, Tune},
    voice::Pluck,
};

/// An echo's share of its note's loudness.
const ECHO: f32 = 0.3;

/// One part of a tune. Times are in seconds of the tune as written.
struct Loop {
    part: Part,
    notes: Vec<Note>,
    length: f64,
    position: f64,
}

pub struct Sequencer {
    pub tune: Tune,
    loops: Vec<Loop>,
    lift: Option<Lift>,
    is_lifted: bool,
    /// Seconds of the tune until the next bar line.
    bar_left: f64,
}

impl Sequencer {
    pub fn new(tune: Tune) -> Self {
        let score = tune.score();
        let looped = |part: Part| Loop {
            notes: part.notes(),
            length: part.length().into(),
            part,
            position: 0.0,
        };
        let loops = score.parts.into_iter().map(looped).collect();
        Self { tune, loops, lift: score.lift, is_lifted: false, bar_left: 0.0 }
    }

    /// Starts each note that falls in the next `seconds`.
    pub fn advance(&mut self, seconds: f64, wants_lift: bool, plucks: &mut Vec<Pluck>) {
        // A little early, so that the bar's first notes are never the last in the old key.
        if let Some(lift) = self.lift.filter(|lift| self.bar_left < 2.0 * seconds * lift.tempo) {
            self.bar_left += lift.bar;
            self.is_lifted = wants_lift;
        }
        let lift = self.lift.filter(|_| self.is_lifted);
        let (tempo, semitones) = lift.map_or((1.0, 0.0), |lift| (lift.tempo, lift.semitones));
        let (span, pitch) = (seconds * tempo, (semitones / 12.0).exp2());
        self.bar_left -= span;
        for Loop { part, notes, length, position } in &mut self.loops {
            let before = |time: f64| notes.partition_point(|note| f64::from(note.start) < time);
            // Back to just before the top, so that the first note is not stepped over.
            if *position + span > *length {
                *position -= *length;
            }
            let due = &notes[before(*position)..before(*position + span)];
            for note in due.iter().filter(|_| self.is_lifted || !part.is_lift) {
                let note = Note {
                    start: (note.start - *position as f32) / tempo as f32,
                    length: note.length / tempo as f32,
                    hertz: note.hertz * pitch,
                };
                plucks.push(Pluck::new(part, note, 1.0, 0.0));
                if let Some(delay) = part.echo_delay() {
                    let echo = Note { start: note.start + delay / tempo as f32, ..note };
                    plucks.push(Pluck::new(part, echo, ECHO, -2.0 * part.pan));
                }
            }
            *position += span;
        }
    }
}
