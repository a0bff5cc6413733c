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
