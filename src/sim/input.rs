//! The one small value through which players, bots and replays all act.

use glam::IVec2;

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
        Self::ALL[self as usize ^ 2]
    }

    pub fn is_horizontal(self) -> bool {
        self as usize & 1 == 1
    }

    pub fn is_across(self, other: Self) -> bool {
        self.is_horizontal() != other.is_horizontal()
    }

    /// The unit vector, with y down.
    pub fn unit(self) -> IVec2 {
        const UNITS: &[IVec2; 4] = &[IVec2::NEG_Y, IVec2::NEG_X, IVec2::Y, IVec2::X];
        UNITS[self as usize]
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

/// One actor's arrows during one tick: which are held, which of those came last, and whether it
/// went down on this very tick. Replays store the byte as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input(u8);

impl Input {
    pub const NONE: Self = Self(0);
    const HELD: u8 = 0b1111;
    const LATEST_SHIFT: u8 = 4;
    const FRESH: u8 = 1 << 6;

    /// Every byte means something, so none needs refusing.
    pub fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    pub fn to_byte(self) -> u8 {
        self.0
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
        Self(self.held().with(arrow).0 | (arrow as u8) << Self::LATEST_SHIFT)
    }

    pub fn and_pressing(self, arrow: Direction) -> Self {
        Self(self.and_holding(arrow).0 | Self::FRESH)
    }

    pub fn held(self) -> Directions {
        Directions(self.0 & Self::HELD)
    }

    /// The held arrow that was pressed last.
    pub fn latest(self) -> Option<Direction> {
        let latest = Direction::ALL[usize::from(self.0 >> Self::LATEST_SHIFT & 3)];
        self.held().contains(latest).then_some(latest)
    }

    /// The arrow that went down on this tick.
    pub fn pressed(self) -> Option<Direction> {
        self.latest().filter(|_| self.0 & Self::FRESH != 0)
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
