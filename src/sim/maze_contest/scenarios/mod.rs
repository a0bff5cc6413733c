//! The contests' rules as short scenes, and their balance as measured with bots.

mod balance;
mod playing;

use std::sync::Arc;

use super::{ContestEvent, Kind, MazeContest, Options};
use crate::sim::{Handicap, Inputs, Rules, Seed, maze::Maze};

const KINDS: [Kind; 2] = [Kind::Versus, Kind::Royale];

fn contest(kind: Kind, maze: &Arc<Maze>, seats: usize, seed: u64) -> MazeContest {
    let (handicaps, turn) = (vec![Handicap::None; seats], seed as usize);
    MazeContest::new(Arc::clone(maze), Options { kind, seed: Seed(seed), handicaps, turn })
}

fn step(game: &mut MazeContest, inputs: &Inputs) -> Vec<ContestEvent> {
    let mut events = Vec::new();
    game.step(inputs, &mut |event| events.push(event));
    events
}
