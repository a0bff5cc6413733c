//! When each ghost may leave the house.

use super::{Ghost, GhostName, GhostState, level::LevelRules};
use crate::sim::{Ticks, digest::digest_fields};

#[derive(Clone, Debug, PartialEq)]
pub struct HouseCounters {
    /// For each ghost, the food eaten while it was first in line.
    own_counts: Vec<u32>,
    /// Food eaten since a death. While there is one, it stands in for their own counts.
    shared_count: Option<u32>,
    since_food: Ticks,
}

digest_fields!(HouseCounters { own_counts, shared_count, since_food });

/// Red never queues.
fn first_in_line(ghosts: &[Ghost]) -> Option<usize> {
    ghosts
        .iter()
        .position(|ghost| ghost.state == GhostState::Waiting && ghost.name != GhostName::Red)
}

pub fn is_orange_waiting(ghosts: &[Ghost]) -> bool {
    ghosts.iter().any(|ghost| ghost.state == GhostState::Waiting && ghost.name == GhostName::Orange)
}

impl HouseCounters {
    pub fn new(ghosts: usize) -> Self {
        Self { own_counts: vec![0; ghosts], shared_count: None, since_food: Ticks::ZERO }
    }

    pub fn note_death(&mut self) {
        (self.shared_count, self.since_food) = (Some(0), Ticks::ZERO);
    }

    pub fn note_food(&mut self, ghosts: &[Ghost]) {
        self.since_food = Ticks::ZERO;
        match (&mut self.shared_count, first_in_line(ghosts)) {
            (Some(shared), _) => *shared += 1,
            (None, Some(first)) => self.own_counts[first] += 1,
            (None, None) => {}
        }
    }

    /// One tick, in which at most one ghost is let out.
    pub fn tick(&mut self, ghosts: &mut [Ghost], rules: &LevelRules) {
        self.since_food += Ticks::ONE;
        let is_out_of_patience = self.since_food >= rules.patience;
        if is_out_of_patience {
            self.since_food = Ticks::ZERO;
        }
        let Some(first) = first_in_line(ghosts) else { return };
        if is_orange_waiting(ghosts) {
            self.shared_count.take_if(|&mut shared| shared >= rules.shared_limits.orange);
        }
        let ghost = &mut ghosts[first];
        let has_eaten_enough = match self.shared_count {
            Some(shared) => shared >= rules.shared_limits.of(ghost.name),
            None => self.own_counts[first] >= rules.own_limits.of(ghost.name),
        };
        if has_eaten_enough || is_out_of_patience {
            ghost.state = GhostState::Leaving;
        }
    }
}
