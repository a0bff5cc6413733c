//! The bot with a person's limits: it sees the ghosts and flags as they were 200 ms ago, presses
//! each key a little late, and now and then fumbles one.

use crate::sim::{
    Button, Input, Rng, Seed,
    clumsy::{Eyes, REACTION},
    switchback::{Bot, Strategy, Switchback, ghost, play},
};

/// In ticks.
const LATEST_PRESS: usize = 7;
const FUMBLE: f64 = 0.1;

pub struct Person {
    bot: Bot,
    rng: Rng,
    eyes: Eyes<Switchback>,
    held: Input,
    /// A new key, and the ticks until it goes down.
    coming: Option<(Input, usize)>,
}

impl Person {
    pub fn new(seed: Seed) -> Self {
        let (eyes, held, coming) = (Eyes::late_by(REACTION), Input::NONE, None);
        Self { bot: Bot::new(0, Strategy::Changing), rng: Rng::new(seed), eyes, held, coming }
    }

    pub fn input(&mut self, game: &Switchback) -> Input {
        self.eyes.see(game.clone(), 1.0);
        let wish = self.bot.input(&self.belief(game));
        let is_new = wish.latest() != self.held.latest() || wish.has_button(Button::Action);
        if wish.pressed().is_some() && is_new && self.coming.is_none() && !self.rng.chance(FUMBLE) {
            self.coming = Some((wish, self.rng.below(LATEST_PRESS + 1)));
        }
        match self.coming.take() {
            Some((press, 0)) => {
                self.held = Input::holding(press.latest());
                return press;
            }
            waiting => self.coming = waiting.map(|(press, ticks)| (press, ticks - 1)),
        }
        self.held
    }

    /// It knows where it is, and expects the ghosts to have gone on after where it was.
    fn belief(&self, game: &Switchback) -> Switchback {
        let (old, mut belief) = (self.eyes.known(), game.clone());
        if old.town == game.town {
            belief.ghosts = old.ghosts.clone();
            for _ in 0..self.eyes.ticks_behind() {
                ghost::advance(&mut belief.ghosts, play::surroundings(old), &mut Rng::new(Seed(0)));
            }
            belief.rally = old.rally;
        }
        belief
    }
}
