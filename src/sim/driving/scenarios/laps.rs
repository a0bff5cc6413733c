//! Counting laps, and the order of finishing.

use super::{race::Warning, *};
use crate::sim::Rng;

#[test]
fn rocking_over_the_line_counts_no_lap() {
    let mut scene = Scene::of(straight(), 1);
    for _ in 0..10 {
        scene.hold(&[North], 45);
        scene.hold(&[South], 95);
    }
    assert_eq!(scene.me().lap.completed, 0);
}

#[test]
fn driving_backwards_is_warned_of_and_builds_no_hidden_laps() {
    let mut scene = Scene::of(straight(), 1);
    scene.place(0, dvec2(420.0, 360.0), 180.0, 4.0);
    scene.hold(&[North], 3 * 320 + 10);
    assert_eq!((scene.me().lap.warning(), scene.me().lap.completed), (Some(Warning::WrongWay), 0));
    let car = &mut scene.race.racer_mut(CarId(0)).car;
    *car = Car::at(car.position, Degrees::new(0.0));
    scene.hold(&[North], 320 + 40);
    assert_eq!((scene.me().lap.warning(), scene.me().lap.completed), (None, 1));
}

#[test]
fn hugging_either_edge_of_any_track_still_counts_the_lap() {
    for (track, side) in built_in().flat_map(|track| [(Arc::clone(&track), -1.0), (track, 1.0)]) {
        let mut scene = Scene::of(
            Design { walls: Vec::new(), shortcuts: Vec::new(), ..track.design.clone() },
            1,
        );
        while scene.me().lap.completed == 0 {
            let ahead = scene.race.track.course.station_at(scene.me().lap.progress + 40.0);
            scene.head_for(ahead.beside(side * (ahead.reach - 9.0)));
            assert!(
                scene.me().lap.warning().is_none() && scene.race.tick < Ticks::seconds(120),
                "{}",
                track.design.name
            );
        }
    }
}

#[test]
fn turning_off_at_a_crossing_earns_nothing_and_the_player_is_told_at_once() {
    let mut scene = Scene::on(&named("bowtie"), 1);
    scene.place(0, dvec2(610.0, 323.0), 50.0, 2.0);
    let progress = scene.me().lap.progress;
    while scene.me().lap.warning().is_none() {
        scene.head_for(dvec2(440.0, 605.0));
    }
    assert!(torus::distance(scene.me().car.position, dvec2(640.0, 360.0)) < 130.0);
    while !scene.events.contains(&RaceEvent::Rescued(CarId(0))) {
        scene.head_for(dvec2(440.0, 605.0));
    }
    scene.hold(&[], 1);
    assert!(scene.me().lap.progress < progress + 120.0 && scene.me().lap.warning().is_none());
}

#[test]
fn no_way_round_any_track_is_much_shorter_than_its_lap() {
    for track in built_in() {
        let (mut scene, mut rng, mut driven, mut skip) = (
            Scene::of(Design { walls: Vec::new(), ..track.design.clone() }, 1),
            Rng::new(Seed(1)),
            0.0,
            0.0,
        );
        // It keeps making straight for somewhere further round, whatever lies between.
        for tick in 0..20_000 {
            if tick % 90 == 0 {
                skip = rng.pick(&[60.0, 60.0, 200.0, 500.0, 1200.0]);
            }
            scene.head_for(track.course.station_at(scene.me().lap.progress + skip).at);
            driven += scene.me().car.velocity.length();
        }
        let progress = scene.me().lap.progress;
        assert!(
            progress > track.course.lap_length && driven > 0.75 * progress,
            "{}: {driven} for {progress}",
            track.design.name
        );
    }
}

#[test]
fn two_cars_that_finish_on_one_tick_keep_one_order() {
    let mut scene = Scene::of(Design { laps: 1, ..straight() }, 2);
    scene.place(0, dvec2(390.1, 300.0), 0.0, 4.0);
    scene.place(1, dvec2(390.2, 420.0), 0.0, 4.0);
    scene.hold(&[North], 3);
    assert_eq!(scene.me().lap.finished, scene.race.racer(CarId(1)).lap.finished);
    assert!(
        scene.events.ends_with(&[RaceEvent::Finished(CarId(1)), RaceEvent::Finished(CarId(0))])
    );
    scene.race.racer_mut(CarId(0)).drift.boost_left = Ticks(60);
    scene.hold(&[North], 60);
    assert_eq!(scene.race.order(), [CarId(1), CarId(0)]);
}

#[test]
fn a_cup_adds_up_points_and_the_last_race_breaks_a_tie() {
    let track = named("overflow");
    let race = |seed| Race::new(Arc::clone(&track), Options::full_grid(&track, 0, Seed(seed)));
    let standings =
        cup::Standings::after(&[1, 2].map(|seed| crate::sim::Rules::order(&race(seed))));
    assert_eq!(standings.points.iter().sum::<u32>(), 2 * 39);
    assert!(
        standings.order.is_sorted_by_key(|&id| (
            u32::MAX - standings.points[id.0],
            race(2).place(CarId(id.0))
        ))
    );
}
