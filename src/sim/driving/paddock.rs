//! Free drive: an open paddock with the classic handling, and the flag rush.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    Car, Degrees, Handling, Torus,
    torus::{self, WORLD},
};
use crate::sim::{
    Direction, Input, Rng, Score, Seed, Ticks,
    digest::{self, digest_fields},
};

pub const RUSH_TIME: Ticks = Ticks::seconds(60);
pub const FLAG_REACH: f64 = 34.0;
const FLAG_SCORE: u64 = 100;
const MAX_STREAK: u32 = 5;
/// Flags keep this far from the edges, clear of the score and the key hints.
const FLAG_MARGIN: DVec2 = DVec2::new(60.0, 100.0);
const ACROSS_A_SEAM_CHANCE: f64 = 0.65;
/// Time to turn round, on top of the shortest drive, before a streak is lost.
const STREAK_ALLOWANCE: Ticks = Ticks(75);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PaddockEvent {
    RushStarted,
    FlagTaken { at: DVec2, score: Score, streak: u32 },
    SecondLeft,
    RushEnded { score: Score },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flag {
    pub position: DVec2,
    pub age: Ticks,
    /// Taking it by this age keeps the streak. Only the shortest way round is quick enough.
    pub par: Ticks,
}

digest_fields!(Flag { position, age, par });

/// All that decides a rush, as of the tick on which its first flag was taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RushStart {
    pub position: DVec2,
    pub velocity: DVec2,
    pub heading: f64,
    pub seed: Seed,
}

digest_fields!(RushStart { position, velocity, heading, seed });

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rush {
    pub start: RushStart,
    pub left: Ticks,
    pub score: Score,
    pub flags: u32,
    pub streak: u32,
}

digest_fields!(Rush { start, left, score, flags, streak });

