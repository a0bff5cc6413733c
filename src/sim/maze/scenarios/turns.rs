//! The player's speed and turns.

use super::*;

fn empty_maze() -> Scene {
    Scene::classic().with_ghosts_indoors().without_food()
}

#[test]
fn speed_follows_the_level_and_the_fright() {
    for (level, is_frightening, steps) in [
        (1, false, 80),
        (1, true, 90),
        (2, false, 90),
        (4, true, 95),
        (5, false, 100),
        (21, false, 90),
    ] {
        let mut scene = Scene::on_level(level).with_ghosts_indoors().without_food();
        scene.player_at(0, 280, East);
        if is_frightening {
            scene.game.frighten();
        }
        // In 64 ticks, an actor takes as many steps as its speed has percent.
        scene.run(64);
        assert_eq!(scene.pacman().position.0.x, steps, "level {level}");
    }
}

#[test]
fn a_dot_costs_one_tick_and_an_energizer_three() {
    let time_with = |food: Option<Tile>| {
        let mut scene = Scene::on_level(19).with_ghosts_indoors();
        scene.game.food = food.into_iter().collect();
        scene.player_at(0, 0, South);
        scene.run_until(|scene| scene.pacman().position.0.y >= 60)
    };
    let clear = time_with(None);
    assert_eq!(
        [time_with(Some(Tile::new(0, 1))), time_with(Some(Tile::new(0, 2)))],
        [clear + 1, clear + 3]
    );
}

#[test]
fn pressing_towards_a_wall_does_not_stop_the_player() {
    let mut scene = empty_maze();
    scene.player_at(10, 0, East);
    scene.tick(Input::pressing(North));
    (0..63).for_each(|_| scene.tick(Input::holding([North])));
    assert_eq!(scene.pacman().position, Position::new(90, 0));
}

#[test]
fn a_late_turn_is_forgiven_for_three_steps() {
    for (late, turns) in [(0, true), (3, true), (4, false)] {
        let mut scene = empty_maze();
        scene.player_at(50 + late, 0, East);
        scene.tick(Input::pressing(South));
        assert_eq!(scene.pacman().direct == Some(South), turns, "{late} steps late");
    }
}

#[test]
fn an_early_turn_waits_and_earns_three_steps() {
    let mut scene = empty_maze();
    scene.player_at(20, 0, East);
    scene.tick(Input::pressing(South));
    scene.run(63);
    assert_eq!(scene.pacman().position, Position::new(50, 80 - 30 + 3));
}

#[test]
fn the_arrow_pressed_last_wins_and_a_held_one_does_not_cancel_a_tap() {
    let mut scene = empty_maze();
    scene.player_at(20, 0, East);
    scene.tick(Input::holding([East]).and_pressing(South));
    (0..40).for_each(|_| scene.tick(Input::holding([East])));
    assert_eq!((scene.pacman().direct, scene.pacman().next_direct), (Some(South), East));
}

#[test]
fn pauses_end_by_themselves_or_on_an_arrow_but_not_on_a_late_dodge() {
    let mut scene = empty_maze();
    scene.game.tick = Ticks(5);
    scene.game.enter(Phase::Dying(0));
    scene.tick(Input::pressing(North));
    scene.run(30);
    assert_eq!(scene.game.phase, Phase::Dying(0));
    scene.tick(Input::pressing(North));
    assert_eq!(scene.game.phase, Phase::Ready);
    assert_eq!(scene.run_until(|scene| scene.game.phase == Phase::Playing), 80);
}
