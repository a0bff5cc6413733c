//! How each body feeds the other, and what ghosts do to each.

use super::{CROSSROADS, Event, Scene};
use crate::sim::{
    Button,
    Direction::*,
    Input, Inputs, Medal, Score, Seed, Ticks,
    maze::Tile,
    switchback::{
        Bot, DOTS_TO_A_RALLY, FLAGS_TO_A_RALLY, FRIGHT, FULL_BOOST, Flag, Ghost, Itinerary, LIVES,
        Phase, Strategy, Switchback, Town,
        town::{BUILT_IN, Mover},
    },
};

impl Scene {
    fn visit_flag(&mut self) {
        let post = self.game.rally.flag.unwrap().post.0;
        self.game.players[0] = *Scene::new().driving(post.x, post.y, East).player();
        self.wait(1);
    }
}

#[test]
fn dots_fill_the_boost_which_only_the_car_spends() {
    let mut scene = Scene::new().walking(10, 8, South);
    scene.wait(28);
    assert_eq!(scene.game.boost_left, Ticks(36));
    scene = scene.driving(2, 7, East);
    scene.wait(30);
    assert_eq!((scene.game.boost_left, scene.tile()), (Ticks(6), [8, 7]));
}

#[test]
fn flags_raise_what_dots_are_worth_and_only_the_car_takes_them() {
    let post = Scene::new().game.rally.flag.unwrap().post.0;
    let mut scene = Scene::new().walking(post.x, post.y, East);
    scene.wait(5);
    assert_eq!(scene.game.multiplier, 1);
    (0..FLAGS_TO_A_RALLY).for_each(|_| scene.visit_flag());
    assert_eq!((scene.game.multiplier, scene.game.rally.flag), (1 + FLAGS_TO_A_RALLY, None));
    let before = scene.game.score;
    scene = scene.walking(10, 9, South);
    scene.wait(1);
    assert_eq!(scene.game.score, before + Score(100));
}

#[test]
fn a_missed_flag_ends_its_rally_and_dots_raise_the_next() {
    let mut scene = Scene::new();
    scene.visit_flag();
    scene = scene.walking(2, 7, South);
    scene.wait(600);
    assert_eq!(
        (scene.game.multiplier, scene.game.rally.flag, scene.game.tally.flags_missed),
        (1, None, 1)
    );
    scene.game.rally.dots = DOTS_TO_A_RALLY;
    scene.wait(1);
    assert_eq!(scene.game.rally.flag.map(|flag| flag.number), Some(Some(1)));
}

#[test]
fn the_way_to_a_flag_is_often_across_a_seam() {
    let mut scene = Scene::named("crosstown");
    let (town, mut across) = (scene.game.town.clone(), 0);
    let mut from = town.start;
    for _ in 0..200 {
        let post = Flag::raise(&town, from, Some(1), &mut scene.game.rng).post;
        let mut tile = from;
        while tile != post && town.plan().wrap(tile) == tile {
            tile = tile.next(town.way_to(Mover::Car, tile, post, East));
        }
        (across, from) = (across + u32::from(tile != post), post);
    }
    assert!((80..160).contains(&across), "{across}");
}

#[test]
fn a_boost_knocks_a_ghost_aside_and_scores_for_it_once() {
    let mut scene = Scene::new().driving(2, 7, East).with_ghost(5, 7, West);
    scene.game.boost_left = FULL_BOOST;
    scene.wait(20);
    let ghost = scene.game.ghosts[0];
    assert!(
        scene.player().is_driving()
            && !ghost.is_dangerous()
            && ghost.pacman.position.tile().0.y == 6
    );
    assert_eq!(scene.game.score, Score(25));
    scene = scene.driving(2, 7, East).with_ghost(5, 7, West);
    scene.game.ghosts[0].daze_left = Ticks::ZERO;
    scene.wait(20);
    assert_eq!(
        (scene.count(|event| matches!(event, Event::GhostKnocked { .. })), scene.game.score),
        (2, Score(25))
    );
}

#[test]
fn a_ghost_takes_the_car_from_a_driver_and_a_life_from_a_muncher_and_none_is_passed_through() {
    for head_start in 0..12 {
        let mut scene = Scene::new().driving(2, 7, East);
        scene.wait(head_start);
        scene = scene.with_ghost(5, 7, West);
        scene.game.tick = Ticks::seconds(5);
        scene.wait(14);
        scene.change();
        assert!(!scene.player().is_driving() && scene.game.lives == LIVES, "{head_start}");

        let mut scene = Scene::new().walking(10, 9, South);
        scene.wait(head_start);
        scene = scene.with_ghost(10, 11, North);
        scene.wait(20);
        assert!(scene.game.lives == LIVES - 1 && !scene.game.ghosts[0].is_out(), "{head_start}");
    }
}

#[test]
fn an_energizer_flushes_ghosts_into_the_street_for_the_car_and_its_fright_ends() {
    let mut scene = Scene::new().walking(10, 3, North).with_ghost(10, 10, North);
    scene.wait(70);
    let ghost = scene.game.ghosts[0];
    assert!(ghost.is_frightened && scene.game.town.at(ghost.pacman.position.tile()).is_street());
    let mut hunter = Scene { game: scene.game.clone(), events: Vec::new() }
        .driving(2, 7, East)
        .with_ghost(4, 7, East);
    hunter.wait(30);
    assert_eq!((hunter.game.chain, hunter.game.tally.run_down), (1, 1));
    scene = scene.walking(10, 1, North);
    scene.game.ghosts[0].daze_left = FRIGHT;
    scene.game.players[0].fall_left = FRIGHT;
    scene.wait(FRIGHT.0);
    assert!(!scene.game.ghosts[0].is_frightened);
}

