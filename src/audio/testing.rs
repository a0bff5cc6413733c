//! For tests: the mix, rendered with no device.

use super::{Ambience, Mixer, SAMPLE_RATE, SoundBank};

/// Samples to a tick.
pub const TICK: usize = SAMPLE_RATE as usize / 60;

pub fn at_full_volume(ambience: Ambience) -> Ambience {
    Ambience { music_volume: 1.0, effects_volume: 1.0, ..ambience }
}

pub fn mixer_with(bank: &SoundBank, ambience: Ambience) -> Mixer {
    let mut mixer = Mixer::new(&[bank]);
    mixer.ambience = at_full_volume(ambience);
    mixer
}

/// The left channel.
pub fn render(mixer: &mut Mixer, samples: usize) -> Vec<f32> {
    let mut frames = vec![[0.0; 2]; samples];
    mixer.render(&mut frames);
    frames.into_iter().map(|[left, _]| left).collect()
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Of the drones, in hertz.
pub fn pitch(ambience: Ambience) -> usize {
    let mut mixer = mixer_with(&SoundBank { effects: "", tunes: &[] }, ambience);
    let samples = render(&mut mixer, 120 * TICK);
    samples[60 * TICK..].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

/// Fails unless the bank has these sounds and no others.
pub fn assert_holds_exactly(bank: &SoundBank, names: &[&str]) {
    let (mut held, mut names) = (Vec::from_iter(bank.sounds().into_keys()), names.to_vec());
    held.sort();
    names.sort();
    assert_eq!(held, names);
}
