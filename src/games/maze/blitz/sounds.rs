//! What Blitz sounds like. Nearly everything rises in pitch as the game goes well.

use super::COUNTDOWN;
use crate::{
    audio::{Ambience, Cue, Drone, Mood, SoundBank, Tune, Waveform},
    games::maze::sounds::pan,
    sim::{
        Ticks,
        blitz::{Blitz, BlitzEvent, Phase},
    },
};

const TUNE: Tune = Tune(include_str!("../../../../assets/sound/overdrive-tune.toml"));
pub const BANK: SoundBank = SoundBank {
    effects: include_str!("../../../../assets/sound/blitz-effects.toml"),
    tunes: &[TUNE],
};

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
enum Sound {
    Nibble,
    Crumb,
    GearUp,
    WingCleared,
    Rebuild,
    Wake,
    TrainFull,
    Charge,
    Swallow,
    TrainEaten,
    Blast,
    SlowDown,
    Caught,
    BackUp,
    Tock,
    BlitzMedal,
    TimeUp,
}

/// Semitones up the tune's five-note scale.
fn degree(index: u32) -> f32 {
    (12 * (index / 5) + [0, 3, 5, 7, 10][index as usize % 5]) as f32
}

pub fn cue(event: BlitzEvent, game: &Blitz) -> Option<Cue> {
    let (player, gear) = (game.player.pacman.position, game.gear.number());
    let (sound, at, semitones) = match event {
        BlitzEvent::DotEaten => {
            let dots_left: u32 = game.wings.iter().map(|wing| wing.dots.count()).sum();
            (Sound::Nibble, player, degree((gear - 1) / 2 + dots_left % 2))
        }
        BlitzEvent::CrumbEaten => (Sound::Crumb, player, degree(game.crumbs.count() % 2)),
        BlitzEvent::GearRose => (Sound::GearUp, player, degree(gear.saturating_sub(2))),
        BlitzEvent::WingCleared { prize } => (Sound::WingCleared, prize, 0.0),
        BlitzEvent::PrizeTaken { at, .. } => (Sound::Rebuild, at, 0.0),
        BlitzEvent::Woke { at } => (Sound::Wake, at, game.train.followers.len() as f32 / 2.0),
        BlitzEvent::TrainFilled => (Sound::TrainFull, player, 0.0),
        BlitzEvent::EnergizerEaten { at } => (Sound::Charge, at, 0.0),
        BlitzEvent::GhostEaten { at, chain } => (Sound::Swallow, at, chain.min(36) as f32),
        BlitzEvent::TrainEaten { .. } => (Sound::TrainEaten, player, 0.0),
        BlitzEvent::Blast => (Sound::Blast, player, 0.0),
        BlitzEvent::NearMiss => (Sound::SlowDown, player, 0.0),
        BlitzEvent::Caught => (Sound::Caught, player, 0.0),
        BlitzEvent::BackUp => (Sound::BackUp, player, 0.0),
        BlitzEvent::TimeUp => (Sound::TimeUp, game.maze.house.porch, 0.0),
        BlitzEvent::BlastEarned | BlitzEvent::SentHome { .. } => return None,
    };
    Some(Cue { pan: pan(at, game), semitones, ..Cue::of(sound) })
}

pub fn countdown(game: &Blitz) -> Option<Cue> {
    let left = game.time_left();
    let is_due = !left.is_zero() && left <= COUNTDOWN && left.0.is_multiple_of(Ticks::PER_SECOND);
    is_due.then(|| Cue {
        semitones: COUNTDOWN.since(left).as_seconds() as f32,
        ..Cue::of(Sound::Tock)
    })
}

pub fn medal() -> Cue {
    Cue::of(Sound::BlitzMedal)
}

pub fn ambience(game: &Blitz) -> Ambience {
    let mood = match game.gear.number() {
        _ if game.is_in_overdrive() => Mood::Climax,
        ..=2 => Mood::Calm,
        3..=5 => Mood::Lively,
        _ => Mood::Driving,
    };
    let is_on = matches!(game.phase, Phase::Running | Phase::Fallen);
    let mut ambience = Ambience { tune: is_on.then_some(TUNE), mood, ..Ambience::default() };
    let length = game.train.followers.len() as f32;
    if game.phase == Phase::Running && length > 0.0 {
        // The train hums, higher and louder as it grows.
        ambience.drones[0] = Drone {
            wave: Waveform::Triangle,
            hertz: 220.0 * (length / 30.0).exp2(),
            loudness: 0.012 + 0.0008 * length,
            pan: pan(game.train.place(0), game),
            warble: if game.is_train_frightened() { (9.0, 0.2) } else { (5.0, 0.03) },
        };
    }
    ambience
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::{
        audio::testing::*,
        sim::{
            Seed,
            blitz::{Bot, COURSES, Strategy, Train},
            maze::named,
        },
    };

    #[test]
    fn each_sound_is_in_the_bank() {
        assert_holds_exactly(&BANK, Sound::VARIANTS);
    }

    #[test]
    fn a_full_train_is_eaten_at_a_rising_pitch_and_is_well_mixed() {
        let mut game = Blitz::new(named(COURSES[0]).unwrap(), Seed(1));
        let (mut bot, mut moments) = (Bot::new(Strategy::Planned), Vec::new());
        while (game.longest_chain as usize) < Train::LONGEST && game.phase != Phase::Over {
            let (input, mut events) = (bot.input(&game), Vec::new());
            game.step(input, &mut |event| events.push(event));
            let cues = events.into_iter().filter_map(|event| cue(event, &game));
            moments.push((ambience(&game), Vec::from_iter(cues)));
        }
        let cues = moments.iter().flat_map(|(_, cues)| cues).rev();
        let bites = cues.filter(|cue| cue.sound == <&str>::from(Sound::Swallow));
        let pitches: Vec<f32> = bites.take(Train::LONGEST).map(|cue| cue.semitones).collect();
        assert!(
            pitches.len() == Train::LONGEST
                && pitches.is_sorted_by(|later, earlier| later > earlier)
        );
        assert_well_mixed("a full train", &[BANK], &moments);
    }
}
