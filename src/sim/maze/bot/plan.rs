//! One plan for all the players, tried out on clones of the game.
//!
//! It is a few seconds long and heads for the nearest food. When it ends in a ghost, random detours
//! are tried from earlier points, and the first that lives longer is kept. Thought is rationed by
//! the tick, so it is deterministic and never holds up a frame. When the game goes another way
//! than foreseen, the plan is made afresh.

use std::collections::VecDeque;

use super::route::greedy;
use crate::sim::{
    Direction, Input, Rng, Seed, Ticks,
    maze::{Ghost, MazeGame, Phase, Tile, revival},
};

const HORIZON: Ticks = Ticks::seconds(8);
/// A detour is followed this far past the death that it avoids.
const PROOF: Ticks = Ticks::seconds(2);
/// Ticks simulated for each tick played, at ease and with death near.
const CALM_BUDGET: usize = 150;
const URGENT_BUDGET: usize = 5000;
const URGENT_WITHIN: Ticks = Ticks::seconds(4);
/// A leg that reaches no new tile in this time is over anyway.
const LONGEST_LEG: u32 = 30;

/// The game as it is expected to be at the start of a leg.
#[derive(Clone)]
struct Forecast {
    game: MazeGame,
    /// By seat: whether that player has yet to choose its way from the tile that it is on.
    is_undecided: Vec<bool>,
}

impl Forecast {
    fn of(game: &MazeGame) -> Self {
        Self {
            game: revival::without_second_chances(game),
            is_undecided: vec![true; game.players().len()],
        }
    }

    fn greedy_presses(&self) -> Vec<Input> {
        let press = |(seat, &is_undecided): (usize, &bool)| {
            if is_undecided { Input::pressing(greedy(&self.game, seat)) } else { Input::NONE }
        };
        self.is_undecided.iter().enumerate().map(press).collect()
    }

    fn has_come_true(&self, game: &MazeGame) -> bool {
        let course = |ghost: &Ghost| (ghost.position(), ghost.direction);
        self.game.tick == game.tick
            && self.game.players() == game.players()
            && self.game.ghosts.iter().map(course).eq(game.ghosts.iter().map(course))
    }
}

/// The players' presses on one tick. A leg lasts until one of them reaches its next tile.
#[derive(Clone)]
struct Leg {
    from: Forecast,
    presses: Vec<Input>,
}

#[derive(Clone)]
pub struct Lookahead {
    legs: VecDeque<Leg>,
    /// The game when the legs run out.
    end: Option<Forecast>,
    failed_detours: usize,
    spent: usize,
    /// What one simulated tick takes from the budget.
    tick_cost: usize,
    rng: Rng,
}

impl Lookahead {
    pub fn new(seed: Seed) -> Self {
        Self {
            legs: VecDeque::new(),
            end: None,
            failed_detours: 0,
            spent: 0,
            tick_cost: 1,
            rng: Rng::new(seed),
        }
    }

    /// Thinks for one tick, and returns the players' presses if any are due.
    pub fn advance(&mut self, game: &MazeGame) -> Option<Vec<Input>> {
        let is_due = |leg: &Leg| leg.from.game.tick <= game.tick;
        let is_upset =
            self.legs.front().is_some_and(|leg| is_due(leg) && !leg.from.has_come_true(game));
        let mut end = match self.end.take() {
            Some(end) if end.game.tick > game.tick && !is_upset => end,
            _ => {
                self.legs.clear();
                Forecast::of(game)
            }
        };
        // With more seats there are more searches for each tick simulated.
        let hunters = game.ghosts.iter().filter(|ghost| ghost.wish.is_some()).count();
        (self.spent, self.tick_cost) = (0, (game.players().len() + hunters).pow(2));
        while self.think(&mut end, game.tick) {}
        self.end = Some(end);
        self.legs.pop_front_if(|leg| is_due(leg)).map(|leg| leg.presses)
    }

    /// Improves the plan a little, and says whether to go on.
    fn think(&mut self, end: &mut Forecast, now: Ticks) -> bool {
        let ahead = end.game.tick.since(now);
        match end.game.phase {
            Phase::Ready => self.play(&mut end.game, &[]),
            Phase::Playing if ahead < HORIZON => {
                let presses = end.greedy_presses();
                let leg = self.walk(end, presses);
                self.legs.push_back(leg);
            }
            Phase::Dying(seat) if !self.legs.is_empty() => self.try_detour(end, seat),
            _ => return false,
        }
        self.spent < if ahead < URGENT_WITHIN { URGENT_BUDGET } else { CALM_BUDGET }
    }

    /// Sends the player who would be caught another way for a while.
    fn try_detour(&mut self, end: &mut Forecast, seat: usize) {
        let legs_per_tile = end.game.players().len();
        let reach = ((4 + self.failed_detours / 2) * legs_per_tile).min(self.legs.len());
        let fork = self.legs.len() - 1 - self.rng.below(reach);
        let Leg { from: mut forecast, presses } = self.legs[fork].clone();
        let wanted = forecast.game.players()[seat].pacman.next_direct;
        let mut avoided = presses[seat].pressed().unwrap_or(wanted);
        let mut wandering = 1 + self.rng.below(8 + self.failed_detours.min(24));
        let mut detour = Vec::new();
        forecast.is_undecided[seat] = true;
        while forecast.game.phase == Phase::Playing && forecast.game.tick < end.game.tick + PROOF {
            let wanders = wandering > 0 && std::mem::take(&mut forecast.is_undecided[seat]);
            let mut presses = forecast.greedy_presses();
            if wanders {
                let way = self.wander(&forecast.game, seat, avoided);
                (presses[seat], avoided) = (Input::pressing(way), way.opposite());
                wandering -= 1;
            }
            detour.push(self.walk(&mut forecast, presses));
        }
        let is_caught = matches!(forecast.game.phase, Phase::Dying(_));
        self.failed_detours = if is_caught { self.failed_detours + 1 } else { 0 };
        if !is_caught || forecast.game.tick > end.game.tick {
            self.legs.truncate(fork);
            self.legs.extend(detour);
            *end = forecast;
        }
    }

    fn wander(&mut self, game: &MazeGame, seat: usize, avoided: Direction) -> Direction {
        let ways = game.maze.exits(game.players()[seat].tile).without(avoided);
        ways.iter().nth(self.rng.below(ways.count())).unwrap_or(avoided)
    }

    fn walk(&mut self, forecast: &mut Forecast, presses: Vec<Input>) -> Leg {
        let leg = Leg { from: forecast.clone(), presses };
        let Forecast { game, is_undecided } = forecast;
        let has_moved = |game: &MazeGame| !tiles(game).eq(tiles(&leg.from.game));
        self.play(game, &leg.presses);
        for _ in 0..LONGEST_LEG {
            if game.phase != Phase::Playing || has_moved(game) {
                break;
            }
            self.play(game, &[]);
        }
        while matches!(game.phase, Phase::Eating(_)) {
            self.play(game, &[]);
        }
        for (seat, (player, before)) in game.players().iter().zip(tiles(&leg.from.game)).enumerate()
        {
            let is_stopped = player.pacman.direct.is_none();
            is_undecided[seat] = player.tile != before || is_stopped || !has_moved(game);
        }
        leg
    }

    /// One tick. The players cannot read a hunter's mind, and expect no new turn of it.
    fn play(&mut self, game: &mut MazeGame, presses: &[Input]) {
        self.spent += self.tick_cost;
        game.step(presses, &mut |_| ());
    }
}

fn tiles(game: &MazeGame) -> impl Iterator<Item = Tile> {
    game.players().iter().map(|player| player.tile)
}
