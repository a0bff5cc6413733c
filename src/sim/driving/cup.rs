//! Cups: four races for points.

use std::cmp::Reverse;

use crate::sim::{MAX_SEATS, SeatId};

pub const ROUNDS: usize = 4;
pub const POINTS: [u32; MAX_SEATS] = [10, 8, 6, 5, 4, 3, 2, 1];

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub points: [u32; MAX_SEATS],
    /// The leader first. Between equals, the last race decides.
    pub order: Vec<SeatId>,
}

impl Standings {
    /// From the finishing order of each race.
    pub fn after(rounds: &[Vec<SeatId>]) -> Self {
        let mut points = [0; MAX_SEATS];
        for round in rounds {
            round.iter().zip(POINTS).for_each(|(seat, earned)| points[seat.0] += earned);
        }
        let mut order = rounds.last().cloned().unwrap_or_default();
        order.sort_by_key(|seat| Reverse(points[seat.0]));
        Self { points, order }
    }
}
