//! Recording, playback and rewind. The rules are deterministic, so a game is its start and its inputs.

mod file;
mod migrate;
mod summary;
#[cfg(test)]
mod tests;
mod timeline;

use std::sync::{Arc, LazyLock};

pub use file::{HEAD_BYTES, MAGIC, MAX_FILE_BYTES};
use serde_json::Value;
pub use summary::{Label, Summary};
pub use timeline::Timeline;

use crate::sim::{BadSetup, Inputs, Rules, Ticks};

/// The longest game that can be recorded.
pub const MAX_LENGTH: Ticks = Ticks::seconds(12 * 3600);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("not a Wraparound replay")]
    NotAReplay,
    #[error("this replay is format {0}, from a newer release")]
    Newer(u32),
    #[error("this replay is of a way to play, {0:?}, that this release does not have")]
    UnknownWay(String),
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

impl ReplayError {
    const TOO_LONG: Self = Self::TooLarge("it is longer than 12 hours");
}

impl From<serde_json::Error> for ReplayError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string().escape_debug().take(120).collect())
    }
}

impl From<BadSetup> for ReplayError {
    fn from(BadSetup(cause): BadSetup) -> Self {
        Self::Damaged(cause)
    }
}

/// A game that stands alone: it needs no other file, and no bot.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub summary: Summary,
    /// Only the rules of its way can read it.
    setup: Value,
    inputs: Vec<Inputs>,
    checksums: Vec<u32>,
}

impl Replay {
    /// The part worth recording of a timeline that ends at `end`.
    pub fn record<R: Rules>(
        label: Label,
        timeline: &Timeline<R>,
        end: &R,
    ) -> Result<Self, ReplayError> {
        let (setup, length) = (end.setup(), end.recorded_length());
        if length > timeline.length().min(MAX_LENGTH) {
            return Err(ReplayError::TOO_LONG);
        }
        let inputs: Vec<Inputs> = timeline.inputs_from(timeline.length().since(length)).collect();
        let checksums = if length == timeline.length() {
            timeline.checksums()
        } else {
            Timeline::played(R::start(&setup)?, &inputs, |_, _| true)
                .map_err(ReplayError::Diverged)?
                .checksums()
        };
        Ok(Self {
            summary: Summary::of(label, end),
            setup: serde_json::to_value(setup)?,
            inputs,
            checksums,
        })
    }

    /// The game before its first tick.
    pub fn start<R: Rules>(&self) -> Result<R, ReplayError> {
        Ok(R::start(&serde::Deserialize::deserialize(&self.setup)?)?)
    }

    /// Runs the whole game again, and checks that it goes as recorded and as its summary says.
    pub fn play<R: Rules>(&self) -> Result<Timeline<R>, ReplayError> {
        let is_on_course =
            |index: usize, game: &R| self.checksums.get(index) == Some(&game.checksum());
        let timeline = Timeline::played(self.start()?, &self.inputs, is_on_course)
            .map_err(ReplayError::Diverged)?;
        if timeline.checksums() != self.checksums {
            return Err(ReplayError::Diverged(timeline.length()));
        }
        let (end, label) = (timeline.game_at(timeline.length()), &self.summary.label);
        let is_true = Summary::of(label.clone(), &end) == self.summary
            && end.seats() == label.seats.len()
            && end.ways(&label.level).contains(&label.way.as_str());
        if is_true { Ok(timeline) } else { Err(ReplayError::FalseSummary) }
    }
}

type Recorder = Box<dyn FnOnce() -> Result<Replay, ReplayError> + Send>;

/// A replay that is made only when it is first asked for, which can then be in the background.
#[derive(Clone)]
pub struct Recording(Arc<LazyLock<Result<Replay, ReplayError>, Recorder>>);

impl Recording {
    pub fn new(record: impl FnOnce() -> Result<Replay, ReplayError> + Send + 'static) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(record))))
    }

    pub fn replay(&self) -> Result<&Replay, ReplayError> {
        LazyLock::force(&self.0).as_ref().map_err(ReplayError::clone)
    }
}
