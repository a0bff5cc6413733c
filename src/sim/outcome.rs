//! How a game stands, in the figures that records and replays keep.

use serde::{Deserialize, Serialize};

use super::{Score, SeatId, Ticks, digest::digest_as};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Outcome {
    Maze {
        score: Score,
        levels_cleared: u32,
    },
    Race {
        cars: usize,
        finished: usize,
        best_lap_ticks: Option<Ticks>,
    },
    Rush {
        score: Score,
        flags: u32,
    },
    /// The score is the leader's. There is no winner in a draw, or before the end.
    /// A contest in a maze also counts its rounds.
    Contest {
        winner: Option<SeatId>,
        score: Score,
        levels_cleared: Option<u32>,
    },
    Blitz {
        score: Score,
        prizes: u32,
    },
}

impl Outcome {
    /// By name, in the order in which they are printed.
    pub fn figures(self) -> Vec<(&'static str, Option<u64>)> {
        match self {
            Self::Maze { score, levels_cleared } => {
                vec![("score", Some(score.0)), ("levels_cleared", Some(levels_cleared.into()))]
            }
            Self::Race { cars, finished, best_lap_ticks } => vec![
                ("cars", Some(cars as u64)),
                ("finished", Some(finished as u64)),
                ("best_lap_ticks", best_lap_ticks.map(|lap| lap.0.into())),
            ],
            Self::Contest { winner, score, levels_cleared } => {
                let rounds = levels_cleared.map(|rounds| ("levels_cleared", Some(rounds.into())));
                let winner = ("winner", winner.map(|SeatId(seat)| seat as u64));
                [("score", Some(score.0))].into_iter().chain(rounds).chain([winner]).collect()
            }
            Self::Rush { score, flags } => {
                vec![("score", Some(score.0)), ("flags", Some(flags.into()))]
            }
            // It reports as any maze game does, with a wing for a level.
            Self::Blitz { score, prizes } => Self::Maze { score, levels_cleared: prizes }.figures(),
        }
    }
}

pub const SECTORS: usize = 3;

/// The time into the lap at the end of each sector. The last is the lap time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Splits(pub [Ticks; SECTORS]);

digest_as!(Splits, |Splits(times)| times);

impl Splits {
    pub fn lap(self) -> Ticks {
        self.0[SECTORS - 1]
    }
}
