//! Shortest ways round a town.

use std::{collections::VecDeque, sync::OnceLock};

use strum::VariantArray;

use super::{Mover, Plan};
use crate::sim::{
    Direction,
    maze::{Tile, TileMap},
};

pub const UNREACHABLE: u16 = u16::MAX;

/// The distances to each tile for each mover, worked out when they are first wanted.
#[derive(Debug)]
pub struct Routes(Box<[OnceLock<TileMap<u16>>]>);

impl Routes {
    pub fn new(plan: &Plan) -> Self {
        let count = plan.size().element_product() as usize * Mover::VARIANTS.len();
        Self(vec![OnceLock::new(); count].into())
    }

    pub fn to(&self, plan: &Plan, mover: Mover, goal: Tile) -> &TileMap<u16> {
        let goal = plan.wrap(goal);
        let tile = (goal.0.y * plan.size().x + goal.0.x) as usize;
        self.0[tile * Mover::VARIANTS.len() + mover as usize].get_or_init(|| {
            let mut distances = TileMap::filled(plan.size(), UNREACHABLE);
            distances[goal] = 0;
            spread(plan, mover, [goal].into(), |from, next| {
                let is_new = distances[next] == UNREACHABLE;
                distances[next] = distances[next].min(distances[from] + 1);
                is_new
            });
            distances
        })
    }
}

/// The street nearest on foot to each tile.
pub fn kerbs(plan: &Plan) -> TileMap<Option<Tile>> {
    let streets: VecDeque<Tile> = plan.tiles().filter(|&tile| plan.at(tile).is_street()).collect();
    let mut kerbs = TileMap::filled(plan.size(), None);
    streets.iter().for_each(|&street| kerbs[street] = Some(street));
    spread(plan, Mover::Walker, streets, |from, next| {
        let is_new = kerbs[next].is_none();
        kerbs[next] = kerbs[next].or(kerbs[from]);
        is_new
    });
    kerbs
}

/// A breadth-first search. `visit` is given each step, and says whether it led somewhere new.
fn spread(
    plan: &Plan,
    mover: Mover,
    mut frontier: VecDeque<Tile>,
    mut visit: impl FnMut(Tile, Tile) -> bool,
) {
    while let Some(tile) = frontier.pop_front() {
        for next in Direction::ALL.map(|way| plan.wrap(tile.next(way))) {
            if mover.can_enter(plan.at(next)) && visit(tile, next) {
                frontier.push_back(next);
            }
        }
    }
}
