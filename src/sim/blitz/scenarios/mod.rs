//! Blitz's rules as short scenes, and its balance as bots find it.

mod balance;
mod layouts;
mod playing;

use super::{Blitz, BlitzEvent, Bot, COURSES, Phase, Strategy};
use crate::sim::{Input, Seed, maze::named};

fn circuit() -> Blitz {
    Blitz::new(named(COURSES[0]).unwrap(), Seed(1))
}

fn step(game: &mut Blitz, input: Input) -> Vec<BlitzEvent> {
    let mut events = Vec::new();
    game.step(input, &mut |event| events.push(event));
    events
}

/// Lets the planning bot play until this happens, and returns that event.
fn play_until(game: &mut Blitz, is_awaited: impl Fn(BlitzEvent) -> bool) -> BlitzEvent {
    let mut bot = Bot::new(Strategy::Planned);
    loop {
        assert_ne!(game.phase, Phase::Over, "it never happened");
        let input = bot.input(game);
        if let Some(event) = step(game, input).into_iter().find(|&event| is_awaited(event)) {
            return event;
        }
    }
}
