//! Every game's sounds and tunes.

use std::collections::BTreeSet;

use strum::VariantNames;

use crate::{
    audio::{Ambience, Cue, SAMPLE_RATE, testing::*},
    games,
    host::PERIOD_FRAMES,
    ui::sounds::{self, MenuSound},
};

#[test]
fn no_two_banks_share_a_name() {
    let names: Vec<_> =
        games::sound_banks().into_iter().flat_map(|bank| bank.sounds().into_keys()).collect();
    assert_eq!(BTreeSet::from_iter(&names).len(), names.len());
}

#[test]
fn each_menu_sound_is_in_its_bank() {
    assert_holds_exactly(&sounds::BANK, MenuSound::VARIANTS);
}

#[test]
fn every_sound_is_heard_within_40_ms_and_starts_and_ends_without_a_click() {
    for bank in games::sound_banks() {
        for sound in bank.sounds().into_keys().map(|name| &*name.leak()) {
            let mut mixer = mixer_with(bank, Ambience::default());
            render(&mut mixer, 10 * TICK);
            mixer.play(Cue::of(sound));
            let samples = render(&mut mixer, 150 * TICK);
            let start = samples.iter().position(|sample| sample.abs() > 0.01).unwrap();
            let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
            let heard = start + 4 * PERIOD_FRAMES as usize;
            assert!(heard < SAMPLE_RATE as usize * 40 / 1000, "{sound}");
            assert!(peak(&samples[..2]) < 0.005 && peak(&samples[end - 2..]) < 0.005, "{sound}");
            assert!(end < 140 * TICK, "{sound}");
        }
    }
}

#[test]
fn the_parts_of_each_tune_stay_in_step_however_long_it_loops() {
    for bank in games::sound_banks() {
        for &tune in bank.tunes {
            let lengths: Vec<f32> = tune.score().parts.iter().map(|part| part.length()).collect();
            let whole = lengths.iter().copied().fold(0.0, f32::max);
            let divides = |length: &f32| (whole / length - (whole / length).round()).abs() < 1e-3;
            assert!(whole > 30.0 && lengths.iter().all(divides), "{lengths:?}");
            let mut mixer = mixer_with(bank, Ambience { tune: Some(tune), ..Ambience::default() });
            assert!(peak(&render(&mut mixer, 600 * TICK)) > 0.1);
        }
    }
}
