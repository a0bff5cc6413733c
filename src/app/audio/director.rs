//! What a game sounds like: which cue each event calls for, and what drones under it.

use glam::DVec2;

use super::{Ambience, Cue, Drone, Sound, Tune};
use crate::sim::{
    Direction, Event, Game,
    driving::{Car, CarId, PaddockEvent, Race, RaceEvent, torus::WORLD, track::Surface},
    maze::{MazeEvent, MazeGame, Phase},
};

/// Rivals are heard at this share of a person's loudness.
const RIVAL: f32 = 0.3;

/// It comes back to the middle at the seams, so a car never jumps from one ear to the other.
fn pan(at: DVec2) -> f32 {
    -0.6 * (at.x / WORLD.x * std::f64::consts::TAU).sin() as f32
}

pub fn cue(event: Event, game: &Game) -> Option<Cue> {
    match (event, game) {
        (Event::Paddock(PaddockEvent::FlagTaken { at, .. }), _) => {
            Some(Cue { pan: pan(at), ..Sound::Flag.into() })
        }
        (Event::Paddock(PaddockEvent::SecondLeft), _) => Some(Sound::Beat.into()),
        (Event::Paddock(PaddockEvent::RushEnded { .. }), _) => Some(Sound::Finish.into()),
        (Event::Race(event), Game::Race(race)) => race_cue(event, race),
        (Event::Maze(event), Game::Maze(game)) => Some(maze_sound(event, game).into()),
        _ => None,
    }
}

fn maze_sound(event: MazeEvent, game: &MazeGame) -> Sound {
    match event {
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
    }
}

/// People's cars, or in the demo the first car.
fn is_heard(race: &Race, id: CarId) -> bool {
    id.0 < race.options.people.max(1)
}

fn race_cue(event: RaceEvent, race: &Race) -> Option<Cue> {
    let knock = |sound, at, force: f64, is_heard: bool| Cue {
        sound,
        loudness: (force as f32 / 3.0).clamp(0.25, 1.0) * if is_heard { 1.0 } else { RIVAL },
        pan: pan(at),
    };
    let (sound, id) = match event {
        RaceEvent::Beat => return Some(Sound::Beat.into()),
        RaceEvent::Go => return Some(Sound::Go.into()),
        RaceEvent::Bumped { cars, at, force } => {
            return Some(knock(Sound::Bump, at, force, cars.iter().any(|&id| is_heard(race, id))));
        }
        RaceEvent::Scraped { car, at, force } => {
            return Some(knock(Sound::Scrape, at, force, is_heard(race, car)));
        }
        RaceEvent::Charged(id) => (Sound::Charged, id),
        RaceEvent::Boosted(id) => (Sound::Boost, id),
        RaceEvent::Rescued(id) => (Sound::Rescue, id),
        RaceEvent::Lapped { car, .. } if race.racer(car).lap.finished.is_none() => {
            (Sound::Lap, car)
        }
        RaceEvent::Finished(id) => (Sound::Finish, id),
        RaceEvent::Lapped { .. } | RaceEvent::Split { .. } => return None,
    };
    is_heard(race, id).then(|| Cue { pan: pan(race.racer(id).car.position), ..sound.into() })
}

/// The drones and the tune. The volumes are left for the caller to set.
pub fn ambience(game: &Game) -> Ambience {
    let mut ambience = Ambience { tune: Some(Tune::Car), ..Ambience::default() };
    match game {
        Game::Paddock(paddock) => ambience.engines[0] = engine(&paddock.car, 0.0, 0.8),
        Game::Race(race) => {
            let share = (race.options.people.max(1) as f32).sqrt().recip();
            for (racer, drone) in race.racers().iter().zip(&mut ambience.engines) {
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
                    if is_heard(race, racer.id) { share } else { RIVAL * 0.7 },
                );
                let is_rough = matches!(racer.surface, Surface::Grass | Surface::Sand);
                let noise = if is_rough {
                    racer.car.speed().abs() * 0.04
                } else {
                    (racer.car.slide().abs() - 0.6) * 0.07
                };
                if is_heard(race, racer.id) && noise as f32 > ambience.tyres.loudness {
                    let hertz = if is_rough { 240.0 } else { 1500.0 };
                    ambience.tyres = Drone {
                        hertz,
                        loudness: noise.min(0.12) as f32,
                        pan: drone.pan,
                        warble: (13.0, 0.08),
                    };
                }
            }
        }
        Game::Maze(game) => {
            let is_live = matches!(game.phase, Phase::Playing | Phase::Eating(_));
            ambience.tune = is_live.then_some(Tune::Maze);
            ambience.siren = Drone {
                loudness: if game.phase == Phase::Playing { 0.04 } else { 0.0 },
                ..siren(game)
            };
        }
    }
    ambience
}

fn engine(car: &Car, revs: f32, loudness: f32) -> Drone {
    let effort = car.velocity.length() as f32 + revs;
    Drone {
        hertz: 46.0 + 24.0 * effort,
        loudness: loudness * (0.035 + 0.014 * effort),
        pan: pan(car.position),
        warble: (17.0 + 5.0 * effort, 0.05),
    }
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
    Drone { hertz, warble, ..Drone::default() }
}
