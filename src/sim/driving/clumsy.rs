//! A beginner at the wheel, for tests to measure against: flat out, steering for where the car
//! will be in 200 ms, since that is how late its hands are, and now and then the wrong way.

use super::{
    CarId, Race, Torus,
    driver::{Driver, DrivingStyle},
};
use crate::sim::{
    Direction::{East, North, West},
    Input, Rng, Seed,
    clumsy::{Hands, REACTION},
};

pub struct Beginner {
    driver: Driver,
    hands: Hands,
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
        let hands = Hands::late_by(REACTION, Rng::new(seed));
        Self { driver: Driver::new(CarId(0), style, seed), hands }
    }

    pub fn input(&mut self, race: &Race) -> Input {
        // A person allows for their own delay, though not for what the other cars will do meanwhile.
        let mut expected = race.clone();
        for input in self.hands.coming() {
            let car = &mut expected.racer_mut(CarId(0)).car;
            car.step(input, &race.options.tuning.handling, Torus::STANDARD);
        }
        let wish = self.driver.input(&expected);
        self.hands.press(wish, |rng| Input::holding([North, rng.pick(&[West, East])]))
    }
}
