//! Shortest ways round a town.

use std::{collections::VecDeque, sync::Mutex};

use strum::VariantArray;

use super::{Mover, Plan};
use crate::sim::{
    Direction,
    maze::{Tile, TileMap},
};

pub const UNREACHABLE: u16 = u16::MAX;

/// The distances to each tile for each mover, worked out when they are first wanted.
#[derive(Debug, Default)]
pub struct Routes(Mutex<Vec<Option<TileMap<u16>>>>);

impl Routes {
    pub fn distance(&self, plan: &Plan, mover: Mover, from: Tile, goal: Tile) -> u16 {
        let (goal, size, movers) = (plan.wrap(goal), plan.size(), Mover::VARIANTS.len());
        let mut maps = self.0.lock().expect("no search panics");
        maps.resize(size.element_product() as usize * movers, None);
        let map = &mut maps[(goal.0.y * size.x + goal.0.x) as usize * movers + mover as usize];
        map.get_or_insert_with(|| distances(plan, mover, goal))[plan.wrap(from)]
    }

    pub fn forget(&self) {
        *self.0.lock().expect("no search panics") = Vec::new();
    }

    #[cfg(test)]
    pub fn known(&self) -> usize {
        self.0.lock().unwrap().iter().flatten().count()
    }
}

fn distances(plan: &Plan, mover: Mover, goal: Tile) -> TileMap<u16> {
    let mut distances = TileMap::filled(plan.size(), UNREACHABLE);
    distances[goal] = 0;
    spread(plan, mover, [goal].into(), |from, next| {
        let is_new = distances[next] == UNREACHABLE;
        distances[next] = distances[next].min(distances[from] + 1);
        is_new
    });
    distances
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
