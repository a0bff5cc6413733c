//! What lies in a wing: a trail of dots, sleepers beside it and away from it, and an energizer.

use std::sync::Arc;

use super::layout::neighbours;
use crate::sim::{
    Direction, Directions, Rng, Ticks,
    digest::digest_fields,
    maze::{Maze, Position, Tile, TileSet},
};

/// A trail is the best of this many random walks.
const WALKS: usize = 160;
const STRAIGHT_ON: f64 = 0.62;
const FIRST_TRAIL: usize = 34;
const LONGEST_TRAIL: usize = 58;
const SLEEPERS_BY_THE_TRAIL: usize = 2;
/// How far down a side turning they lie: within earshot of the trail, and out of its way.
const BESIDE: i32 = 15;
const SLEEPERS_IN_A_ROW: usize = 9;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wing {
    /// How many times it has been rebuilt.
    pub round: u32,
    pub built_at: Ticks,
    /// From end to end, eaten or not.
    pub trail: Arc<[Tile]>,
    pub dots: TileSet,
    pub sleepers: Vec<Position>,
    pub energizer: Option<Tile>,
    /// It rebuilds the other wing.
    pub prize: Option<Tile>,
    pub(super) closed: TileSet,
}

digest_fields!(Wing { round, built_at, dots, sleepers, energizer, prize, closed } except { trail });

impl Wing {
    /// Lays it afresh in those tiles of `area` that the maze leaves open.
    pub(super) fn furnish(&mut self, maze: &Maze, area: &TileSet, is_charged: bool, rng: &mut Rng) {
        let open: TileSet = area.iter().filter(|&tile| maze.grid().is_corridor(tile)).collect();
        let length = (FIRST_TRAIL + 2 * self.round as usize).min(LONGEST_TRAIL);
        let length = length.min(open.count() as usize * 2 / 5 + 1);
        self.trail = trail(maze, &open, length, rng).into();
        self.dots = self.trail.iter().copied().collect();
        self.prize = self.prize.and(self.trail.first().copied());

        let is_aside = |&tile: &Tile| {
            !neighbours(maze, tile).chain([tile]).any(|near| self.dots.contains(near))
        };
        let mut aside: TileSet = open.iter().filter(is_aside).collect();
        self.sleepers = beside(maze, &self.trail, &self.dots, rng);
        for sleeper in &self.sleepers {
            aside.remove(sleeper.tile());
            neighbours(maze, sleeper.tile()).for_each(|tile| _ = aside.remove(tile));
        }
        let row = row(maze, &aside, rng);
        row.iter().for_each(|&tile| _ = aside.remove(tile));
        self.sleepers.extend(row.into_iter().map(Tile::centre));
        let places: Vec<Tile> = aside.iter().collect();
        self.energizer = (is_charged && !places.is_empty()).then(|| rng.pick(&places));
    }

    /// The first and the last dot that are left.
    pub fn ends(&self) -> Option<[Tile; 2]> {
        let left = self.trail.iter().copied().filter(|&tile| self.dots.contains(tile));
        Some([left.clone().next()?, left.clone().next_back()?])
    }
}

/// It runs between the hub and the seam, so that the way on from its end is the next one's start.
fn trail(maze: &Maze, open: &TileSet, length: usize, rng: &mut Rng) -> Vec<Tile> {
    let leads_out = |tile: Tile, is_tunnel: bool| {
        maze.exits(tile).iter().any(|exit| {
            !open.contains(maze.through(tile, exit))
                && maze.far_end(tile, exit).is_some() == is_tunnel
        })
    };
    let [hub, seam] = [false, true]
        .map(|is_tunnel| Vec::from_iter(open.iter().filter(|&t| leads_out(t, is_tunnel))));
    // Now and then it comes back to where it began, and so turns the player round.
    let [starts, ends] = match rng.below(8) {
        _ if hub.is_empty() || seam.is_empty() => [(); 2].map(|()| [&hub[..], &seam].concat()),
        0 => [hub.clone(), hub],
        1 => [seam.clone(), seam],
        _ => [hub, seam],
    };
    let ends: TileSet = ends.into_iter().collect();
    let is_long_enough = |walk: &[Tile]| walk.len() * 4 >= length * 3;
    let is_done = |walk: &[Tile]| {
        let has_arrived = walk.last().is_some_and(|&tile| ends.contains(tile));
        has_arrived && is_long_enough(walk)
    };
    let faults = |walk: &Vec<Tile>| {
        let turns = walk.windows(3).filter(|three| three[1].0 * 2 != three[0].0 + three[2].0);
        walk.len().abs_diff(length) + 3 * turns.count() + if is_done(walk) { 0 } else { 4 * length }
    };
    let walks = (0..WALKS).map(|_| {
        let start = rng.pick(&starts);
        walk(maze, open, start, rng, |walk| is_done(walk) || walk.len() >= 2 * length)
    });
    walks.min_by_key(faults).unwrap_or_default()
}

/// A row of sleepers, which it takes a detour to wake.
fn row(maze: &Maze, aside: &TileSet, rng: &mut Rng) -> Vec<Tile> {
    const TRIES: usize = 16;
    let starts: Vec<Tile> = aside.iter().collect();
    let walks = (0..TRIES.min(starts.len())).map(|_| {
        let start = rng.pick(&starts);
        walk(maze, aside, start, rng, |walk| walk.len() >= SLEEPERS_IN_A_ROW)
    });
    walks.max_by_key(Vec::len).unwrap_or_default()
}

/// A random walk that never crosses itself, until it is done or stuck.
fn walk(
    maze: &Maze,
    open: &TileSet,
    start: Tile,
    rng: &mut Rng,
    is_done: impl Fn(&[Tile]) -> bool,
) -> Vec<Tile> {
    let (mut tiles, mut free) = (vec![start], open.clone());
    let (mut tile, mut heading) = (start, None);
    while free.remove(tile) && !is_done(&tiles) {
        let is_free = |&way: &Direction| free.contains(maze.through(tile, way));
        let ways: Directions = maze.exits(tile).iter().filter(is_free).collect();
        let straight = heading.filter(|&way| ways.contains(way) && rng.chance(STRAIGHT_ON));
        heading = straight.or_else(|| ways.iter().nth(rng.below(ways.count())));
        let Some(way) = heading else { break };
        tile = maze.through(tile, way);
        tiles.push(tile);
    }
    tiles
}

/// Sleepers in the trail's side turnings, spread along it.
fn beside(maze: &Maze, trail: &[Tile], dots: &TileSet, rng: &mut Rng) -> Vec<Position> {
    let is_turning = |tile: Tile, way: Direction| {
        let (first, second) = (tile.next(way), tile.next(way).next(way));
        [first, second].iter().all(|&tile| maze.grid().is_corridor(tile) && !dots.contains(tile))
    };
    let mut sleepers = Vec::new();
    for stretch in trail.chunks(trail.len().div_ceil(SLEEPERS_BY_THE_TRAIL)) {
        let turnings = stretch.iter().flat_map(|&tile| Direction::ALL.map(|way| (tile, way)));
        let beds: Vec<Position> = turnings
            .filter(|&(tile, way)| is_turning(tile, way))
            .map(|(tile, way)| tile.centre().stepped(way, BESIDE))
            .filter(|bed| !sleepers.contains(bed))
            .collect();
        sleepers.extend((!beds.is_empty()).then(|| rng.pick(&beds)));
    }
    sleepers
}
