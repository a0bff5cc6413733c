//! The change of body, and how much it forgives.

use super::{Event, Scene};
use crate::sim::{
    Button,
    Direction::{self, *},
    Input, Ticks,
    switchback::{
        Body, FULL_BOOST, driving,
        town::{self, Mover, TILE},
    },
};

#[test]
fn a_held_key_changes_once_at_once_and_in_place() {
    let mut scene = Scene::new().driving(4, 7, East);
    let from = scene.player().place();
    scene.change();
    assert!(!scene.player().is_driving() && scene.player().place().distance(from) < TILE / 4.0);
    (0..60).for_each(|_| scene.change());
    assert_eq!(scene.game.tally.changes, 1);
}

#[test]
fn a_press_from_four_tiles_early_to_two_late_carries_the_muncher_into_the_alley() {
    for (x, lane) in (6..=12).flat_map(|x| [(x, 6), (x, 7)]) {
        // The arrow may come before the key, with it, or after it.
        for arrow_at in [0, 1, 5] {
            let mut scene = Scene::new().driving(x, lane, East);
            for tick in 0..62 {
                let arrow = match tick {
                    _ if tick == arrow_at => Input::pressing(North),
                    _ if tick > arrow_at => Input::holding([North]),
                    _ => Input::NONE,
                };
                scene.step(if tick == 1 { arrow.with_button(Button::Action) } else { arrow });
            }
            let [at, y] = scene.tile();
            assert!(
                at == 10 && !(6..=11).contains(&y) || x == 12 && arrow_at == 5,
                "from {x} {lane} {arrow_at}: {at} {y}"
            );
        }
    }
}

#[test]
fn a_press_just_before_the_street_waits_for_it_and_the_car_leaves_the_way_you_ran() {
    let mut scene = Scene::new().walking(10, 2, South);
    scene.change();
    assert!(!scene.player().is_driving());
    scene.wait(33);
    let Body::Car(car) = scene.player().body else { panic!("still on foot") };
    assert!(car.forward().y > 0.99 && car.speed() > 5.0);
}

#[test]
fn from_a_stop_at_the_kerb_the_car_leaves_along_the_street() {
    let mut scene = Scene::new().walking(4, 7, North);
    scene.wait(40);
    scene.change();
    scene.wait(10);
    let Body::Car(car) = scene.player().body else { panic!("still on foot") };
    assert!(car.forward().x.abs() > 0.9 && car.speed() > 3.0);
}

#[test]
fn a_press_deep_in_an_alley_is_refused() {
    let mut scene = Scene::new().walking(10, 10, South);
    scene.change();
    scene.wait(120);
    assert_eq!(
        (
            scene.game.tally.changes,
            scene.count(|event| matches!(event, Event::ChangeRefused { .. }))
        ),
        (0, 1)
    );
}

#[test]
fn no_change_anywhere_in_any_town_ends_in_a_wall() {
    for word in ["market", "canals", "frostgate"] {
        let town = town::named(word).unwrap();
        let streets = town.plan().tiles().filter(|&tile| town.at(tile).is_street());
        for (tile, way) in streets.flat_map(|tile| Direction::ALL.map(|way| (tile, way))) {
            let mut scene = Scene::in_town(&town).driving(tile.0.x, tile.0.y, way);
            scene.game.boost_left = if way.is_horizontal() { FULL_BOOST } else { Ticks::ZERO };
            for tick in 0..12 {
                scene.step(if tick % 3 == 2 {
                    Input::NONE.with_button(Button::Action)
                } else {
                    Input::NONE
                });
                let (mover, reach) = match scene.player().body {
                    Body::Car(_) => (Mover::Car, driving::RADIUS - 1.0),
                    Body::Muncher(_) => (Mover::Walker, TILE / 2.0 - 4.0),
                };
                let rim = Direction::ALL
                    .map(|side| scene.player().place() + side.unit().as_dvec2() * reach);
                assert!(
                    rim.iter().all(|&at| mover.can_enter(town.at(town.tile_at(at)))),
                    "{word} {tile:?} {way}"
                );
            }
        }
    }
}
