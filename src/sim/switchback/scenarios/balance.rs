//! `cargo test --lib switchback::scenarios::balance -- --include-ignored --nocapture` prints the figures.

use std::sync::Arc;

use crate::sim::{
    Input, Inputs, Medal, Seed, Ticks,
    switchback::{
        Bot, Itinerary, Phase, Strategy, Switchback, Town,
        clumsy::Person,
        town::{BUILT_IN, generator, named},
    },
};

/// A bot that keeps to one body can never finish.
const LONGEST_GAME: Ticks = Ticks::seconds(180);

fn play(town: Arc<Town>, seed: Seed, mut player: impl FnMut(&Switchback) -> Input) -> Switchback {
    let (mut game, mut inputs) =
        (Switchback::new(Itinerary::One(town), 1, seed), Inputs::default());
    while game.phase == Phase::Running && game.tick < LONGEST_GAME {
        inputs[0] = player(&game);
        game.step(&inputs, &mut |_| ());
    }
    game
}

fn bot_game(town: Arc<Town>, seed: Seed, strategy: Strategy) -> Switchback {
    let mut bot = Bot::new(0, strategy);
    play(town, seed, |game| bot.input(game))
}

fn in_each_town(strategy: Strategy) -> Vec<Switchback> {
    BUILT_IN.iter().map(|(word, _)| bot_game(named(word).unwrap(), Seed(1), strategy)).collect()
}

fn assert_cleared_with_a_change_every_3_to_10_s(games: &[Switchback]) {
    let time: Ticks = games.iter().map(|game| game.tally.time).sum();
    let between =
        time.as_seconds() / f64::from(games.iter().map(|game| game.tally.changes).sum::<u32>());
    let lost = Vec::from_iter(
        games.iter().filter(|game| !game.is_won()).map(|game| (game.seed, &game.town.design.name)),
    );
    println!("{} towns, {} lost, a change every {between:.1} s", games.len(), lost.len());
    assert!(lost.is_empty() && (3.0..=10.0).contains(&between), "{lost:?}");
}

#[test]
fn the_bot_clears_every_town_and_outscores_those_that_keep_to_one_body() {
    let changing = in_each_town(Strategy::Changing);
    assert_cleared_with_a_change_every_3_to_10_s(&changing);
    let total = |games: &[Switchback]| games.iter().map(|game| game.score.0).sum::<u64>() as f64;
    for strategy in [Strategy::CarOnly, Strategy::MuncherOnly, Strategy::FinishOnly] {
        let others = in_each_town(strategy);
        println!("{:.1} times the score of {strategy:?}", total(&changing) / total(&others));
        assert!(
            changing.iter().zip(others).all(|(own, other)| 2 * own.score.0 >= 3 * other.score.0)
        );
    }
}

fn generated(count: u64) -> Vec<Switchback> {
    let game = |seed| bot_game(generator::generate(seed), seed, Strategy::Changing);
    (1..=count).map(Seed).map(game).collect()
}

#[test]
fn the_bot_clears_a_few_generated_towns() {
    assert!(generated(3).iter().all(Switchback::is_won));
}

#[test]
#[ignore = "slow"]
fn the_bot_clears_100_generated_towns() {
    assert_cleared_with_a_change_every_3_to_10_s(&generated(100));
}

#[test]
#[ignore = "slow"]
fn gold_can_be_won_with_a_persons_delay_and_hands() {
    for (word, _) in BUILT_IN {
        let medal = |hands| {
            let mut person = Person::new(Seed(hands));
            play(named(word).unwrap(), Seed(1), |game| person.input(game)).medal()
        };
        let medals = Vec::from_iter((1..=8).map(medal));
        println!("{word}: {medals:?}");
        assert!(medals.contains(&Some(Medal::Gold)), "{word}");
    }
}
