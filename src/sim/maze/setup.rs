//! Everything that decides a maze game, apart from the inputs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BUILT_IN, GhostName, Level, Maze, Revival, generator, level::LevelRules};
use crate::sim::{Score, Seed, Ticks};

/// Which maze each level is played on.
#[derive(Clone, Debug, PartialEq)]
pub enum MazeSequence {
    /// These in turn, round and round. There is at least one.
    Cycle(Arc<[Arc<Maze>]>),
    /// `first`, and then a new one for each level.
    Generated { first: Arc<[Arc<Maze>]>, seed: Seed },
}

impl MazeSequence {
    pub fn single(maze: Arc<Maze>) -> Self {
        Self::Cycle([maze].into())
    }

    pub fn generated(seed: Seed) -> Self {
        Self::Generated { first: [Arc::new(generator::generate(seed))].into(), seed }
    }

    pub fn tour(tour: Tour) -> Self {
        let parse =
            |(_, text)| Arc::new(Maze::parse(text).expect("a test checks the built-in mazes"));
        Self::Cycle(tour.stops().into_iter().map(parse).collect())
    }

    /// The maze that follows this many cleared ones.
    pub fn maze(&self, cleared: u32) -> Arc<Maze> {
        match self {
            Self::Cycle(mazes) => Arc::clone(&mazes[cleared as usize % mazes.len()]),
            Self::Generated { first, seed } => first
                .get(cleared as usize)
                .cloned()
                .unwrap_or_else(|| Arc::new(generator::generate(seed.plus(cleared.into())))),
        }
    }
}

/// Built-in mazes in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tour {
    First,
    Second,
}

impl Tour {
    /// By the name of its way to play.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "tour" => Some(Self::First),
            "second-tour" => Some(Self::Second),
            _ => None,
        }
    }

    /// Each maze's name and text. The classic one has a game of its own, so it comes last.
    pub fn stops(self) -> Vec<(&'static str, &'static str)> {
        match self {
            Self::First => [&BUILT_IN[1..10], &BUILT_IN[..1]].concat(),
            Self::Second => BUILT_IN[10..16].into(),
        }
    }
}

/// Who plays, and on which side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Variant {
    Solo,
    /// Two players who share the lives and the score.
    Coop,
    /// The second player steers the red ghost.
    Versus,
}

/// The values that are ours to choose, where the rest are the arcade's. Replays carry them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// A turn asked for this many steps after a junction's centre is still taken there.
    pub late_turn_steps: u8,
    /// A turn that was already waiting at its junction earns this many extra steps.
    pub cornering_steps: u8,
    pub lives: u8,
    pub extra_life_at: Score,
    pub ready: Ticks,
    pub dying: Ticks,
    pub cleared: Ticks,
    /// An arrow skips those three once they have run this long, so a late dodge skips nothing.
    pub unskippable: Ticks,
    /// Only in co-op. Its older games have none, so there any catch costs a life.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revival: Option<Revival>,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            late_turn_steps: 3,
            cornering_steps: 3,
            lives: 3,
            extra_life_at: Score(10_000),
            ready: Ticks(80),
            dying: Ticks(100),
            cleared: Ticks(90),
            unskippable: Ticks(24),
            revival: None,
        }
    }
}

/// Which of the ghosts take part.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Cast(pub [bool; GhostName::COUNT]);

impl Default for Cast {
    fn default() -> Self {
        Self([true; GhostName::COUNT])
    }
}

impl Cast {
    pub fn names(self) -> impl Iterator<Item = GhostName> {
        GhostName::ALL.into_iter().filter(move |&name| self.0[name as usize])
    }

    pub fn is_whole(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub seed: Seed,
    pub first_level: Level,
    #[serde(rename = "company")]
    pub variant: Variant,
    /// No lives are lost.
    pub is_practice: bool,
    pub tuning: Tuning,
    #[serde(default, skip_serializing_if = "Cast::is_whole")]
    pub cast: Cast,
    /// The ghosts never scatter.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_all_chase: bool,
}

impl Options {
    pub fn solo(seed: Seed) -> Self {
        Self {
            seed,
            first_level: Level::FIRST,
            variant: Variant::Solo,
            is_practice: false,
            tuning: Tuning::default(),
            cast: Cast::default(),
            is_all_chase: false,
        }
    }

    pub(super) fn rules(&self, level: Level, food: u32) -> LevelRules {
        let mut rules = LevelRules::of(level, food);
        if self.is_all_chase {
            // A wave of no length never ends.
            rules.waves[..2].copy_from_slice(&[Ticks::ONE, Ticks::ZERO]);
        }
        rules
    }

    pub fn coop(seed: Seed) -> Self {
        let tuning = Tuning { revival: Some(Revival::USUAL), ..Tuning::default() };
        Self { variant: Variant::Coop, tuning, ..Self::solo(seed) }
    }
}
