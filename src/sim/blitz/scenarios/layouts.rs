use super::step;
use crate::sim::{
    Seed,
    blitz::{Blitz, Bot, COURSES, Side, Strategy},
    maze::{Maze, generator, named, testing},
};

fn assert_all_can_be_reached(game: &Blitz) {
    let distances = game.maze.distances_from(game.player.tile.centre());
    for wing in &game.wings {
        let beds = wing.sleepers.iter().map(|bed| bed.tile());
        let mut tiles = wing.dots.iter().chain(wing.energizer).chain(wing.prize).chain(beds);
        assert!(tiles.all(|tile| distances[tile] != Maze::UNREACHABLE), "{}", game.level.design);
    }
}

#[test]
fn a_course_is_rebuilt_differently_each_time_with_a_long_trail_and_no_dead_end() {
    for word in COURSES {
        let (mut game, mut fingerprints) = (Blitz::new(named(word).unwrap(), Seed(1)), Vec::new());
        for side in Side::BOTH.into_iter().cycle().take(40) {
            game.rebuild(side, &mut |_| ());
            assert_all_can_be_reached(&game);
            let (grid, wing) = (game.maze.grid(), game.wing(side));
            let mut corridors = grid.tiles().filter(|&tile| grid.is_corridor(tile));
            assert!(corridors.all(|tile| game.maze.exits(tile).count() > 1), "{word}");
            assert!(wing.dots.count() >= 25 && wing.sleepers.len() >= 5, "{word}: {wing:?}");
            fingerprints.push(game.maze.fingerprint);
        }
        fingerprints.sort();
        fingerprints.dedup();
        assert_eq!(fingerprints.len(), 40, "{word}");
    }
}

#[test]
fn any_maze_can_be_played() {
    let generated = (0..5).map(|seed| generator::generate(Seed(seed)).into());
    let odd = (0..60).map(Seed).map(testing::jumble).map(|maze| (maze, 0));
    for (maze, prizes) in testing::built_in().chain(generated).map(|maze| (maze, 1)).chain(odd) {
        let (mut game, mut bot) = (Blitz::new(maze, Seed(1)), Bot::new(Strategy::NearestDot));
        for _ in 0..1500 {
            let input = bot.input(&game);
            step(&mut game, input);
            let mut hunters = game.hunters.dangers().map(|ghost| ghost.tile);
            assert!(
                hunters.all(|tile| game.maze.grid().is_corridor(tile)),
                "{}",
                game.level.design
            );
        }
        assert_all_can_be_reached(&game);
        assert!(game.prizes_taken() >= prizes, "{}", game.level.design);
    }
}
