//! The bot. A few times a second it tries each arrow, with and without a change, on a copy of its
//! player, and keeps to the one that gets it nearest its goal untouched.

mod costs;

use glam::DVec2;

use self::costs::{Costs, Goal};
use super::{Ghost, Phase, Player, Switchback, ghost, play};
use crate::sim::{Button, Direction, Input, Rng, Seed, Ticks};

const THINKS_EVERY: Ticks = Ticks(5);
/// How many ticks ahead it tries each choice.
const HORIZON: usize = 30;
/// And how many it foresees the ghosts for, to keep out of the alleys that they are coming down.
const FORESIGHT: usize = 48;
/// It keeps this many pixels from a ghost.
const BERTH: f64 = 34.0;
/// It gives up a hunt when the fright has less than this left.
const LAST_OF_FRIGHT: Ticks = Ticks(50);
/// What a choice costs, in ticks.
const CRASH_COST: f64 = 150.0;
const CATCH_COST: f64 = 600.0;
const CHANGE_COST: f64 = 4.0;

/// All but the first are there to be measured against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Changing,
    CarOnly,
    MuncherOnly,
    /// On foot until the last dot, and then by car to the finish.
    FinishOnly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Choice {
    arrow: Direction,
    changes: bool,
}

impl Choice {
    fn input(self, is_first_tick: bool) -> Input {
        match is_first_tick {
            true if self.changes => Input::pressing(self.arrow).with_button(Button::Action),
            true => Input::pressing(self.arrow),
            false => Input::holding([self.arrow]),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Bot {
    seat: usize,
    strategy: Strategy,
    choice: Choice,
    wait: Ticks,
}

impl Bot {
    pub fn new(seat: usize, strategy: Strategy) -> Self {
        let choice = Choice { arrow: Direction::East, changes: false };
        Self { seat, strategy, choice, wait: Ticks::ONE }
    }

    pub fn input(&mut self, game: &Switchback) -> Input {
        if game.phase != Phase::Running {
            return Input::NONE;
        }
        let thinks = self.wait.count_down();
        if thinks {
            (self.choice, self.wait) = (self.think(game), THINKS_EVERY);
        }
        self.choice.input(thinks)
    }

    fn may_drive(&self, game: &Switchback) -> bool {
        match self.strategy {
            Strategy::Changing | Strategy::CarOnly => true,
            Strategy::MuncherOnly => false,
            Strategy::FinishOnly => game.food.count() == 0,
        }
    }

    fn think(&self, game: &Switchback) -> Choice {
        let (player, future) = (game.players[self.seat], foresee(game));
        let (may_drive, may_walk) = (self.may_drive(game), self.strategy != Strategy::CarOnly);
        let costs = Costs::new(game, &self.goals(game, &future[HORIZON / 2]), &future, may_drive);
        let (may_keep, may_change) =
            if player.is_driving() { (may_drive, may_walk) } else { (may_walk, may_drive) };
        // The arrow in hand comes first, and wins a tie.
        let mut arrows = Direction::ALL;
        arrows.sort_by_key(|&arrow| arrow != self.choice.arrow);
        let choices = [(false, may_keep), (true, may_change)]
            .into_iter()
            .filter(|&(_, is_allowed)| is_allowed)
            .flat_map(|(changes, _)| arrows.map(|arrow| Choice { arrow, changes }));
        let judged = choices.map(|choice| (judge(choice, player, game, &costs, &future), choice));
        judged.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(self.choice, |(_, choice)| choice)
    }

    /// Frightened ghosts, a stampede and the flag while there are any, and otherwise food.
    fn goals(&self, game: &Switchback, ghosts: &[Ghost]) -> Vec<Goal> {
        let is_driving = self.may_drive(game);
        let is_hunting = is_driving && game.fright_left > LAST_OF_FRIGHT;
        let prey = ghosts.iter().filter(|ghost| is_hunting && ghost.is_frightened);
        let flag = game.rally.flag.filter(|_| is_driving);
        let sleepers = game.stampede.places.first().copied().filter(|_| is_driving);
        // Of two bots, the second leaves the driving to the first while there is food.
        let leaves_it = self.seat > 0 && game.food.count() > 0;
        let by_car = prey
            .map(|ghost| ghost.pacman.position.tile())
            .chain(sleepers.or(flag.map(|flag| flag.post)));
        let by_car = by_car.filter(|&tile| game.town.at(tile).is_street() && !leaves_it);
        let goals = Vec::from_iter(by_car.map(|tile| Goal { tile, is_driving }));
        match goals.is_empty() {
            true if self.strategy == Strategy::CarOnly => {
                let crates = game.crates.iter().chain([game.town.start]);
                crates.map(|tile| Goal { tile, is_driving }).collect()
            }
            true => game.food.iter().map(|tile| Goal { tile, is_driving: false }).collect(),
            false => goals,
        }
    }
}

/// The ghosts on each coming tick, if the players stood still.
fn foresee(game: &Switchback) -> Vec<Vec<Ghost>> {
    let (mut ghosts, mut rng) = (game.ghosts.clone(), Rng::new(Seed(0)));
    let next = |_| {
        ghost::advance(&mut ghosts, play::surroundings(game), &mut rng);
        ghosts.clone()
    };
    (0..FORESIGHT).map(next).collect()
}

/// What a choice costs: the ticks that it leaves to the goal, and any ghost that it meets.
fn judge(
    choice: Choice,
    mut player: Player,
    game: &Switchback,
    costs: &Costs,
    future: &[Vec<Ghost>],
) -> f64 {
    let (town, torus) = (&*game.town, game.town.torus());
    let (mut best, mut last, mut harm) = (f64::MAX, 0.0, 0.0);
    for (tick, ghosts) in (0..).zip(&future[..HORIZON]) {
        let has_boost = game.boost_left > Ticks(tick + 2);
        player.step(town, choice.input(tick == 0), has_boost);
        if tick % 2 == 0 {
            continue;
        }
        last = costs.from(town, &player);
        best = best.min(last + 0.5 * f64::from(tick));
        let is_fright_over = game.fright_left <= Ticks(tick + 2);
        let is_near = |place: DVec2| torus.distance(place, player.place()) < BERTH;
        let is_touched = ghosts.iter().any(|ghost| {
            (ghost.is_dangerous() || ghost.is_frightened && is_fright_over)
                && is_near(ghost.place())
        });
        let is_safe = player.is_driving() && has_boost || player.grace_left > Ticks(2);
        if is_touched && !is_safe && harm == 0.0 {
            let cost = if player.is_driving() { CRASH_COST } else { CATCH_COST };
            harm = cost * (2.0 - f64::from(tick) / HORIZON as f64);
        }
    }
    best + 0.1 * last + harm + if choice.changes { CHANGE_COST } else { 0.0 }
}
