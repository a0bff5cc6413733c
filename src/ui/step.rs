//! One notch of a value, either way.

use crate::sim::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Less,
    More,
}

impl Step {
    pub fn towards(arrow: Direction) -> Self {
        match arrow {
            Direction::East | Direction::North => Self::More,
            Direction::West | Direction::South => Self::Less,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Less => Self::More,
            Self::More => Self::Less,
        }
    }

    /// The next of `0..count`, round and round.
    pub fn round(self, index: usize, count: usize) -> usize {
        match self {
            Self::Less => (index + count - 1) % count,
            Self::More => (index + 1) % count,
        }
    }

    /// The next of some values, round and round.
    pub fn cycle<T: Copy + PartialEq>(self, values: &[T], current: T) -> T {
        let index = values.iter().position(|&value| value == current).unwrap_or(0);
        values[self.round(index, values.len())]
    }

    /// The next of some ascending values, stopping at either end.
    pub fn through<T: Copy + Ord>(self, values: &[T], current: T) -> T {
        let next = match self {
            Self::Less => values.iter().rfind(|&&value| value < current),
            Self::More => values.iter().find(|&&value| value > current),
        };
        next.copied().unwrap_or(current)
    }
}
