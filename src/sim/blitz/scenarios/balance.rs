//! `cargo test --lib blitz::scenarios::balance -- --nocapture` prints the figures.

use super::{super::clumsy::Person, step};
use crate::sim::{
    Input, Medal, Seed,
    blitz::{Blitz, Bot, COURSES, Phase, Strategy, Targets},
    maze::named,
};

const GAMES: u64 = 4;

fn score(word: &str, seed: Seed, mut player: impl FnMut(&Blitz) -> Input) -> u64 {
    let mut game = Blitz::new(named(word).unwrap(), seed);
    while game.phase != Phase::Over {
        let input = player(&game);
        step(&mut game, input);
    }
    game.score.0
}

fn mean_score(word: &str, strategy: Strategy) -> u64 {
    let game = |seed| {
        let mut bot = Bot::new(strategy);
        score(word, Seed(seed), |game| bot.input(game))
    };
    (1..=GAMES).map(game).sum::<u64>() / GAMES
}

#[test]
fn planning_scores_at_least_twice_what_going_for_the_nearest_dot_does() {
    let means = COURSES.map(|word| {
        let [planned, nearest] =
            [Strategy::Planned, Strategy::NearestDot].map(|strategy| mean_score(word, strategy));
        println!("{word}: planned {planned}, nearest dot {nearest}");
        [planned, nearest]
    });
    let [planned, nearest] = [0, 1].map(|bot| means.iter().map(|pair| pair[bot]).sum::<u64>());
    assert!(planned >= 2 * nearest, "{planned} against {nearest}");
}

#[test]
fn gold_can_be_won_with_a_persons_delay_and_hands() {
    for word in COURSES {
        let gold = Targets::of(&named(word).unwrap()).unwrap().score(Medal::Gold).0;
        let mut tries = (1..=GAMES).map(|hands| {
            let mut person = Person::new(Seed(hands));
            score(word, Seed(1), |game| person.input(game))
        });
        let won = tries.find(|&score| score >= gold);
        println!("{word}: gold is {gold}, and the slow bot scored {won:?}");
        assert!(won.is_some(), "{word}");
    }
}
