//! Who the rivals are, and how good.

use super::{
    driver::{Driver, DrivingStyle},
    race::{CarId, Race},
};
use crate::sim::{Difficulty, Inputs, MAX_SEATS, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Temper {
    /// Keeps to the racing line and gives others room.
    Tidy,
    /// Would sooner push than go round.
    Pushy,
    /// Takes every shortcut and throws the car into corners.
    Daring,
    /// Wanders about the road.
    Dreamy,
}

impl Temper {
    /// Each car has the same rival in it in every race.
    pub fn of(id: CarId) -> Self {
        use Temper::*;
        [Tidy, Pushy, Daring, Tidy, Dreamy, Daring, Pushy, Dreamy][id.0]
    }
}

impl DrivingStyle {
    /// Rivals are slower only by lifting off and steering worse. Their cars are the player's.
    pub fn of(difficulty: Difficulty, id: CarId) -> Self {
        let rank = id.0 as f64 / (MAX_SEATS - 1) as f64;
        let style = match difficulty {
            Difficulty::Easy => Self {
                pace: 0.76 - 0.1 * rank,
                wander: 12.0,
                daring: 0.1,
                hold_out: 0,
                late: 0.0,
                ..Self::ACE
            },
            Difficulty::Normal => Self {
                pace: 0.96 - 0.11 * rank,
                wander: 8.0,
                daring: 0.4,
                hold_out: 0,
                late: 0.0,
                ..Self::ACE
            },
            Difficulty::Hard => {
                Self { pace: 1.3 - 0.24 * rank, wander: 2.0 + 4.0 * rank, daring: 0.8, ..Self::ACE }
            }
        };
        match Temper::of(id) {
            Temper::Tidy => Self { wander: style.wander / 2.0, berth: 30.0, ..style },
            Temper::Pushy => Self { berth: 19.0, ..style },
            Temper::Daring => Self { daring: 1.0, cornering: style.cornering * 1.08, ..style },
            Temper::Dreamy => Self { wander: style.wander * 1.7, ..style },
        }
    }
}

/// A driver for every car. A person's takes over when they finish, or in the demo.
#[derive(Clone, Debug)]
pub struct Rivals([Driver; MAX_SEATS]);

impl Rivals {
    pub fn new(difficulty: Difficulty, seed: Seed) -> Self {
        Self::styled(seed, |id| DrivingStyle::of(difficulty, id))
    }

    /// All as good as the first rival.
    pub fn even(difficulty: Difficulty, seed: Seed) -> Self {
        Self::styled(seed, |_| DrivingStyle::of(difficulty, CarId(0)))
    }

    fn styled(seed: Seed, style: impl Fn(CarId) -> DrivingStyle) -> Self {
        let driver =
            |car| Driver::new(CarId(car), style(CarId(car)), seed.plus((car as u64) << 32));
        Self(std::array::from_fn(driver))
    }

    /// Fills in the input of every car that no person is racing.
    pub fn drive(&mut self, race: &Race, inputs: &mut Inputs) {
        for (racer, driver) in race.racers().iter().zip(&mut self.0) {
            if racer.id.0 >= race.options.people || racer.lap.finished.is_some() {
                inputs[racer.id.0] = driver.input(race);
            }
        }
    }
}
