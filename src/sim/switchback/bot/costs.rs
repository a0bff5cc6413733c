//! The ticks to the nearest goal from each tile, in each body.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::sim::{
    Direction, Ticks,
    maze::{Tile, TileMap},
    switchback::{
        Ghost, Player, Switchback,
        town::{Mover, Plot, TILE, Town, centre},
    },
};

const FAR: u32 = 100_000;
/// A change takes no time, but a person would not make one to save much less than a second.
const CHANGE: u32 = 52;
/// For a tile that a ghost is about to be on.
const DANGER: u32 = 90;
/// With this much boost, the car need not go round a ghost.
const AMPLE_BOOST: Ticks = Ticks(60);

#[derive(Clone, Copy)]
pub struct Goal {
    pub tile: Tile,
    pub is_driving: bool,
}

/// On foot, and then by car.
pub struct Costs([TileMap<u32>; 2]);

/// Ticks to cross a plot, if it can be crossed.
fn crossing(plot: Plot, is_driving: bool) -> Option<u32> {
    match is_driving {
        true => Mover::Car.can_enter(plot).then_some(6),
        false if plot.is_alley() => Some(9),
        false => plot.is_street().then_some(15),
    }
}

impl Costs {
    pub fn new(game: &Switchback, goals: &[Goal], future: &[Vec<Ghost>], may_drive: bool) -> Self {
        let plan = game.town.plan();
        let mut danger = TileMap::filled(plan.size(), 0);
        for ghost in future.iter().step_by(4).flatten().filter(|ghost| ghost.is_dangerous()) {
            danger[plan.wrap(ghost.pacman.position.tile())] = DANGER;
        }
        let toll = |tile: Tile, is_driving: bool| match is_driving {
            true if game.boost_left > AMPLE_BOOST => 0,
            true => danger[tile] / 3,
            false => danger[tile],
        };

        let mut costs = [0, 1].map(|_| TileMap::filled(plan.size(), FAR));
        let mut frontier = BinaryHeap::new();
        let mut reach = |frontier: &mut BinaryHeap<_>, tile: Tile, is_driving: bool, cost: u32| {
            let known = &mut costs[usize::from(is_driving)][tile];
            if cost < *known {
                *known = cost;
                frontier.push(Reverse((cost, tile.0.to_array(), is_driving)));
            }
        };
        for &Goal { tile, is_driving } in goals {
            let tile = plan.wrap(tile);
            reach(&mut frontier, tile, is_driving, 2 * toll(tile, is_driving));
        }
        while let Some(Reverse((cost, at, is_driving))) = frontier.pop() {
            let tile = Tile(at.into());
            for next in Direction::ALL.map(|way| plan.wrap(tile.next(way))) {
                if let Some(ticks) = crossing(plan.at(next), is_driving) {
                    reach(&mut frontier, next, is_driving, cost + ticks + toll(next, is_driving));
                }
            }
            if may_drive && plan.at(tile).is_street() {
                reach(&mut frontier, tile, !is_driving, cost + CHANGE);
            }
        }
        Self(costs)
    }

    /// From just where a player is, by way of their tile or one beside it.
    pub fn from(&self, town: &Town, player: &Player) -> f64 {
        let (here, is_driving) = (player.tile(town), player.is_driving());
        let pace = f64::from(crossing(town.at(here), is_driving).unwrap_or(FAR)) / TILE;
        let by = |tile: Tile| {
            let gap = town.torus().distance(player.place(), centre(tile));
            f64::from(self.0[usize::from(is_driving)][tile]) + gap * pace
        };
        Direction::ALL
            .map(|way| by(town.plan().wrap(here.next(way))))
            .into_iter()
            .fold(by(here), f64::min)
    }
}
