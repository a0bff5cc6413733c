//! Places in a maze, and the grid of cells that a maze is drawn on.

use std::ops::{Index, RangeInclusive};

use glam::{DVec2, IVec2};
use strum::VariantArray;

use super::{TileMap, TileSet};
use crate::sim::{Direction, Directions, digest::digest_as};

/// The allowed width and height of a grid, border included.
pub const SIDES: RangeInclusive<i32> = 3..=TileSet::MAX_WIDTH;
pub const STEPS_PER_TILE: i32 = 10;

/// (0, 0) is the top left tile inside the border, so the border itself is at -1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile(pub IVec2);

digest_as!(Tile, |Tile(at)| at);

impl Tile {
    pub const fn new(x: i32, y: i32) -> Self {
        Self(IVec2::new(x, y))
    }

    pub fn next(self, direction: Direction) -> Self {
        Self(self.0 + direction.unit())
    }

    /// The direction of a tile that is next to this one.
    pub fn way_to(self, neighbour: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.next(way) == neighbour)
    }

    pub fn centre(self) -> Position {
        Position(self.0 * STEPS_PER_TILE)
    }

    pub fn distance_squared(self, other: Self) -> i32 {
        self.0.distance_squared(other.0)
    }
}

/// A place in whole tenths of a tile, so that steps of 0.1 never gather rounding error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position(pub IVec2);

digest_as!(Position, |Position(at)| at);

impl Position {
    pub const fn new(x: i32, y: i32) -> Self {
        Self(IVec2::new(x, y))
    }

    pub fn stepped(self, direction: Direction, steps: i32) -> Self {
        Self(self.0 + direction.unit() * steps)
    }

    /// The nearest tile, halves up.
    pub fn tile(self) -> Tile {
        // Counted from the border, where nothing is negative.
        let round = |tenths: i32| {
            let from_border = tenths + STEPS_PER_TILE + STEPS_PER_TILE / 2;
            (from_border as u32 / STEPS_PER_TILE as u32) as i32 - 1
        };
        Tile::new(round(self.0.x), round(self.0.y))
    }

    pub fn is_centre(self) -> bool {
        self.0.x % STEPS_PER_TILE == 0 && self.0.y % STEPS_PER_TILE == 0
    }

    /// How many steps this lies beyond its tile's centre for someone going `direction`; negative
    /// while the centre is still ahead.
    pub fn past_centre(self, direction: Direction) -> i32 {
        (self.0 - self.tile().centre().0).dot(direction.unit())
    }

    pub fn in_tiles(self) -> DVec2 {
        self.0.as_dvec2() / f64::from(STEPS_PER_TILE)
    }
}

/// The number that two portals share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Pair {
    One,
    Two,
    Three,
    Four,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Wall,
    Dot,
    Energizer,
    Empty,
    Slow,
    Start,
    Bonus,
    House,
    Door,
    Tunnel,
    Gate,
    /// A door that can be passed only in this direction.
    OneWay(Direction),
    Conveyor(Direction),
    Portal(Pair),
    /// The place that a bonus passes on its way from one tunnel to another.
    WanderingBonus,
}

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> {
        use Cell::*;
        [Wall, Dot, Energizer, Empty, Slow, Start, Bonus, House, Door, Tunnel, Gate, WanderingBonus]
            .into_iter()
            .chain(Direction::ALL.map(OneWay))
            .chain(Direction::ALL.map(Conveyor))
            .chain(Pair::VARIANTS.iter().copied().map(Portal))
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Dot => '.',
            Self::Energizer => 'o',
            Self::Empty => '_',
            Self::Slow => '~',
            Self::Start => 'P',
            Self::Bonus => 'F',
            Self::House => 'H',
            Self::Door => '=',
            Self::Tunnel => 'T',
            Self::Gate => 'G',
            Self::OneWay(way) => ['^', '<', 'v', '>'][way as usize],
            Self::Conveyor(way) => ['N', 'W', 'S', 'E'][way as usize],
            Self::Portal(pair) => ['1', '2', '3', '4'][pair as usize],
            Self::WanderingBonus => 'B',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = if symbol == ' ' { '_' } else { symbol };
        Self::all().find(|cell| cell.symbol().eq_ignore_ascii_case(&symbol))
    }

    pub fn is_corridor(self) -> bool {
        !matches!(self, Self::Wall | Self::House | Self::Door | Self::Tunnel)
    }

    pub fn is_food(self) -> bool {
        matches!(self, Self::Dot | Self::Energizer)
    }

    pub fn slows_ghosts(self) -> bool {
        matches!(self, Self::Slow | Self::Portal(_))
    }

    /// The plain cell that stands in for this one in a maze with no new ground.
    pub fn flattened(self) -> Self {
        match self {
            Self::Gate | Self::OneWay(_) | Self::Conveyor(_) | Self::Portal(_) => Self::Empty,
            Self::WanderingBonus => Self::Bonus,
            plain => plain,
        }
    }

    /// As it looks in a left-right mirror.
    pub fn mirrored(self) -> Self {
        match self {
            Self::OneWay(way) if way.is_horizontal() => Self::OneWay(way.opposite()),
            Self::Conveyor(way) if way.is_horizontal() => Self::Conveyor(way.opposite()),
            same => same,
        }
    }
}

