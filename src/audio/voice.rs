//! Oscillators, and the two kinds of voice made from them. No loudness ever jumps, so nothing clicks.

use std::{
    f32::consts::{FRAC_1_SQRT_2, TAU},
    sync::LazyLock,
};

use strum::VariantArray;

use super::{
    Drone, Frame, SAMPLE_RATE,
    score::{Note, Part, Waveform},
};

const TABLE: usize = 2048;
const ATTACK: f32 = 0.003 * SAMPLE_RATE;
const RELEASE: f32 = 0.012 * SAMPLE_RATE;
/// An echo's share of its note's loudness.
const ECHO: f32 = 0.3;
/// How far to each side the two voices of a chorus stand.
const CHORUS_PAN: f32 = 0.7;
const VIBRATO_HERTZ: f32 = 5.8;
/// Seconds until it is at its full depth.
const VIBRATO_ONSET: f32 = 0.3;
/// The share of the way to a new setting that is covered each sample: about 8 ms to settle.
pub const GLIDE: f32 = 1.0 / 400.0;

/// One period of each wave, from few enough harmonics that none aliases.
static WAVES: LazyLock<Vec<(Waveform, [f32; TABLE])>> = LazyLock::new(|| {
    let period = |&wave: &Waveform| {
        let weight = |harmonic: f32| match wave {
            Waveform::Saw => 0.6 / harmonic,
            Waveform::Pulse => 0.8 * (harmonic * TAU / 8.0).sin() / harmonic,
            Waveform::Mallet if harmonic == 4.0 => 0.3,
            Waveform::Mallet => 0.85 / harmonic.powi(3),
            _ if harmonic % 2.0 == 0.0 => 0.0,
            Waveform::Square => 0.9 / harmonic,
            Waveform::Triangle => 0.85 * (2.0 - harmonic % 4.0) / (harmonic * harmonic),
            Waveform::Sine | Waveform::Noise => f32::from(harmonic == 1.0),
        };
        std::array::from_fn(|index| {
            (1..=9u8)
                .map(f32::from)
                .map(|harmonic| {
                    weight(harmonic) * (harmonic * TAU * index as f32 / TABLE as f32).sin()
                })
                .sum()
        })
    };
    Waveform::VARIANTS.iter().map(|wave| (*wave, period(wave))).collect()
});

struct Oscillator {
    period: &'static [f32; TABLE],
    is_noise: bool,
    phase: u32,
    noise: [f32; 2],
}

impl Oscillator {
    fn new(wave: Waveform) -> Self {
        Self {
            period: &WAVES
                .iter()
                .find(|(known, _)| *known == wave)
                .expect("every wave has a table")
                .1,
            is_noise: wave == Waveform::Noise,
            phase: 0,
            noise: [0.0; 2],
        }
    }

    fn next(&mut self, hertz: f32) -> f32 {
        let cycles = hertz / SAMPLE_RATE;
        if !self.is_noise {
            self.phase = self.phase.wrapping_add((cycles * u32::MAX as f32) as u32);
            return self.period[(self.phase >> (32 - TABLE.ilog2())) as usize];
        }
        // White noise through a resonant band-pass filter.
        self.phase = self.phase.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let (white, tuning, [low, band]) =
            (self.phase as i32 as f32 / i32::MAX as f32, (TAU * cycles).min(1.0), &mut self.noise);
        *low += tuning * *band;
        *band += tuning * (white - *low - 0.6 * *band);
        *band * 0.5 / tuning.sqrt().max(0.05)
    }
}

fn panned(loudness: f32, pan: f32) -> Frame {
    let pan = pan.clamp(-1.0, 1.0);
    [1.0 - pan, 1.0 + pan].map(|side| loudness * (side / 2.0).sqrt())
}

fn add(frame: &mut Frame, sample: f32, gains: Frame) {
    frame[0] += sample * gains[0];
    frame[1] += sample * gains[1];
}

/// One note.
pub struct Pluck {
    oscillator: Oscillator,
    /// Samples until it starts, and then negative.
    wait: f32,
    length: f32,
    hertz: f32,
    slide: f32,
    attack: f32,
    vibrato: f32,
    level: f32,
    decay: f32,
    gains: Frame,
}

