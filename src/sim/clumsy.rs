//! A person's limits, for the bots that tests measure against. Each game's `clumsy` is made of these.

use std::collections::VecDeque;

use super::{Input, Rng};

/// 200 ms, in ticks.
pub const REACTION: usize = 12;

/// Eyes that are late.
pub struct Eyes<T> {
    delay: f64,
    clock: f64,
    /// Oldest first, each with its time.
    seen: VecDeque<(f64, T)>,
}

impl<T> Eyes<T> {
    pub fn late_by(ticks: usize) -> Self {
        Self { delay: ticks as f64, clock: 0.0, seen: VecDeque::new() }
    }

    /// Call it on every tick. `pace` is the game's speed, since slow motion does not slow a person.
    pub fn see(&mut self, now: T, pace: f64) {
        self.clock += 1.0 / pace;
        self.seen.push_back((self.clock, now));
        while self.seen.get(1).is_some_and(|&(then, _)| self.clock - then >= self.delay) {
            self.seen.pop_front();
        }
    }

    /// The newest sight that has sunk in.
    pub fn known(&self) -> &T {
        &self.seen[0].1
    }

    pub fn ticks_behind(&self) -> usize {
        self.seen.len() - 1
    }
}

/// Hands that are late, and now and then do something else for a moment.
pub struct Hands {
    coming: VecDeque<Input>,
    rng: Rng,
}

impl Hands {
    /// On each tick.
    const FUMBLE_CHANCE: f64 = 0.015;
    const FUMBLE_TICKS: usize = 7;

    /// Those that are not late never fumble.
    pub fn late_by(ticks: usize, rng: Rng) -> Self {
        Self { coming: vec![Input::NONE; ticks].into(), rng }
    }

    /// What they are about to do, tick by tick, which a person allows for.
    pub fn coming(&self) -> impl Iterator<Item = Input> {
        self.coming.iter().copied()
    }

    /// Takes this tick's wish, and gives what is pressed now.
    pub fn press(&mut self, wish: Input, fumble: fn(&mut Rng) -> Input) -> Input {
        let is_late = !self.coming.is_empty();
        self.coming.push_back(wish);
        if is_late && self.rng.chance(Self::FUMBLE_CHANCE) {
            let fumble = fumble(&mut self.rng);
            self.coming.iter_mut().take(Self::FUMBLE_TICKS).for_each(|input| *input = fumble);
        }
        self.coming.pop_front().unwrap()
    }
}