impl Rush {
    pub fn elapsed(&self) -> Ticks {
        RUSH_TIME.since(self.left)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paddock {
    pub car: Car,
    pub flag: Flag,
    pub rush: Option<Rush>,
    pub last_rush: Option<Rush>,
    pub tick: Ticks,
    rng: Rng,
}

digest_fields!(Paddock { car, flag, rush, last_rush, tick, rng });

impl Paddock {
    pub fn new(seed: Seed) -> Self {
        // Dead ahead, so that the first arrow anyone tries finds it.
        let flag = Flag { position: DVec2::new(640.0, 140.0), age: Ticks::ZERO, par: Ticks::ZERO };
        Self {
            car: Car::default(),
            flag,
            rush: None,
            last_rush: None,
            tick: Ticks::ZERO,
            rng: Rng::new(seed),
        }
    }

    pub fn rushing(start: RushStart) -> Self {
        let mut paddock = Self::new(start.seed);
        paddock.car = Car::at(torus::wrap(start.position), Degrees::new(start.heading));
        paddock.car.velocity = start.velocity;
        paddock.start_rush(start.seed);
        paddock.take_flag(&mut |_| ());
        paddock
    }

    fn start_rush(&mut self, seed: Seed) {
        let Car { position, velocity, .. } = self.car;
        self.rng = Rng::new(seed);
        self.rush = Some(Rush {
            start: RushStart { position, velocity, heading: self.car.heading().get(), seed },
            left: RUSH_TIME,
            ..Rush::default()
        });
    }

    pub fn step(&mut self, input: Input, report: &mut dyn FnMut(PaddockEvent)) {
        self.tick += Ticks::ONE;
        self.flag.age += Ticks::ONE;
        self.car.step(input, &Handling::CLASSIC, Torus::STANDARD);
        self.run_clock(report);
        if torus::distance(self.car.position, self.flag.position) < FLAG_REACH {
            if self.rush.is_none() {
                let seed = self.rng.seed();
                self.start_rush(seed);
                report(PaddockEvent::RushStarted);
            }
            self.take_flag(report);
        }
    }

    fn run_clock(&mut self, report: &mut dyn FnMut(PaddockEvent)) {
        let Some(rush) = &mut self.rush else { return };
        if self.flag.age > self.flag.par {
            rush.streak = 0;
        }
        if rush.left.count_down() {
            report(PaddockEvent::RushEnded { score: rush.score });
            self.last_rush = self.rush.take();
            // The flag moves away, or a near miss would start the next rush by accident.
            self.plant_flag();
        } else if rush.left <= Ticks::seconds(5) && rush.left.0.is_multiple_of(Ticks::PER_SECOND) {
            report(PaddockEvent::SecondLeft);
        }
    }

    /// The one under way, or else the last.
    pub fn latest_rush(&self) -> Rush {
        self.rush.or(self.last_rush).unwrap_or_default()
    }

    /// What the flag's score would be multiplied by if it were taken now.
    pub fn next_streak(&self) -> u32 {
        self.rush.map_or(1, |rush| (rush.streak + 1).min(MAX_STREAK))
    }

    fn take_flag(&mut self, report: &mut dyn FnMut(PaddockEvent)) {
        let streak = self.next_streak();
        let Some(rush) = &mut self.rush else { return };
        rush.streak = streak;
        rush.flags += 1;
        let score = Score(FLAG_SCORE * u64::from(rush.streak));
        rush.score += score;
        report(PaddockEvent::FlagTaken { at: self.flag.position, score, streak: rush.streak });
        self.plant_flag();
    }

    fn plant_flag(&mut self) {
        let is_opening = self.rush.is_some_and(|rush| rush.flags == 1);
        let wants_seam = self.rng.chance(ACROSS_A_SEAM_CHANCE) || is_opening;
        let from = self.car.position;
        let (mut position, mut best_fit) = (from, f64::MIN);
        for _ in 0..24 {
            let place = DVec2::new(
                self.rng.between(FLAG_MARGIN.x, WORLD.x - FLAG_MARGIN.x),
                self.rng.between(FLAG_MARGIN.y, WORLD.y - FLAG_MARGIN.y),
            );
            let shortest = torus::distance(from, place);
            let is_across = from.distance(place) > shortest + 80.0;
            let fit = if is_across == wants_seam { 200.0 } else { 0.0 } - (shortest - 340.0).abs();
            if fit > best_fit {
                (position, best_fit) = (torus::wrap(place), fit);
            }
        }
        let drive = torus::distance(from, position) / Handling::CLASSIC.top_speed;
        self.flag =
            Flag { position, age: Ticks::ZERO, par: Ticks(drive as u32) + STREAK_ALLOWANCE };
    }

    /// Of all that can change. Replays store it.
    pub fn checksum(&self) -> u32 {
        digest::checksum(self)
    }

    /// The bot: the arrows that head for the flag by the shortest way.
    pub fn chase_flag(&self) -> Input {
        use Direction::{East, North, West};
        let way = Degrees::of(torus::between(self.car.position, self.flag.position));
        match self.car.heading().turn_to(way) {
            turn if turn > 4.0 => Input::holding([North, East]),
            turn if turn < -4.0 => Input::holding([North, West]),
            _ => Input::holding([North]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_flag_starts_a_rush_of_sixty_seconds() {
        let mut paddock = Paddock::new(Seed(1));
        let mut events = Vec::new();
        while paddock.last_rush.is_none() {
            let now = paddock.tick;
            paddock.step(paddock.chase_flag(), &mut |event| events.push((now, event)));
        }
        let ((start, first), (end, last)) = (events[0], events[events.len() - 1]);
        let rush = paddock.last_rush.unwrap();
        assert_eq!(
            (first, last),
            (PaddockEvent::RushStarted, PaddockEvent::RushEnded { score: rush.score })
        );
        assert_eq!(end.since(start), RUSH_TIME);
        assert!(rush.flags > 20 && rush.score > Score(8000), "{rush:?}");
    }

    #[test]
    fn flags_are_often_nearest_across_a_seam() {
        let mut paddock = Paddock::new(Seed(2));
        let mut across = 0;
        for _ in 0..200 {
            paddock.car.position = paddock.flag.position;
            paddock.step(Input::NONE, &mut |_| ());
            let (car, flag) = (paddock.car.position, paddock.flag.position);
            assert!(torus::distance(car, flag) > 100.0);
            across += usize::from(torus::distance(car, flag) < car.distance(flag) - 1.0);
        }
        assert!((80..170).contains(&across), "{across} of 200");
    }

    #[test]
    fn dawdling_loses_the_streak() {
        let mut paddock = Paddock::new(Seed(3));
        let mut take_after = |wait| {
            (0..wait).for_each(|_| paddock.step(Input::NONE, &mut |_| ()));
            paddock.car.position = paddock.flag.position;
            paddock.step(Input::NONE, &mut |_| ());
            paddock.rush.unwrap().streak
        };
        assert_eq!([take_after(0), take_after(10), take_after(600)], [1, 2, 1]);
    }
}
