//! What the maze's contests sound like. The tunes and the eating are the classic game's.

use crate::{
    audio::{Ambience, Cue, Drone, Mood, SoundBank, Waveform},
    games::maze::sounds::{self as classic, Sound as Classic, pan},
    sim::{
        Ticks,
        maze_contest::{Contender, ContestEvent, MazeContest, Phase, Role},
    },
};

pub const BANK: SoundBank = SoundBank {
    effects: include_str!("../../../../assets/sound/maze-contest-effects.toml"),
    tunes: &[],
};

/// Each seat chomps at a pitch of its own, in semitones.
const VOICES: [f32; 4] = [0.0, -5.0, 2.0, -2.0];

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
enum Sound {
    SetOff,
    GhostDash,
    Bounce,
    Snatch,
    GhostsFaster,
    ZoneWarning,
    ZoneShut,
    ShutOut,
    RoundTaken,
    MazeTaken,
}

pub fn cue(event: ContestEvent, game: &MazeContest) -> Option<Cue> {
    let from = |at, cue| Cue { pan: pan(at, game), ..cue };
    let by = |seat: usize, cue| from(game.position(seat), Cue { semitones: VOICES[seat], ..cue });
    Some(match event {
        ContestEvent::Go => Cue::of(Sound::SetOff),
        ContestEvent::DotEaten { seat } => {
            let is_high = game.contenders[seat].dots.is_multiple_of(2);
            let chomp = Cue::of(if is_high { Classic::ChompHigh } else { Classic::ChompLow });
            // Several together are no louder than one.
            let runners = game.seats_of(Role::Runner).count().max(1) as f32;
            by(seat, Cue { loudness: runners.sqrt().recip(), ..chomp })
        }
        ContestEvent::DotsRefilled => Cue::of(Classic::Bonus),
        ContestEvent::EnergizerShown { at } => from(at, Cue::of(Classic::BonusShown)),
        ContestEvent::EnergizerEaten { seat } => by(seat, Cue::of(Classic::Energizer)),
        ContestEvent::Dashed { seat } => by(seat, Cue::of(Sound::GhostDash)),
        ContestEvent::LeftHouse { .. } => return None,
        ContestEvent::Bumped { at } => from(at, Cue::of(Sound::Bounce)),
        ContestEvent::Caught { at, .. } => from(at, Cue::of(Sound::Snatch)),
        ContestEvent::Eaten { at, .. } => from(at, Cue::of(Classic::ThirdGhost)),
        ContestEvent::GhostsSpedUp => {
            Cue { semitones: 2.0 * game.ghost_gear() as f32, ..Cue::of(Sound::GhostsFaster) }
        }
        ContestEvent::ZoneWarned => Cue::of(Sound::ZoneWarning),
        ContestEvent::ZoneClosed => Cue::of(Sound::ZoneShut),
        ContestEvent::ShutOut { at, .. } | ContestEvent::Retired { at, .. } => {
            from(at, Cue::of(Sound::ShutOut))
        }
        ContestEvent::RoundEnded { .. } => Cue::of(Sound::RoundTaken),
        ContestEvent::Ended => Cue::of(Sound::MazeTaken),
    })
}

pub fn ambience(game: &MazeContest) -> Ambience {
    let leader = game.contenders.iter().map(|contender| contender.score).max().unwrap_or_default();
    let progress = match &game.zone {
        Some(zone) => 1.0 - zone.share_left(),
        None => leader as f32 / game.target() as f32,
    };
    let is_on = !game.is_decided() && game.phase != Phase::BetweenRounds;
    let mut ambience = Ambience {
        tune: is_on.then(|| classic::tune_of(game.maze.design.theme)),
        mood: if game.fright_left().is_zero() { classic::mood_at(progress) } else { Mood::Frantic },
        next_beat: classic::next_beat(game.tick),
        ..Ambience::default()
    };
    if game.phase == Phase::Playing {
        ambience.drones[0] = siren(game);
    }
    ambience
}

/// It rises with the ghosts' speed, and whines while anyone is on closed ground.
fn siren(game: &MazeContest) -> Drone {
    let exposure = game.contenders.iter().map(|contender| contender.exposure).max();
    let peril = exposure.unwrap_or(Ticks::ZERO).0 as f32 / Contender::ENDURANCE.0 as f32;
    let urgency = peril.max(game.ghost_gear() as f32 / MazeContest::TOP_GEAR as f32);
    Drone {
        wave: Waveform::Triangle,
        hertz: 262.0 * urgency.exp2(),
        loudness: 0.02 + 0.02 * urgency,
        pan: 0.0,
        warble: if game.fright_left().is_zero() { (1.0 + 3.0 * urgency, 0.08) } else { (9.0, 0.2) },
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    #[test]
    fn each_sound_is_in_the_bank() {
        crate::audio::testing::assert_holds_exactly(&BANK, Sound::VARIANTS);
    }
}
