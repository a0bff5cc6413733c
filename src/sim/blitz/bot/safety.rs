//! Whether a turn can be lived through, found by playing on in a copy of the game.

use crate::sim::{
    Direction, Input,
    blitz::{Blitz, Phase, play::gap},
};

/// In tiles.
pub const HORIZON: u32 = 12;
/// In steps. It is more than a touch, to allow for a turn that is pressed late.
const TOO_CLOSE: i32 = 14;

/// The most tiles, up to `wanted`, that the player can safely cover after taking this turn.
pub fn room(game: &Blitz, turn: Direction, wanted: u32) -> u32 {
    let mut game = game.clone();
    let (mut turn, mut covered) = (turn, 0);
    loop {
        if !cross_tile(&mut game, turn) {
            return covered;
        }
        covered += 1;
        if covered == wanted || game.phase != Phase::Running {
            return wanted;
        }
        let heading = game.player.pacman.prev_direct;
        let onward = game.maze.exits(game.player.tile).without(heading.opposite());
        if onward.count() > 1 {
            let mut best = 0;
            for turn in onward.iter() {
                if best < wanted - covered {
                    best = best.max(room(&game, turn, wanted - covered));
                }
            }
            return covered + best;
        }
        turn = onward.first().unwrap_or(heading.opposite());
    }
}

/// Says whether it got to the next tile with no ghost coming close.
fn cross_tile(game: &mut Blitz, turn: Direction) -> bool {
    /// A tile takes under half this many ticks, unless a tunnel leads straight back into it.
    const LONGEST: usize = 20;
    let from = game.player.tile;
    for _ in 0..LONGEST {
        game.step(Input::pressing(turn), &mut |_| ());
        let player = game.player.pacman.position;
        if game.dangers().any(|at| gap(at, player) <= TOO_CLOSE) {
            return false;
        }
        if game.player.tile != from {
            break;
        }
    }
    true
}
