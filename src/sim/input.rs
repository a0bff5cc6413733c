//! The one small value through which players, bots and replays all act.

use glam::IVec2;

use super::digest::digest_as;

/// A compass direction, and the arrow key that points that way. Declared in the order in which
/// ghosts break ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    North,
    West,
    South,
    East,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::West, Self::South, Self::East];

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::West => Self::East,
            Self::South => Self::North,
            Self::East => Self::West,
        }
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::West | Self::East)
    }

    pub fn is_across(self, other: Self) -> bool {
        self.is_horizontal() != other.is_horizontal()
    }

    /// The unit vector, with y down.
    pub fn unit(self) -> IVec2 {
        match self {
            Self::North => IVec2::NEG_Y,
            Self::West => IVec2::NEG_X,
            Self::South => IVec2::Y,
            Self::East => IVec2::X,
        }
    }
}

/// A set of directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Directions(u8);

impl Directions {
    pub const NONE: Self = Self(0);

    pub fn contains(self, direction: Direction) -> bool {
        self.0 & 1 << direction as u8 != 0
    }

    pub fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Direction> {
        Direction::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        directions.into_iter().fold(Self::NONE, Self::with)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Action,
    /// Leaves a game of several seats, in last place.
    Retire,
}

/// One tick's input for every seat. A game ignores the seats that it does not have.
pub type Inputs = [Input; super::MAX_SEATS];

/// One seat's input during one tick. Replays store its bytes as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    /// Which are held, which of those came last, and whether it went down on this very tick.
    arrows: u8,
    /// A bit for each that is held.
    buttons: u8,
}

digest_as!(Input, |input| input.to_bytes().map(u32::from));

impl Input {
    pub const NONE: Self = Self { arrows: 0, buttons: 0 };
    pub const BYTES: usize = 2;
    const HELD: u8 = 0b1111;
    const LATEST_SHIFT: u8 = 4;
    const FRESH: u8 = 1 << 6;

    /// All bytes mean something, so none need refusing.
    pub fn from_bytes([arrows, buttons]: [u8; Self::BYTES]) -> Self {
        Self { arrows, buttons }
    }

    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        [self.arrows, self.buttons]
    }

    pub fn with_button(self, button: Button) -> Self {
        Self { buttons: self.buttons | 1 << button as u8, ..self }
    }

    pub fn has_button(self, button: Button) -> bool {
        self.buttons & 1 << button as u8 != 0
    }

    /// These arrows held, having been pressed in this order on earlier ticks.
    pub fn holding(arrows: impl IntoIterator<Item = Direction>) -> Self {
        arrows.into_iter().fold(Self::NONE, Self::and_holding)
    }

    /// One arrow that goes down on this tick.
    pub fn pressing(arrow: Direction) -> Self {
        Self::NONE.and_pressing(arrow)
    }

    pub fn and_holding(self, arrow: Direction) -> Self {
        Self { arrows: self.held().with(arrow).0 | (arrow as u8) << Self::LATEST_SHIFT, ..self }
    }

    pub fn and_pressing(self, arrow: Direction) -> Self {
        Self { arrows: self.and_holding(arrow).arrows | Self::FRESH, ..self }
    }

    pub fn held(self) -> Directions {
        Directions(self.arrows & Self::HELD)
    }

    /// The held arrow that was pressed last.
    pub fn latest(self) -> Option<Direction> {
        let latest = Direction::ALL[usize::from(self.arrows >> Self::LATEST_SHIFT & 3)];
        self.held().contains(latest).then_some(latest)
    }

    /// The arrow that went down on this tick.
    pub fn pressed(self) -> Option<Direction> {
        self.latest().filter(|_| self.arrows & Self::FRESH != 0)
    }

    /// 1 for `positive` alone, -1 for its opposite alone, and 0 when they cancel.
    pub fn axis(self, positive: Direction) -> i8 {
        let held = self.held();
        i8::from(held.contains(positive)) - i8::from(held.contains(positive.opposite()))
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, *};

    #[test]
    fn the_arrow_pressed_last_leads() {
        let input = Input::holding([East, North]);
        assert_eq!((input.latest(), input.pressed()), (Some(North), None));
        assert_eq!(input.and_pressing(West).pressed(), Some(West));
        assert_eq!(Input::NONE.latest(), None);
    }

    #[test]
    fn opposite_arrows_cancel() {
        assert_eq!(Input::holding([North, South, West]).axis(North), 0);
        assert_eq!(Input::holding([North, South, West]).axis(East), -1);
    }
}
