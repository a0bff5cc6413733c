//! Steering, gathered between ticks so that no tap is lost and their order is kept.

use super::KeySet;
use crate::sim::{Direction, Input};

pub const MAX_PEOPLE: usize = 4;

/// Which of the people playing together, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Keys(KeySet),
}

impl Source {
    /// Alone, a player may use anything.
    fn seat(self, players: usize) -> Seat {
        match self {
            Self::Keys(set) => Seat((set as usize).min(players - 1)),
        }
    }
}

#[derive(Debug, Default)]
pub struct Arrows {
    /// Oldest first.
    held: Vec<(Source, Direction)>,
    /// Presses that no tick has seen yet, oldest first.
    unseen: Vec<(Source, Direction)>,
}

impl Arrows {
    pub fn press(&mut self, source: Source, arrow: Direction) {
        self.release(source, arrow);
        self.held.push((source, arrow));
        self.unseen.push((source, arrow));
    }

    pub fn release(&mut self, source: Source, arrow: Direction) {
        self.held.retain(|&held| held != (source, arrow));
    }

    /// Drops presses that were not meant for the game, such as those that moved through a menu.
    pub fn forget_presses(&mut self) {
        self.unseen.clear();
    }

    /// One tick's input. It holds at most one new press; any more wait for the next ticks.
    pub fn take(&mut self, seat: Seat, players: usize) -> Input {
        let is_theirs = |&(source, _): &(Source, Direction)| source.seat(players) == seat;
        let input = Input::holding(
            self.held.iter().filter(|held| is_theirs(held)).map(|&(_, arrow)| arrow),
        );
        match self.unseen.iter().position(is_theirs) {
            Some(oldest) => input.and_pressing(self.unseen.remove(oldest).1),
            None => input,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, *};

    #[test]
    fn taps_inside_one_frame_all_arrive_in_order() {
        let mut arrows = Arrows::default();
        for arrow in [East, North] {
            arrows.press(Source::Keys(KeySet::First), arrow);
            arrows.release(Source::Keys(KeySet::First), arrow);
        }
        let ticks = [(); 3].map(|()| arrows.take(Seat(0), 1));
        assert_eq!(ticks, [Input::pressing(East), Input::pressing(North), Input::NONE]);
    }

    #[test]
    fn the_second_keys_belong_to_the_second_player_if_there_is_one() {
        let mut arrows = Arrows::default();
        arrows.press(Source::Keys(KeySet::Second), South);
        assert_eq!(
            (arrows.take(Seat(0), 2), arrows.take(Seat(1), 2)),
            (Input::NONE, Input::pressing(South))
        );
        assert_eq!(arrows.take(Seat(0), 1), Input::holding([South]));
    }
}
