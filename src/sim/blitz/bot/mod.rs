//! Bots for Blitz. They dodge alike, and differ only in what they go for.

mod route;
mod safety;

use self::{route::Routes, safety::HORIZON};
use super::{Blitz, Phase, Train, Wing, play::gap};
use crate::sim::{
    Button, Direction, Input, Ticks,
    maze::{Position, Tile, TileSet},
};

/// A train as long as this is worth an energizer.
const RIPE_TRAIN: usize = Train::LONGEST - 1;
/// Any train is, when the time left is this short.
const LAST_CALL: Ticks = Ticks::seconds(9);
/// In tiles.
const LONGEST_DETOUR: u32 = 50;
/// In steps. With no way out and a ghost as near as this, it is time for a blast.
const CORNERED: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strategy {
    /// Whatever can be eaten and is nearest.
    NearestDot,
    /// Each trail from end to end, a detour for each row of sleepers, and energizers only for a long train.
    Planned,
}

#[derive(Clone)]
pub struct Bot {
    strategy: Strategy,
    /// The tile on which it last chose its way.
    chose_on: Option<Tile>,
    is_trapped: bool,
}

impl Bot {
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, chose_on: None, is_trapped: false }
    }

    pub fn input(&mut self, game: &Blitz) -> Input {
        let (player, mut input) = (game.player, Input::NONE);
        if game.phase != Phase::Running {
            return input;
        }
        if self.chose_on.replace(player.tile) != Some(player.tile) || player.pacman.direct.is_none()
        {
            input = self.choose_turn(game).map_or(input, Input::pressing);
        }
        let is_close = |at| gap(at, player.pacman.position) <= CORNERED;
        match self.is_trapped && game.dangers().any(is_close) {
            true => input.with_button(Button::Action),
            false => input,
        }
    }

    /// The best turn that is safe, or else the one that is safe for longest.
    fn choose_turn(&mut self, game: &Blitz) -> Option<Direction> {
        let mut turns: Vec<Direction> = game.maze.exits(game.player.tile).iter().collect();
        turns.sort_by_key(|&turn| turn != game.player.pacman.prev_direct);
        let mut tried = Vec::new();
        while let Some(&first) = turns.first() {
            let turn = self.best_of(game, &turns).unwrap_or(first);
            let room = safety::room(game, turn, HORIZON);
            self.is_trapped = room < HORIZON;
            if !self.is_trapped {
                return Some(turn);
            }
            turns.retain(|&other| other != turn);
            tried.push((room, turn));
        }
        tried.into_iter().max_by_key(|&(room, _)| room).map(|(_, turn)| turn)
    }

    fn best_of(&self, game: &Blitz, turns: &[Direction]) -> Option<Direction> {
        let is_saving = self.strategy == Strategy::Planned && !wants_energizer(game);
        let routes = Routes::new(game, turns, &energizers(game).filter(|_| is_saving).collect());
        let goal = match self.strategy {
            Strategy::NearestDot => nearest_food(game, &routes),
            Strategy::Planned => planned_goal(game, &routes),
        };
        // The only way on may be over an energizer that it would rather have saved.
        goal.and_then(|goal| routes.first_turn(goal)).or_else(|| {
            let routes = Routes::new(game, turns, &TileSet::EMPTY);
            routes.first_turn(nearest_food(game, &routes)?)
        })
    }
}

fn energizers(game: &Blitz) -> impl Iterator<Item = Tile> {
    game.wings.iter().filter_map(|wing| wing.energizer)
}

fn prizes(game: &Blitz) -> impl Iterator<Item = Tile> {
    game.wings.iter().filter_map(|wing| wing.prize)
}

fn dots(game: &Blitz) -> impl Iterator<Item = Tile> {
    game.wings.iter().flat_map(|wing| wing.dots.iter())
}

/// The train, while it is waiting to be bitten.
fn prey(game: &Blitz) -> impl Iterator<Item = Tile> {
    let is_waiting = game.is_train_frightened() && !game.chain.is_reeling;
    let followers = (0..game.train.followers.len()).filter(move |_| is_waiting);
    followers.map(|index| game.train.place(index).tile())
}

fn wants_energizer(game: &Blitz) -> bool {
    let length = game.train.followers.len();
    !game.is_train_frightened()
        && (length >= RIPE_TRAIN || length > 0 && game.time_left() < LAST_CALL)
}

fn nearest_food(game: &Blitz, routes: &Routes) -> Option<Tile> {
    let food = dots(game).chain(prizes(game)).chain(energizers(game));
    routes.nearest(prey(game)).or_else(|| routes.nearest(food))
}

fn planned_goal(game: &Blitz, routes: &Routes) -> Option<Tile> {
    let within = |tiles: u32| move |&goal: &Tile| routes.distance(goal).is_some_and(|d| d <= tiles);
    let next_dot = || routes.nearest(dots(game).filter(within(1)));
    let energizer = || routes.nearest(energizers(game).filter(|_| wants_energizer(game)));
    // A cleared wing's sleepers go when its prize is taken.
    let sleeper = || {
        let cleared = game.wings.iter().filter(|wing| wing.ends().is_none());
        let beds = cleared.flat_map(|wing| wing.sleepers.iter().copied().map(Position::tile));
        routes.nearest(beds.filter(|_| !game.train.is_full()).filter(within(LONGEST_DETOUR)))
    };
    let trail_end = || {
        let begun = game.wings.iter().filter(|wing| wing.dots.count() < wing.trail.len() as u32);
        let end_of_begun =
            routes.nearest(begun.filter_map(Wing::ends).flatten().chain(prizes(game)));
        end_of_begun.or_else(|| routes.nearest(game.wings.iter().filter_map(Wing::ends).flatten()))
    };
    let last_call = || energizer().filter(|_| game.time_left() < LAST_CALL);
    routes
        .nearest(prey(game))
        .or_else(last_call)
        .or_else(next_dot)
        .or_else(energizer)
        .or_else(sleeper)
        .or_else(trail_end)
        .or_else(|| routes.nearest(dots(game)))
}
