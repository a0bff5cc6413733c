//! A few seconds of play from a start that was accepted, which must keep its actors in the world.

use wraparound::sim::{
    Input, Rng, Rules, Seed, Skill,
    blitz::Blitz,
    driving::{Derby, Elimination, Paddock, Race},
    maze::MazeGame,
    maze_contest::MazeContest,
    switchback::Switchback,
};

pub const TICKS_PLAYED: usize = 400;

/// Any seat that has no bot gets random input.
fn play_on<R: Rules>(mut game: R) -> R {
    let (mut rng, mut bots) = (Rng::new(Seed(1)), game.bots(Skill::default(), Seed(1)));
    for _ in 0..TICKS_PLAYED {
        let mut inputs = std::array::from_fn(|_| Input::from_bytes([rng.below(256) as u8; 2]));
        game.drive(&mut bots, 0, &mut inputs);
        game.step(&inputs, &mut |_| ());
    }
    game
}

pub fn play_maze(start: MazeGame) {
    let game = play_on(start);
    let is_in_corridors =
        game.players().iter().all(|player| game.maze.grid().is_corridor(player.tile));
    assert!(is_in_corridors, "{:?}", game.players());
}

pub fn play_race(start: Race) {
    let race = play_on(start);
    assert!(
        race.racers().iter().all(|racer| racer.car.position.is_finite()),
        "{:?}",
        race.racers()
    );
}

pub fn play_rush(start: Paddock) {
    let paddock = play_on(start);
    assert!(paddock.car.position.is_finite(), "{paddock:?}");
}

pub fn play_derby(start: Derby) {
    let derby = play_on(start);
    let is_finite = derby.vehicles.iter().all(|vehicle| vehicle.car.position.is_finite());
    assert!(is_finite, "{:?}", derby.vehicles);
}

pub fn play_elimination(start: Elimination) {
    let race = play_on(start).race;
    assert!(race.racers().iter().all(|racer| racer.car.position.is_finite()), "{race:?}");
}

pub fn play_blitz(start: Blitz) {
    let game = play_on(start);
    assert!(game.maze.grid().is_corridor(game.player.tile), "{:?}", game.player);
}

pub fn play_maze_contest(start: MazeContest) {
    let game = play_on(start);
    let is_on_grid = game.players.iter().all(|player| game.maze.grid().get(player.tile).is_some());
    assert!(is_on_grid, "{:?}", game.players);
}

pub fn play_town(start: Switchback) {
    let game = play_on(start);
    assert_eq!(game.order().len(), game.seats());
}
