//! Any game, behind one `step`.

use super::{
    Input, Ticks,
    driving::{Paddock, PaddockEvent, Race, RaceEvent},
    maze::{MazeEvent, MazeGame},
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
            Self::Maze(game) => {
                game.step([inputs[0], inputs[1]], &mut |event| report(Event::Maze(event)))
            }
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
