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
    for seed in (0..1000).map(Seed) {
        let options = Options { is_practice: true, ..Options::solo(seed) };
        let mut game = MazeGame::new(MazeSequence::single(testing::jumble(seed)), options);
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
