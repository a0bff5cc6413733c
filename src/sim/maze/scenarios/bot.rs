//! What the bot can do.

use super::*;

fn levels_cleared(maze: Arc<Maze>, seed: u64, goal: u32) -> u32 {
    let (mut game, mut bot) = (
        MazeGame::new(MazeSequence::single(maze), Options::solo(Seed(seed))),
        Bot::new(Seed(seed)),
    );
    while game.phase != Phase::Over
        && game.levels_cleared < goal
        && game.tick < Ticks::seconds(3600)
    {
        game.step(&[bot.input(&game)], &mut |_| ());
    }
    game.levels_cleared
}

#[test]
fn it_clears_twenty_one_classic_levels() {
    assert_eq!(levels_cleared(classic(), 1, 21), 21);
}

#[test]
fn it_clears_every_built_in_maze_and_a_hundred_generated_ones() {
    for maze in
        testing::built_in().chain((0..100).map(|seed| Arc::new(generator::generate(Seed(seed)))))
    {
        assert_eq!(levels_cleared(Arc::clone(&maze), 1, 1), 1, "{}", maze.design.name);
    }
}

#[test]
fn it_clears_generated_mazes_with_new_ground() {
    for maze in (0..20).map(|seed| Arc::new(generator::generate_with_ground(Seed(seed)))) {
        assert_eq!(levels_cleared(Arc::clone(&maze), 1, 1), 1, "{}", maze.design);
    }
}

#[test]
fn it_copes_with_tiny_huge_open_and_dead_ended_mazes() {
    let open = testing::field(128, |_, _| '.');
    let pillars = testing::field(63, |x, y| if x % 2 == 0 && y % 2 == 0 { '#' } else { '.' });
    let comb = testing::field(21, |x, y| if x % 2 == 0 && y > 16 { '#' } else { '.' });
    for maze in [open, pillars, comb]
        .map(|maze| Arc::new(maze.unwrap()))
        .into_iter()
        .chain([testing::crossed_tunnels()])
    {
        assert_eq!(levels_cleared(Arc::clone(&maze), 1, 1), 1, "{}", maze.design);
    }
}

#[test]
fn it_clears_the_smallest_mazes() {
    for maze in testing::smallest() {
        assert_eq!(levels_cleared(Arc::clone(&maze), 1, 1), 1, "{}", maze.design);
    }
}

#[test]
fn nobody_leaves_the_grid_of_any_maze() {
    for seed in (0..2000).map(Seed) {
        let jumble = if seed.0 < 1000 { testing::jumble } else { testing::jumble_with_ground };
        let options = Options { is_practice: true, ..Options::solo(seed) };
        let mut game = MazeGame::new(MazeSequence::single(jumble(seed)), options);
        let mut rng = crate::sim::Rng::new(seed);
        for _ in 0..1000 {
            game.step(&[Input::pressing(rng.pick(&Direction::ALL))], &mut |_| ());
            let grid = game.maze.grid();
            assert!(grid.is_corridor(game.players()[0].tile), "{}", game.maze.design);
            assert!(
                game.ghosts.iter().all(|ghost| grid.contains(ghost.tile)),
                "{}",
                game.maze.design
            );
        }
    }
}

fn classic_game(variant: Variant, seed: Seed) -> MazeGame {
    let options = match variant {
        Variant::Coop => Options::coop(seed),
        _ => Options { variant, ..Options::solo(seed) },
    };
    MazeGame::new(MazeSequence::single(classic()), options)
}

/// Lets a new bot play every seat until `goal` levels are cleared, the game ends or an hour is up.
fn drive(game: &mut MazeGame, goal: u32) {
    let mut bot = Bot::new(game.options.seed);
    let mut inputs = vec![Input::NONE; game.players().len() + 1];
    while game.phase != Phase::Over
        && game.levels_cleared < goal
        && game.tick < Ticks::seconds(3600)
    {
        bot.drive(game, &mut inputs);
        game.step(&inputs, &mut |_| ());
    }
}

