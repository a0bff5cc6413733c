//! The planning bot with a person's limits: it sees the board as it was 200 ms ago, presses each
//! turn a little late, and now and then fumbles one.

use std::collections::VecDeque;

use crate::sim::{
    Input, Rng, Seed,
    blitz::{Blitz, Bot, SLOW_MOTION, Side, Strategy},
    clumsy::{Eyes, REACTION},
};

/// In sixtieths of a second by the wall clock, which slow motion does not slow.
const LATEST_PRESS: f64 = 4.0;
const FUMBLE: f64 = 0.04;

pub struct Person {
    bot: Bot,
    rng: Rng,
    eyes: Eyes<Blitz>,
    /// What its hands are about to do, tick by tick.
    presses: VecDeque<Input>,
}

impl Person {
    pub fn new(seed: Seed) -> Self {
        let (eyes, presses) = (Eyes::late_by(REACTION), VecDeque::new());
        Self { bot: Bot::new(Strategy::Planned), rng: Rng::new(seed), eyes, presses }
    }

    pub fn input(&mut self, game: &Blitz) -> Input {
        let pace = if game.is_slowed() { SLOW_MOTION } else { 1.0 };
        self.eyes.see(game.clone(), pace);
        let wish = self.bot.input(&self.belief(game));
        let is_change = wish != Input::NONE && wish.latest() != game.player.pacman.direct;
        if !is_change || !self.rng.chance(FUMBLE) {
            let lag =
                if is_change { (self.rng.between(0.0, LATEST_PRESS) * pace) as usize } else { 0 };
            self.presses.resize(self.presses.len().max(lag + 1), Input::NONE);
            if wish != Input::NONE {
                self.presses[lag] = wish;
            }
        }
        self.presses.pop_front().unwrap_or_default()
    }

    /// It knows where it is and what it has just done. All else is old news.
    fn belief(&self, game: &Blitz) -> Blitz {
        let (old, mut belief) = (self.eyes.known(), game.clone());
        // It expects each hunter to have gone on after where the player was then.
        belief.hunters = old.hunters.clone();
        for _ in 0..self.eyes.ticks_behind() {
            belief.hunters.advance(&old.maze, old.player, old.gear.speed(), &mut Rng::new(Seed(0)));
        }
        if old.maze != game.maze {
            belief.hunters.send_home(&game.maze, |ghost| {
                !game.hunters.dangers().any(|real| real.name == ghost.name)
            });
        }
        belief.fright_left = old.fright_left.min(game.fright_left);
        for side in Side::BOTH {
            let (old, wing) = (old.wing(side), &mut belief.wings[side as usize]);
            wing.dots = wing.dots.iter().filter(|&dot| old.dots.contains(dot)).collect();
            wing.sleepers.retain(|bed| old.sleepers.contains(bed));
            wing.prize = wing.prize.filter(|_| wing.prize == old.prize);
            wing.energizer = wing.energizer.filter(|_| wing.energizer == old.energizer);
        }
        belief
    }
}
