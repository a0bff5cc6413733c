//! Any number of players and ghosts.

use super::*;

fn game_of(players: usize, ghosts: &[GhostName]) -> Scene {
    let mazes = MazeSequence::single(classic());
    let mut game = MazeGame::with_actors(mazes, Options::solo(Seed(1)), players, ghosts);
    game.begin_play();
    Scene { game, events: Vec::new() }
}

#[test]
fn four_players_each_go_their_own_way_in_a_maze_with_no_ghosts() {
    let mut game = game_of(4, &[]).game;
    let inputs = [North, North, South, South].map(|way| Input::holding([way]));
    (0..200).for_each(|_| game.step(&inputs, &mut |_| ()));
    let tiles: Vec<Tile> = game.players().iter().map(|player| player.tile).collect();
    assert_eq!(tiles, [(11, 19), (14, 19), (8, 25), (17, 25)].map(|(x, y)| Tile::new(x, y)));
    assert!(game.players().iter().all(|player| player.score > Score(0)));
}

#[test]
fn thirty_ghosts_all_leave_the_house() {
    let names: Vec<GhostName> = GhostName::ALL.into_iter().cycle().take(30).collect();
    let mut scene = game_of(1, &names).without_player();
    scene.run(Ticks::seconds(70).0);
    assert_eq!(
        scene.game.ghosts.iter().filter(|ghost| ghost.state == GhostState::Roaming).count(),
        30
    );
}

#[test]
fn a_train_of_thirty_ghosts_is_eaten_one_by_one() {
    let mut scene = game_of(1, &[Pink; 30]).without_food();
    scene.game.frighten();
    scene.player_at(0, 280, East);
    for (index, x) in (0..30).zip(12..) {
        let (ghost, surroundings, rng) = scene.game.ghost_in_surroundings(index);
        ghost.roam(Position::new(x, 280), West, &surroundings, rng);
    }
    scene.run_until(|scene| scene.game.ghosts.iter().all(|ghost| !ghost.is_frightened));
    assert_eq!(scene.game.score, Score(200 + 400 + 800 + 27 * 1600));
}