#[test]
fn two_players_share_the_food_and_finish_sooner_than_one() {
    for seed in (0..3).map(Seed) {
        let [mut solo, mut coop] =
            [Variant::Solo, Variant::Coop].map(|variant| classic_game(variant, seed));
        drive(&mut solo, 5);
        drive(&mut coop, 5);
        assert_eq!(coop.levels_cleared, 5);
        assert!(coop.tick.0 < solo.tick.0 * 3 / 4, "{:?} against {:?}", coop.tick, solo.tick);
        for player in coop.players() {
            assert!(player.score.0 > coop.score.0 / 4, "{:?} of {:?}", player.score, coop.score);
        }
    }
}

#[test]
fn four_players_all_score() {
    let mazes = MazeSequence::single(classic());
    let mut game = MazeGame::with_actors(mazes, Options::solo(Seed(1)), 4, &GhostName::ALL);
    drive(&mut game, 3);
    assert_eq!(game.levels_cleared, 3);
    assert!(game.players().iter().all(|player| player.score > Score(1000)));
}

#[test]
fn versus_games_end_and_the_runner_usually_clears_a_level() {
    let mut good_runs = 0;
    for seed in (0..6).map(Seed) {
        let mut game = classic_game(Variant::Versus, seed);
        drive(&mut game, u32::MAX);
        assert_eq!(game.phase, Phase::Over);
        good_runs += u32::from(game.levels_cleared > 0);
    }
    assert!(good_runs >= 4, "{good_runs}");
}

/// How often red, with no other ghost, catches a runner who turns at random for ten minutes.
fn catches(maze: &Arc<Maze>, variant: Variant) -> u32 {
    let options = Options { variant, is_practice: true, ..Options::solo(Seed(1)) };
    let mut game =
        MazeGame::with_actors(MazeSequence::single(Arc::clone(maze)), options, 1, &[Red]);
    let (mut bot, mut rng) = (Bot::new(Seed(1)), crate::sim::Rng::new(Seed(1)));
    let (mut inputs, mut arrow, mut catches) = ([Input::NONE; 2], West, 0);
    while game.tick < Ticks::seconds(600) {
        if game.tick.0.is_multiple_of(30) {
            arrow = rng.pick(&Direction::ALL);
        }
        bot.drive(&game, &mut inputs);
        inputs[0] = Input::holding([arrow]);
        game.step(&inputs, &mut |event| catches += u32::from(event == MazeEvent::Caught));
    }
    catches
}

#[test]
fn the_hunter_catches_more_than_red_does_by_itself() {
    for maze in testing::built_in().take(3) {
        let (steered, alone) = (catches(&maze, Variant::Versus), catches(&maze, Variant::Solo));
        assert!(steered > alone, "{}: {steered} against {alone}", maze.design.name);
    }
}

#[test]
fn a_new_bot_takes_over_in_any_phase() {
    for variant in [Variant::Solo, Variant::Coop, Variant::Versus] {
        let (mut game, mut bot) = (classic_game(variant, Seed(1)), Bot::new(Seed(2)));
        game.options.is_practice = true;
        let (mut inputs, mut joined) = ([Input::NONE; 2], Vec::new());
        while game.levels_cleared < 2 {
            // Nobody plays at first, so that there is a death to join.
            if joined.iter().any(|phase| matches!(phase, Phase::Dying(_))) {
                bot.drive(&game, &mut inputs);
            }
            game.step(&inputs, &mut |_| ());
            if game.phase_age() == Ticks(20) && !joined.contains(&game.phase) {
                joined.push(game.phase);
                let mut taken_over = game.clone();
                drive(&mut taken_over, game.levels_cleared + 1);
                assert!(taken_over.levels_cleared > game.levels_cleared, "{:?}", game.phase);
            }
        }
        assert!(joined.contains(&Phase::Cleared) && joined.contains(&Phase::Playing));
    }
}
