//! The ghosts by name.

use super::{actors, messages::MazeMsg};
use crate::{
    games::{Character, Twist},
    sim::{
        Direction,
        maze::{Cast, GhostName, Options},
    },
    ui::Picture,
};

/// In the order of `GhostName`.
const GHOSTS: [(&str, MazeMsg); GhostName::COUNT] = [
    ("ember", MazeMsg::RedName),
    ("petal", MazeMsg::PinkName),
    ("glint", MazeMsg::CyanName),
    ("mango", MazeMsg::OrangeName),
];

pub fn character(word: &str) -> Option<Character> {
    let index = GHOSTS.iter().position(|&(known, _)| known == word)?;
    let portrait = Picture::new(word, move |canvas, area| {
        actors::portrait(
            canvas,
            area.center(),
            0.85 * area.h,
            GhostName::ALL[index],
            Direction::West,
        )
    });
    Some(Character { name: &GHOSTS[index].1, portrait })
}

pub fn twisted(mut options: Options, Twist { opponents, lives, is_all_chase }: &Twist) -> Options {
    if let Some(words) = opponents {
        options.cast = Cast(GHOSTS.map(|(word, _)| words.iter().any(|named| named == word)));
    }
    options.tuning.lives = lives.unwrap_or(options.tuning.lives);
    Options { is_all_chase: *is_all_chase, ..options }
}