/// The cells of a maze, border included. It need not be playable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Tiles across and down, inside the border.
    size: IVec2,
    cells: TileMap<Cell>,
}

impl Grid {
    /// Solid wall, with `size` tiles inside the border.
    pub fn solid(size: IVec2) -> Self {
        debug_assert!(SIDES.contains(&(size.x + 2)) && SIDES.contains(&(size.y + 2)));
        Self { size, cells: TileMap::filled(size, Cell::Wall) }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn contains(&self, tile: Tile) -> bool {
        tile.0.cmpge(IVec2::NEG_ONE).all() && tile.0.cmple(self.size).all()
    }

    pub fn is_inside_border(&self, tile: Tile) -> bool {
        tile.0.cmpge(IVec2::ZERO).all() && tile.0.cmplt(self.size).all()
    }

    pub fn get(&self, tile: Tile) -> Option<Cell> {
        self.cells.get(tile)
    }

    pub fn set(&mut self, tile: Tile, cell: Cell) {
        if self.contains(tile) {
            self.cells[tile] = cell;
        }
    }

    pub fn set_mirrored(&mut self, tile: Tile, cell: Cell) {
        self.set(self.mirrored(tile), cell.mirrored());
        self.set(tile, cell);
    }

    pub fn is_corridor(&self, tile: Tile) -> bool {
        self.get(tile).is_some_and(Cell::is_corridor)
    }

    /// The sides of a tile that have corridor next to them.
    pub fn open_sides(&self, tile: Tile) -> Directions {
        Direction::ALL.into_iter().filter(|&way| self.is_corridor(tile.next(way))).collect()
    }

    /// Whether a tile has corridor before and behind it, going this way, and none to its sides.
    pub fn is_passage(&self, tile: Tile, way: Direction) -> bool {
        self.open_sides(tile) == Directions::NONE.with(way).with(way.opposite())
    }

    /// The tiles that hold new ground, in reading order.
    pub fn new_ground(&self) -> impl Iterator<Item = Tile> {
        self.tiles().filter(|&tile| self.cells[tile] != self.cells[tile].flattened())
    }

    /// The same tile in the other half of a left-right mirror.
    pub fn mirrored(&self, tile: Tile) -> Tile {
        Tile::new(self.size.x - 1 - tile.0.x, tile.0.y)
    }

    /// Every tile, border included, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let size = self.size;
        (-1..=size.y).flat_map(move |y| (-1..=size.x).map(move |x| Tile::new(x, y)))
    }

    pub fn tiles_of(&self, cell: Cell) -> impl Iterator<Item = Tile> {
        self.tiles().filter(move |&tile| self.cells[tile] == cell)
    }
}

impl Index<Tile> for Grid {
    type Output = Cell;

    fn index(&self, tile: Tile) -> &Cell {
        &self.cells[tile]
    }
}
