//! What lies down each way from a bot's tile, as far as it can get there before any threat.

use std::{collections::VecDeque, sync::Arc};

use crate::sim::{
    Direction,
    maze::{Tile, TileMap, TileSet},
    maze_contest::{MazeContest, Role},
};

/// In steps: how much sooner than a threat it wants to reach a tile.
const MARGIN: u32 = 12;
/// A way that is safe for this many steps is no trap.
const AMPLE_ROOM: u32 = 100;
/// Once it has a goal, it looks no further than this.
const HORIZON: u32 = 300;
/// Turning back counts as this many steps more, so that it does not dither.
const TURNING_BACK: u32 = 15;
/// What each goal is worth.
const DOT: f64 = 1.0;
const ENERGIZER: f64 = 25.0;
const PREY: f64 = 30.0;
const SAFETY: f64 = 200.0;

#[derive(Clone, Copy, Default)]
struct Prospect {
    /// The steps to the furthest tile.
    room: u32,
    /// Of the best goal, for the steps that it takes.
    worth: f64,
}

pub struct Survey<'a> {
    pub game: &'a MazeContest,
    pub seat: usize,
    /// The steps from each threat.
    pub threats: &'a [Arc<TileMap<u32>>],
}

impl Survey<'_> {
    /// None if no way is better than running on.
    pub fn best_way(&self) -> Option<Direction> {
        let start = self.game.players[self.seat].tile;
        // It goes round those that it cannot beat, which also has ghosts come from two sides.
        let mut prospects = self.prospects(self.equals());
        if self.threats.is_empty() && prospects.iter().all(|prospect| prospect.worth == 0.0) {
            prospects = self.prospects(TileSet::EMPTY);
        }
        let wanted_room = if self.threats.is_empty() { 0 } else { AMPLE_ROOM };
        let merit = |way: Direction| {
            let Prospect { room, worth } = prospects[way as usize];
            f64::from(room.min(wanted_room)) + worth / (1.0 + worth)
        };
        let best =
            self.game.maze.exits(start).iter().max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
        best.filter(|&way| merit(way) > 0.0)
    }

    /// Where those are whom it neither beats nor is beaten by.
    fn equals(&self) -> TileSet {
        let (game, own) = (self.game, &self.game.contenders[self.seat]);
        let others = game.contenders.iter().zip(&game.players);
        others
            .filter(|(theirs, _)| theirs.is_in_maze() && !theirs.beats(own) && !own.beats(theirs))
            .map(|(_, player)| player.tile)
            .collect()
    }

    /// By direction. No way leads through a tile that has been `seen`.
    fn prospects(&self, mut seen: TileSet) -> [Prospect; 4] {
        let (maze, player) = (&self.game.maze, &self.game.players[self.seat]);
        let mut prospects = [Prospect::default(); 4];
        seen.insert(player.tile);
        let first_steps = maze.exits(player.tile).iter().map(|way| (player.tile, way, way, 0));
        let mut frontier: VecDeque<_> = first_steps.collect();
        while let Some((from, way, first_way, steps)) = frontier.pop_front() {
            let (tile, length) = maze.hop(from, way);
            let steps = steps + length;
            if steps > HORIZON && prospects.iter().any(|prospect: &Prospect| prospect.worth > 0.0) {
                break;
            }
            if !self.can_enter(from, tile, steps) || !seen.insert(tile) {
                continue;
            }
            let is_back = first_way == player.pacman.prev_direct.opposite();
            let cost = steps + 10 + if is_back { TURNING_BACK } else { 0 };
            let Prospect { room, worth } = &mut prospects[first_way as usize];
            *room = (*room).max(if self.is_refuge(tile) { AMPLE_ROOM } else { steps });
            *worth = worth.max(self.worth(tile) / f64::from(cost));
            frontier.extend(maze.exits(tile).iter().map(|way| (tile, way, first_way, steps)));
        }
        prospects
    }

    fn can_enter(&self, from: Tile, tile: Tile, steps: u32) -> bool {
        let is_runner = self.game.contenders[self.seat].role == Role::Runner;
        let zone = self.game.zone.as_ref().filter(|_| is_runner);
        self.threats.iter().all(|threat| steps + MARGIN < threat[tile])
            && zone.is_none_or(|zone| zone.is_safe(tile) || zone.depth(tile) < zone.depth(from))
    }

    fn is_refuge(&self, tile: Tile) -> bool {
        self.game.contenders[self.seat].role == Role::Runner && self.game.energizers.contains(tile)
    }

    fn worth(&self, tile: Tile) -> f64 {
        let (game, own) = (self.game, &self.game.contenders[self.seat]);
        let mut others = game.contenders.iter().zip(&game.players);
        let has_prey = others.any(|(theirs, player)| {
            player.tile == tile && theirs.is_in_maze() && own.beats(theirs)
        });
        let is_safe = |tile| game.zone.as_ref().is_none_or(|zone| zone.is_safe(tile));
        match own.role {
            Role::Runner if !is_safe(game.players[self.seat].tile) && is_safe(tile) => SAFETY,
            _ if has_prey => PREY,
            Role::Runner if game.energizers.contains(tile) => self.energizer_worth(),
            Role::Runner if game.dots.contains(tile) => DOT,
            _ => 0.0,
        }
    }

    /// In versus it is saved until a ghost is near.
    fn energizer_worth(&self) -> f64 {
        if self.game.zone.is_some() || !self.threats.is_empty() { ENERGIZER } else { DOT / 4.0 }
    }
}
