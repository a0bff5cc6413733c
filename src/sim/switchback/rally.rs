//! The flags. Dots raise a rally of them, one after another, and each must be reached in time.

use std::ops::RangeInclusive;

use glam::DVec2;

use super::town::{Mover, TILE, Town, centre};
use crate::sim::{Direction, Rng, Ticks, digest::digest_fields, maze::Tile};

pub const DOTS_TO_A_RALLY: u32 = 20;
pub const FLAGS_TO_A_RALLY: u32 = 4;
/// A flag stands this many tiles' drive from the last, where the streets allow.
const LEG: RangeInclusive<u16> = 11..=19;
const TIME_TO_A_TILE: Ticks = Ticks(11);
const SPARE_TIME: Ticks = Ticks(150);
/// The first of a rally also allows for finding the way out of an alley.
const TIME_TO_START: Ticks = Ticks(170);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flag {
    pub post: Tile,
    /// Within its rally, from 1. None for the finish, which waits.
    pub number: Option<u32>,
    pub time: Ticks,
    pub time_left: Ticks,
}

digest_fields!(Flag { post, number, time, time_left });

impl Flag {
    /// A drive away from a player on `from`.
    pub fn raise(town: &Town, from: Tile, number: Option<u32>, rng: &mut Rng) -> Self {
        let from = town.kerb(from).unwrap_or(from);
        let drive = |post: Tile| town.distance(Mover::Car, post, from);
        let miss = |post: Tile| drive(post).abs_diff(drive(post).clamp(*LEG.start(), *LEG.end()));
        let least = town.posts.iter().map(|&post| miss(post)).min();
        let posts =
            Vec::from_iter(town.posts.iter().copied().filter(|&post| Some(miss(post)) == least));
        let post = rng.pick(&posts);
        Self::at(post, drive(post), number)
    }

    /// A town's first is straight ahead of the start, so that the first press already goes well.
    pub fn first(town: &Town, course: Direction) -> Self {
        let tiles = town.run(Mover::Car, town.start, course, (*LEG.start()).into());
        let ahead = Tile(town.start.0 + course.unit() * tiles);
        let posts = town.posts.iter().copied();
        let post = posts
            .min_by_key(|&post| town.distance(Mover::Car, post, ahead))
            .expect("a town has posts");
        Self::at(post, town.distance(Mover::Car, post, town.start), Some(1))
    }

    fn at(post: Tile, drive: u16, number: Option<u32>) -> Self {
        let start = if number == Some(1) { TIME_TO_START } else { Ticks::ZERO };
        let time = start + SPARE_TIME + Ticks(TIME_TO_A_TILE.0 * u32::from(drive));
        Self { post, number, time, time_left: time }
    }

    /// In pixels.
    pub fn place(&self) -> DVec2 {
        centre(self.post) + TILE / 2.0
    }

    pub fn is_finish(&self) -> bool {
        self.number.is_none()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rally {
    pub flag: Option<Flag>,
    /// Eaten towards the next rally. Any beyond those that it takes count for nothing.
    pub dots: u32,
}

digest_fields!(Rally { flag, dots });

impl Rally {
    pub fn is_due(&self) -> bool {
        self.flag.is_none() && self.dots >= DOTS_TO_A_RALLY
    }

    pub fn begin(town: &Town, from: Tile, rng: &mut Rng) -> Self {
        Self { flag: Some(Flag::raise(town, from, Some(1), rng)), dots: 0 }
    }

    /// Raises the flag after the one that has been taken, if the rally has another.
    pub fn go_on(&mut self, town: &Town, rng: &mut Rng) {
        self.flag = self.flag.and_then(|taken| {
            let number = taken.number.filter(|&number| number < FLAGS_TO_A_RALLY)?;
            Some(Flag::raise(town, taken.post, Some(number + 1), rng))
        });
    }

    /// One tick. Returns the flag if it has run out, which ends the rally.
    pub fn expire(&mut self) -> Option<Flag> {
        self.flag.take_if(|flag| !flag.is_finish() && flag.time_left.count_down())
    }
}
