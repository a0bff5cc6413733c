//! `cargo test --lib derby::scenarios::balance -- --include-ignored --nocapture` prints the figures.

use std::sync::Arc;

use crate::sim::{
    Button, Difficulty,
    Difficulty::{Easy, Hard, Normal, Tough},
    Direction::{East, North},
    Input, Inputs, Rules, SeatId, Seed, Ticks,
    driving::{
        Arena, Degrees, Derby,
        arena::BUILT_IN,
        derby::{Bots, Goal, Options, Play},
        torus,
    },
};

const GOALS: [Goal; 2] = [Goal::Tag, Goal::Flags];

/// Drives the first seat in place of its bot.
type Habit = fn(&Derby) -> Input;

#[derive(Debug, Default)]
struct Figures {
    wins: [u32; 4],
    seconds: Vec<u32>,
    /// The longest that any bot went without getting a car's length from where it was.
    longest_stall: Ticks,
    /// Tags, or flags stolen.
    clashes: u32,
    winning_points: u32,
}

fn arenas() -> Vec<Arc<Arena>> {
    BUILT_IN.iter().map(|(_, text)| Arena::parse(text).unwrap()).collect()
}

/// The games go round the arenas.
fn play(
    goal: Goal,
    arenas: &[Arc<Arena>],
    games: u32,
    field: [Difficulty; 4],
    habit: Option<Habit>,
) -> Figures {
    let mut figures = Figures::default();
    for (seed, arena) in (0..games.into()).map(Seed).zip(arenas.iter().cycle()) {
        let mut derby = Derby::new(arena.clone(), Options::new(goal, field.len(), seed));
        let (mut bots, mut inputs) = (Bots::new(field.into(), seed), Inputs::default());
        let mut last_moved =
            Vec::from_iter(derby.vehicles.iter().map(|it| (it.car.position, Ticks::ZERO)));
        while derby.ended.is_none() {
            bots.drive(&derby, 0, &mut inputs);
            inputs[0] = habit.map_or(inputs[0], |habit| habit(&derby));
            derby.step(&inputs, &mut |_| ());
            for (vehicle, (place, time)) in derby.vehicles.iter().zip(&mut last_moved) {
                if torus::distance(*place, vehicle.car.position) > 32.0 {
                    (*place, *time) = (vehicle.car.position, derby.time());
                }
                figures.longest_stall = figures.longest_stall.max(derby.time().since(*time));
            }
        }
        if let Some(SeatId(winner)) = derby.leader() {
            figures.wins[winner] += 1;
            figures.winning_points += derby.vehicles[winner].points;
        }
        figures.clashes +=
            derby.vehicles.iter().map(|it| it.tally.tags + it.tally.steals).sum::<u32>();
        figures.seconds.push(derby.tick.0 / Ticks::PER_SECOND);
    }
    figures.seconds.sort();
    figures
}

/// Returns each seat's share of the wins, in percent.
fn shares(goal: Goal, name: &str, arenas: &[Arc<Arena>], games: u32) -> [u32; 4] {
    let Figures { wins, seconds, longest_stall, clashes, winning_points } =
        play(goal, arenas, games, [Normal; 4], None);
    let (median, stall) = (seconds[seconds.len() / 2], longest_stall.as_seconds());
    println!(
        "{goal:?} on {name}: wins {wins:?} of {games}, median {median} s, longest stall {stall:.1} s, \
         {} clashes and {} winning points a game",
        clashes / games,
        winning_points / games
    );
    assert!((40..=300).contains(&median) && stall < 10.0 && clashes > 8 * games);
    wins.map(|wins| wins * 100 / games)
}

#[test]
fn equal_bots_all_win_and_are_never_left_idle() {
    for goal in GOALS {
        assert!(!shares(goal, "all arenas", &arenas(), 24).contains(&0));
    }
}

#[test]
#[ignore = "slow"]
fn equal_bots_share_the_wins_in_each_arena() {
    for arena in arenas() {
        for goal in GOALS {
            let shares = shares(goal, &arena.design.name, std::slice::from_ref(&arena), 200);
            assert!(shares.iter().all(|share| (15..=35).contains(share)));
        }
    }
}

fn assert_better_wins(better: Difficulty, worse: Difficulty, games: u32) {
    for goal in GOALS {
        let [wins, ..] = play(goal, &arenas(), games, [better, worse, worse, worse], None).wins;
        println!("{goal:?}: one {better} bot beats three {worse} in {wins} of {games}");
        assert!(wins * 100 >= games * 40);
    }
}

#[test]
fn a_hard_bot_wins_clearly_more_than_three_normal_ones() {
    assert_better_wins(Hard, Normal, 12);
}

#[test]
#[ignore = "slow"]
fn a_bot_wins_clearly_more_than_three_that_are_a_step_worse() {
    for (better, worse) in [(Normal, Easy), (Tough, Normal), (Hard, Tough)] {
        assert_better_wins(better, worse, 200);
    }
}

/// Waits in the goal for a load to come by, or in tag stays where it is and dashes at nothing.
fn camp(derby: &Derby) -> Input {
    let Play::Flags(flags) = &derby.play else { return Input::NONE.with_button(Button::Action) };
    let car = &derby.vehicles[0].car;
    let way = torus::between(car.position, flags.goal.at);
    let steering =
        if car.heading().turn_to(Degrees::of(way)) > 0.0 { East } else { East.opposite() };
    Input::holding([North, steering].into_iter().filter(|_| way.length() > 40.0))
}

fn assert_no_habit_wins(games: u32) {
    let habits: [(&str, Habit); 3] = [
        ("parking", |_| Input::NONE),
        ("camping", camp),
        ("circling", |_| Input::holding([North, East])),
    ];
    for goal in GOALS {
        for (name, habit) in habits {
            let [wins, ..] = play(goal, &arenas(), games, [Normal; 4], Some(habit)).wins;
            println!("{goal:?}: {name} wins {wins} of {games}");
            assert_eq!(wins, 0);
        }
    }
}

#[test]
fn parking_camping_and_circling_do_not_win() {
    assert_no_habit_wins(6);
}

#[test]
#[ignore = "slow"]
fn parking_camping_and_circling_never_win() {
    assert_no_habit_wins(200);
}
