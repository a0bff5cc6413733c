use super::{circuit, play_until, step};
use crate::sim::{
    Button, Input, Score, Ticks,
    blitz::{
        Blitz, BlitzEvent, BlitzEvent::*, CHART_INTERVAL, Gear, LENGTH, OVERDRIVE, Phase, Side,
        Train,
    },
};

/// Stands still until this happens, and returns every event on the way.
fn wait_for(game: &mut Blitz, awaited: BlitzEvent) -> Vec<BlitzEvent> {
    let mut events = Vec::new();
    while !events.contains(&awaited) {
        assert_ne!(game.phase, Phase::Over, "it never happened");
        events.extend(step(game, Input::NONE));
    }
    events
}

#[test]
fn a_cleared_wing_puts_a_prize_in_the_other_and_taking_it_rebuilds_only_the_first() {
    let mut game = circuit();
    let WingCleared { prize } = play_until(&mut game, |event| matches!(event, WingCleared { .. }))
    else {
        unreachable!()
    };
    let cleared = Side::BOTH.into_iter().find(|&side| game.wing(side).ends().is_none()).unwrap();
    let other = game.wing(cleared.other()).clone();
    assert!(other.ends().unwrap().contains(&prize.tile()));

    let (walls, taken) =
        (game.maze.clone(), play_until(&mut game, |event| matches!(event, PrizeTaken { .. })));
    assert_eq!(taken, PrizeTaken { at: prize, score: Score(100), rebuilt: cleared });
    assert!(game.wing(cleared).dots.count() > 20 && game.phase == Phase::Running);
    assert_eq!(game.wing(cleared.other()).trail, other.trail);
    let changed = Vec::from_iter(
        walls.grid().tiles().filter(|&tile| walls.grid()[tile] != game.maze.grid()[tile]),
    );
    assert!(!changed.is_empty());
    assert!(changed.into_iter().all(|tile| game.course.wing(cleared).contains(tile)));
}

#[test]
fn speed_and_worth_rise_with_the_dots_and_a_fall_costs_gears_the_train_and_time() {
    let mut game = circuit();
    let first = game.gear;
    while game.gear.number() < Gear::TOP {
        play_until(&mut game, |event| event == GearRose);
    }
    assert!(game.gear.speed().0 > first.speed().0 * 3 / 2);
    assert_eq!(game.multiplier(), 8);
    assert_eq!(Blitz { tick: LENGTH.since(OVERDRIVE), ..game.clone() }.multiplier(), 16);

    let events = wait_for(&mut game, Caught);
    assert!(events.contains(&NearMiss), "time slows first");
    let (fell_at, score) = (game.tick, game.score);
    wait_for(&mut game, BackUp);
    assert_eq!((game.gear.number(), game.tick.since(fell_at), game.score), (5, Ticks(100), score));
    assert!(game.train.followers.is_empty() && game.dangers().next().is_none());
}

#[test]
fn one_bite_eats_the_whole_train_and_each_ghost_is_worth_more_than_the_last() {
    let mut game = circuit();
    play_until(&mut game, |event| matches!(event, EnergizerEaten { .. }));
    let length = game.train.followers.len() as u32;
    assert!(length as usize > Train::LONGEST / 2);
    play_until(&mut game, |event| matches!(event, GhostEaten { .. }));
    let mut worths = vec![game.chain.score.0];
    while !game.train.followers.is_empty() {
        let before = game.chain;
        step(&mut game, Input::NONE);
        if game.chain.length == before.length + 1 {
            worths.push(game.chain.score.0 - before.score.0);
        }
    }
    assert!(game.chain.length >= length && worths.is_sorted_by(|a, b| a < b), "{worths:?}");
}

#[test]
fn a_blast_clears_the_danger_once_a_press_and_there_are_only_three() {
    let (mut game, action) = (circuit(), Input::NONE.with_button(Button::Action));
    play_until(&mut game, |event| event == TrainFilled);
    game.blasts = 3;
    assert!(game.dangers().count() > 20);
    assert!(step(&mut game, action).contains(&Blast));
    assert_eq!((game.dangers().count(), game.train.followers.len()), (0, Train::LONGEST));
    let mut blasts = |inputs: &[Input]| {
        let events = inputs.iter().flat_map(|&input| step(&mut game, input));
        events.filter(|&event| event == Blast).count()
    };
    assert_eq!(blasts(&[action; 5]), 0);
    assert_eq!(blasts(&[Input::NONE, action].repeat(5)), 2);
}

#[test]
fn it_lasts_five_minutes_however_often_the_player_is_caught() {
    let mut game = circuit();
    wait_for(&mut game, TimeUp);
    assert!(game.tick == LENGTH && game.falls > 3, "{} falls", game.falls);
    assert_eq!(game.chart.len() as u32, 1 + LENGTH.0 / CHART_INTERVAL.0);
    (0..200).for_each(|_| _ = step(&mut game, Input::NONE));
    assert_eq!(game.phase, Phase::Over);
}
