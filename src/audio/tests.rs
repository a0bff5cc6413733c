//! The mixer, on sounds of its own.

use super::{testing::*, *};

const BANK: SoundBank = SoundBank {
    effects: r#"Beep = [{ wave = "square", gain = 0.3, step = 0.5, notes = "A4 -", sustain = 1.0 }]"#,
    tunes: &[],
};

#[test]
fn a_note_has_its_pitch_and_its_length() {
    let mut mixer = mixer_with(&BANK, Ambience::default());
    mixer.play(Cue::of("Beep"));
    let samples = render(&mut mixer, 90 * TICK);
    let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!(cycles.abs_diff(440) <= 1, "{cycles}");
    assert_eq!(peak(&samples[60 * TICK..]), 0.0);
}

#[test]
fn a_cue_is_heard_on_its_own_side() {
    let (mut mixer, mut frames) = (mixer_with(&BANK, Ambience::default()), [[0.0; 2]; TICK]);
    mixer.play(Cue { pan: 1.0, ..Cue::of("Beep") });
    mixer.render(&mut frames);
    assert_eq!(peak(&frames.map(|[left, _]| left)), 0.0);
    assert!(peak(&frames.map(|[_, right]| right)) > 0.1);
}

#[test]
fn only_the_menus_are_heard_during_a_pause() {
    for (bus, is_heard) in [(Bus::Game, false), (Bus::Menu, true)] {
        let mut mixer = mixer_with(&BANK, Ambience { is_paused: true, ..Ambience::default() });
        mixer.play(Cue { bus, ..Cue::of("Beep") });
        assert_eq!(peak(&render(&mut mixer, 10 * TICK)) > 0.0, is_heard, "{bus:?}");
    }
}

/// Two notes to a bar of one second, and a part for the lift that is heard only on the right.
const TUNE: Tune = Tune(
    r#"
    lift = { bar = 1.0, tempo = 2.0, semitones = 12 }
    part = [
        { wave = "sine", gain = 0.3, step = 0.25, notes = "A4 . A4 .", sustain = 1.0, pan = -1.0 },
        { wave = "sine", gain = 0.3, step = 0.25, notes = "C4 . . .", pan = 1.0, is_lift = true },
    ]"#,
);

#[test]
fn a_tune_lifts_at_its_next_bar_line_without_a_click() {
    let bank = SoundBank { effects: "", tunes: &[TUNE] };
    let mut mixer = mixer_with(&bank, Ambience { tune: Some(TUNE), ..Ambience::default() });
    let mut frames = vec![[0.0; 2]; 120 * TICK];
    mixer.render(&mut frames[..10 * TICK]);
    mixer.ambience.is_lifted = true;
    mixer.render(&mut frames[10 * TICK..]);

    let (left, right): (Vec<f32>, Vec<f32>) =
        frames.iter().map(|&[left, right]| (left, right)).unzip();
    let cycles = |ticks: std::ops::Range<usize>| {
        let samples = &left[ticks.start * TICK..ticks.end * TICK];
        samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    // The bar's second note is as written. The next is an octave up and half as long.
    assert!(cycles(29..59).abs_diff(110) <= 1 && cycles(59..68).abs_diff(110) <= 1);
    assert_eq!((cycles(68..74), cycles(74..83).abs_diff(110) <= 1), (0, true));
    assert_eq!((peak(&right[..59 * TICK]), peak(&right[59 * TICK..]) > 0.1), (0.0, true));
    let steepest = 0.3 * std::f32::consts::TAU * 880.0 / SAMPLE_RATE;
    assert!(left.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 1.1 * steepest));
}

#[test]
fn a_hold_lengthens_every_note_of_a_chord() {
    let tune = Tune(r#"part = [{ wave = "saw", gain = 1, step = 1, notes = "A3 A4+A5 - ." }]"#);
    let notes = tune.score().parts[0].notes();
    let notes: Vec<_> = notes.iter().map(|note| (note.start, note.length, note.hertz)).collect();
    assert_eq!(notes, [(0.0, 1.0, 220.0), (1.0, 2.0, 440.0), (1.0, 2.0, 880.0)]);
}
