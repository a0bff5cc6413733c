//! Every game's sounds and tunes.

use std::collections::BTreeSet;

use jiff::civil::date;
use strum::VariantNames;

use crate::{
    audio::{Ambience, Cue, SAMPLE_RATE, meter, testing::*},
    games::{self, Lineup, Plan},
    host::PERIOD_FRAMES,
    profile::{levels::Library, settings::Settings},
    sim::{Inputs, Seed},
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
            let samples = render(&mut mixer, 300 * TICK);
            let start = samples.iter().position(|sample| sample.abs() > 0.01).unwrap();
            let begin = samples.iter().position(|&sample| sample != 0.0).unwrap();
            let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
            let heard = start + 4 * PERIOD_FRAMES as usize;
            assert!(heard < SAMPLE_RATE as usize * 40 / 1000, "{sound}");
            assert!(
                peak(&samples[begin..begin + 2]) < 0.02 && peak(&samples[end - 2..]) < 0.02,
                "{sound}"
            );
            assert!(end < 290 * TICK, "{sound}");
        }
    }
}

#[test]
fn the_parts_of_each_tune_stay_in_step_however_long_it_loops() {
    for bank in games::sound_banks() {
        for &tune in bank.tunes {
            let score = tune.score();
            let whole = score.length();
            let lengths = score.parts.iter().map(|part| part.length());
            for length in lengths.chain(score.quantize) {
                let times = whole / length;
                assert!((times - times.round()).abs() < 1e-6, "{length} in {whole}");
            }
            assert!(whole > 30.0 || score.plays_once, "{whole}");
        }
    }
}

#[test]
fn every_tune_has_width_and_survives_a_mono_speaker() {
    for bank in games::sound_banks() {
        for &tune in bank.tunes {
            let mut mixer = mixer_with(bank, Ambience { tune: Some(tune), ..Ambience::default() });
            let width = meter::width(&render_stereo(&mut mixer, 480 * TICK));
            assert!((-12.0..-3.0).contains(&width), "{width}: {:?}", tune.0.lines().next());
        }
    }
}

#[test]
fn every_way_to_play_is_well_mixed() {
    let (library, settings) = (Library::new(games::formats()), Settings::default());
    assert_eq!((settings.music_volume.share(), settings.effects_volume.share()), DEFAULT_VOLUMES);
    let banks = Vec::from_iter(games::sound_banks().into_iter().copied());
    for way in games::ways() {
        let plan = Plan::new(way, Lineup::default(), &library, date(2027, 1, 1));
        let mut session = plan.begin(Seed(1));
        let tick = |_| {
            let cues = session.step(Inputs::default(), &settings, None).cues;
            (session.ambience(), cues)
        };
        let moments: Vec<_> = (0..30 * 60).map(tick).collect();
        assert_well_mixed(way.name, &banks, &moments);
    }
}

#[test]
fn the_menus_are_well_mixed_a_little_under_play() {
    let ambience = Ambience { tune: Some(sounds::TUNE), ..Ambience::default() };
    let frames = record(&[sounds::BANK], &vec![(ambience, Vec::new()); 40 * 60], DEFAULT_VOLUMES);
    let (loudness, peak) = (meter::loudness(&frames), meter::peak_level(&frames));
    println!("menus: {loudness:.1} LUFS, peak {peak:.1} dBFS");
    assert!((-22.0..-20.0).contains(&loudness) && peak < -1.0);
}
