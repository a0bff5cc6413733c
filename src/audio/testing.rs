//! For tests: the mix, rendered with no device.

use super::{
    Ambience, Cue, Frame, Mixer, SAMPLE_RATE, SoundBank, meter, score::Part, voice::Pluck,
};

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

pub fn render_stereo(mixer: &mut Mixer, samples: usize) -> Vec<Frame> {
    let mut frames = vec![[0.0; 2]; samples];
    mixer.render(&mut frames);
    frames
}

/// The left channel.
pub fn render(mixer: &mut Mixer, samples: usize) -> Vec<f32> {
    render_stereo(mixer, samples).into_iter().map(|[left, _]| left).collect()
}

/// The left channel of one part by itself, once through.
pub fn render_part(part: &Part) -> Vec<f32> {
    let mut frames = vec![[0.0; 2]; (part.length() as f32 * SAMPLE_RATE) as usize];
    for note in part.notes() {
        let mut plucks = Vec::new();
        Pluck::strike(part, note, 1.0, 0.0, &mut plucks);
        for mut pluck in plucks {
            frames.chunks_mut(TICK).all(|block| pluck.mix(block));
        }
    }
    frames.into_iter().map(|[left, _]| left).collect()
}

/// What a game asks of the mixer in one tick.
pub type Moment = (Ambience, Vec<Cue>);

/// A game's sound, with the music and the effects at these settings.
pub fn record(banks: &[SoundBank], moments: &[Moment], (music, effects): (f32, f32)) -> Vec<Frame> {
    let (mut mixer, mut frames) = (Mixer::new(&Vec::from_iter(banks)), Vec::new());
    for (ambience, cues) in moments {
        mixer.ambience = ambience.at_volumes(music, effects);
        cues.iter().for_each(|&cue| mixer.play(cue));
        frames.extend(render_stereo(&mut mixer, TICK));
    }
    frames
}

/// Music and effects. A test holds these to the settings' defaults.
pub const DEFAULT_VOLUMES: (f32, f32) = (0.7, 0.9);

/// Fails unless play is within 1.5 LU of -18 LUFS, peaks under -1 dBFS, and is in stereo.
pub fn assert_well_mixed(name: &str, banks: &[SoundBank], moments: &[Moment]) {
    let frames = record(banks, moments, DEFAULT_VOLUMES);
    let (loudness, peak, width) =
        (meter::loudness(&frames), meter::peak_level(&frames), meter::width(&frames));
    let figures = format!("{name}: {loudness:.1} LUFS, peak {peak:.1} dBFS, width {width:.1} dB");
    println!("{figures}");
    assert!((loudness + 18.0).abs() < 1.5 && peak < -1.0 && width > -14.0, "{figures}");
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
