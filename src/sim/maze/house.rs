//! When each ghost may leave the house.

use super::{Ghost, GhostName, GhostState, level::LevelRules};
use crate::sim::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Doorkeeper {
    /// Food eaten while each ghost was first in line.
    own_counts: [u32; GhostName::HOUSED],
    /// Food eaten since a death. While there is one, it stands in for their own counts.
    shared_count: Option<u32>,
    since_food: Ticks,
}

/// The first ghost after red that is waiting, from 0.
fn first_in_line(ghosts: &[Ghost]) -> Option<usize> {
    ghosts[1..].iter().position(|ghost| ghost.state == GhostState::Waiting)
}

impl Doorkeeper {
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

    /// One tick, in which at most one ghost is let out. Says whether one was.
    #[inline]
    pub fn tick(&mut self, ghosts: &mut [Ghost], rules: &LevelRules) -> bool {
        self.since_food += Ticks::ONE;
        let is_out_of_patience = self.since_food >= rules.patience;
        if is_out_of_patience {
            self.since_food = Ticks::ZERO;
        }
        let Some(first) = first_in_line(ghosts) else { return false };
        let last = ghosts.len() - 1;
        if ghosts[last].state == GhostState::Waiting {
            self.shared_count.take_if(|&mut shared| shared >= rules.shared_limits[last - 1]);
        }
        let has_eaten_enough = match self.shared_count {
            Some(shared) => shared >= rules.shared_limits[first],
            None => self.own_counts[first] >= rules.own_limits[first],
        };
        if has_eaten_enough || is_out_of_patience {
            ghosts[first + 1].state = GhostState::Leaving;
        }
        has_eaten_enough || is_out_of_patience
    }
}
