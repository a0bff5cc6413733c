//! Any game, behind one `step`.

use super::{
    Input, Seed, Stage, Ticks,
    driving::{Paddock, PaddockEvent, Race, RaceEvent, race},
    maze::{self, MazeEvent, MazeGame, MazeSequence, Phase},
};

pub const MAX_ACTORS: usize = 8;

/// One tick's input for every actor. A game ignores the places that it has no actor for.
pub type Inputs = [Input; MAX_ACTORS];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Paddock(PaddockEvent),
    Race(RaceEvent),
    Maze(MazeEvent),
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "cloned every tick, so it should not allocate")]
pub enum Game {
    Paddock(Paddock),
    Race(Race),
    Maze(MazeGame),
}

impl Game {
    pub fn step(&mut self, inputs: &Inputs, report: &mut impl FnMut(Event)) {
        match self {
            Self::Paddock(paddock) => {
                paddock.step(inputs[0], &mut |event| report(Event::Paddock(event)))
            }
            Self::Race(race) => race.step(inputs, &mut |event| report(Event::Race(event))),
            Self::Maze(game) => game.step(&inputs[..2], &mut |event| report(Event::Maze(event))),
        }
    }

    /// A game that only bots play: a full grid, or the maze from its first level.
    pub fn for_bots(stage: &Stage, seed: Seed) -> Self {
        match stage {
            Stage::Maze(maze) => Self::Maze(MazeGame::new(
                MazeSequence::single(maze.clone()),
                maze::Options::solo(seed),
            )),
            Stage::Track(track) => {
                Self::Race(Race::new(track.clone(), race::Options::full_grid(track, 0, seed)))
            }
        }
    }

    /// The level that it is on. Free drive has none.
    pub fn stage(&self) -> Option<Stage> {
        match self {
            Self::Paddock(_) => None,
            Self::Race(race) => Some(Stage::Track(race.track.clone())),
            Self::Maze(game) => Some(Stage::Maze(game.maze.clone())),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Paddock(_) => false,
            Self::Race(race) => race.is_over(),
            Self::Maze(game) => game.phase == Phase::Over,
        }
    }

    pub fn tick(&self) -> Ticks {
        match self {
            Self::Paddock(paddock) => paddock.tick,
            Self::Race(race) => race.tick,
            Self::Maze(game) => game.tick,
        }
    }
}
