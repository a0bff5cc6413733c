//! Recording, playback and rewind. The rules are deterministic, so a game is its start and its inputs.

mod file;
mod ghost;
mod setup;
#[cfg(test)]
mod tests;
mod timeline;

pub use file::{HEAD_BYTES, MAGIC, MAX_FILE_BYTES};
pub use ghost::GhostLap;
use serde::{Deserialize, Serialize};
pub use setup::Setup;
pub use timeline::Timeline;

use crate::sim::{Game, Inputs, Score, Seed, Ticks};

/// The longest game that can be recorded.
pub const MAX_LENGTH: Ticks = Ticks::seconds(12 * 3600);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("not a Wraparound replay")]
    NotAReplay,
    #[error("this replay is format {0}, from a newer release")]
    Newer(u32),
    #[error("the replay is truncated or altered: its checksum does not match")]
    Altered,
    #[error("the replay is past a limit: {0}")]
    TooLarge(&'static str),
    #[error("the replay is damaged: {0}")]
    Damaged(String),
    #[error("the replay's inputs do not give the game that it recorded, by {} s", .0.0 / Ticks::PER_SECOND)]
    Diverged(Ticks),
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Outcome {
    Maze { score: Score, levels_cleared: u32 },
    Race { cars: usize, finished: usize, best_lap_ticks: Option<Ticks> },
    Rush { score: Score, flags: u32 },
}

/// What `bot` and `replay --verify` print.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub level: String,
    pub seed: Seed,
    #[serde(flatten)]
    pub outcome: Outcome,
    pub ticks: Ticks,
}

impl Report {
    pub fn of(level: &str, game: &Game) -> Self {
        let (seed, outcome) = match game {
            Game::Maze(game) => (
                game.options.seed,
                Outcome::Maze { score: game.score, levels_cleared: game.levels_cleared },
            ),
            Game::Race(race) => {
                let finished =
                    race.racers().iter().filter(|racer| racer.lap.finished.is_some()).count();
                let best_lap_ticks = race
                    .racers()
                    .iter()
                    .filter_map(|racer| racer.lap.best)
                    .map(|best| best.lap())
                    .min();
                (
                    race.options.seed,
                    Outcome::Race { cars: race.options.cars, finished, best_lap_ticks },
                )
            }
            Game::Paddock(paddock) => {
                let rush = paddock.rush.or(paddock.last_rush).unwrap_or_default();
                (rush.start.seed, Outcome::Rush { score: rush.score, flags: rush.flags })
            }
        };
        Self { level: level.to_owned(), seed, outcome, ticks: game.tick() }
    }
}

/// The start of a replay's file, which is all that a list of them needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub report: Report,
    /// The name of its first level, and that level's fingerprint.
    pub title: String,
    pub fingerprint: u32,
}

/// A game that stands alone: it needs no other file, and no bot.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub summary: Summary,
    pub setup: Setup,
    inputs: Vec<Inputs>,
    checksums: Vec<u32>,
}

impl Replay {
    /// `level` is what to call it in reports.
    pub fn record(level: &str, setup: Setup, mut inputs: Vec<Inputs>) -> Result<Self, ReplayError> {
        if inputs.len() > MAX_LENGTH.0 as usize {
            return Err(ReplayError::TooLarge("it is longer than 12 hours"));
        }
        inputs.iter_mut().for_each(|inputs| inputs[setup.actors()..].fill(Default::default()));
        let timeline =
            Timeline::played(setup.start()?, &inputs, |_, _| true).expect("nothing stops it");
        Ok(Self {
            summary: summarise(level, &timeline),
            checksums: timeline.checksums(),
            setup,
            inputs,
        })
    }

    /// Runs the whole game again, and checks that it goes as recorded.
    pub fn play(&self) -> Result<Timeline, ReplayError> {
        let is_on_course =
            |keyframe: usize, game: &Game| self.checksums.get(keyframe) == Some(&game.checksum());
        let timeline = Timeline::played(self.setup.start()?, &self.inputs, is_on_course)
            .map_err(ReplayError::Diverged)?;
        let is_same = timeline.checksums() == self.checksums
            && summarise(&self.summary.report.level, &timeline).report == self.summary.report;
        if is_same { Ok(timeline) } else { Err(ReplayError::Diverged(timeline.length())) }
    }
}

fn summarise(level: &str, timeline: &Timeline) -> Summary {
    let stage = timeline.game_at(Ticks::ZERO).stage();
    let (title, fingerprint) =
        stage.map(|stage| (stage.name().to_owned(), stage.fingerprint())).unwrap_or_default();
    Summary { report: Report::of(level, &timeline.game_at(timeline.length())), title, fingerprint }
}
