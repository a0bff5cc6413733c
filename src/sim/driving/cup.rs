//! Cups: four races for points.

use std::cmp::Reverse;

use super::race::{CarId, Race};
use crate::sim::MAX_ACTORS;

pub const ROUNDS: usize = 4;
pub const POINTS: [u32; MAX_ACTORS] = [10, 8, 6, 5, 4, 3, 2, 1];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standings {
    pub rounds_run: usize,
    pub points: [u32; MAX_ACTORS],
    /// The leader first. Between equals, the last race decides.
    pub order: [CarId; MAX_ACTORS],
}

impl Default for Standings {
    fn default() -> Self {
        Self { rounds_run: 0, points: [0; MAX_ACTORS], order: std::array::from_fn(CarId) }
    }
}

impl Standings {
    pub fn after(mut self, race: &Race) -> Self {
        race.order().iter().zip(POINTS).for_each(|(id, points)| self.points[id.0] += points);
        self.order.sort_by_key(|&id| (Reverse(self.points[id.0]), race.place(id)));
        Self { rounds_run: self.rounds_run + 1, ..self }
    }
}
