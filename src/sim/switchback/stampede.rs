//! Sleepers. The muncher wakes them into a line behind it, and when it becomes the car they bolt
//! up the street, where each one that is bowled over is worth more than the last.

use super::town::{Mover, Town};
use crate::sim::{Direction, Ticks, digest::digest_fields, maze::Tile};

/// The longest line that a muncher can lead.
pub const LONGEST_LINE: u32 = 15;
/// They land this many tiles ahead of the car.
const HEAD_START: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stampede {
    /// Where those that are left cower, the nearest first.
    pub places: Vec<Tile>,
    pub age: Ticks,
    pub bowled: u32,
}

digest_fields!(Stampede { places, age, bowled });

impl Stampede {
    /// They are in the air for this long, and gone after that long.
    pub const LEAP: Ticks = Ticks(14);
    pub const LENGTH: Ticks = Ticks::seconds(5);

    /// Along the way to the flag, if there is one, and on down the street.
    pub fn new(
        town: &Town,
        from: Tile,
        mut way: Direction,
        mut flag: Option<Tile>,
        count: u32,
    ) -> Self {
        let mut tile = from;
        let next = |step| {
            flag.take_if(|&mut flag| flag == tile);
            let run = |side: &Direction| {
                let is_back = step > 0 && *side == way.opposite();
                (
                    town.run(Mover::Car, tile, *side, if is_back { 1 } else { 3 }),
                    !is_back,
                    *side == way,
                )
            };
            way = match flag {
                Some(flag) => town.way_to(Mover::Car, tile, flag, way),
                None => Direction::ALL.into_iter().max_by_key(run).unwrap_or(way),
            };
            tile = town.plan().wrap(tile.next(way));
            tile
        };
        let places = (0..).map(next).skip(HEAD_START - 1).take(count as usize).collect();
        Self { places, age: Ticks::ZERO, bowled: 0 }
    }

    pub fn step(&mut self) {
        self.age += Ticks::ONE;
        if self.age >= Self::LENGTH || self.places.is_empty() {
            *self = Self::default();
        }
    }
}
