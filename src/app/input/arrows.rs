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
    /// By its slot.
    Pad(usize),
}

/// Who is playing, and with what.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seating {
    pub people: usize,
    pub pads: usize,
}

impl Seating {
    /// The keys take the first seats and pads the last. Alone, a player may use anything.
    fn seat(self, source: Source) -> Seat {
        let seat = match source {
            Source::Keys(set) => set as usize,
            Source::Pad(slot) => self.people.saturating_sub(self.pads) + slot,
        };
        Seat(if self.people == 1 { 0 } else { seat })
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

    pub fn release_keys(&mut self) {
        self.held.retain(|(source, _)| matches!(source, Source::Pad(_)));
    }

    /// Drops presses that were not meant for the game, such as those that moved through a menu.
    pub fn forget_presses(&mut self) {
        self.unseen.clear();
    }

    pub fn forget_unseated(&mut self, seating: Seating) {
        self.unseen.retain(|&(source, _)| seating.seat(source).0 < seating.people);
    }

    /// One tick's input. It holds at most one new press; any more wait for the next ticks.
    pub fn take(&mut self, seat: Seat, seating: Seating) -> Input {
        let is_theirs = |&(source, _): &(Source, Direction)| seating.seat(source) == seat;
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

    fn at_keyboard(people: usize) -> Seating {
        Seating { people, pads: 0 }
    }

    #[test]
    fn pads_fill_the_seats_that_the_keyboard_cannot() {
        let seat = |people, pads, slot| Seating { people, pads }.seat(Source::Pad(slot)).0;
        assert_eq!(
            [
                seat(1, 2, 1),
                seat(2, 1, 0),
                seat(2, 2, 0),
                seat(3, 1, 0),
                seat(4, 2, 0),
                seat(4, 4, 3)
            ],
            [0, 1, 0, 2, 2, 3]
        );
    }

    #[test]
    fn taps_inside_one_frame_all_arrive_in_order() {
        let mut arrows = Arrows::default();
        for arrow in [East, North] {
            arrows.press(Source::Keys(KeySet::First), arrow);
            arrows.release(Source::Keys(KeySet::First), arrow);
        }
        let ticks = [(); 3].map(|()| arrows.take(Seat(0), at_keyboard(1)));
        assert_eq!(ticks, [Input::pressing(East), Input::pressing(North), Input::NONE]);
    }

    #[test]
    fn the_second_keys_belong_to_the_second_player_if_there_is_one() {
        let mut arrows = Arrows::default();
        arrows.press(Source::Keys(KeySet::Second), South);
        assert_eq!(
            (arrows.take(Seat(0), at_keyboard(2)), arrows.take(Seat(1), at_keyboard(2))),
            (Input::NONE, Input::pressing(South))
        );
        assert_eq!(arrows.take(Seat(0), at_keyboard(1)), Input::holding([South]));
    }
}
