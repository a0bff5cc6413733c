//! The Car module: one car's movement, with no notion of roads, rivals or drawing.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::torus::{Torus, WORLD};
use crate::sim::{
    Direction, Input,
    digest::{digest_as, digest_fields},
};

/// Half the side of the square that holds the 32 px sprite however it is turned.
pub const REACH: DVec2 = DVec2::splat(23.0);

/// Half the width of the car itself, for collisions.
pub const RADIUS: f64 = 10.0;

/// A heading: 0 is east and 90 south, kept in [0, 360).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Degrees(f64);

digest_as!(Degrees, |Degrees(degrees)| degrees);

impl Degrees {
    pub fn new(degrees: f64) -> Self {
        if (0.0..360.0).contains(&degrees) {
            return Self(degrees);
        }
        // A hair below zero rounds up to a whole turn, which the second remainder removes.
        Self(degrees.rem_euclid(360.0) % 360.0)
    }

    pub fn of(direction: DVec2) -> Self {
        Self::new(libm::atan2(direction.y, direction.x).to_degrees())
    }

    pub fn get(self) -> f64 {
        self.0
    }

    pub fn turned(self, degrees: f64) -> Self {
        Self::new(self.0 + degrees)
    }

    /// The smaller turn that leads to `other`; clockwise is positive.
    pub fn turn_to(self, other: Self) -> f64 {
        match other.0 - self.0 {
            turn if turn >= 180.0 => turn - 360.0,
            turn if turn < -180.0 => turn + 360.0,
            turn => turn,
        }
    }

    pub fn unit(self) -> DVec2 {
        let (sin, cos) = libm::sincos(self.0.to_radians());
        DVec2::new(cos, sin)
    }
}

/// How a car answers its arrows. Speeds are in px a tick, and their changes in px a tick a tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handling {
    pub top_speed: f64,
    pub reverse_speed: f64,
    pub acceleration: f64,
    pub braking: f64,
    /// How fast speed is lost with no arrow held, or above the top speed.
    pub drag: f64,
    /// The share of a sideways slide that the tyres stop each tick.
    pub grip: f64,
    /// The share of that stopped slide's energy that carries on as forward speed.
    pub carry: f64,
    pub turn_degrees: f64,
}

impl Handling {
    /// No momentum at all: 3 px and 4 degrees a tick, for exactly as long as the arrow is held.
    pub const CLASSIC: Self = Self {
        top_speed: 3.0,
        reverse_speed: 3.0,
        acceleration: 9.0,
        braking: 9.0,
        drag: 9.0,
        grip: 1.0,
        carry: 1.0,
        turn_degrees: 4.0,
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Car {
    pub position: DVec2,
    pub velocity: DVec2,
    heading: Degrees,
    /// The heading's cosine and sine.
    step: DVec2,
}

digest_fields!(Car { position, velocity, heading, step });

impl Default for Car {
    fn default() -> Self {
        Self::at(WORLD / 2.0, Degrees(270.0))
    }
}

impl Car {
    pub fn at(position: DVec2, heading: Degrees) -> Self {
        Self { position, velocity: DVec2::ZERO, heading, step: heading.unit() }
    }

    pub fn heading(&self) -> Degrees {
        self.heading
    }

    pub fn set_heading(&mut self, heading: Degrees) {
        self.heading = heading;
        self.step = heading.unit();
    }

    pub fn forward(&self) -> DVec2 {
        self.step
    }

    /// Speed along the heading; negative in reverse.
    pub fn speed(&self) -> f64 {
        self.velocity.dot(self.step)
    }

    /// Speed sideways; positive to the driver's right.
    pub fn slide(&self) -> f64 {
        self.velocity.dot(self.step.perp())
    }

    /// One tick: steer, then move.
    pub fn step(&mut self, input: Input, handling: &Handling, torus: Torus) {
        let (throttle, steering) = (input.axis(Direction::North), input.axis(Direction::East));
        let mut slide = self.slide();
        let mut speed = driven_speed(self.speed(), slide, throttle, handling);

        // The wheels turn even against a wall, so a car that pushes on one can steer off it.
        let is_moving = speed != 0.0 || throttle != 0;
        if is_moving && steering != 0 {
            self.velocity = self.step * speed + self.step.perp() * slide;
            self.set_heading(self.heading.turned(f64::from(steering) * handling.turn_degrees));
            (speed, slide) = (self.speed(), self.slide());
        }

        let kept_slide = slide * (1.0 - handling.grip);
        if speed.abs() > slide.abs() {
            let carried = (slide * slide - kept_slide * kept_slide) * handling.carry;
            speed = (speed * speed + carried).sqrt().copysign(speed);
        }
        self.velocity = self.step * speed + self.step.perp() * kept_slide;
        self.position = torus.shift(self.position, self.velocity);
    }
}

fn driven_speed(speed: f64, slide: f64, throttle: i8, handling: &Handling) -> f64 {
    let target = match throttle {
        // A slide counts towards the top speed, or sliding would be the fastest way to go straight.
        1 => {
            let top = handling.top_speed * handling.top_speed;
            (top - slide * slide).max(top / 4.0).sqrt()
        }
        -1 => -handling.reverse_speed,
        _ => 0.0,
    };
    let rate = if target * speed < 0.0 {
        handling.braking
    } else if target.abs() > speed.abs() {
        handling.acceleration
    } else {
        handling.drag
    };
    target.max(speed - rate).min(speed + rate)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Direction::*, *};
    use crate::sim::{
        driving::torus::{self, SEAMS},
        seeded_cases,
    };

    fn after(arrows: &[Direction]) -> Car {
        let mut car = Car::default();
        car.step(Input::holding(arrows.iter().copied()), &Handling::CLASSIC, Torus::STANDARD);
        car
    }

    #[test]
    fn steering_needs_movement() {
        assert_eq!(after(&[West]).heading().get(), 270.0);
        assert_eq!(after(&[North, South, West]).heading().get(), 270.0);
        assert_eq!(after(&[North, West]).heading().get(), 266.0);
        assert_eq!(after(&[South, West]).heading().get(), 266.0);
    }

    #[test]
    fn an_edge_makes_two_pieces_and_a_corner_four() {
        let pieces = |x, y| SEAMS.pieces(DVec2::new(x, y), REACH).count();
        assert_eq!([pieces(640.0, 23.0), pieces(640.0, 22.9), pieces(1270.0, 5.0)], [1, 2, 4]);
    }

    proptest! {
        #![proptest_config(seeded_cases(2000))]

        #[test]
        fn the_visible_pieces_add_up_to_one_whole_car(x in -60.0..60.0, y in -60.0..60.0) {
            let mut visible = 0.0;
            for piece in SEAMS.pieces(torus::wrap(DVec2::new(x, y)), REACH) {
                let size = (piece + REACH).min(WORLD) - (piece - REACH).max(DVec2::ZERO);
                prop_assert!(size.min_element() > 0.0);
                visible += size.x * size.y;
            }
            prop_assert!((visible - 46.0 * 46.0).abs() < 1e-6);
        }
    }
}
