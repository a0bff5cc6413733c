//! Bridges, jumps, conveyors and hazards.

use super::{
    race::{Blow, Mishap},
    track::{Conveyor, Hazard, Span},
    *,
};

fn with_jump() -> Design {
    let mut design = straight();
    design.points.insert(2, Point { at: dvec2(920.0, 360.0), ..Point::default() });
    design.points[1].span = Span::Jump;
    design
}

#[test]
fn a_fast_car_clears_a_jump_and_lands_with_a_boost() {
    let mut scene = Scene::of(with_jump(), 1);
    scene.place(0, dvec2(700.0, 360.0), 0.0, 4.0);
    scene.hold(&[North], 30);
    scene.hold(&[South], 20);
    assert_eq!(scene.me().car.speed(), 4.0, "there are no brakes in the air");
    scene.hold(&[North], 15);
    let stunts = scene.events.iter().filter(|event| !matches!(event, RaceEvent::Split { .. }));
    assert!(stunts.eq(&[RaceEvent::TookOff(CarId(0)), RaceEvent::Landed(CarId(0))]));
    assert!(scene.me().car.speed() > 4.5);
}

#[test]
fn a_slow_car_falls_and_is_put_back_on_the_far_side() {
    let mut scene = Scene::of(with_jump(), 1);
    scene.place(0, dvec2(790.0, 360.0), 0.0, 1.5);
    scene.hold(&[], 20);
    assert!(matches!(scene.me().mishap, Some(Mishap::Fall { .. })));
    scene.hold(&[], 50);
    let Racer { car, lap, mishap, .. } = *scene.me();
    assert!((920.0..945.0).contains(&car.position.x) && mishap.is_none(), "{car:?}");
    assert!((lap.progress - (car.position.x - 400.0)).abs() < 1.0);
}

#[test]
fn a_conveyor_carries_a_car_at_rest_and_turns_round_with_the_track() {
    let belt = Conveyor { from: dvec2(600.0, 360.0), to: dvec2(900.0, 360.0), width: 40.0 };
    let mut design = Design { conveyors: vec![belt], ..straight() };
    for way in [1.0, -1.0] {
        let mut scene = Scene::of(design.clone(), 2);
        scene.place(0, dvec2(750.0, 375.0), 0.0, 0.0);
        scene.place(1, dvec2(750.0, 335.0), 0.0, 0.0);
        scene.hold(&[], 50);
        let moved = [0, 1].map(|car| (scene.race.racer(CarId(car)).car.position.x - 750.0).round());
        assert_eq!(moved, [70.0 * way, 0.0]);
        design.reverse();
    }
}

#[test]
fn a_hazard_spins_a_car_once_and_leaves_it_facing_forward() {
    let hazard =
        Hazard { from: dvec2(700.0, 355.0), to: dvec2(700.0, 365.0), seconds: 2.0, delay: 0.0 };
    let mut scene = Scene::of(Design { hazards: vec![hazard], ..straight() }, 1);
    scene.place(0, dvec2(640.0, 360.0), 0.0, 4.0);
    scene.hold(&[North], 12);
    scene.hold(&[North, East], 34);
    assert_eq!(scene.events, [RaceEvent::Struck { car: CarId(0), blow: Blow::Hazard }]);
    assert!(scene.me().car.speed() < 1.0 && scene.me().car.heading().get() == 0.0);
}

#[test]
fn cars_meet_at_a_crossing_but_not_where_one_road_is_a_bridge() {
    let bumps = |span| {
        let corners = [
            (500, 360),
            (560, 360),
            (720, 360),
            (900, 360),
            (900, 100),
            (640, 100),
            (640, 360),
            (640, 620),
            (200, 620),
            (200, 360),
        ];
        let points =
            corners.map(|(x, y)| Point { at: dvec2(x.into(), y.into()), ..Point::default() });
        let mut design = Design { points: points.into(), ..Design::default() };
        design.points[1].span = span;
        let mut scene = Scene::of(design, 2);
        scene.place(0, dvec2(540.0, 360.0), 0.0, 4.0);
        scene.place(1, dvec2(640.0, 260.0), 90.0, 4.0);
        scene.hold(&[North], 35);
        scene.events.iter().any(|event| matches!(event, RaceEvent::Bumped { .. }))
    };
    assert_eq!([Span::Ground, Span::Bridge].map(bumps), [true, false]);
}
