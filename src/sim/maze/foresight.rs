//! What each ghost is about to do, for the practice overlay.

use super::{GhostName, GhostState, MazeGame, Position, Tile};

/// How many steps of each path are shown.
const STEPS: usize = 140;

#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub name: GhostName,
    pub target: Tile,
    /// Its own place, then each tile centre that it will pass while the target stays put.
    pub path: Vec<Position>,
}

impl MazeGame {
    /// The intents of the ghosts that are hunting, found by letting a copy of each walk on.
    pub fn intents(&self) -> Vec<Intent> {
        let is_hunting = |index: &usize| {
            let ghost = &self.ghosts[*index];
            ghost.state == GhostState::Roaming && !ghost.is_frightened && ghost.wish.is_none()
        };
        (0..self.ghosts.len()).filter(is_hunting).map(|index| self.clone().walk_on(index)).collect()
    }

    fn walk_on(mut self, index: usize) -> Intent {
        let (ghost, surroundings, rng) = self.ghost_in_surroundings(index);
        let target = surroundings.target(ghost.name, ghost.tile);
        let mut path = vec![ghost.position()];
        for _ in 0..STEPS {
            let ahead = ghost.position().stepped(ghost.direction, 1);
            ghost.step(&surroundings, rng);
            path.extend(ahead.is_centre().then_some(ahead));
            path.extend((ghost.position() != ahead).then_some(ghost.position()));
            if ahead == target.centre() {
                break;
            }
        }
        Intent { name: ghost.name, target, path }
    }
}
