//! What the car sounds like: which cue each event calls for, and what drones under it.

use glam::DVec2;

use super::music;
use crate::{
    audio::{Ambience, Cue, Drone, Waveform},
    games::SoundBank,
    sim::{
        Direction,
        driving::{
            Car, CarId, Item, Paddock, PaddockEvent, Race, RaceEvent, race::Cause, torus,
            track::Surface,
        },
    },
};

pub const BANK: SoundBank = SoundBank {
    effects: include_str!("../../../assets/sound/car-effects.toml"),
    tunes: music::TUNES,
};

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
pub enum Sound {
    Beat,
    Go,
    Charged,
    Boost,
    Bump,
    Scrape,
    Rescue,
    Lap,
    Finish,
    Flag,
    Launch,
    Box,
    Bolt,
    Mine,
    Shield,
    Comet,
    Alarm,
    Fence,
    Hit,
    Saved,
    Jump,
    Land,
    Fall,
    FinalLap,
    Overtake,
    PhotoFinish,
    Win,
    Dash,
    Tag,
    Steal,
    Deliver,
    Bumper,
}

/// Rivals are heard at this share of a person's loudness.
pub const RIVAL: f32 = 0.3;
/// A knock is no louder for being harder than this.
pub const FULL_FORCE: f64 = 3.0;

/// It comes back to the middle at the seams, so a car never jumps from one ear to the other.
pub fn pan(at: DVec2) -> f32 {
    -0.6 * (at.x / torus::WORLD.x * std::f64::consts::TAU).sin() as f32
}

pub fn paddock_cue(event: PaddockEvent) -> Option<Cue> {
    match event {
        PaddockEvent::FlagTaken { at, .. } => Some(Cue { pan: pan(at), ..Cue::of(Sound::Flag) }),
        PaddockEvent::SecondLeft => Some(Cue::of(Sound::Beat)),
        PaddockEvent::RushEnded { .. } => Some(Cue::of(Sound::Finish)),
        PaddockEvent::RushStarted => None,
    }
}

/// People's cars, or in the demo the first car.
pub fn is_heard(race: &Race, id: CarId) -> bool {
    id.0 < race.options.people.max(1)
}

pub fn race_cue(event: RaceEvent, race: &Race) -> Option<Cue> {
    let knock = |sound: Sound, at, force: f64, is_heard: bool| Cue {
        loudness: ((force / FULL_FORCE) as f32).clamp(0.25, 1.0)
            * if is_heard { 1.0 } else { RIVAL },
        pan: pan(at),
        ..Cue::of(sound)
    };
    let (sound, id) = match event {
        RaceEvent::Beat => return Some(Cue::of(Sound::Beat)),
        RaceEvent::Go => return Some(Cue::of(Sound::Go)),
        RaceEvent::Bumped { cars, at, force } => {
            return Some(knock(Sound::Bump, at, force, cars.iter().any(|&id| is_heard(race, id))));
        }
        RaceEvent::Scraped { car, at, force } => {
            return Some(knock(Sound::Scrape, at, force, is_heard(race, car)));
        }
        // These concern everyone, or are heard from wherever they happen.
        RaceEvent::Used { item: Item::Fence, .. } => return Some(Cue::of(Sound::Fence)),
        RaceEvent::Used { item: Item::Comet, .. } => return Some(Cue::of(Sound::Comet)),
        RaceEvent::Used { car, item: Item::Bolt } => {
            return Some(knock(
                Sound::Bolt,
                race.racer(car).car.position,
                FULL_FORCE,
                is_heard(race, car),
            ));
        }
        RaceEvent::Detonated { at } => return Some(knock(Sound::Hit, at, FULL_FORCE, false)),
        RaceEvent::Struck { car, blow } => {
            let is_ours = blow.owner().into_iter().chain([car]).any(|id| is_heard(race, id));
            return Some(knock(Sound::Hit, race.racer(car).car.position, FULL_FORCE, is_ours));
        }
        RaceEvent::Used { car, item: Item::Mine } => (Sound::Mine, car),
        RaceEvent::Used { car, item: Item::Shield } => (Sound::Shield, car),
        RaceEvent::Used { car: id, item: Item::Turbo } | RaceEvent::Boosted(id) => {
            (Sound::Boost, id)
        }
        RaceEvent::Launched(id) => (Sound::Launch, id),
        RaceEvent::Charged(id) => (Sound::Charged, id),
        RaceEvent::Rescued(id) => (Sound::Rescue, id),
        RaceEvent::TookOff(id) => (Sound::Jump, id),
        RaceEvent::Landed(id) => (Sound::Land, id),
        RaceEvent::Fell(id) => (Sound::Fall, id),
        RaceEvent::BoxTaken { car, .. } => (Sound::Box, car),
        RaceEvent::Targeted(id) => (Sound::Alarm, id),
        RaceEvent::Blocked(id) | RaceEvent::Dodged(id) => (Sound::Saved, id),
        RaceEvent::Lapped { car, .. } => {
            match race.options.laps.saturating_sub(race.racer(car).lap.completed) {
                0 => return None,
                1 => (Sound::FinalLap, car),
                _ => (Sound::Lap, car),
            }
        }
        RaceEvent::Finished(id) if race.options.cars > 1 && race.place(id) == 0 => (Sound::Win, id),
        RaceEvent::Finished(id) => (Sound::Finish, id),
        RaceEvent::Left { car, cause: Cause::Retired } => (Sound::Fall, car),
        RaceEvent::Closed => return Some(Cue::of(Sound::Finish)),
        RaceEvent::Split { .. } | RaceEvent::Left { .. } => return None,
    };
    is_heard(race, id).then(|| Cue { pan: pan(race.racer(id).car.position), ..Cue::of(sound) })
}

