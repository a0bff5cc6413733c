//! What the maze sounds like: which cue each event calls for, and the siren under it.

use crate::{
    audio::{Ambience, Cue, Drone, Tune, Waveform},
    games::SoundBank,
    sim::maze::{MazeEvent, MazeGame, Phase},
};

const TUNE: Tune = Tune(include_str!("../../../assets/sound/maze-tune.toml"));
pub const BANK: SoundBank =
    SoundBank { effects: include_str!("../../../assets/sound/maze-effects.toml"), tunes: &[TUNE] };

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
enum Sound {
    ChompHigh,
    ChompLow,
    Energizer,
    Ghost,
    BonusShown,
    Bonus,
    ExtraLife,
    Death,
    Ready,
    Cleared,
    GameOver,
}

pub fn cue(event: MazeEvent, game: &MazeGame) -> Cue {
    Cue::of(match event {
        MazeEvent::DotEaten if game.food_left.is_multiple_of(2) => Sound::ChompHigh,
        MazeEvent::DotEaten => Sound::ChompLow,
        MazeEvent::EnergizerEaten { .. } => Sound::Energizer,
        MazeEvent::GhostEaten { .. } => Sound::Ghost,
        MazeEvent::BonusShown { .. } => Sound::BonusShown,
        MazeEvent::BonusEaten { .. } => Sound::Bonus,
        MazeEvent::ExtraLife => Sound::ExtraLife,
        MazeEvent::Caught => Sound::Death,
        MazeEvent::LevelCleared => Sound::Cleared,
        MazeEvent::Ready => Sound::Ready,
        MazeEvent::GameOver => Sound::GameOver,
    })
}

pub fn ambience(game: &MazeGame) -> Ambience {
    let is_live = matches!(game.phase, Phase::Playing | Phase::Eating(_));
    let mut ambience = Ambience { tune: is_live.then_some(TUNE), ..Ambience::default() };
    let [own_siren, ..] = &mut ambience.drones;
    *own_siren =
        Drone { loudness: if game.phase == Phase::Playing { 0.04 } else { 0.0 }, ..siren(game) };
    ambience
}

fn siren(game: &MazeGame) -> Drone {
    let eaten = 1.0 - game.food_left as f32 / game.maze.food.count() as f32;
    let (hertz, warble) = if game.ghosts.iter().any(|ghost| ghost.is_eaten()) {
        (880.0, (7.0, 0.2))
    } else if game.ghosts.iter().any(|ghost| ghost.is_frightened) {
        (if game.modes.is_fright_ending() { 330.0 } else { 220.0 }, (9.0, 0.3))
    } else {
        (294.0 * eaten.exp2(), (0.9 + 1.6 * eaten, 0.1))
    };
    Drone { wave: Waveform::Triangle, hertz, warble, ..Drone::default() }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::{
        audio::testing::{assert_holds_exactly, pitch},
        sim::{
            Seed,
            maze::{MazeSequence, Options, classic},
        },
    };

    #[test]
    fn each_sound_is_in_the_bank() {
        assert_holds_exactly(&BANK, Sound::VARIANTS);
    }

    #[test]
    fn the_siren_rises_an_octave_as_the_maze_empties() {
        let with_food = |food_left| {
            let mut game = MazeGame::new(MazeSequence::single(classic()), Options::solo(Seed(1)));
            (game.phase, game.food_left) = (Phase::Playing, food_left);
            pitch(ambience(&game))
        };
        assert!(with_food(244).abs_diff(294) < 8 && with_food(1).abs_diff(586) < 12);
    }
}
