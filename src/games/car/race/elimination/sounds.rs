//! What elimination adds to a race's sound: the count, the drop and the bombs.

use crate::{
    audio::{Ambience, Cue, Mood},
    games::{
        SoundBank,
        car::sounds::{self, RIVAL, is_heard, pan},
    },
    sim::{
        Ticks,
        driving::{CarId, Elimination, EliminationEvent, RaceEvent, race::Cause},
    },
};

pub const BANK: SoundBank = SoundBank {
    effects: include_str!("../../../../../assets/sound/elimination-effects.toml"),
    tunes: &[],
};

/// The tune lifts for this long before each drop.
const RUN_IN: Ticks = Ticks::seconds(9);

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
enum Sound {
    DropCount,
    DropOut,
    BombReady,
    BombFall,
    BombBurst,
}

pub fn cue(event: EliminationEvent, game: &Elimination) -> Option<Cue> {
    let from_bomber = |sound: Sound, id: CarId| {
        Some(Cue { pan: pan(game.players[id.0].bomber?.body.position), ..Cue::of(sound) })
    };
    match event {
        // Each second is a tone higher than the one before.
        EliminationEvent::Count { seconds } => {
            Some(Cue { semitones: 6.0 - 2.0 * seconds as f32, ..Cue::of(Sound::DropCount) })
        }
        EliminationEvent::Race(RaceEvent::Left { cause: Cause::Eliminated, .. }) => {
            Some(Cue::of(Sound::DropOut))
        }
        EliminationEvent::Reloaded(id) if is_heard(&game.race, id) => {
            from_bomber(Sound::BombReady, id)
        }
        // It is everyone's warning.
        EliminationEvent::Released(id) => from_bomber(Sound::BombFall, id),
        EliminationEvent::Burst { at, .. } => {
            Some(Cue { pan: pan(at), ..Cue::of(Sound::BombBurst) })
        }
        EliminationEvent::Escaped(id) if is_heard(&game.race, id) => {
            Some(Cue::of(sounds::Sound::Saved))
        }
        EliminationEvent::Decided => {
            let is_won = game.winner().is_some_and(|id| is_heard(&game.race, id));
            Some(Cue::of(if is_won { sounds::Sound::Win } else { sounds::Sound::Finish }))
        }
        EliminationEvent::Race(_)
        | EliminationEvent::Reloaded(_)
        | EliminationEvent::Escaped(_) => None,
    }
}

pub fn ambience(game: &Elimination) -> Ambience {
    let mut ambience = sounds::race_ambience(&game.race);
    let is_run_in = game.time_left().is_some_and(|left| left <= RUN_IN);
    ambience.mood = if is_run_in { Mood::Climax } else { Mood::Calm };
    let [_tyres, engines @ ..] = &mut ambience.drones;
    for (id, bomber) in game.bombers() {
        let loudness = if is_heard(&game.race, id) { 2.0 * RIVAL } else { RIVAL / 2.0 };
        engines[id.0] = sounds::engine(&bomber.body, 1.0, loudness);
    }
    ambience
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::audio::testing::assert_holds_exactly;

    #[test]
    fn each_sound_is_in_the_bank() {
        assert_holds_exactly(&BANK, Sound::VARIANTS);
    }
}
