//! The mix, rendered with no device.

use std::sync::Arc;

use strum::VariantArray;

use super::{
    device::PERIOD_FRAMES,
    mixer::{KNEE, Mixer},
    *,
};
use crate::sim::{
    Game, Inputs, Seed,
    driving::{BUILT_IN, Difficulty, Paddock, Race, Rivals, Track, race::Options},
    maze::{self, MazeGame, MazeSequence},
};

const TICK: usize = SAMPLE_RATE as usize / 60;

fn at_full_volume(ambience: Ambience) -> Ambience {
    Ambience { music_volume: 1.0, effects_volume: 1.0, ..ambience }
}

fn mixer_with(ambience: Ambience) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.ambience = at_full_volume(ambience);
    mixer
}

/// The left channel.
fn render(mixer: &mut Mixer, samples: usize) -> Vec<f32> {
    let mut frames = vec![[0.0; 2]; samples];
    mixer.render(&mut frames);
    frames.into_iter().map(|[left, _]| left).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn pitch(game: &Game) -> usize {
    let second =
        render(&mut mixer_with(Ambience { tune: None, ..director::ambience(game) }), 120 * TICK);
    second[60 * TICK..].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

#[test]
fn the_engines_pitch_follows_its_speed() {
    let at_speed = |speed| {
        let mut paddock = Paddock::new(Seed(1));
        paddock.car.velocity.x = speed;
        pitch(&Game::Paddock(paddock))
    };
    assert!(at_speed(0.0).abs_diff(46) <= 1 && at_speed(3.0).abs_diff(118) <= 1);
}

#[test]
fn the_siren_rises_an_octave_as_the_maze_empties() {
    let with_food = |food_left| {
        let mut game =
            MazeGame::new(MazeSequence::single(maze::classic()), maze::Options::solo(Seed(1)));
        (game.phase, game.food_left) = (maze::Phase::Playing, food_left);
        pitch(&Game::Maze(game))
    };
    assert!(with_food(244).abs_diff(294) < 8 && with_food(1).abs_diff(586) < 12);
}

#[test]
fn every_sound_is_heard_within_40_ms_and_starts_and_ends_without_a_click() {
    for &sound in Sound::VARIANTS {
        let mut mixer = mixer_with(Ambience::default());
        render(&mut mixer, 10 * TICK);
        mixer.play(sound.into());
        let samples = render(&mut mixer, 150 * TICK);
        let heard = samples.iter().position(|sample| sample.abs() > 0.01).unwrap()
            + 4 * PERIOD_FRAMES as usize;
        let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!(heard < SAMPLE_RATE as usize * 40 / 1000, "{sound:?}");
        assert!(
            peak(&samples[..2]) < 0.005 && peak(&samples[end - 2..]) < 0.005 && end < 140 * TICK,
            "{sound:?}"
        );
    }
}

#[test]
fn the_parts_of_each_tune_stay_in_step_however_long_it_loops() {
    for tune in [Tune::Car, Tune::Maze] {
        let lengths: Vec<f32> = tune.parts().iter().map(|part| part.length()).collect();
        let whole = lengths.iter().copied().fold(0.0, f32::max);
        assert!(
            whole > 30.0
                && lengths
                    .iter()
                    .all(|length| (whole / length - (whole / length).round()).abs() < 1e-3),
            "{lengths:?}"
        );
        assert!(
            peak(&render(
                &mut mixer_with(Ambience { tune: Some(tune), ..Ambience::default() }),
                600 * TICK
            )) > 0.1
        );
    }
}

#[test]
fn a_whole_race_of_eight_cars_stays_clear_of_the_limiter() {
    let track = Track::parse(BUILT_IN[13].1).unwrap();
    let mut game =
        Game::Race(Race::new(Arc::clone(&track), Options::full_grid(&track, 0, Seed(1))));
    let (mut rivals, mut inputs, mut mixer, mut loudest) =
        (Rivals::new(Difficulty::Hard, Seed(1)), Inputs::default(), Mixer::default(), 0.0);
    while let Game::Race(race) = &game
        && !race.is_over()
    {
        rivals.drive(race, &mut inputs);
        let mut events = Vec::new();
        game.step(&inputs, &mut |event| events.push(event));
        events
            .into_iter()
            .filter_map(|event| director::cue(event, &game))
            .for_each(|cue| mixer.play(cue));
        mixer.ambience = at_full_volume(director::ambience(&game));
        loudest = peak(&render(&mut mixer, TICK)).max(loudest);
    }
    assert!((0.3..KNEE).contains(&loudest), "{loudest}");
}

#[test]
fn nothing_clips_even_in_a_pile_up() {
    let mut mixer = mixer_with(Ambience::default());
    (0..100).for_each(|_| mixer.play(Sound::Bump.into()));
    assert!((KNEE..1.0).contains(&peak(&render(&mut mixer, 30 * TICK))));
}

#[test]
fn pausing_and_muting_fade_smoothly_to_true_silence() {
    let playing = at_full_volume(director::ambience(&Game::Paddock(Paddock::new(Seed(1)))));
    for stopped in [
        Ambience { is_paused: true, ..playing },
        Ambience { music_volume: 0.0, effects_volume: 0.0, ..playing },
    ] {
        let mut mixer = mixer_with(playing);
        mixer.play(Sound::Finish.into());
        let before = render(&mut mixer, 20 * TICK);
        mixer.ambience = stopped;
        let after = render(&mut mixer, 60 * TICK);
        let steepest = |samples: &[f32]| {
            peak(&samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
        };
        assert!((after[0] - before[20 * TICK - 1]).abs() <= steepest(&before));
        assert_eq!(peak(&after[6 * TICK..]), 0.0);
    }
}
