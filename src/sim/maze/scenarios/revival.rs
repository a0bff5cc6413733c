//! Falling and being revived in co-op.

use super::*;

const DOWNED: MazeEvent = MazeEvent::Downed { seat: 0 };
const REVIVED: MazeEvent = MazeEvent::Revived { seat: 0 };

impl Scene {
    /// The first player is caught in the bottom left corner, while the other stands at the top right.
    fn with_first_down() -> Self {
        let mut scene = Self::new(classic(), Options::coop(Seed(1))).with_ghosts_indoors();
        scene.partner_at(250, 0, East);
        scene.player_at(0, 280, West);
        scene.catch_first();
        scene
    }

    fn partner_at(&mut self, x: i32, y: i32, facing: Direction) {
        let pacman = Pacman::facing(&self.game.maze, Position::new(x, y), facing);
        self.game.players[1] = Player::new(pacman, Score(0));
    }

    fn catch_first(&mut self) {
        let indoors = *self.ghost(Red);
        self.ghost_at(Red, 12, 280, West);
        self.run_until(|scene| scene.game.players[0].is_down());
        *self.ghost_mut(Red) = indoors;
    }

    fn revive_first(&mut self) {
        self.partner_at(40, 280, West);
        self.run_until(|scene| !scene.game.players[0].is_down());
        self.partner_at(250, 0, East);
    }

    fn wait_of_first(&self) -> Ticks {
        let Condition::Down { wait, .. } = self.game.players[0].condition else {
            panic!("it is up")
        };
        wait
    }
}

#[test]
fn the_players_start_on_different_tiles_of_any_maze_and_eat_what_lies_there() {
    let jumbles = (0..300).map(|seed| testing::jumble(Seed(seed)));
    for maze in testing::built_in().chain(testing::smallest()).chain(jumbles) {
        let mut scene = Scene::new(Arc::clone(&maze), Options::coop(Seed(1)));
        let tiles = [0, 1].map(|seat| scene.game.players[seat].tile);
        assert_ne!(tiles[0], tiles[1], "{}", maze.design);
        scene.run(1);
        let is_eaten = |tile| !scene.game.food.contains(tile);
        assert!(tiles.into_iter().all(is_eaten), "{}", maze.design);
    }
}

#[test]
fn play_goes_on_round_a_fallen_player_who_cannot_move_until_time_runs_out() {
    let mut scene = Scene::with_first_down();
    let place = scene.pacman().position;
    (0..Revival::USUAL.first_wait.0).for_each(|_| scene.tick(Input::pressing(East)));
    assert_eq!((scene.game.phase, scene.pacman().position), (Phase::Playing, place));
    scene.run(1);
    assert_eq!((scene.game.phase, scene.game.lives), (Phase::Dying(0), 3));
    scene.run_until(|scene| scene.game.phase == Phase::Ready);
    assert_eq!((scene.game.lives, scene.game.players[0].condition), (2, Condition::Well));
}

#[test]
fn a_partner_revives_by_arriving_and_the_shield_then_wears_off() {
    let mut scene = Scene::with_first_down();
    scene.revive_first();
    scene.ghost_at(Red, 12, 280, West);
    scene.run(Revival::USUAL.shield.0);
    let falls: Vec<_> =
        scene.events.iter().filter(|event| [DOWNED, REVIVED].contains(event)).collect();
    assert_eq!((falls, scene.game.lives), (vec![&DOWNED, &REVIVED], 3));
    scene.run(1);
    assert_eq!(scene.game.players[0].condition, Condition::Well);
}

#[test]
fn each_fall_in_a_life_leaves_less_time() {
    let mut scene = Scene::with_first_down();
    let waits = [(); 5].map(|()| {
        let wait = scene.wait_of_first();
        scene.revive_first();
        scene.run_until(|scene| scene.game.players[0].condition == Condition::Well);
        scene.catch_first();
        wait
    });
    assert_eq!(waits, [10, 8, 6, 4, 4].map(Ticks::seconds));
}

#[test]
fn catching_the_second_player_too_costs_one_life() {
    let mut scene = Scene::with_first_down();
    scene.ghost_at(Red, 230, 0, East);
    scene.run_until(|scene| scene.game.phase != Phase::Playing);
    assert_eq!(scene.game.phase, Phase::Dying(1));
    scene.run_until(|scene| scene.game.phase == Phase::Ready);
    assert_eq!(scene.game.lives, 2);
}

#[test]
fn ghosts_hunt_the_one_who_stands_and_the_fallen_eats_none() {
    let mut scene = Scene::with_first_down();
    let (_, surroundings, _) = scene.game.ghost_in_surroundings(0);
    assert_eq!(surroundings.prey(Tile::new(1, 28)).tile, Tile::new(25, 0));
    scene.game.frighten();
    scene.ghost_at(Red, 8, 280, West);
    scene.ghost_mut(Red).is_frightened = true;
    scene.run(60);
    assert!(!scene.events.iter().any(|event| matches!(event, MazeEvent::GhostEaten { .. })));
}

#[test]
fn with_the_first_rules_they_share_the_start_and_a_catch_costs_a_life() {
    let options = Options { variant: Variant::Coop, ..Options::solo(Seed(1)) };
    let mut scene = Scene::new(classic(), options);
    assert!(scene.game.players.iter().all(|player| player.pacman.position == classic().start));
    scene.run_until(|scene| scene.events.contains(&MazeEvent::Caught));
    assert!(scene.game.players.iter().all(|player| player.falls == 0));
}

#[test]
fn the_bot_usually_gets_through_to_revive_a_partner_who_stands_idle() {
    let mut revivals = 0;
    for seed in (0..8).map(Seed) {
        let mut game = MazeGame::new(MazeSequence::single(classic()), Options::coop(seed));
        let (mut bot, mut inputs) = (Bot::new(seed), [Input::NONE; 2]);
        while game.phase != Phase::Over && !game.players[0].is_down() {
            bot.drive(&game, &mut inputs);
            game.step(&[Input::NONE, inputs[1]], &mut |_| ());
        }
        while game.players[0].is_down() && matches!(game.phase, Phase::Playing | Phase::Eating(_)) {
            bot.drive(&game, &mut inputs);
            game.step(&inputs, &mut |event| revivals += u32::from(event == REVIVED));
        }
    }
    assert!(revivals >= 6, "{revivals}");
}
