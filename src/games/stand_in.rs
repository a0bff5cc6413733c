//! A bot in a person's seat, for tests.

use std::collections::VecDeque;

use super::{Presenter, Running, Session};
use crate::sim::{Input, Inputs, Rng, Rules, Seed, Skill};

/// The chance, on each tick, that late hands miss what they were about to do for this many ticks.
const FUMBLE: (f64, usize) = (0.015, 7);

pub type StandIn = Box<dyn FnMut(&dyn Session) -> Input>;

/// With a delay, it allows for what its hands have yet to do, and expects nothing of anyone else.
pub fn of<P: Presenter>(game: &P::Rules, skill: Skill, seed: Seed, delay: usize) -> StandIn {
    let (mut bots, mut rng) = (game.bots(skill, seed), Rng::new(seed));
    let mut reflexes = VecDeque::from(vec![Input::NONE; delay]);
    Box::new(move |session| {
        let (mut expected, mut inputs) =
            (Running::<P>::of(session).unwrap().game.clone(), Inputs::default());
        for &input in &reflexes {
            inputs[0] = input;
            expected.step(&inputs, &mut |_| ());
        }
        inputs[0] = Input::NONE;
        expected.drive(&mut bots, 0, &mut inputs);
        reflexes.push_back(inputs[0]);
        if delay > 0 && rng.chance(FUMBLE.0) {
            reflexes.iter_mut().take(FUMBLE.1).for_each(|input| *input = Input::NONE);
        }
        reflexes.pop_front().unwrap()
    })
}
