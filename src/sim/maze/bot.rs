//! A bot that plays through the same input as a person.
//!
//! The rules are deterministic, so it can see its future on clones of the game. It keeps a plan a
//! few seconds long that heads for the nearest food. When the plan ends in a ghost, it tries random
//! detours from earlier points and keeps the first that lives longer. Thought is rationed by the
//! tick, so it is deterministic too and never holds up a frame.

use std::collections::VecDeque;

use super::{Maze, MazeGame, Phase, Tile, TileSet};
use crate::sim::{Direction, Directions, Input, Rng, Seed, Ticks};

const HORIZON: Ticks = Ticks::seconds(8);
/// A detour is followed this far past the death that it avoids.
const PROOF: Ticks = Ticks::seconds(2);
/// Ticks simulated for each tick played, at ease and with death near.
const CALM_BUDGET: u32 = 150;
const URGENT_BUDGET: u32 = 5000;
const URGENT_WITHIN: Ticks = Ticks::seconds(4);
/// A frightened ghost or a bonus is worth going this many tiles for.
const PRIZE_RANGE: u16 = 14;
/// A leg that reaches no new tile in this time is over anyway.
const LONGEST_LEG: u32 = 30;

/// One press, and the game in which it is made. A leg lasts until the next tile.
#[derive(Clone)]
struct Leg {
    from: MazeGame,
    press: Direction,
}

#[derive(Clone)]
pub struct Bot {
    plan: VecDeque<Leg>,
    /// The game when the plan runs out.
    end: Option<MazeGame>,
    failed_detours: usize,
    spent: u32,
    rng: Rng,
}

impl Bot {
    pub fn new(seed: Seed) -> Self {
        Self { plan: VecDeque::new(), end: None, failed_detours: 0, spent: 0, rng: Rng::new(seed) }
    }

    /// Call it before every tick of the game.
    pub fn input(&mut self, game: &MazeGame) -> Input {
        let mut end =
            self.end.take().filter(|end| end.tick > game.tick).unwrap_or_else(|| game.clone());
        self.spent = 0;
        while self.think(&mut end, game.tick) {}
        self.end = Some(end);
        let due = self.plan.pop_front_if(|leg| leg.from.tick == game.tick);
        due.map_or(Input::NONE, |leg| Input::pressing(leg.press))
    }

    /// Improves the plan a little, and says whether to go on.
    fn think(&mut self, end: &mut MazeGame, now: Ticks) -> bool {
        let ahead = end.tick.since(now);
        match end.phase {
            Phase::Ready => self.play(end, Input::NONE),
            Phase::Playing if ahead < HORIZON => {
                let press = greedy(end);
                let leg = self.walk(end, press);
                self.plan.push_back(leg);
            }
            Phase::Dying(_) if !self.plan.is_empty() => self.try_detour(end),
            _ => return false,
        }
        self.spent < if ahead < URGENT_WITHIN { URGENT_BUDGET } else { CALM_BUDGET }
    }

    fn try_detour(&mut self, end: &mut MazeGame) {
        let reach = (4 + self.failed_detours / 2).min(self.plan.len());
        let fork = self.plan.len() - 1 - self.rng.below(reach);
        let mut game = self.plan[fork].from.clone();
        let mut avoided = self.plan[fork].press;
        let wandering = 1 + self.rng.below(8 + self.failed_detours.min(24));
        let mut detour = Vec::new();
        while game.phase == Phase::Playing && game.tick < end.tick + PROOF {
            let press =
                if detour.len() < wandering { self.wander(&game, avoided) } else { greedy(&game) };
            avoided = press.opposite();
            detour.push(self.walk(&mut game, press));
        }
        let is_caught = matches!(game.phase, Phase::Dying(_));
        self.failed_detours = if is_caught { self.failed_detours + 1 } else { 0 };
        if !is_caught || game.tick > end.tick {
            self.plan.truncate(fork);
            self.plan.extend(detour);
            *end = game;
        }
    }

    fn wander(&mut self, game: &MazeGame, avoided: Direction) -> Direction {
        let ways = game.maze.exits(game.players()[0].tile).without(avoided);
        ways.iter().nth(self.rng.below(ways.count())).unwrap_or(avoided)
    }

    fn walk(&mut self, game: &mut MazeGame, press: Direction) -> Leg {
        let (leg, tile) = (Leg { from: game.clone(), press }, game.players()[0].tile);
        self.play(game, Input::pressing(press));
        for _ in 0..LONGEST_LEG {
            if game.phase == Phase::Playing && game.players()[0].tile == tile {
                self.play(game, Input::NONE);
            }
        }
        while matches!(game.phase, Phase::Eating(_)) {
            self.play(game, Input::NONE);
        }
        leg
    }

    fn play(&mut self, game: &mut MazeGame, input: Input) {
        self.spent += 1;
        game.step(&[input], &mut |_| ());
    }
}

/// The way to the nearest prize if one is close, and otherwise to the nearest food.
fn greedy(game: &MazeGame) -> Direction {
    let player = &game.players()[0];
    let (maze, facing) = (&game.maze, player.pacman.prev_direct);
    let is_feast = game.modes.fright_left > Ticks(40);
    let is_prize = |tile: Tile| {
        game.bonus().is_some_and(|at| at.tile() == tile)
            || is_feast && game.ghosts.iter().any(|ghost| ghost.is_frightened && ghost.tile == tile)
    };
    let to_prize = (is_feast || game.bonus().is_some())
        .then(|| first_step(maze, player.tile, facing, PRIZE_RANGE, is_prize));
    let to_food =
        || first_step(maze, player.tile, facing, u16::MAX, |tile| game.food.contains(tile));
    to_prize.flatten().or_else(to_food).unwrap_or(facing)
}

/// The first step of a shortest path to a goal within `range`. Turning back comes last in a tie.
fn first_step(
    maze: &Maze,
    from: Tile,
    facing: Direction,
    range: u16,
    is_goal: impl Fn(Tile) -> bool,
) -> Option<Direction> {
    let (exits, back) = (maze.exits(from), facing.opposite());
    let ordered = exits
        .without(back)
        .iter()
        .chain(Directions::NONE.with(back).iter().filter(|&way| exits.contains(way)));
    let mut frontier: VecDeque<_> = ordered.map(|way| (maze.through(from, way), way, 1)).collect();
    let mut seen = TileSet::from_iter([from]);
    while let Some((tile, way, distance)) = frontier.pop_front() {
        if is_goal(tile) {
            return Some(way);
        }
        if distance < range && seen.insert(tile) {
            let onward = maze.exits(tile).iter().map(|exit| maze.through(tile, exit));
            frontier.extend(
                onward.filter(|&next| !seen.contains(next)).map(|next| (next, way, distance + 1)),
            );
        }
    }
    None
}
