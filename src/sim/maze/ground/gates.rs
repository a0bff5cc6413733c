//! Gates. Each stands at a junction and bars the tile on one of its sides to ghosts: the side
//! by which a player last left it.

use crc32fast::Hasher;

use crate::sim::{
    Direction, Ticks,
    digest::Digest,
    maze::{Cell, Grid, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    pub tile: Tile,
    pub barred: Direction,
    /// The side that it last swung from, and when. Only drawing needs it.
    pub swung: Option<(Direction, Ticks)>,
}

/// In reading order.
#[derive(Clone, Debug, PartialEq)]
pub struct Gates(Vec<Gate>);

/// With no length before them, so that a maze without gates adds nothing to a checksum.
impl Digest for Gates {
    fn digest(&self, hasher: &mut Hasher) {
        self.0.iter().for_each(|gate| gate.barred.digest(hasher));
    }
}

impl Gates {
    /// As a level begins, each bars its north side, or else its south, so a mirrored maze stays so.
    pub fn new(grid: &Grid) -> Self {
        let gate = |tile: Tile| {
            let is_north_open = grid.is_corridor(tile.next(Direction::North));
            let barred = if is_north_open { Direction::North } else { Direction::South };
            Gate { tile, barred, swung: None }
        };
        Self(grid.tiles_of(Cell::Gate).map(gate).collect())
    }

    pub fn all(&self) -> &[Gate] {
        &self.0
    }

    /// Whether a gate stands across the next tile this way.
    pub fn bars(&self, tile: Tile, way: Direction) -> bool {
        let barred = |tile| self.index_of(tile).map(|index| self.0[index].barred);
        barred(tile) == Some(way) || barred(tile.next(way).next(way)) == Some(way.opposite())
    }

    /// Swings the gate on `tile` across one of its sides, and returns it as it then is.
    pub fn swing(&mut self, tile: Tile, side: Direction, now: Ticks) -> Option<Gate> {
        let index = self.index_of(tile)?;
        let gate = &mut self.0[index];
        (gate.swung, gate.barred) = (Some((gate.barred, now)), side);
        Some(*gate)
    }

    fn index_of(&self, tile: Tile) -> Option<usize> {
        let reading_order = |tile: Tile| (tile.0.y, tile.0.x);
        self.0.binary_search_by_key(&reading_order(tile), |gate| reading_order(gate.tile)).ok()
    }
}
