//! Medals, and the gold time against a bot that is as slow to react as a person.

use super::*;
use crate::sim::{
    Medal,
    maze::{
        clumsy::SlowBot,
        medals::{LevelProgress, gold_time},
    },
};

/// The times of those of its tries at level 1 in which it was not caught, the best first.
fn clean_times(maze: &Arc<Maze>, tries: u64) -> Vec<Ticks> {
    let clean_time = |seed| {
        let mut game = MazeGame::new(MazeSequence::single(Arc::clone(maze)), Options::solo(seed));
        let mut bot = SlowBot::new(seed);
        while !matches!(game.phase, Phase::Dying(_) | Phase::Cleared)
            && game.tick < Ticks::seconds(300)
        {
            game.step(&[bot.input(&game)], &mut |_| ());
        }
        (game.phase == Phase::Cleared).then_some(game.progress.played)
    };
    let mut times: Vec<Ticks> = (0..tries).map(Seed).filter_map(clean_time).collect();
    times.sort();
    times
}

#[test]
fn the_gold_time_is_near_the_middling_clean_run_of_a_bot_with_a_persons_delay() {
    let generated = (0..4).map(|seed| Arc::new(generator::generate(Seed(seed))));
    let (mut golds, mut clean_runs) = (0, 0);
    for maze in testing::toured().chain(generated) {
        let (gold, times) = (gold_time(&maze), clean_times(&maze, 60));
        let [gold_seconds, best, median] =
            [gold, times[0], times[times.len() / 2]].map(Ticks::as_seconds);
        let name = &maze.design.name;
        println!(
            "{name}: gold {gold_seconds} s, best {best:.0}, median {median:.0} of {}",
            times.len()
        );
        assert!((0.85..1.2).contains(&(gold_seconds / median)), "{name}");
        golds += times.iter().filter(|&&time| time <= gold).count();
        clean_runs += times.len();
    }
    println!("{golds} of {clean_runs} clean runs won gold");
    assert!((35..=70).contains(&(100 * golds / clean_runs)));
}

#[test]
fn every_maze_has_a_gold_time_that_grows_with_its_food() {
    let [small, large] =
        [16, 128].map(|side| gold_time(&testing::field(side, |_, _| '.').unwrap()));
    assert!(small < Ticks::seconds(60) && large > Ticks::seconds(2000), "{small:?} {large:?}");
    for maze in testing::smallest().chain((0..200).map(Seed).map(testing::jumble)) {
        assert!(
            (Ticks::seconds(5)..Ticks::seconds(60)).contains(&gold_time(&maze)),
            "{}",
            maze.design
        );
    }
}

#[test]
fn a_death_leaves_bronze_and_a_tick_too_many_silver() {
    let medal = |played, deaths| LevelProgress { played: Ticks(played), deaths }.medal(Ticks(600));
    assert_eq!(
        [medal(600, 0), medal(601, 0), medal(1, 1)],
        [Medal::Gold, Medal::Silver, Medal::Bronze]
    );
}

#[test]
fn the_clock_stands_in_pauses_runs_on_after_a_death_and_restarts_with_the_level() {
    let mut scene = Scene::classic().with_ghosts_indoors();
    scene.run(50);
    scene.die();
    assert_eq!(scene.game.progress, LevelProgress { played: Ticks(51), deaths: 1 });
    scene.game.enter(Phase::Cleared);
    scene.run_until(|scene| scene.game.phase == Phase::Ready);
    assert_eq!(scene.game.progress, LevelProgress::default());
}
