//! The part of the maze that is still open in a round of royale. It shrinks along the corridors,
//! so from anywhere there is a way in.

use std::sync::Arc;

use super::places;
use crate::sim::{
    Rng, Ticks,
    digest::digest_fields,
    maze::{Maze, Tile, TileMap},
};

const STAGES: u32 = 8;
const FIRST_CLOSING: Ticks = Ticks::seconds(7);
const INTERVAL: Ticks = Ticks::seconds(3);
const WARNING: Ticks = Ticks::seconds(2);
/// In steps. A larger maze starts with its far parts closed.
const GREATEST_REACH: u32 = 480;

#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    /// The last tile to close.
    pub centre: Tile,
    /// Steps from the centre.
    depths: Arc<TileMap<u32>>,
    /// Every open tile is less deep than this at the start.
    reach: u32,
    age: Ticks,
}

// The exceptions follow from the centre.
digest_fields!(Zone { centre, age } except { depths, reach });

impl Zone {
    /// It closes on a junction near the ghosts' house, so that ghosts are soon back in play.
    pub fn new(maze: &Maze, rng: &mut Rng) -> Self {
        const NEAR: u32 = 160;
        let near = places::within(maze, &maze.distances_from(maze.house.porch), NEAR);
        let junctions: Vec<Tile> =
            near.iter().copied().filter(|&tile| maze.exits(tile).count() > 2).collect();
        let centre = rng.pick(if junctions.is_empty() { &near } else { &junctions });
        let depths = maze.distances_from(centre.centre());
        let open = places::within(maze, &depths, GREATEST_REACH);
        let reach = 1 + open.iter().map(|&tile| depths[tile]).max().unwrap_or_default();
        Self { centre, depths: Arc::new(depths), reach, age: Ticks::ZERO }
    }

    pub(super) fn tick(&mut self) {
        self.age += Ticks::ONE;
    }

    fn stage_at(age: Ticks) -> u32 {
        ((age + INTERVAL).since(FIRST_CLOSING).0 / INTERVAL.0).min(STAGES)
    }

    /// How many times it has shrunk.
    pub fn stage(&self) -> u32 {
        Self::stage_at(self.age)
    }

    /// The stage that it has given warning of, or else the one that it is at.
    pub fn next_stage(&self) -> u32 {
        Self::stage_at(self.age + WARNING)
    }

    /// From 1 down to 0.
    pub fn share_left(&self) -> f32 {
        1.0 - self.stage() as f32 / STAGES as f32
    }

    fn reach_at(&self, stage: u32) -> u32 {
        (self.reach * (STAGES - stage)).div_ceil(STAGES)
    }

    pub fn depth(&self, tile: Tile) -> u32 {
        self.depths[tile]
    }

    pub fn is_closed(&self, tile: Tile) -> bool {
        self.depth(tile) >= self.reach_at(self.stage())
    }

    /// Whether it is neither closed nor about to be.
    pub fn is_safe(&self, tile: Tile) -> bool {
        self.depth(tile) < self.reach_at(self.next_stage())
    }

    /// Tiles that are all about as far from the centre, or in a tiny maze any tiles.
    pub(super) fn starting_tiles(&self, maze: &Maze) -> Vec<Tile> {
        let mut tiles = places::within(maze, &self.depths, self.reach * 2 / 3);
        let is_outer = |tile: &Tile| self.depth(*tile) >= self.reach / 2;
        if tiles.iter().any(is_outer) {
            tiles.retain(is_outer);
        }
        tiles
    }

    /// Those that will stay open through the next closing.
    pub(super) fn lasting_tiles(&self, maze: &Maze) -> Vec<Tile> {
        let reach = self.reach_at((self.stage() + 1).min(STAGES));
        places::within(maze, &self.depths, reach.saturating_sub(1))
    }
}
