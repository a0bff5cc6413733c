//! What Switchback sounds like. One tune is played by two bands: mallets on foot, and saws and
//! drums in the car.

use glam::DVec2;

use crate::{
    audio::{Ambience, Cue, Drone, Mood, SoundBank, Tune, Waveform},
    games::car::sounds::engine,
    sim::{
        Ticks,
        switchback::{
            Body, DOTS_TO_A_RALLY, FLAGS_TO_A_RALLY, Phase, Player, Switchback,
            SwitchbackEvent as Event,
        },
    },
};

const TUNE: Tune = Tune(include_str!("../../../assets/sound/switchback-tune.toml"));
pub const BANK: SoundBank = SoundBank {
    effects: include_str!("../../../assets/sound/switchback-effects.toml"),
    tunes: &[TUNE],
};

/// A flag ticks this often, for this long before it runs out.
const BETWEEN_TICKS: u32 = 24;
const HURRY: Ticks = Ticks(96);

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
#[strum(prefix = "Town")]
enum Sound {
    Begin,
    Assemble,
    Unpack,
    Refuse,
    Thud,
    Leap,
    Dot,
    Energizer,
    Smash,
    Bolt,
    Bowl,
    Charge,
    Rally,
    Flag,
    LastFlag,
    Tick,
    Miss,
    Finish,
    Knock,
    Gulp,
    Crash,
    Caught,
    Cleared,
}

/// Semitones up the tune's five-note scale.
fn degree(index: u32) -> f32 {
    (12 * (index / 5) + [0, 3, 5, 7, 10][index as usize % 5]) as f32
}

fn pan(game: &Switchback, at: DVec2) -> f32 {
    (1.2 * (at.x / game.town.torus().size().x - 0.5)) as f32
}

pub fn cue(event: Event, game: &Switchback) -> Option<Cue> {
    let (place, middle) =
        (|seat: usize| game.players[seat].place(), game.town.torus().size() / 2.0);
    let (sound, at, semitones) = match event {
        Event::TownBegan => (Sound::Begin, middle, 0.0),
        Event::Changed { seat } if game.players[seat].is_driving() => {
            (Sound::Assemble, place(seat), 0.0)
        }
        Event::Changed { seat } => (Sound::Unpack, place(seat), 0.0),
        Event::ChangeRefused { seat } => (Sound::Refuse, place(seat), 0.0),
        Event::WallHit { seat } => (Sound::Thud, place(seat), 0.0),
        Event::Jumped { seat } => (Sound::Leap, place(seat), 0.0),
        // It climbs as the flags come nearer.
        Event::DotEaten { at } => {
            (Sound::Dot, at, degree(game.rally.dots.min(DOTS_TO_A_RALLY) / 3 + game.rally.dots % 2))
        }
        Event::EnergizerEaten { at } => (Sound::Energizer, at, 0.0),
        Event::CrateSmashed { at, .. } => (Sound::Smash, at, 0.0),
        Event::Stampeded { seat } => (Sound::Bolt, place(seat), 0.0),
        Event::SleeperBowled { at, count, .. } => (Sound::Bowl, at, degree(count - 1)),
        Event::Charged { seat } | Event::CleanChange { seat } => (Sound::Charge, place(seat), 0.0),
        Event::RallyBegan => (Sound::Rally, game.rally.flag?.place(), 0.0),
        Event::FlagTaken { at, number: FLAGS_TO_A_RALLY } => (Sound::LastFlag, at, 0.0),
        Event::FlagTaken { at, number } => (Sound::Flag, at, degree(number - 1)),
        Event::FlagMissed { at } => (Sound::Miss, at, 0.0),
        Event::FinishRaised => (Sound::Finish, middle, 0.0),
        Event::GhostKnocked { from, .. } => (Sound::Knock, from, 0.0),
        Event::GhostEaten { at, chain, .. } => (Sound::Gulp, at, degree(chain.min(10))),
        Event::Crashed { seat } => (Sound::Crash, place(seat), 0.0),
        Event::Caught { seat } => (Sound::Caught, place(seat), 0.0),
        Event::Cleared { .. } => (Sound::Cleared, middle, 0.0),
    };
    Some(Cue { pan: pan(game, at), semitones, ..Cue::of(sound) })
}

pub fn hurry(game: &Switchback) -> Option<Cue> {
    let flag = game.rally.flag.filter(|flag| !flag.is_finish() && game.phase == Phase::Running)?;
    let is_due = flag.time_left <= HURRY && flag.time_left.0.is_multiple_of(BETWEEN_TICKS);
    is_due.then(|| Cue { pan: pan(game, flag.place()), ..Cue::of(Sound::Tick) })
}

pub fn ambience(game: &Switchback) -> Ambience {
    if game.phase != Phase::Running {
        return Ambience::default();
    }
    let mood = match (game.players.iter().any(Player::is_driving), game.fright_left.is_zero()) {
        (false, true) => Mood::Calm,
        (false, false) => Mood::Lively,
        (true, true) => Mood::Driving,
        (true, false) => Mood::Climax,
    };
    let mut ambience = Ambience { tune: Some(TUNE), mood, ..Ambience::default() };
    for (player, [motor, tyres]) in game.players.iter().zip(ambience.drones.as_chunks_mut().0) {
        if let Body::Car(car) = player.body {
            let (pan, slide) = (pan(game, car.position), car.slide().abs() as f32);
            *motor = Drone { pan, ..engine(&car, 0.0, 0.45) };
            let loudness = (0.02 * (slide - 1.0)).clamp(0.0, 0.06);
            *tyres =
                Drone { wave: Waveform::Noise, hertz: 1500.0, loudness, pan, warble: (13.0, 0.08) };
        }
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

    #[test]
    fn no_instrument_plays_for_both_bodies() {
        let parts = TUNE.score().parts;
        let band =
            |mood| Vec::from_iter((0..parts.len()).filter(|&part| parts[part].is_heard_in(mood)));
        let (on_foot, by_car) = (band(Mood::Calm), band(Mood::Driving));
        assert!(on_foot.len() >= 4 && by_car.len() >= 4);
        assert!(on_foot.iter().all(|part| !by_car.contains(part)));
    }
}
