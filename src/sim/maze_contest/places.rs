//! Places in the maze: how near two are, and how to keep several apart.

use crate::sim::{
    Direction, Rng,
    maze::{Cell, Maze, Position, Tile, TileMap, TileSet},
};

/// In steps, through a tunnel if either is in its mouth.
pub fn gap(maze: &Maze, one: Position, other: Position) -> i32 {
    let direct = |from: Position, to: Position| (from.0 - to.0).abs().element_sum();
    let mut least = direct(one, other);
    for (from, to) in [(one, other), (other, one)] {
        for far_end in Direction::ALL.into_iter().filter_map(|way| maze.far_end(from.tile(), way)) {
            least = least.min(direct(from, from.tile().centre()) + direct(far_end.centre(), to));
        }
    }
    least
}

pub fn food(maze: &Maze, cell: Cell) -> TileSet {
    maze.grid().tiles_of(cell).collect()
}

/// The tiles whose distance is no more than `most`.
pub fn within(maze: &Maze, distances: &TileMap<u32>, most: u32) -> Vec<Tile> {
    maze.grid().tiles().filter(|&tile| distances[tile] <= most).collect()
}

/// Of a few tiles drawn from `choices`, the one that is furthest from all of `taken`.
pub fn apart(maze: &Maze, choices: &[Tile], taken: &[Position], rng: &mut Rng) -> Tile {
    const DRAWS: usize = 8;
    let room = |tile: &Tile| taken.iter().map(|&at| gap(maze, tile.centre(), at)).min();
    (0..DRAWS).map(|_| rng.pick(choices)).max_by_key(room).expect("there is a draw")
}
