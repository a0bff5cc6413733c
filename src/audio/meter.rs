//! For tests: loudness as ITU-R BS.1770 defines it, stereo width, and where a sound's energy lies.

use std::{f64::consts::TAU, ops::Range};

use super::{Frame, SAMPLE_RATE};

/// A biquad filter's coefficients at 48 kHz.
struct Biquad {
    forward: [f64; 3],
    back: [f64; 2],
}

/// K-weighting is a shelf for the head, and then a high-pass filter.
const SHELF: Biquad = Biquad {
    forward: [1.535_124_859_586_97, -2.691_696_189_406_38, 1.198_392_810_852_85],
    back: [-1.690_659_293_182_41, 0.732_480_774_215_85],
};
const HIGH_PASS: Biquad =
    Biquad { forward: [1.0, -2.0, 1.0], back: [-1.990_047_454_833_98, 0.990_072_250_366_21] };
/// Loudness is gated in windows of 400 ms, one every 100 ms.
const HOP: usize = SAMPLE_RATE as usize / 10;
const HOPS_TO_A_WINDOW: usize = 4;
const ABSOLUTE_GATE: f64 = -70.0;
const RELATIVE_GATE: f64 = -10.0;
/// Samples to each Fourier transform.
const TRANSFORM: usize = 4096;

impl Biquad {
    fn apply(&self, samples: &mut [f64]) {
        let (mut first, mut second) = (0.0, 0.0);
        for sample in samples {
            let input = *sample;
            *sample = self.forward[0] * input + first;
            first = self.forward[1] * input - self.back[0] * *sample + second;
            second = self.forward[2] * input - self.back[1] * *sample;
        }
    }
}

fn energy(samples: &[f64]) -> f64 {
    samples.iter().map(|sample| sample * sample).sum()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn k_weighted(samples: impl Iterator<Item = f32>) -> Vec<f64> {
    let mut samples: Vec<f64> = samples.map(f64::from).collect();
    SHELF.apply(&mut samples);
    HIGH_PASS.apply(&mut samples);
    samples
}

/// Integrated loudness, in LUFS.
pub fn loudness(frames: &[Frame]) -> f64 {
    let lufs = |power: f64| -0.691 + 10.0 * power.log10();
    let [left, right] = [0, 1].map(|side| k_weighted(frames.iter().map(|frame| frame[side])));
    let hops = left.chunks_exact(HOP).zip(right.chunks_exact(HOP));
    let hops: Vec<_> =
        hops.map(|(left, right)| (energy(left) + energy(right)) / HOP as f64).collect();
    let mut windows: Vec<_> = hops.windows(HOPS_TO_A_WINDOW).map(mean).collect();
    windows.retain(|&power| lufs(power) > ABSOLUTE_GATE);
    let gate = lufs(mean(&windows)) + RELATIVE_GATE;
    windows.retain(|&power| lufs(power) > gate);
    lufs(mean(&windows))
}

/// Of the largest sample, in dBFS.
pub fn peak_level(frames: &[Frame]) -> f32 {
    20.0 * super::testing::peak(frames.as_flattened()).log10()
}

/// The channels' difference against their sum, K-weighted, in dB. Mono is minus infinity.
pub fn width(frames: &[Frame]) -> f64 {
    let side = k_weighted(frames.iter().map(|[left, right]| left - right));
    let mid = k_weighted(frames.iter().map(|[left, right]| left + right));
    10.0 * (energy(&side) / energy(&mid)).log10()
}

/// The share of a sound's energy that lies in a band, given in hertz.
pub fn share_in(band: Range<f32>, samples: &[f32]) -> f64 {
    let bin = |hertz: f32| (hertz / SAMPLE_RATE * TRANSFORM as f32).ceil() as usize;
    let hann = |index: usize| 0.5 - 0.5 * (TAU * index as f64 / TRANSFORM as f64).cos();
    let (mut inside, mut all) = (0.0, 0.0);
    for window in samples.windows(TRANSFORM).step_by(TRANSFORM / 2) {
        let tapered = window.iter().enumerate();
        let tapered: Vec<_> = tapered.map(|(at, &sample)| f64::from(sample) * hann(at)).collect();
        let bins = bin(band.start)..bin(band.end);
        inside += bins.map(|bin| energy_in_bin(bin, &tapered)).sum::<f64>();
        all += energy(&tapered);
    }
    inside / all
}

/// By Goertzel's algorithm, and counting the bin's mirror image.
fn energy_in_bin(bin: usize, samples: &[f64]) -> f64 {
    let turn = 2.0 * (TAU * bin as f64 / TRANSFORM as f64).cos();
    let (mut last, mut earlier) = (0.0, 0.0);
    for sample in samples {
        (last, earlier) = (sample + turn * last - earlier, last);
    }
    2.0 * (last * last + earlier * earlier - turn * last * earlier) / TRANSFORM as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of 1 kHz, in both channels.
    fn tone(dbfs: f64, seconds: usize) -> Vec<Frame> {
        let sample = |index| 10f64.powf(dbfs / 20.0) * (TAU * index as f64 / 48.0).sin();
        (0..seconds * SAMPLE_RATE as usize).map(|index| [sample(index) as f32; 2]).collect()
    }

    #[test]
    fn a_tone_measures_as_its_level_and_quiet_spells_are_left_out() {
        assert!((loudness(&tone(-23.0, 2)) + 23.0).abs() < 0.05);
        assert!((loudness(&[tone(-23.0, 20), tone(-40.0, 10)].concat()) + 23.0).abs() < 0.1);
    }

    #[test]
    fn a_tone_has_all_its_energy_at_its_pitch() {
        let samples: Vec<_> = tone(-6.0, 1).iter().map(|&[left, _]| left).collect();
        assert!((share_in(950.0..1050.0, &samples) - 1.0).abs() < 0.01);
        assert!(share_in(20.0..950.0, &samples) < 0.01);
    }
}
