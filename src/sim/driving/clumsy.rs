//! A beginner at the wheel, for tests to measure against: flat out, steering for where the car
//! will be in 200 ms, since that is how late its hands are, and now and then the wrong way.

use std::collections::VecDeque;

use super::{
    CarId, Race, Torus,
    driver::{Driver, DrivingStyle},
};
use crate::sim::{
    Direction::{East, North, West},
    Input, Rng, Seed,
};

pub struct Beginner {
    driver: Driver,
    rng: Rng,
    /// What its hands are about to do, tick by tick.
    reflexes: VecDeque<Input>,
}

impl Beginner {
    pub fn new(seed: Seed) -> Self {
        let style = DrivingStyle {
            foresight: 13.0,
            late: 0.0,
            hold_out: 0,
            wander: 18.0,
            daring: 0.0,
            ..DrivingStyle::ACE
        };
        let (driver, reflexes) = (Driver::new(CarId(0), style, seed), [Input::NONE; 12].into());
        Self { driver, rng: Rng::new(seed), reflexes }
    }

    pub fn input(&mut self, race: &Race) -> Input {
        // A person allows for their own delay, though not for what the other cars will do meanwhile.
        let mut expected = race.clone();
        for &input in &self.reflexes {
            let car = &mut expected.racer_mut(CarId(0)).car;
            car.step(input, &race.options.tuning.handling, Torus::STANDARD);
        }
        self.reflexes.push_back(self.driver.input(&expected));
        if self.rng.chance(0.015) {
            let fumble = Input::holding([North, self.rng.pick(&[West, East])]);
            self.reflexes.iter_mut().take(7).for_each(|input| *input = fumble);
        }
        self.reflexes.pop_front().unwrap()
    }
}
