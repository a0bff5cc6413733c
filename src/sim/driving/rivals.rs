//! Who the rivals are, and how good.

use strum::VariantArray;

use super::{
    driver::{Danger, Driver, DrivingStyle},
    race::{CarId, Race},
    track::Theme,
};
use crate::sim::{Difficulty, Inputs, MAX_SEATS, Rng, Seed};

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

/// How well a rival is driving, from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Form(f64);

impl Form {
    /// Most of it holds for a whole cup, so each has its own favourites. The rest is on the day.
    pub fn of(id: CarId, cup: Theme, day: Seed) -> Self {
        // Every rank is taken once in each cup, and no rival has the same one twice.
        let cups_before = Theme::VARIANTS.iter().take_while(|&&earlier| earlier != cup).count();
        let rank = (3 * (id.0 + cups_before)) % MAX_SEATS;
        let in_cup = 1.0 - 2.0 * rank as f64 / (MAX_SEATS - 1) as f64;
        let on_the_day = Rng::new(day.plus((id.0 as u64) << 40)).between(-1.0, 1.0);
        Self(0.7 * in_cup + 0.3 * on_the_day)
    }
}

impl DrivingStyle {
    /// Rivals are slower only by lifting off and steering worse. Their cars are the player's.
    pub fn of(difficulty: Difficulty, id: CarId, Form(form): Form) -> Self {
        let (pace, spread) = match difficulty {
            Difficulty::Easy => (0.69, 0.06),
            Difficulty::Normal => (0.875, 0.074),
            Difficulty::Tough => (0.96, 0.075),
            Difficulty::Hard => (1.18, 0.12),
        };
        let side = (id.0 % 3) as f64 - 1.0;
        let ace = Self { pace: pace + spread * form, side, ..Self::ACE };
        let style = match difficulty {
            Difficulty::Easy => Self {
                wander: 12.0,
                daring: 0.1,
                hold_out: 0,
                late: 0.0,
                alertness: 0.3,
                fallibility: 0.04,
                ..ace
            },
            Difficulty::Normal => Self {
                wander: 8.0,
                daring: 0.4,
                hold_out: 0,
                late: 0.0,
                alertness: 0.55,
                fallibility: 0.035,
                defiance: 0.3,
                ..ace
            },
            Difficulty::Tough => Self {
                wander: 6.0,
                daring: 0.6,
                hold_out: 3,
                late: 0.15,
                alertness: 0.7,
                fallibility: 0.025,
                defiance: 0.4,
                ..ace
            },
            Difficulty::Hard => Self {
                wander: 4.0,
                daring: 0.8,
                alertness: 0.9,
                fallibility: 0.012,
                defiance: 0.5,
                ..ace
            },
        };
        match Temper::of(id) {
            Temper::Tidy => Self { wander: style.wander / 2.0, berth: 30.0, ..style },
            Temper::Pushy => Self { berth: 19.0, defiance: 2.0 * style.defiance, ..style },
            Temper::Daring => Self { daring: 1.0, cornering: style.cornering * 1.08, ..style },
            Temper::Dreamy => Self { wander: style.wander * 1.7, ..style },
        }
    }
}

/// A driver for every car. A person's takes over when they finish, or in the demo.
#[derive(Clone, Debug)]
pub struct Rivals([Driver; MAX_SEATS]);

impl Rivals {
    #[cfg(test)]
    pub fn new(difficulty: Difficulty, cup: Theme, seed: Seed) -> Self {
        Self::cast(difficulty, cup, seed, |id| id)
    }

    /// `rival` says who drives each car.
    pub fn cast(
        difficulty: Difficulty,
        cup: Theme,
        seed: Seed,
        rival: impl Fn(CarId) -> CarId,
    ) -> Self {
        Self::styled(seed, |id| {
            DrivingStyle::of(difficulty, rival(id), Form::of(rival(id), cup, seed))
        })
    }

    /// All like the first rival, in middling form.
    pub fn even(difficulty: Difficulty, seed: Seed) -> Self {
        Self::styled(seed, |_| DrivingStyle::of(difficulty, CarId(0), Form::default()))
    }

    fn styled(seed: Seed, style: impl Fn(CarId) -> DrivingStyle) -> Self {
        let driver =
            |car| Driver::new(CarId(car), style(CarId(car)), seed.plus((car as u64) << 32));
        Self(std::array::from_fn(driver))
    }

    /// Fills in the input of every car that no person is racing.
    pub fn drive(&mut self, race: &Race, inputs: &mut Inputs) {
        self.drive_avoiding(race, &[], inputs);
    }

    pub fn drive_avoiding(&mut self, race: &Race, dangers: &[Danger], inputs: &mut Inputs) {
        for (racer, driver) in race.racers().iter().zip(&mut self.0) {
            let is_unmanned = !race.is_person(racer.id) || racer.lap.finished.is_some();
            if is_unmanned && racer.exit.is_none() {
                inputs[racer.id.0] = driver.input_avoiding(race, dangers);
            }
        }
    }
}
