//! Fright, score, lives and levels.

use super::{
    super::level::{FoodLimits, LevelRules},
    *,
};
use crate::sim::maze::is_flashing;

#[test]
fn the_level_tables() {
    let rules = |level| LevelRules::of(Level(level), 244);
    let levels = [1, 2, 6, 9, 14, 17, 18, 19, 1000];
    assert_eq!(levels.map(|level| rules(level).fright.0 / 60), [6, 5, 5, 1, 3, 0, 1, 0, 0]);
    assert_eq!(
        levels.map(|level| rules(level).rage_food),
        [20, 30, 50, 60, 80, 100, 100, 120, 120]
    );
    assert_eq!(
        levels.map(|level| Level(level).prize().score().0 / 100),
        [1, 3, 7, 20, 50, 50, 50, 50, 50]
    );
    assert_eq!([1, 4, 20, 21].map(|level| rules(level).ghost.0), [75, 85, 95, 95]);
}

#[test]
fn food_counts_scale_with_the_maze() {
    let rules = LevelRules::of(Level::FIRST, 488);
    assert_eq!(
        (rules.rage_food, rules.own_limits, rules.bonus_food),
        (40, FoodLimits { pink: 0, cyan: 60, orange: 120 }, [488 - 140, 488 - 340])
    );
}

#[test]
fn an_energizer_frightens_all_but_eyes_in_the_house_too() {
    let mut scene = Scene::classic();
    scene.ghost_mut(Red).be_eaten(&classic());
    scene.player_at(0, 14, South);
    scene.tick(Input::NONE);
    assert_eq!(
        GhostName::ALL.map(|name| scene.ghost(name).is_frightened),
        [false, true, true, true]
    );
    assert_eq!(scene.game.score, Score(50));
}

#[test]
fn an_energizer_on_any_tick_of_a_fright_restarts_it_and_it_still_ends() {
    for wait in 0..=360 {
        let mut scene = Scene::classic().with_ghosts_indoors().without_player();
        scene.game.frighten();
        scene.run(wait);
        scene.game.frighten();
        assert_eq!(scene.run_until(|scene| !scene.ghost(Cyan).is_frightened), 360);
    }
}

#[test]
fn frightened_ghosts_flash_for_the_last_128_ticks() {
    let mut scene = Scene::classic().with_ghosts_indoors().without_player();
    scene.game.frighten();
    assert_eq!(scene.run_until(|scene| is_flashing(scene.game.modes.fright_left)), 360 - 128);
    assert_eq!(scene.run_until(|scene| !is_flashing(scene.game.modes.fright_left)), 14);
}

#[test]
fn ghosts_on_one_tile_are_eaten_in_turn_up_the_ladder_each_with_a_freeze() {
    let mut scene = Scene::classic().with_ghosts_indoors().without_food();
    scene.game.frighten();
    scene.player_at(34, 280, East);
    GhostName::ALL.into_iter().for_each(|name| scene.ghost_at(name, 42, 280, West));
    scene.tick(Input::NONE);
    let (place, fright_left) = (scene.pacman(), scene.game.modes.fright_left);
    scene.run(4 * 61 - 1);
    assert_eq!((scene.pacman(), scene.game.modes.fright_left), (place, fright_left));
    assert_eq!(scene.game.score, Score(200 + 400 + 800 + 1600));

    scene.run_until(|scene| scene.ghost(Red).state == GhostState::Leaving);
    assert!(!scene.ghost(Red).is_frightened && !scene.game.modes.fright_left.is_zero());
}

#[test]
fn the_bonus_shows_after_the_70th_and_170th_food_for_nine_to_ten_seconds() {
    let mut scene = Scene::classic().with_ghosts_indoors().without_food();
    let mut shown = Vec::new();
    for eaten in 1..=200 {
        scene.eat_dot();
        if scene.game.bonus().is_some() {
            shown.push(eaten);
            let mut ignored = Scene { game: scene.game.clone(), events: Vec::new() };
            assert!((540..=600).contains(&ignored.run_until(|scene| scene.game.bonus().is_none())));
            scene.player_at(100, 160, East);
            scene.run(30);
        }
    }
    assert_eq!((shown, scene.game.score), (vec![70, 170], Score(2000 + 2 * 100)));
}

#[test]
fn there_are_three_lives_and_one_more_at_ten_thousand() {
    let mut scene = Scene::classic().with_ghosts_indoors();
    scene.game.score = Score(9990);
    scene.eat_dot();
    scene.eat_dot();
    for lives in [3, 2, 1, 0] {
        scene.die();
        assert_eq!(scene.game.lives, lives);
    }
    assert_eq!(scene.events.last(), Some(&MazeEvent::GameOver));
}

#[test]
fn practice_costs_no_lives() {
    let mut scene = Scene::new(classic(), Options { is_practice: true, ..Options::solo(Seed(1)) });
    (0..5).for_each(|_| scene.die());
    assert_eq!(scene.game.lives, 3);
}

#[test]
fn a_death_resets_the_actors_and_the_fright_but_keeps_what_was_eaten() {
    let mut scene = Scene::classic();
    scene.run(60);
    scene.game.frighten();
    let food = scene.game.food.clone();
    scene.game.enter(Phase::Dying(0));
    scene.run_until(|scene| scene.game.phase == Phase::Ready);
    let fresh = MazeGame::new(MazeSequence::single(classic()), Options::solo(Seed(1)));
    assert_eq!((&scene.game.ghosts, scene.pacman()), (&fresh.ghosts, fresh.players[0].pacman));
    assert!(
        scene.game.modes.fright_left.is_zero() && scene.game.food == food && food != fresh.food
    );
}

#[test]
fn the_last_food_leads_to_a_full_maze_with_no_fright_even_on_the_highest_level() {
    for (level, next) in [(1, 2), (255, 256), (u32::MAX, u32::MAX)] {
        let mut scene = Scene::on_level(level);
        scene.game.frighten();
        scene.game.food_left = 1;
        scene.eat_dot();
        scene.run_until(|scene| scene.game.phase == Phase::Ready);
        assert_eq!(
            (scene.game.level, scene.game.food_left, scene.game.modes.fright_left),
            (Level(next), 244, Ticks::ZERO)
        );
    }
}

#[test]
fn in_coop_both_eat_for_one_score_and_ghosts_go_for_the_nearer() {
    let mut scene =
        Scene::new(classic(), Options { variant: Variant::Coop, ..Options::solo(Seed(1)) });
    scene.run(80);
    assert_eq!(
        ([0, 1].map(|seat| scene.game.players[seat].score.0), scene.game.score),
        ([70, 70], Score(140))
    );
    let prey =
        |scene: &mut Scene, x| scene.game.ghost_in_surroundings(0).1.prey(Tile::new(x, 0)).tile;
    assert_eq!([prey(&mut scene, 0), prey(&mut scene, 25)], [Tile::new(5, 22), Tile::new(20, 22)]);
}
