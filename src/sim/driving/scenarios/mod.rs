//! Each rule of racing as a small scenario.

mod balance;
mod bots;
mod checksum;
mod elimination;
mod elimination_balance;
mod handling;
mod items;
mod laps;
mod sharing;
mod stunts;
mod tracks;

use std::sync::Arc;

use glam::{DVec2, dvec2};

use super::{
    race::{Options, Racer},
    track::{Design, Point, Surface},
    *,
};
use crate::sim::{
    Direction::{self, *},
    Input, Inputs, Seed, Ticks,
};

fn built_in() -> impl Iterator<Item = Arc<Track>> {
    BUILT_IN.iter().map(|(name, text)| Track::parse(text).expect(name))
}

fn named(word: &str) -> Arc<Track> {
    Track::parse(BUILT_IN.iter().find(|(name, _)| *name == word).unwrap().1).unwrap()
}

/// One wide road that runs due east for ever, along y = 360.
fn straight() -> Design {
    Design {
        width: 200.0,
        verge: 40.0,
        points: [400.0, 800.0, 1200.0]
            .map(|x| Point { at: dvec2(x, 360.0), ..Point::default() })
            .into(),
        ..Design::default()
    }
}

/// A race that has just started, and all that it has reported since.
struct Scene {
    race: Race,
    events: Vec<RaceEvent>,
}

impl Scene {
    fn on(track: &Arc<Track>, cars: usize) -> Self {
        Self::with(
            track,
            Options { cars, has_items: false, ..Options::full_grid(track, cars, Seed(1)) },
        )
    }

    fn with(track: &Arc<Track>, options: Options) -> Self {
        let mut race = Race::new(Arc::clone(track), options);
        while !race.has_started() {
            race.step(&Inputs::default(), &mut |_| ());
        }
        Self { race, events: Vec::new() }
    }

    fn of(design: Design, cars: usize) -> Self {
        Self::on(&Track::unproven(design).unwrap(), cars)
    }

    /// Puts a car somewhere on its current lap, already moving.
    fn place(&mut self, car: usize, at: DVec2, heading: f64, speed: f64) {
        let course = &self.race.track.course;
        let place =
            course.follow(course.nearest(course.main.clone(), torus::wrap(at)), torus::wrap(at));
        let mut lap = race::Lap::new(course, place);
        lap.progress = course.along(place);
        let racer = self.race.racer_mut(CarId(car));
        (racer.car, racer.place, racer.lap) =
            (Car::at(torus::wrap(at), Degrees::new(heading)), place, lap);
        racer.car.velocity = racer.car.forward() * speed;
    }

    fn me(&self) -> &Racer {
        self.race.racer(CarId(0))
    }

    /// Every car holds the same arrows.
    fn hold(&mut self, arrows: &[Direction], ticks: u32) {
        for _ in 0..ticks {
            self.race.step(&[Input::holding(arrows.iter().copied()); 8], &mut |event| {
                self.events.push(event)
            });
        }
    }

    /// One tick of the first car heading for a place at a modest speed.
    fn head_for(&mut self, target: DVec2) {
        let car = self.me().car;
        let turn = car.heading().turn_to(Degrees::of(torus::between(car.position, target)));
        let steering = (turn.abs() > 3.0).then_some(if turn > 0.0 { East } else { West });
        self.hold(
            &Vec::from_iter((car.speed() < 2.2).then_some(North).into_iter().chain(steering)),
            1,
        );
    }
}
