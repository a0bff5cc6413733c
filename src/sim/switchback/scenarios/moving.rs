//! The same arrows, in each body.

use super::{Event, Scene};
use crate::sim::{Direction::*, Input, Ticks, switchback::FULL_BOOST};

#[test]
fn an_arrow_held_towards_a_wall_keeps_either_body_going_and_takes_the_next_street() {
    for (mut scene, ticks) in
        [(Scene::new().driving(14, 7, East), 70), (Scene::new().walking(14, 7, East), 150)]
    {
        scene.hold(North, ticks);
        let [x, y] = scene.tile();
        assert!((20..=21).contains(&x) && y < 5, "{x} {y}");
    }
}

#[test]
fn the_car_takes_a_corner_from_either_lane_however_early_the_press_and_touches_no_wall() {
    for (lane, boost) in
        [6, 7].into_iter().flat_map(|lane| [(lane, Ticks::ZERO), (lane, FULL_BOOST)])
    {
        for (turn, delay) in
            [North, South].into_iter().flat_map(|turn| (0..22).map(move |delay| (turn, delay)))
        {
            let mut scene = Scene::new().driving(14, lane, East);
            scene.game.boost_left = boost;
            scene.wait(delay);
            scene.hold(turn, 60 - delay);
            assert_eq!(scene.player().course, turn);
            assert_eq!(
                scene.count(|event| matches!(event, Event::WallHit { .. })),
                0,
                "{lane} {turn} {delay}"
            );
        }
    }
}

#[test]
fn a_tap_changes_lane_and_the_opposite_arrow_spins_the_car_round() {
    let mut scene = Scene::new().driving(2, 7, East);
    scene.step(Input::pressing(North));
    scene.wait(45);
    let [x, y] = scene.tile();
    assert_eq!((y, scene.player().course), (6, East));
    scene.hold(West, 50);
    assert!(scene.tile()[0] < x - 2);
}

#[test]
fn the_car_is_the_fastest_and_the_muncher_is_slow_in_the_open() {
    let gone = |mut scene: Scene| {
        let from = scene.player().place();
        scene.wait(40);
        scene.game.town.torus().distance(from, scene.player().place())
    };
    let car = gone(Scene::new().driving(2, 7, East));
    let alley = gone(Scene::new().walking(10, 9, South));
    let street = gone(Scene::new().walking(2, 7, East));
    assert!(car > 2.0 * street && alley > 1.5 * street && car > alley, "{car} {alley} {street}");
}

#[test]
fn the_car_never_enters_an_alley() {
    let mut scene = Scene::new().driving(10, 7, North);
    scene.hold(North, 120);
    assert_eq!(scene.tile()[1], 6);
}

#[test]
fn both_bodies_cross_the_seams() {
    let mut scene = Scene::new().driving(28, 7, East);
    scene.wait(28);
    assert_eq!(scene.tile(), [2, 7]);
    scene = Scene::new().walking(10, 1, North);
    scene.wait(27);
    assert_eq!(scene.tile(), [10, 12]);
}

#[test]
fn only_the_car_crosses_a_jump() {
    let (mut car, mut muncher) =
        (Scene::named("canals").driving(10, 4, East), Scene::named("canals").walking(10, 4, East));
    car.wait(50);
    muncher.wait(50);
    assert!(car.tile()[0] > 14 && muncher.tile() == [12, 4]);
}

#[test]
fn the_car_slides_further_on_ice() {
    let overshoot = |word, x, y| {
        let mut scene = Scene::named(word).driving(x, y, East);
        let from = scene.player().place().x;
        scene.hold(South, 14);
        scene.player().place().x - from
    };
    assert!(overshoot("frostgate", 6, 3) > 1.3 * overshoot("crosstown", 5, 3));
}
