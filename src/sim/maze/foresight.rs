//! What each ghost is about to do, for the practice overlay.

use super::{GhostName, GhostState, MazeGame, Position, Tile};

/// How many steps of each path are shown.
const STEPS: usize = 140;

#[derive(Clone, Debug, PartialEq)]
pub struct GhostIntent {
    pub name: GhostName,
    pub target: Tile,
    /// Its own place, then each tile centre that it will pass while the target stays put.
    pub path: Vec<Position>,
}

/// The intents of the ghosts that are hunting, found by letting a copy of each walk on.
pub fn intents(game: &MazeGame) -> Vec<GhostIntent> {
    let is_hunting = |index: &usize| {
        let ghost = &game.ghosts[*index];
        ghost.state == GhostState::Roaming && !ghost.is_frightened && ghost.wish.is_none()
    };
    (0..game.ghosts.len()).filter(is_hunting).map(|index| walk_on(game.clone(), index)).collect()
}

fn walk_on(mut game: MazeGame, index: usize) -> GhostIntent {
    let (ghost, surroundings, rng) = game.ghost_in_surroundings(index);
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
    GhostIntent { name: ghost.name, target, path }
}
