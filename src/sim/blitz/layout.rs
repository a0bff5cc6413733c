//! A wing's walls: some of the course's passages closed, with no dead end and nothing cut off.

use std::collections::VecDeque;

use super::course::{Course, Passage, Side};
use crate::sim::{
    Rng,
    maze::{Cell, Maze, Tile, TileSet},
};

/// Of a wing's passages, in hundredths.
const CLOSED_SHARE: usize = 26;
/// Keeps the largest maze quick to rebuild.
const MOST_TRIES: usize = 48;
/// A passage stays open unless a way round it is found among this many tiles.
const WIDEST_SEARCH: u32 = 160;

/// The tiles to wall up.
pub fn choose(course: &Course, side: Side, rng: &mut Rng) -> TileSet {
    let mut passages: Vec<&Passage> = course.passages(side).iter().collect();
    rng.shuffle(&mut passages);
    let mut wanted = passages.len() * CLOSED_SHARE / 100;
    let mut closed = TileSet::EMPTY;
    for passage in passages.into_iter().take(MOST_TRIES) {
        let more: TileSet = closed.iter().chain(passage.tiles.iter().copied()).collect();
        // The other wing may close any of its own, so it counts for no way round.
        let is_open = |tile| !more.contains(tile) && !course.wing(side.other()).contains(tile);
        let has_way_on = |&junction: &Tile| {
            neighbours(&course.maze, junction).filter(|&tile| !more.contains(tile)).count() > 1
        };
        if wanted > 0
            && passage.junctions.iter().all(has_way_on)
            && are_joined(&course.maze, passage.junctions, is_open)
        {
            (closed, wanted) = (more, wanted - 1);
        }
    }
    closed
}

/// The course with these tiles walled up.
pub fn build(course: &Course, closed: [&TileSet; 2]) -> Maze {
    let mut design = course.maze.design.clone();
    closed.into_iter().flat_map(TileSet::iter).for_each(|tile| design.grid.set(tile, Cell::Wall));
    Maze::new(design).expect("a layout cuts nothing off")
}

pub fn neighbours(maze: &Maze, tile: Tile) -> impl Iterator<Item = Tile> {
    maze.exits(tile).iter().map(move |exit| maze.through(tile, exit))
}

fn are_joined(maze: &Maze, [from, to]: [Tile; 2], is_open: impl Fn(Tile) -> bool) -> bool {
    let (mut seen, mut frontier) = (TileSet::from_iter([from]), VecDeque::from([from]));
    for _ in 0..WIDEST_SEARCH {
        let Some(tile) = frontier.pop_front() else { break };
        frontier.extend(neighbours(maze, tile).filter(|&next| is_open(next) && seen.insert(next)));
    }
    seen.contains(to)
}
