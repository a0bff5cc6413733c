//! Any maze as a course: its two wings, and the passages in each that a layout may wall up.

use std::{iter::successors, sync::Arc};

use crate::sim::{
    Direction,
    maze::{Maze, Tile, TileSet, layout::touched_tiles},
};

/// Of the maze's corridors, in hundredths. The hub between the wings never changes.
const WING_SHARE: usize = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// A corridor with no turning off, from one junction to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub junctions: [Tile; 2],
    pub tiles: Vec<Tile>,
}

#[derive(Debug, PartialEq)]
pub struct Course {
    /// With every passage open.
    pub maze: Arc<Maze>,
    wings: [TileSet; 2],
    passages: [Vec<Passage>; 2],
}

impl Course {
    pub fn new(level: &Maze) -> Self {
        let maze = Arc::new(level.levelled());
        let distances = maze.distances_from(maze.start);
        let mut tiles: Vec<Tile> =
            maze.grid().tiles().filter(|&tile| distances[tile] != Maze::UNREACHABLE).collect();
        tiles.sort_by_key(|tile| tile.0.x);
        let left = first_columns(&tiles);
        tiles.reverse();
        let wings = [left, first_columns(&tiles)];
        let passages = wings.each_ref().map(|wing| passages(&maze, wing));
        Self { maze, wings, passages }
    }

    pub fn wing(&self, side: Side) -> &TileSet {
        &self.wings[side as usize]
    }

    pub fn passages(&self, side: Side) -> &[Passage] {
        &self.passages[side as usize]
    }
}

/// A wing's share of these tiles, in whole columns unless there are too few.
fn first_columns(tiles: &[Tile]) -> TileSet {
    let (share, rest) = tiles.split_at((tiles.len() * WING_SHARE / 100).max(1));
    let cut = rest.first().map(|tile| tile.0.x).filter(|&column| column != share[0].0.x);
    share.iter().copied().filter(|tile| Some(tile.0.x) != cut).collect()
}

fn passages(maze: &Maze, wing: &TileSet) -> Vec<Passage> {
    let places = [maze.start, maze.house.porch].into_iter().chain(maze.bonus_place);
    // Without these it would no longer be a maze.
    let needed: TileSet = places.flat_map(touched_tiles).chain(maze.food.iter().take(1)).collect();
    let is_plain = |tile| maze.exits(tile).count() == 2 && maze.corridors(tile).count() == 2;
    let is_junction = |tile| wing.contains(tile) && maze.exits(tile).count() > 2;

    let passage = |start: Tile, way: Direction| {
        let onward = |&(tile, way): &(Tile, Direction)| {
            let way = maze.corridors(tile).without(way.opposite()).first()?;
            is_plain(tile).then_some((tile.next(way), way))
        };
        let mut tiles: Vec<Tile> =
            successors(Some((start.next(way), way)), onward).map(|(tile, _)| tile).collect();
        let end = tiles.pop()?;
        // Each is found from both of its ends, and kept from one.
        let is_kept = start.0.to_array() < end.0.to_array() && is_junction(end);
        let can_close = tiles.iter().all(|&tile| wing.contains(tile) && !needed.contains(tile));
        (is_kept && can_close && !tiles.is_empty())
            .then_some(Passage { junctions: [start, end], tiles })
    };
    let junctions = wing.iter().filter(|&tile| is_junction(tile));
    let ways = junctions.flat_map(|tile| maze.corridors(tile).iter().map(move |way| (tile, way)));
    ways.filter_map(|(tile, way)| passage(tile, way)).collect()
}
