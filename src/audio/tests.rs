//! The mixer, on sounds of its own.

use super::{limiter::CEILING, mixer::MASTER_GAIN, testing::*, *};

const BANK: SoundBank = SoundBank {
    effects: r#"Beep = [{ wave = "square", gain = 0.2, step = 0.5, notes = "A4 -", sustain = 1.0 }]"#,
    tunes: &[],
};

#[test]
fn a_note_has_its_pitch_and_its_length() {
    let mut mixer = mixer_with(&BANK, Ambience::default());
    mixer.play(Cue::of("Beep"));
    let samples = render(&mut mixer, 90 * TICK);
    let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!(cycles.abs_diff(440) <= 1, "{cycles}");
    assert_eq!(peak(&samples[61 * TICK..]), 0.0);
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

/// Two notes to a bar of one second, and a part for the climax that is heard only on the right.
const TUNE: Tune = Tune(
    r#"
    quantize = 1.0
    lift = { tempo = 2.0, semitones = 12 }
    part = [
        { wave = "sine", gain = 0.2, step = 0.25, notes = "A4 . A4 .", sustain = 1.0, pan = -1.0 },
        { wave = "sine", gain = 0.2, step = 0.25, notes = "C4 . . .", pan = 1.0, moods = ["climax"] },
    ]"#,
);

#[test]
fn a_tune_lifts_at_its_next_bar_line_without_a_click() {
    let bank = SoundBank { effects: "", tunes: &[TUNE] };
    let mut mixer = mixer_with(&bank, Ambience { tune: Some(TUNE), ..Ambience::default() });
    let mut frames = vec![[0.0; 2]; 120 * TICK];
    mixer.render(&mut frames[..10 * TICK]);
    mixer.ambience.mood = Mood::Climax;
    mixer.render(&mut frames[10 * TICK..]);

    // The limiter makes it all one block late.
    let (left, right): (Vec<f32>, Vec<f32>) =
        frames[BLOCK..].iter().map(|&[left, right]| (left, right)).unzip();
    let cycles = |ticks: std::ops::Range<usize>| {
        let samples = &left[ticks.start * TICK..ticks.end * TICK];
        samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    // The bar's second note is as written. The next is an octave up and half as long.
    assert!(cycles(29..59).abs_diff(110) <= 1 && cycles(59..68).abs_diff(110) <= 1);
    assert_eq!((cycles(68..74), cycles(74..83).abs_diff(110) <= 1), (0, true));
    assert!(peak(&right[..59 * TICK]) < 1e-9 && peak(&right[59 * TICK..]) > 0.1);
    let steepest = 0.2 * MASTER_GAIN * std::f32::consts::TAU * 880.0 / SAMPLE_RATE;
    assert!(left.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 1.1 * steepest));
}

/// One note on the first of four beats.
const SPARSE: Tune = Tune(
    r#"
    quantize = 0.5
    part = [{ wave = "sine", gain = 0.2, step = 0.5, notes = "A4 . . ." }]"#,
);

/// Plays each ambience for so many ticks, and says on which tick of the last a note begins.
fn first_note(spells: &[(Ambience, usize)]) -> Option<usize> {
    let mut mixer = Mixer::new(&[&SoundBank { effects: "", tunes: &[SPARSE] }]);
    let mut samples = Vec::new();
    for &(ambience, ticks) in spells {
        mixer.ambience = at_full_volume(ambience);
        samples = render(&mut mixer, ticks * TICK);
    }
    samples.iter().position(|sample| sample.abs() > 0.01).map(|at| at / TICK)
}

#[test]
fn a_tune_carries_on_after_a_pause_and_starts_again_after_a_stop_on_the_games_beat() {
    let stopped = Ambience::default();
    let paused = Ambience { is_paused: true, ..stopped };
    let playing = Ambience { tune: Some(SPARSE), ..stopped };
    let on_beat = Ambience { next_beat: Some(0.25), ..playing };
    assert_eq!(first_note(&[(playing, 65), (paused, 20), (playing, 120)]), Some(55));
    assert_eq!(first_note(&[(playing, 65), (stopped, 20), (playing, 120)]), Some(0));
    assert_eq!(first_note(&[(playing, 65), (paused, 20), (on_beat, 120)]), Some(75));
    assert_eq!(first_note(&[(playing, 65), (stopped, 20), (on_beat, 120)]), Some(15));
}

#[test]
fn the_limiter_turns_a_loud_note_down_without_bending_it_and_then_lets_go() {
    let effects = r#"Hum = [{ wave = "sine", gain = 0.1, step = 2, notes = "A4", sustain = 1 }]
        Blast = [{ wave = "sine", gain = 5, step = 0.5, notes = "A4", sustain = 1 }]"#;
    let mut mixer = mixer_with(&SoundBank { effects, tunes: &[] }, Ambience::default());
    mixer.play(Cue::of("Hum"));
    let before = peak(&render(&mut mixer, 10 * TICK));
    mixer.play(Cue::of("Blast"));
    let loud = render(&mut mixer, 30 * TICK);
    assert!((peak(&loud) - CEILING).abs() < 1e-3);
    assert!(meter::share_in(400.0..480.0, &loud) > 0.999);
    let after = peak(&render(&mut mixer, 60 * TICK)[50 * TICK..]);
    assert!((after / before - 1.0).abs() < 0.02, "{before} and then {after}");
}

#[test]
fn a_hold_lengthens_every_note_of_a_chord() {
    let tune = Tune(r#"part = [{ wave = "saw", gain = 1, step = 1, notes = "A3 A4+A5 - ." }]"#);
    let notes = tune.score().parts[0].notes();
    let notes: Vec<_> = notes.iter().map(|note| (note.start, note.length, note.hertz)).collect();
    assert_eq!(notes, [(0.0, 1.0, 220.0), (1.0, 2.0, 440.0), (1.0, 2.0, 880.0)]);
}
