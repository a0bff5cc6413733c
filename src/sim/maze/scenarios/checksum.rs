//! The checksum of the whole state.

use super::*;

fn under_way() -> MazeGame {
    let mut scene = Scene::classic();
    scene.run(200);
    scene.game
}

#[test]
fn it_is_the_same_in_every_release_and_on_every_platform() {
    assert_eq!(under_way().checksum(), 897_068_137);
}

#[test]
fn it_notices_what_does_not_show_yet() {
    let changes: [fn(&mut MazeGame); 9] = [
        |game| _ = game.rng.below(2),
        |game| _ = game.food.remove(Tile::new(0, 0)),
        |game| game.bonus_left = Ticks::ONE,
        |game| game.modes.wave_left += Ticks::ONE,
        |game| game.house.note_death(),
        |game| game.phase = Phase::Dying(0),
        |game| game.ghosts[0].reverse_soon(),
        |game| _ = game.ghosts[3].pace.steps_due(pace::Speed(1)),
        |game| game.players[0].pacman.next_direct = North,
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut game = under_way();
        change(&mut game);
        assert_ne!(game.checksum(), under_way().checksum(), "change {index}");
    }
}
