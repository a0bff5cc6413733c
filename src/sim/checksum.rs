//! A game's state in one number, by which a replay notices that it has gone astray.
//! Replays store it, so what goes into it is part of their format.

use crc32fast::Hasher;

use super::{Game, driving::Car};

impl Game {
    pub fn checksum(&self) -> u32 {
        let mut hasher = Hasher::new();
        let mut add = |numbers: &[f64]| {
            numbers.iter().for_each(|number| hasher.update(&number.to_le_bytes()))
        };
        let car = |car: &Car| [car.position.x, car.position.y, car.heading().get()];
        match self {
            Self::Paddock(paddock) => {
                add(&car(&paddock.car));
                add(&paddock.flag.position.to_array());
                add(&[paddock.rush.or(paddock.last_rush).unwrap_or_default().score.0 as f64]);
            }
            Self::Race(race) => {
                for racer in race.racers() {
                    add(&car(&racer.car));
                    add(&[racer.lap.progress, racer.lap.completed.into()]);
                }
            }
            Self::Maze(game) => {
                add(&[
                    game.score.0 as f64,
                    game.lives.into(),
                    game.level.0.into(),
                    game.food_left.into(),
                ]);
                let actors = game
                    .players()
                    .iter()
                    .map(|player| player.pacman.position)
                    .chain(game.ghosts.iter().map(|ghost| ghost.position()));
                actors.for_each(|position| add(&position.0.as_dvec2().to_array()));
            }
        }
        hasher.finalize()
    }
}