impl Pluck {
    /// Adds all the voices of one note. `note.start` counts from the next sample.
    pub fn strike(part: &Part, note: Note, loudness: f32, pan: f32, plucks: &mut Vec<Self>) {
        match part.chorus {
            None => plucks.push(Self::new(part, note, loudness, pan + part.pan)),
            Some(semitones) => plucks.extend([-1.0, 1.0].map(|side: f32| {
                let note = Note { hertz: note.hertz * (side * semitones / 12.0).exp2(), ..note };
                Self::new(part, note, loudness * FRAC_1_SQRT_2, pan + part.pan + side * CHORUS_PAN)
            })),
        }
        if let Some(delay) = note.echo {
            let echo = Note { start: note.start + delay, ..note };
            plucks.push(Self::new(part, echo, loudness * ECHO, pan - part.pan));
        }
    }

    fn new(part: &Part, note: Note, loudness: f32, pan: f32) -> Self {
        let length = note.length * SAMPLE_RATE;
        Self {
            oscillator: Oscillator::new(part.wave),
            wait: (note.start * SAMPLE_RATE).round(),
            length,
            hertz: note.hertz,
            slide: (part.slide / 12.0 / length).exp2(),
            attack: ATTACK.max(part.attack * SAMPLE_RATE),
            vibrato: part.vibrato,
            level: 1.0,
            decay: part.sustain.max(0.04).powf(length.recip()),
            gains: panned(part.gain * loudness, pan),
        }
    }

    /// Adds itself to a block, and says whether it has more to play.
    pub fn mix(&mut self, block: &mut [Frame]) -> bool {
        let skipped = (self.wait.max(0.0) as usize).min(block.len());
        self.wait -= skipped as f32;
        let seconds = -self.wait / SAMPLE_RATE;
        let depth = self.vibrato * (seconds / VIBRATO_ONSET).min(1.0);
        let waver = (depth * (TAU * VIBRATO_HERTZ * seconds).sin() / 12.0).exp2();
        for frame in &mut block[skipped..] {
            let age = -self.wait;
            let envelope = (age / self.attack).min((self.length - age) / RELEASE).clamp(0.0, 1.0);
            add(
                frame,
                self.oscillator.next(self.hertz * waver) * self.level * envelope,
                self.gains,
            );
            (self.wait, self.hertz, self.level) =
                (self.wait - 1.0, self.hertz * self.slide, self.level * self.decay);
        }
        -self.wait < self.length
    }
}

/// A sound that goes on.
pub struct Hum {
    wave: Waveform,
    oscillator: Oscillator,
    warble: Oscillator,
    hertz: f32,
    gains: Frame,
}

impl Hum {
    pub fn new(wave: Waveform) -> Self {
        Self {
            wave,
            oscillator: Oscillator::new(wave),
            warble: Oscillator::new(Waveform::Triangle),
            hertz: 0.0,
            gains: [0.0; 2],
        }
    }

    pub fn mix(&mut self, block: &mut [Frame], drone: Drone) {
        if self.gains.iter().all(|&gain| gain < 1e-5) {
            if drone.loudness == 0.0 {
                return (self.hertz, self.gains) = (0.0, [0.0; 2]);
            } else if drone.wave != self.wave {
                *self = Self::new(drone.wave);
            }
        }
        // One wave fades out before another takes its place.
        let drone = if drone.wave == self.wave { drone } else { Drone::default() };
        // It starts on its pitch, and fades out on its last one.
        let wanted = if drone.loudness == 0.0 { self.hertz } else { drone.hertz };
        self.hertz = if self.hertz == 0.0 { wanted } else { self.hertz };
        let (gains, (rate, depth)) = (panned(drone.loudness, drone.pan), drone.warble);
        for frame in block {
            self.hertz += (wanted - self.hertz) * GLIDE / 3.0;
            self.gains =
                [0, 1].map(|side| self.gains[side] + (gains[side] - self.gains[side]) * GLIDE);
            let hertz = self.hertz * (1.0 + depth * self.warble.next(rate));
            add(frame, self.oscillator.next(hertz), self.gains);
        }
    }
}
