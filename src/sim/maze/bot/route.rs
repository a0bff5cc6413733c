//! Shortest paths, and where a player would go if there were no danger.

use std::collections::VecDeque;

use crate::sim::{
    Direction, Directions, Ticks,
    maze::{Maze, MazeGame, Player, Tile, TileSet, ground::conveyor},
};

/// A frightened ghost or a bonus is worth going this many tiles for.
const PRIZE_RANGE: u16 = 14;
const ANY_RANGE: u16 = u16::MAX;
/// With less fright left than this, ghosts are no prize.
const SHORTEST_FEAST: Ticks = Ticks(40);

/// A tile that a search has reached.
#[derive(Clone, Copy)]
struct Visit {
    tile: Tile,
    /// The step that led here from the start; none if a partner got here first.
    first_step: Option<Direction>,
    distance: u16,
    /// It was entered against a conveyor, and so counts as two tiles.
    is_slow: bool,
}

impl Visit {
    fn first(maze: &Maze, from: Tile, way: Direction) -> Self {
        let tile = maze.through(from, way);
        let is_slow = conveyor::at(maze, tile) == Some(way.opposite());
        Self { tile, first_step: Some(way), distance: 1, is_slow }
    }
}

/// The way to a partner who is down, or else to a prize that is close, or else to the nearest food.
/// What a partner can reach sooner is left to it, as long as there is anything else.
pub fn greedy(game: &MazeGame, seat: usize) -> Direction {
    let (maze, player) = (&game.maze, &game.players()[seat]);
    let fallen = game.players().iter().find(|player| player.is_down());
    let rescue = fallen.and_then(|fallen| {
        first_step(maze, player.tile, ways(maze, player), |tile| tile == fallen.tile)
    });
    if let Some(way) = rescue {
        return way;
    }
    let is_feast = game.modes.fright_left > SHORTEST_FEAST;
    let is_prize = |tile: Tile| {
        game.bonus().is_some_and(|at| at.tile() == tile)
            || is_feast && game.ghosts.iter().any(|ghost| ghost.is_frightened && ghost.tile == tile)
    };
    let is_food = |tile| game.food.contains(tile);
    let to_prize = (is_feast || game.bonus().is_some())
        .then(|| search(maze, player.tile, openings(game, seat), PRIZE_RANGE, is_prize));
    let to_own_food = || search(maze, player.tile, openings(game, seat), ANY_RANGE, is_food);
    let to_any_food = || first_step(maze, player.tile, ways(maze, player), is_food);
    to_prize
        .flatten()
        .or_else(to_own_food)
        .or_else(to_any_food)
        .unwrap_or(player.pacman.prev_direct)
}

/// Which of `ways` begins a shortest path to a goal. The earlier wins a tie.
pub fn first_step(
    maze: &Maze,
    from: Tile,
    ways: impl Iterator<Item = Direction>,
    is_goal: impl Fn(Tile) -> bool,
) -> Option<Direction> {
    let visit = |way| Visit::first(maze, from, way);
    search(maze, from, ways.map(visit).collect(), ANY_RANGE, is_goal)
}

/// A player's exits, with turning back last.
fn ways(maze: &Maze, player: &Player) -> impl Iterator<Item = Direction> {
    let (exits, back) = (maze.exits(player.tile), player.pacman.prev_direct.opposite());
    let backwards = Directions::NONE.with(back).iter().filter(move |&way| exits.contains(way));
    exits.without(back).iter().chain(backwards)
}

/// Every player's first steps, as `seat` sees them. The players take turns to pick an exit that is
/// still free, so that those who share a tile part.
fn openings(game: &MazeGame, seat: usize) -> VecDeque<Visit> {
    let mut visits = VecDeque::<Visit>::new();
    for _ in Direction::ALL {
        for (picker, player) in game.players().iter().enumerate() {
            let free = ways(&game.maze, player)
                .map(|way| Visit::first(&game.maze, player.tile, way))
                .find(|free| visits.iter().all(|visit| visit.tile != free.tile));
            visits.extend(free.map(|free| Visit {
                first_step: free.first_step.filter(|_| picker == seat),
                ..free
            }));
        }
    }
    visits
}

/// Searches breadth first for a goal within `range` that no partner reaches first.
fn search(
    maze: &Maze,
    from: Tile,
    mut frontier: VecDeque<Visit>,
    range: u16,
    is_goal: impl Fn(Tile) -> bool,
) -> Option<Direction> {
    let mut seen: TileSet = frontier.iter().map(|visit| visit.tile).chain([from]).collect();
    while let Some(visit) = frontier.pop_front() {
        if visit.first_step.is_some() && is_goal(visit.tile) {
            return visit.first_step;
        }
        let distance = visit.distance + 1;
        if visit.is_slow {
            frontier.push_back(Visit { distance, is_slow: false, ..visit });
        } else if visit.distance < range {
            for exit in maze.exits(visit.tile).iter() {
                let next = Visit::first(maze, visit.tile, exit);
                if seen.insert(next.tile) {
                    frontier.push_back(Visit { first_step: visit.first_step, distance, ..next });
                }
            }
        }
    }
    None
}
