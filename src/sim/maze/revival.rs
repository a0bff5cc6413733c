//! Co-op's own rules: the players start apart, and one who is caught lies waiting for the other.

use serde::{Deserialize, Serialize};

use super::{Maze, MazeEvent, MazeGame, Phase, Player, Position, Tile, grid::STEPS_PER_TILE};
use crate::sim::{Direction, Ticks, digest::digest_as};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revival {
    /// How long a player can wait after a first fall. Each later fall in that life has `hurry`
    /// less, down to `shortest_wait`.
    pub first_wait: Ticks,
    pub hurry: Ticks,
    pub shortest_wait: Ticks,
    /// No ghost can catch a player for this long after a revival.
    pub shield: Ticks,
}

impl Revival {
    pub const USUAL: Self = Self {
        first_wait: Ticks::seconds(10),
        hurry: Ticks::seconds(2),
        shortest_wait: Ticks::seconds(4),
        shield: Ticks::seconds(2),
    };

    fn wait(self, earlier_falls: u32) -> Ticks {
        let lost = Ticks(self.hurry.0.saturating_mul(earlier_falls));
        self.first_wait.since(lost).max(self.shortest_wait)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Condition {
    #[default]
    Well,
    /// Waiting to be revived, for what is `left` of the whole `wait`.
    Down {
        left: Ticks,
        wait: Ticks,
    },
    Shielded {
        left: Ticks,
    },
}

digest_as!(Condition, |&condition| match condition {
    Self::Well => (0u32, [Ticks::ZERO; 2]),
    Self::Down { left, wait } => (1, [left, wait]),
    Self::Shielded { left } => (2, [left, Ticks::ZERO]),
});

/// Where a player who sets off this way begins.
pub fn starting_place(game: &MazeGame, facing: Direction) -> Position {
    match game.options.tuning.revival {
        Some(_) => beside_start(&game.maze, facing).centre(),
        None => game.maze.start,
    }
}

/// A ghost has caught this player. That costs a life, unless a partner is left to help.
pub fn catch(game: &mut MazeGame, seat: usize, report: &mut dyn FnMut(MazeEvent)) {
    let standing = game.players.iter().filter(|player| !player.is_down()).count();
    let player = &mut game.players[seat];
    let wait = game.options.tuning.revival.map(|revival| revival.wait(player.falls));
    let Some(wait) = wait.filter(|wait| standing > 1 && !wait.is_zero()) else {
        return lose_life(game, seat, report);
    };
    player.condition = Condition::Down { left: wait, wait };
    player.falls += 1;
    // From the centre, any exit can be taken on getting up.
    (player.pacman.position, player.pacman.direct) = (player.tile.centre(), None);
    report(MazeEvent::Downed { seat });
}

fn lose_life(game: &mut MazeGame, seat: usize, report: &mut dyn FnMut(MazeEvent)) {
    game.enter(Phase::Dying(seat));
    report(MazeEvent::Caught);
}

/// One tick of waiting, reviving and shielding.
pub fn tend_players(game: &mut MazeGame, report: &mut dyn FnMut(MazeEvent)) {
    let Some(revival) = game.options.tuning.revival else { return };
    for seat in 0..game.players.len() {
        if game.phase != Phase::Playing {
            return;
        }
        let player = game.players[seat];
        match player.condition {
            // A player may start on food, which is otherwise eaten only on arriving.
            Condition::Well if game.food.contains(player.tile) => game.eat(seat, report),
            Condition::Well => {}
            Condition::Down { .. } if has_help(game, &player) => {
                game.players[seat].condition = Condition::Shielded { left: revival.shield };
                report(MazeEvent::Revived { seat });
            }
            Condition::Down { left: Ticks::ZERO, .. } => lose_life(game, seat, report),
            Condition::Down { left, wait } => {
                let left = left.since(Ticks::ONE);
                game.players[seat].condition = Condition::Down { left, wait };
            }
            Condition::Shielded { left: Ticks::ZERO } => {
                game.players[seat].condition = Condition::Well
            }
            Condition::Shielded { left } => {
                let left = left.since(Ticks::ONE);
                game.players[seat].condition = Condition::Shielded { left };
            }
        }
    }
}

/// Whether a partner is on this player's tile, or one step from it.
fn has_help(game: &MazeGame, fallen: &Player) -> bool {
    let is_beside = |tile: Tile| {
        game.maze.exits(tile).iter().any(|way| game.maze.through(tile, way) == fallen.tile)
    };
    let mut helpers = game.players.iter().filter(|player| !player.is_down());
    helpers.any(|helper| helper.tile == fallen.tile || is_beside(helper.tile))
}

/// A copy in which any new catch costs a life, for planning to avoid them all.
pub fn without_second_chances(game: &MazeGame) -> MazeGame {
    let mut game = game.clone();
    if let Some(revival) = &mut game.options.tuning.revival {
        (revival.first_wait, revival.shortest_wait) = (Ticks::ZERO, Ticks::ZERO);
    }
    game
}

/// Of the tiles on or next to the start, the furthest west or east.
fn beside_start(maze: &Maze, side: Direction) -> Tile {
    let distances = maze.distances_from(maze.start);
    let near = maze.grid().tiles().filter(|&tile| distances[tile] <= STEPS_PER_TILE as u32);
    let furthest = near.max_by_key(|tile| (tile.0 * side.unit().x).to_array());
    furthest.unwrap_or(maze.start.tile())
}
