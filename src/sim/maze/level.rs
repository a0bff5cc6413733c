//! What changes from level to level: the arcade's tables.

use serde::{Deserialize, Serialize};

use super::{GhostName, pace::Speed};
use crate::sim::{Score, Ticks, digest::digest_as};

/// Counted from 1. There is no last one.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    derive_more::Display,
    Serialize,
    Deserialize,
)]
pub struct Level(pub u32);

digest_as!(Level, |Level(number)| number);

impl Level {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// How many levels come before it.
    pub fn index(self) -> usize {
        self.0.saturating_sub(1) as usize
    }

    /// This level's entry in a table whose last entry holds for ever.
    fn entry<T: Copy>(self, table: &[T]) -> T {
        table[self.index().min(table.len() - 1)]
    }

    pub fn prize(self) -> Prize {
        use Prize::*;
        self.entry(&[
            Berry, Plum, Pear, Pear, Melon, Melon, Star, Star, Gem, Gem, Moon, Moon, Crown,
        ])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Berry,
    Plum,
    Pear,
    Melon,
    Star,
    Gem,
    Moon,
    Crown,
}

impl Prize {
    pub fn score(self) -> Score {
        Score(match self {
            Self::Berry => 100,
            Self::Plum => 300,
            Self::Pear => 500,
            Self::Melon => 700,
            Self::Star => 1000,
            Self::Gem => 2000,
            Self::Moon => 3000,
            Self::Crown => 5000,
        })
    }
}

const FRIGHT_SECONDS: [u32; 19] = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0];
const RAGE_FOOD: [u32; 19] =
    [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];
/// The arcade's food counts suit its own maze, and scale with any other.
const CLASSIC_FOOD: u32 = 244;

/// The food that each ghost in the house waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FoodLimits {
    pub pink: u32,
    pub cyan: u32,
    pub orange: u32,
}

impl FoodLimits {
    pub fn of(self, name: GhostName) -> u32 {
        match name {
            GhostName::Red => 0,
            GhostName::Pink => self.pink,
            GhostName::Cyan => self.cyan,
            GhostName::Orange => self.orange,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelRules {
    pub player: Speed,
    pub player_in_fright: Speed,
    pub ghost: Speed,
    pub ghost_slowed: Speed,
    pub ghost_frightened: Speed,
    pub fright: Ticks,
    /// Scatter, chase, scatter and so on; after the last, chase for ever.
    pub waves: [Ticks; 7],
    /// The food left at which red first speeds up. It does so again at half of that.
    pub rage_food: u32,
    /// The food left at which a bonus appears.
    pub bonus_food: [u32; 2],
    /// On each ghost's own count.
    pub own_limits: FoodLimits,
    /// On the count that they share after a death.
    pub shared_limits: FoodLimits,
    /// How long they wait while nothing is eaten.
    pub patience: Ticks,
}

impl LevelRules {
    pub fn of(level: Level, food: u32) -> Self {
        let scaled = |count: u32| (count * food + CLASSIC_FOOD / 2) / CLASSIC_FOOD;
        let limits = |counts: [u32; 3]| {
            let [pink, cyan, orange] = counts.map(scaled);
            FoodLimits { pink, cyan, orange }
        };
        let speeds = match level.0 {
            ..=1 => [80, 90, 75, 40, 50],
            2..=4 => [90, 95, 85, 45, 55],
            5..=20 => [100, 100, 95, 50, 60],
            21.. => [90, 90, 95, 50, 60],
        };
        let [player, player_in_fright, ghost, ghost_slowed, ghost_frightened] = speeds.map(Speed);
        let (seconds, last_scatter) = match level.0 {
            ..=1 => ([7, 20, 7, 20, 5, 20], Ticks::seconds(5)),
            2..=4 => ([7, 20, 7, 20, 5, 1033], Ticks::ONE),
            5.. => ([5, 20, 5, 20, 5, 1037], Ticks::ONE),
        };
        Self {
            player,
            player_in_fright,
            ghost,
            ghost_slowed,
            ghost_frightened,
            fright: Ticks::seconds(level.entry(&FRIGHT_SECONDS)),
            waves: std::array::from_fn(|wave| {
                seconds.get(wave).copied().map_or(last_scatter, Ticks::seconds)
            }),
            rage_food: scaled(level.entry(&RAGE_FOOD)),
            bonus_food: [70, 170].map(|eaten| food - scaled(eaten)),
            own_limits: limits(level.entry(&[[0, 30, 60], [0, 0, 50], [0; 3]])),
            shared_limits: limits([7, 17, 32]),
            patience: Ticks::seconds(if level.0 < 5 { 4 } else { 3 }),
        }
    }
}
