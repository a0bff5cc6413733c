//! Collections keyed by tile. Each takes only the room that its grid needs.

use std::ops::{Index, IndexMut};

use glam::{IVec2, UVec2};

use super::Tile;
use crate::sim::digest::digest_fields;

/// A tile's column and row, counted from the border's top left corner.
fn column_and_row(tile: Tile) -> UVec2 {
    // A file may name any tile at all. One that wraps is still far off the grid.
    tile.0.wrapping_add(IVec2::ONE).as_uvec2()
}

/// A value for every tile of a grid, border included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileMap<T> {
    sides: UVec2,
    values: Box<[T]>,
}

impl<T: Copy> TileMap<T> {
    /// For a grid with `size` tiles inside the border.
    pub fn filled(size: IVec2, value: T) -> Self {
        let sides = (size + 2).as_uvec2();
        Self { sides, values: vec![value; (sides.x * sides.y) as usize].into() }
    }

    pub fn get(&self, tile: Tile) -> Option<T> {
        self.slot(tile).map(|slot| self.values[slot])
    }

    fn slot(&self, tile: Tile) -> Option<usize> {
        let (at, sides) = (column_and_row(tile), self.sides);
        (at.x < sides.x && at.y < sides.y).then(|| (at.y * sides.x + at.x) as usize)
    }
}

impl<T: Copy> Index<Tile> for TileMap<T> {
    type Output = T;

    fn index(&self, tile: Tile) -> &T {
        &self.values[self.slot(tile).expect("the tile is on the grid")]
    }
}

impl<T: Copy> IndexMut<Tile> for TileMap<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        &mut self.values[self.slot(tile).expect("the tile is on the grid")]
    }
}

/// A set of a grid's tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileSet {
    /// A bit for each column. The last row is never empty, so equal sets compare equal.
    rows: Vec<u128>,
}

digest_fields!(TileSet { rows });

impl TileSet {
    pub const EMPTY: Self = Self { rows: Vec::new() };
    /// The widest grid that it can hold, border included.
    pub const MAX_WIDTH: i32 = u128::BITS as i32;

    pub fn contains(&self, tile: Tile) -> bool {
        let at = column_and_row(tile);
        let bits = self.rows.get(at.y as usize).and_then(|row| row.checked_shr(at.x));
        bits.is_some_and(|bits| bits & 1 == 1)
    }

    /// Adds the tile, and says whether it was new.
    pub fn insert(&mut self, tile: Tile) -> bool {
        let (is_new, at) = (!self.contains(tile), column_and_row(tile));
        if self.rows.len() <= at.y as usize {
            self.rows.resize(at.y as usize + 1, 0);
        }
        self.rows[at.y as usize] |= 1 << at.x;
        is_new
    }

    /// Takes the tile out, and says whether it was there.
    pub fn remove(&mut self, tile: Tile) -> bool {
        if !self.contains(tile) {
            return false;
        }
        let at = column_and_row(tile);
        self.rows[at.y as usize] &= !(1 << at.x);
        while self.rows.last() == Some(&0) {
            self.rows.pop();
        }
        true
    }

    pub fn count(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Tile> {
        (-1..).zip(&self.rows).flat_map(|(y, &row)| {
            std::iter::successors(Some(row), |bits| Some(bits & bits.wrapping_sub(1)))
                .take_while(|&bits| bits != 0)
                .map(move |bits| Tile::new(bits.trailing_zeros() as i32 - 1, y))
        })
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut set = Self::EMPTY;
        for tile in tiles {
            set.insert(tile);
        }
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_holds_the_far_corners_and_forgets_what_is_removed() {
        let corners = [Tile::new(-1, -1), Tile::new(126, -1), Tile::new(126, 126)];
        let mut set = TileSet::from_iter(corners);
        assert_eq!(set.iter().collect::<Vec<_>>(), corners);
        assert!(!set.contains(Tile::new(127, -1)) && !set.contains(Tile::new(-2, -2)));
        assert!(corners.into_iter().all(|tile| set.remove(tile)));
        assert_eq!(set, TileSet::EMPTY);
    }
}