#[test]
fn a_cruiser_never_leaves_the_street() {
    let (mut scene, mut bot) = (Scene::named("warren"), Bot::new(0, Strategy::Changing));
    scene.game.ghosts.iter_mut().for_each(|ghost| ghost.away_left = Ticks::ZERO);
    for _ in 0..900 {
        scene.step(bot.input(&scene.game));
        let mut cruisers = scene.game.ghosts.iter().filter(|ghost| ghost.mover() == Mover::Cruiser);
        assert!(cruisers.all(|ghost| scene.game.town.at(ghost.pacman.position.tile()).is_street()));
    }
}

#[test]
fn the_last_dot_raises_the_finish_which_waits_for_the_car() {
    let mut scene = Scene::new().walking(10, 9, South);
    scene.game.food = [Tile::new(10, 9)].into_iter().collect();
    scene.game.ghosts.clear();
    scene.wait(3000);
    assert!(scene.game.rally.flag.unwrap().is_finish() && scene.game.medal().is_none());
    scene.visit_flag();
    scene.wait(300);
    assert_eq!((scene.game.phase, scene.game.towns_cleared), (Phase::Over, 1));
    assert_eq!(scene.game.medal(), Some(Medal::Bronze));
}

#[test]
fn a_game_that_nobody_plays_ends() {
    for players in [1, 2] {
        for (word, _) in BUILT_IN {
            let mut game =
                Switchback::new(Itinerary::One(Scene::named(word).game.town), players, Seed(1));
            while game.phase != Phase::Over {
                game.step(&Inputs::default(), &mut |_| ());
                assert!(game.tick < Ticks::seconds(400), "{word}");
            }
        }
    }
}

#[test]
fn a_daily_is_three_towns_and_each_gives_a_life_and_starts_afresh() {
    let mut scene =
        Scene { game: Switchback::new(Itinerary::Daily, 1, Seed(9)), events: Vec::new() };
    for cleared in 1..=3 {
        while scene.game.phase != Phase::Running {
            scene.step(Input::NONE);
        }
        assert_eq!((scene.game.lives, scene.game.multiplier), (LIVES + cleared - 1, 1));
        assert_eq!(scene.game.food, scene.game.town.food);
        scene.game.rally.flag.as_mut().unwrap().number = None;
        scene.visit_flag();
        assert_eq!(scene.game.towns_cleared, cleared);
    }
    scene.wait(300);
    assert!(scene.game.phase == Phase::Over && scene.game.is_won());
}

#[test]
fn woken_sleepers_bolt_ahead_of_the_car_and_each_scores_more_than_the_last() {
    let town = Town::parse(&CROSSROADS.replace("#.#", "#Z#")).unwrap();
    let mut scene = Scene::in_town(&town).walking(10, 13, North);
    scene.wait(46);
    assert_eq!((scene.player().line, scene.tile()), (4, [10, 8]));
    let (score, boost) = (scene.game.score, scene.game.boost_left);
    scene.game.rally.flag = None;
    scene.step(Input::pressing(East).with_button(Button::Action));
    scene.wait(10);
    assert!(scene.player().line == 0 && scene.game.boost_left > boost, "a clean change");
    scene.wait(60);
    assert_eq!(scene.game.score, score + Score(20 + 40 + 60 + 80));
}

#[test]
fn a_ghost_that_is_at_home_comes_out_frightened_and_the_flag_waits_for_the_hunt() {
    let mut scene = Scene::new().walking(10, 3, North);
    scene.wait(1);
    let flag = scene.game.rally.flag;
    scene.wait(40);
    assert!(scene.game.ghosts[0].is_out() && scene.game.ghosts[0].is_frightened);
    assert_eq!(scene.game.rally.flag, flag);
}

#[test]
fn a_lesson_holds_its_flag_and_its_ghosts_until_the_first_dot() {
    let mut scene = Scene::named("high-street");
    scene.game = Switchback::new(Itinerary::One(scene.game.town), 1, Seed(1));
    scene = scene.walking(2, 7, South);
    scene.wait(1200);
    assert!(scene.game.rally.flag.is_some() && !scene.game.ghosts.iter().any(Ghost::is_out));
    scene = scene.walking(4, 9, South);
    scene.wait(1);
    scene = scene.walking(2, 7, South);
    scene.wait(181);
    assert!(scene.game.ghosts.iter().all(Ghost::is_out));
}

#[test]
fn a_muncher_that_was_caught_waits_for_an_arrow() {
    let mut scene = Scene::new().walking(10, 9, South).with_ghost(10, 11, North);
    scene.wait(20);
    let fell_on = scene.tile();
    scene.wait(200);
    assert_eq!((scene.tile(), scene.game.lives), (fell_on, LIVES - 1));
    scene.hold(North, 20);
    assert_ne!(scene.tile(), fell_on);
}

#[test]
fn an_endless_run_lets_go_of_the_routes_of_each_town_that_it_leaves() {
    let (mut game, mut inputs) =
        (Switchback::new(Itinerary::Endless, 1, Seed(1)), Inputs::default());
    let (first, mut bot) = (game.town.clone(), Bot::new(0, Strategy::Changing));
    while game.phase == Phase::Running {
        inputs[0] = bot.input(&game);
        game.step(&inputs, &mut |_| ());
    }
    assert!(first.routes.known() > 0);
    (0..300).for_each(|_| game.step(&inputs, &mut |_| ()));
    assert_eq!((game.town_number(), first.routes.known()), (2, 0));
}
