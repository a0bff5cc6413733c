//! Recording, playback and rewind. The rules are deterministic, so a game is its start and its inputs.

mod file;
mod ghost;
mod setup;
pub mod standard;
#[cfg(test)]
mod tests;
mod timeline;

pub use file::{HEAD_BYTES, MAGIC, MAX_FILE_BYTES};
pub use ghost::GhostLap;
use serde::{Deserialize, Serialize};
pub use setup::Setup;
pub use timeline::Timeline;

use crate::sim::{Game, Inputs, Score, Seed, Ticks, maze::Variant};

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
    #[error("the replay's summary does not describe the game inside it")]
    FalseSummary,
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
    /// Whether the level is the one that it names, and the tuning a released one.
    #[serde(default)]
    pub standard: bool,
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
        let standard = standard::is_standard(level, game);
        Self { level: level.to_owned(), seed, outcome, ticks: game.tick(), standard }
    }
}

/// The start of a replay's file, which is all that a list of them needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub report: Report,
    /// The name of its first level, and that level's fingerprint.
    pub title: String,
    pub fingerprint: u32,
    /// Found by playing it.
    #[serde(skip)]
    pub way: Way,
}

/// The way that a recorded game was played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Way {
    #[default]
    Rush,
    Race,
    Trial,
    Classic,
    Tour,
    Endless,
    Daily,
    Coop,
    Versus,
    Practice,
}

impl Way {
    fn of(level: &str, game: &Game) -> Self {
        match game {
            Game::Paddock(_) => Self::Rush,
            Game::Race(race) if race.options.cars == 1 => Self::Trial,
            Game::Race(_) => Self::Race,
            Game::Maze(game) => match (game.options.variant, level) {
                _ if game.options.is_practice => Self::Practice,
                (Variant::Coop, _) => Self::Coop,
                (Variant::Versus, _) => Self::Versus,
                (Variant::Solo, "tour") => Self::Tour,
                (Variant::Solo, "endless") => Self::Endless,
                (Variant::Solo, _) if standard::daily_date(level).is_some() => Self::Daily,
                (Variant::Solo, _) => Self::Classic,
            },
        }
    }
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

    /// Runs the whole game again, and checks that it goes as recorded and as its summary says.
    /// The summary that it returns is the game's own, in full.
    pub fn play(&self) -> Result<(Summary, Timeline), ReplayError> {
        let is_on_course =
            |keyframe: usize, game: &Game| self.checksums.get(keyframe) == Some(&game.checksum());
        let timeline = Timeline::played(self.setup.start()?, &self.inputs, is_on_course)
            .map_err(ReplayError::Diverged)?;
        if timeline.checksums() != self.checksums {
            return Err(ReplayError::Diverged(timeline.length()));
        }
        let (told, found) = (&self.summary, summarise(&self.summary.report.level, &timeline));
        let report = Report { standard: found.report.standard, ..told.report.clone() };
        if found != (Summary { report, way: found.way, ..told.clone() }) {
            return Err(ReplayError::FalseSummary);
        }
        Ok((found, timeline))
    }
}

fn summarise(level: &str, timeline: &Timeline) -> Summary {
    let (stage, end) = (timeline.game_at(Ticks::ZERO).stage(), timeline.game_at(timeline.length()));
    let (title, fingerprint) =
        stage.map(|stage| (stage.name().to_owned(), stage.fingerprint())).unwrap_or_default();
    Summary { report: Report::of(level, &end), title, fingerprint, way: Way::of(level, &end) }
}
