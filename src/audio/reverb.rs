//! A room for the music: four delay lines that feed each other, two heard on each side.

use super::Frame;

/// In samples. They share no factor, so that their echoes never pile up.
const DELAYS: [usize; 4] = [1433, 1867, 2311, 2797];
/// What is left after each trip round a line. The tail lasts about a second and a half.
const FEEDBACK: f32 = 0.8;
/// One-pole filters: the tail dulls above about 5 kHz, and bass under about 300 Hz stays dry.
const DAMPING: f32 = 0.5;
const BASS_CUT: f32 = 0.04;
/// Keeps a dying tail out of the subnormal numbers, which are slow.
const BIAS: f32 = 1e-18;

struct DelayLine {
    samples: Vec<f32>,
    index: usize,
    damped: f32,
}

impl DelayLine {
    fn read(&mut self) -> f32 {
        self.damped += (self.samples[self.index] - self.damped) * DAMPING;
        self.damped
    }

    fn write(&mut self, sample: f32) {
        self.samples[self.index] = sample;
        self.index = if self.index + 1 == self.samples.len() { 0 } else { self.index + 1 };
    }
}

pub struct Reverb {
    lines: [DelayLine; 4],
    bass: f32,
}

impl Default for Reverb {
    fn default() -> Self {
        let line = |length| DelayLine { samples: vec![0.0; length], index: 0, damped: 0.0 };
        Self { lines: DELAYS.map(line), bass: 0.0 }
    }
}

impl Reverb {
    /// Adds the room's sound to a block, of which the share `send` goes into the room.
    pub fn process(&mut self, block: &mut [Frame], send: f32) {
        let [first, second, third, fourth] = &mut self.lines;
        for [left, right] in block {
            let mono = (*left + *right) / 2.0 + BIAS;
            self.bass += (mono - self.bass) * BASS_CUT;
            let input = (mono - self.bass) * send + BIAS;
            let (a, b, c, d) = (first.read(), second.read(), third.read(), fourth.read());
            // A Hadamard matrix, halved so that it adds no energy.
            let gain = FEEDBACK / 2.0;
            first.write(input + gain * (a + b + c + d));
            second.write(input + gain * (a - b + c - d));
            third.write(input + gain * (a + b - c - d));
            fourth.write(input + gain * (a - b - c + d));
            *left += a - d;
            *right += b - c;
        }
    }

    pub fn clear(&mut self) {
        for line in &mut self.lines {
            line.samples.fill(0.0);
            line.damped = 0.0;
        }
    }
}
