//! Races that several people share: the grid, handicaps, retiring, and the countdown to the end.

use super::{
    race::{CLOSING_TIME, Cause, Format, Setup, rotated_grid},
    *,
};
use crate::sim::{Button, Difficulty, Handicap, Rules, SeatId};

/// Two people and two bots. Those of the people who are not parked drive as bots do.
fn play_with_parked(parked: &[usize], format: Format) -> (Race, Vec<RaceEvent>) {
    let track = named("overflow");
    let options = Options { cars: 4, laps: 1, format, ..Options::full_grid(&track, 2, Seed(1)) };
    let (mut race, mut events) = (Race::new(track, options), Vec::new());
    let mut rivals = Rivals::even(Difficulty::Normal, Seed(1));
    while !race.is_over() && race.time() < Ticks::seconds(150) {
        let (mut unmanned, mut inputs) = (race.clone(), Inputs::default());
        unmanned.options.people = 0;
        rivals.drive(&unmanned, &mut inputs);
        parked.iter().for_each(|&seat| inputs[seat] = Input::NONE);
        race.step(&inputs, &mut |event| events.push(event));
    }
    (race, events)
}

fn retire(scene: &mut Scene, seat: usize) {
    let mut inputs = Inputs::default();
    inputs[seat] = Input::NONE.with_button(Button::Retire);
    scene.race.step(&inputs, &mut |event| scene.events.push(event));
}

#[test]
fn a_finisher_starts_a_countdown_that_ends_the_race_for_one_who_parks() {
    let (race, events) = play_with_parked(&[1], Format::Shared);
    let finished = race.racer(CarId(0)).lap.finished.unwrap();
    assert!(race.is_over() && race.time() == finished + CLOSING_TIME);
    let exit = race.racer(CarId(1)).exit.unwrap();
    assert_eq!((race.place(CarId(1)), exit.cause), (3, Cause::TimedOut));
    let beats = events.iter().filter(|&&event| event == RaceEvent::Beat).count();
    assert_eq!((beats, events.last()), (3 + 5, Some(&RaceEvent::Closed)));
}

#[test]
fn it_ends_even_if_every_person_parks_and_they_are_placed_as_they_stand_for_good() {
    let (race, _) = play_with_parked(&[0, 1], Format::Shared);
    assert!(race.is_over() && race.time() < Ticks::seconds(90));
    let progress = |&id: &CarId| -race.racer(id).lap.progress;
    assert!(race.order()[2..].iter().map(progress).is_sorted());
    let mut later = Scene { race: race.clone(), events: Vec::new() };
    later.hold(&[North], 120);
    assert_eq!((later.race.order(), later.me().car), (race.order(), race.racer(CarId(0)).car));
}

#[test]
fn a_race_from_before_there_was_a_countdown_still_waits() {
    let mut setup = serde_json::to_value(Scene::of(straight(), 2).race.setup()).unwrap();
    let options = setup["options"].as_object_mut().unwrap();
    assert!(options.remove("format").is_some() && options.remove("handicaps").is_some());
    let setup: Setup = serde_json::from_value(setup).unwrap();
    assert!(!play_with_parked(&[1], setup.options.format).0.is_over());
}

#[test]
fn those_who_retire_are_placed_last_are_in_nobodys_way_and_are_not_waited_for() {
    let mut scene = Scene::of(Design { laps: 1, ..straight() }, 3);
    for (seat, x) in [600.0, 900.0, 800.0].into_iter().enumerate() {
        scene.place(seat, dvec2(x, 360.0), 0.0, 0.0);
    }
    retire(&mut scene, 1);
    retire(&mut scene, 2);
    retire(&mut scene, 1);
    assert_eq!(scene.race.order(), [0, 2, 1].map(CarId));
    scene.hold(&[North], 330);
    assert!(scene.race.is_over() && scene.race.order() == [0, 2, 1].map(CarId));
    assert!(!scene.events.iter().any(|event| matches!(event, RaceEvent::Bumped { .. })));
    retire(&mut scene, 0);
    assert_eq!(scene.me().exit, None, "a finish stands");
}

#[test]
fn a_handicap_takes_its_share_off_that_cars_top_speed() {
    let track = Track::unproven(straight()).unwrap();
    let mut options =
        Options { cars: 2, has_items: false, ..Options::full_grid(&track, 2, Seed(1)) };
    options.handicaps[1] = Handicap::Heavy;
    let mut scene = Scene::with(&track, options);
    scene.hold(&[North], 100);
    let [free, held] = [0, 1].map(|seat| scene.race.racer(CarId(seat)).car.speed());
    assert!((held / free - 0.88).abs() < 1e-6, "{held} against {free}");
}

#[test]
fn people_start_together_and_each_has_each_of_their_places_in_turn() {
    for (people, cars) in (2..=4).flat_map(|people| (people..=8).map(move |cars| (people, cars))) {
        let front = (cars - people) / 2;
        for seat in (0..people).map(SeatId) {
            let slot =
                |turn| rotated_grid(cars, people, turn).iter().position(|&other| other == seat);
            let mut slots: Vec<usize> = (5..5 + people).filter_map(slot).collect();
            slots.sort_unstable();
            assert_eq!(slots, Vec::from_iter(front..front + people), "{people} in {cars}");
        }
    }
    assert_eq!(*rotated_grid(4, 1, 1), [1, 2, 3, 0].map(SeatId));
}
