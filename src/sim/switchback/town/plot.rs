//! What each tile of a town holds, and who can pass it.

use std::fmt;

use glam::IVec2;
use strum::VariantArray;

use crate::sim::maze::{Tile, TileMap};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Plot {
    House,
    Trees,
    Water,
    Landmark,
    Street,
    Start,
    /// Where a ghost that keeps to the streets lives.
    Cruiser,
    Crate,
    Ice,
    /// It fills the boost of a car that drives over it.
    Charger,
    /// Water between two ramps, which only the car can cross.
    Jump,
    Alley,
    Dot,
    Energizer,
    /// A dot with a small ghost asleep on it.
    Sleeper,
    /// Where a ghost that goes anywhere on foot lives.
    Ghost,
}

impl Plot {
    pub fn symbol(self) -> char {
        match self {
            Self::House => '#',
            Self::Trees => 'T',
            Self::Water => '~',
            Self::Landmark => 'L',
            Self::Street => '=',
            Self::Start => 'P',
            Self::Cruiser => 'C',
            Self::Crate => 'X',
            Self::Ice => '*',
            Self::Charger => '+',
            Self::Jump => 'J',
            Self::Alley => '_',
            Self::Dot => '.',
            Self::Energizer => 'o',
            Self::Sleeper => 'Z',
            Self::Ghost => 'G',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|plot| plot.symbol().eq_ignore_ascii_case(&symbol))
    }

    /// Both bodies fit here, so it is where the player can change.
    pub fn is_street(self) -> bool {
        use Plot::*;
        matches!(self, Street | Start | Cruiser | Crate | Ice | Charger)
    }

    pub fn is_alley(self) -> bool {
        self.is_food() || matches!(self, Self::Alley | Self::Ghost)
    }

    pub fn is_food(self) -> bool {
        matches!(self, Self::Dot | Self::Energizer | Self::Sleeper)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Mover {
    Car,
    /// The muncher, and the ghosts that can follow it.
    Walker,
    Cruiser,
}

impl Mover {
    pub fn can_enter(self, plot: Plot) -> bool {
        plot.is_street()
            || match self {
                Self::Car => plot == Plot::Jump,
                Self::Walker => plot.is_alley(),
                Self::Cruiser => false,
            }
    }
}

/// A town's plots. Any tile may be named, since the grid repeats. It need not be playable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    size: IVec2,
    plots: TileMap<Plot>,
}

impl Plan {
    pub fn filled(size: IVec2, plot: Plot) -> Self {
        Self { size, plots: TileMap::filled(size, plot) }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn wrap(&self, tile: Tile) -> Tile {
        // Nearly every tile is inside already, and dividing is slow.
        let is_inside = tile.0.as_uvec2().cmplt(self.size.as_uvec2()).all();
        if is_inside { tile } else { Tile(tile.0.rem_euclid(self.size)) }
    }

    pub fn at(&self, tile: Tile) -> Plot {
        self.plots[self.wrap(tile)]
    }

    pub fn set(&mut self, tile: Tile, plot: Plot) {
        let tile = self.wrap(tile);
        self.plots[tile] = plot;
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Tile::new(x, y)))
    }

    pub fn tiles_of(&self, plot: Plot) -> impl Iterator<Item = Tile> {
        self.tiles().filter(move |&tile| self.at(tile) == plot)
    }

    /// A tile and the three to its east and south.
    pub fn square(&self, corner: Tile) -> [Plot; 4] {
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|step| self.at(Tile(corner.0 + step)))
    }

    /// Whether a flag at its south-east corner has street all round, and is not cut by a seam.
    pub fn is_post(&self, tile: Tile) -> bool {
        (tile.0 + 1).cmplt(self.size).all() && self.square(tile).into_iter().all(Plot::is_street)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles().try_for_each(|tile| {
            let line_end = if tile.0.x == self.size.x - 1 { "\n" } else { "" };
            write!(f, "{}{line_end}", self.at(tile).symbol())
        })
    }
}