pub fn paddock_ambience(paddock: &Paddock) -> Ambience {
    let mut ambience = music::in_paddock();
    let [_tyres, own_engine, ..] = &mut ambience.drones;
    *own_engine = engine(&paddock.car, 0.0, 1.0);
    ambience
}

pub fn race_ambience(race: &Race) -> Ambience {
    let mut ambience = music::in_race(race);
    let [tyres, engines @ ..] = &mut ambience.drones;
    let share = (race.options.people.max(1) as f32).sqrt().recip();
    for (racer, drone) in
        race.racers().iter().zip(engines).filter(|(racer, _)| racer.exit.is_none())
    {
        let revs = if racer.input.axis(Direction::North) == 0 {
            0.0
        } else if race.has_started() {
            0.3
        } else {
            2.5
        };
        *drone = engine(
            &racer.car,
            revs + racer.id.0 as f32 * 0.07,
            if is_heard(race, racer.id) { share } else { RIVAL * 0.55 },
        );
        let is_rough = matches!(racer.surface, Surface::Grass | Surface::Sand);
        let noise = if is_rough {
            racer.car.speed().abs() * 0.04
        } else {
            (racer.car.slide().abs() - 0.6) * 0.07
        };
        if is_heard(race, racer.id) && noise as f32 > tyres.loudness {
            let hertz = if is_rough { 240.0 } else { 1500.0 };
            *tyres = Drone {
                wave: Waveform::Noise,
                hertz,
                loudness: noise.min(0.12) as f32,
                pan: drone.pan,
                warble: (13.0, 0.08),
            };
        }
    }
    ambience
}

pub fn engine(car: &Car, revs: f32, loudness: f32) -> Drone {
    let effort = car.velocity.length() as f32 + revs;
    Drone {
        wave: Waveform::Saw,
        hertz: 46.0 + 24.0 * effort,
        loudness: loudness * (0.028 + 0.01 * effort),
        pan: pan(car.position),
        warble: (17.0 + 5.0 * effort, 0.05),
    }
}

#[cfg(test)]
mod tests {
    use strum::{VariantArray, VariantNames};

    use super::*;
    use crate::{
        audio::{Mood, meter, testing::*},
        sim::{
            Difficulty, Inputs, Seed,
            driving::{BUILT_IN, Rivals, Track, race::Options, track::Theme},
        },
    };

    #[test]
    fn each_sound_is_in_the_bank() {
        assert_holds_exactly(&BANK, Sound::VARIANTS);
    }

    #[test]
    fn the_engines_pitch_follows_its_speed() {
        let at_speed = |speed| {
            let mut paddock = Paddock::new(Seed(1));
            paddock.car.velocity.x = speed;
            pitch(paddock_ambience(&paddock))
        };
        assert!(at_speed(0.0).abs_diff(46) <= 1 && at_speed(3.0).abs_diff(118) <= 1);
    }

    /// A whole race of eight cars, with items, on a theme's first track.
    fn race_on(theme: Theme) -> Vec<Moment> {
        let mut tracks = BUILT_IN.iter().map(|(_, text)| Track::parse(text).unwrap());
        let track = tracks.find(|track| track.design.theme == theme).unwrap();
        let mut race = Race::new(track.clone(), Options::full_grid(&track, 0, Seed(1)));
        let (mut rivals, mut inputs) =
            (Rivals::new(Difficulty::Hard, theme, Seed(1)), Inputs::default());
        let mut moments = Vec::new();
        while !race.is_over() {
            rivals.drive(&race, &mut inputs);
            let mut events = Vec::new();
            race.step(&inputs, &mut |event| events.push(event));
            let cues = events.into_iter().filter_map(|event| race_cue(event, &race));
            moments.push((race_ambience(&race), cues.collect()));
        }
        moments
    }

    #[test]
    fn a_race_on_each_theme_is_well_mixed() {
        for &theme in <Theme as VariantArray>::VARIANTS {
            assert_well_mixed(&theme.to_string(), &[BANK], &race_on(theme));
        }
    }

    #[test]
    fn nothing_clips_even_in_an_endless_pile_up_at_full_volume() {
        let mut moments = race_on(Theme::Neon).split_off(600);
        moments.truncate(600);
        for (ambience, cues) in &mut moments {
            ambience.mood = Mood::Climax;
            cues.extend([Cue::of(Sound::Bump), Cue::of(Sound::Hit)].repeat(8));
        }
        let peak = meter::peak_level(&record(&[BANK], &moments, (1.0, 1.0)));
        assert!((-2.0..-1.0).contains(&peak), "{peak}");
    }

    #[test]
    fn pausing_and_muting_fade_smoothly_to_true_silence() {
        let playing = at_full_volume(paddock_ambience(&Paddock::new(Seed(1))));
        for stopped in [
            Ambience { is_paused: true, ..playing },
            Ambience { music_volume: 0.0, effects_volume: 0.0, ..playing },
        ] {
            let mut mixer = mixer_with(&BANK, playing);
            mixer.play(Cue::of(Sound::Finish));
            let before = render(&mut mixer, 20 * TICK);
            mixer.ambience = stopped;
            let after = render(&mut mixer, 60 * TICK);
            let steepest = |samples: &[f32]| {
                samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
            };
            assert!(steepest(&after) <= steepest(&before));
            assert_eq!(peak(&after[6 * TICK..]), 0.0);
        }
    }
}
