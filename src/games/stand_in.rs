//! A bot in a person's seat, for tests.

use super::{Presenter, Running, Session};
use crate::sim::{Input, Inputs, Rng, Rules, Seed, Skill, clumsy::Hands};

pub type StandIn = Box<dyn FnMut(&dyn Session) -> Input>;

/// With a delay, it allows for what its hands have yet to do, and expects nothing of anyone else.
pub fn of<P: Presenter>(game: &P::Rules, skill: Skill, seed: Seed, delay: usize) -> StandIn {
    let (mut bots, mut hands) = (game.bots(skill, seed), Hands::late_by(delay, Rng::new(seed)));
    Box::new(move |session| {
        let (mut expected, mut inputs) =
            (Running::<P>::of(session).unwrap().game.clone(), Inputs::default());
        for input in hands.coming() {
            inputs[0] = input;
            expected.step(&inputs, &mut |_| ());
        }
        inputs[0] = Input::NONE;
        expected.drive(&mut bots, 0, &mut inputs);
        hands.press(inputs[0], |_| Input::NONE)
    })
}
