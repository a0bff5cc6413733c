//! The five courses, and the scores that win their medals.

use std::sync::Arc;

use jiff::civil::Date;
use strum::VariantArray;

use crate::sim::{
    Medal, Score,
    maze::{Maze, named},
};

/// The name of the way, and of its level.
pub const DAILY: &str = "daily-blitz";

pub const COURSES: [&str; 5] = ["circuit", "expressway", "brickwork", "cascade", "crucible"];
/// For each course. A test holds them to what a bot with a person's delay can score.
const GOLD: [Score; COURSES.len()] =
    [Score(800_000), Score(700_000), Score(550_000), Score(750_000), Score(750_000)];

/// The courses take turns, and each day's seed gives one new layouts.
pub fn daily_course(date: Date) -> Arc<Maze> {
    named(COURSES[turn_of(date)]).expect("the courses are built in")
}

fn turn_of(date: Date) -> usize {
    date.day_of_year() as usize % COURSES.len()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Targets {
    gold: Score,
}

impl Targets {
    /// Only the courses have any.
    pub fn of(maze: &Maze) -> Option<Self> {
        let word = maze.design.name.to_lowercase();
        let index = COURSES.iter().position(|&course| course == word)?;
        named(&word)?.plays_like(maze).then_some(Self { gold: GOLD[index] })
    }

    pub fn of_day(date: Date) -> Self {
        Self { gold: GOLD[turn_of(date)] }
    }

    pub fn score(self, medal: Medal) -> Score {
        Score(match medal {
            Medal::Gold => self.gold.0,
            Medal::Silver => self.gold.0 / 2,
            Medal::Bronze => self.gold.0 / 5,
        })
    }

    pub fn earned_by(self, score: Score) -> Option<Medal> {
        let earned = Medal::VARIANTS.iter().copied().filter(|&medal| score >= self.score(medal));
        earned.max_by_key(|&medal| self.score(medal))
    }

    /// The least that has not been earned.
    pub fn next_after(self, score: Score) -> Option<Medal> {
        let ahead = Medal::VARIANTS.iter().copied().filter(|&medal| score < self.score(medal));
        ahead.min_by_key(|&medal| self.score(medal))
    }
}
