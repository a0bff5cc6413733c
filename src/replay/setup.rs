//! How a recorded game starts: the level's own text, the tuning values and the seed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ReplayError;
use crate::sim::{
    Game, MAX_ACTORS,
    driving::{Paddock, Race, Track, paddock::RushStart, race},
    maze::{self, Maze, MazeGame, MazeSequence},
    text_file::Document,
};

const MAX_MAZES: usize = 2000;
/// No sane tuning value comes near it, and the rules' sums stay finite below it.
const MAX_TUNING: f64 = 100_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setup {
    Rush(RushStart),
    Race {
        track: String,
        options: race::Options,
    },
    /// Generated mazes too are kept as text, since the generator may change.
    Maze {
        mazes: Vec<String>,
        options: maze::Options,
    },
}

fn damaged(cause: impl ToString) -> ReplayError {
    ReplayError::Damaged(cause.to_string())
}

fn is_sane(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_f64().is_some_and(|number| number.abs() <= MAX_TUNING),
        Value::Array(values) => values.iter().all(is_sane),
        Value::Object(fields) => fields.values().all(is_sane),
        _ => true,
    }
}

fn check_values(values: &impl Serialize) -> Result<(), ReplayError> {
    serde_json::to_value(values)
        .is_ok_and(|values| is_sane(&values))
        .then_some(())
        .ok_or(damaged("a tuning value is out of range"))
}

impl Setup {
    /// The start of a game that has got as far as `game`. For free drive, that of its latest rush.
    pub fn of(game: &Game) -> Option<Self> {
        Some(match game {
            Game::Paddock(paddock) => Self::Rush(paddock.rush.or(paddock.last_rush)?.start),
            Game::Race(race) => {
                Self::Race { track: race.track.design.to_string(), options: race.options.clone() }
            }
            Game::Maze(game) => {
                let distinct = match &game.mazes {
                    MazeSequence::Cycle(mazes) => mazes.len(),
                    MazeSequence::Generated(_) => usize::MAX,
                };
                let mazes = (0..=game.levels_cleared)
                    .take(distinct)
                    .map(|cleared| game.mazes.maze(cleared).design.to_string());
                Self::Maze { mazes: mazes.collect(), options: game.options }
            }
        })
    }

    /// How many actors' inputs it takes.
    pub fn actors(&self) -> usize {
        match self {
            Self::Rush(_) => 1,
            Self::Race { options, .. } => options.cars.clamp(1, MAX_ACTORS),
            Self::Maze { .. } => 2,
        }
    }

    /// It may have come from anywhere, so everything in it is checked.
    pub fn start(&self) -> Result<Game, ReplayError> {
        match self {
            Self::Rush(start) => {
                check_values(&(start.position, start.velocity, start.heading))?;
                Ok(Game::Paddock(Paddock::rushing(*start)))
            }
            Self::Race { track, options } => {
                check_values(&(&options.tuning, options.laps))?;
                if !options.tuning.is_stable() {
                    return Err(damaged("a grip, carry, bounce or friction is outside 0 to 1"));
                }
                if options.cars != self.actors() || options.people > options.cars {
                    return Err(damaged("the number of cars is out of range"));
                }
                // No lap by the bot is asked for, since the bot may have changed.
                let design =
                    Document::parse(track).and_then(|document| document.read()).map_err(damaged)?;
                Ok(Game::Race(Race::new(
                    Track::unproven(design).map_err(damaged)?,
                    options.clone(),
                )))
            }
            Self::Maze { mazes, options } => {
                check_values(&options.tuning)?;
                if !(1..=MAX_MAZES).contains(&mazes.len()) {
                    return Err(ReplayError::TooLarge("it must hold from 1 to 2,000 mazes"));
                }
                let mazes = mazes
                    .iter()
                    .map(|text| Maze::parse(text).map(Arc::new))
                    .collect::<Result<_, _>>()
                    .map_err(damaged)?;
                Ok(Game::Maze(MazeGame::new(MazeSequence::Cycle(mazes), *options)))
            }
        }
    }
}
