//! How race cars move, and what they run into.

use super::{
    track::{Gate, Patch, Wall},
    *,
};

#[test]
fn the_countdown_is_under_two_seconds_and_nobody_moves_in_it() {
    let track = named("overflow");
    let mut race = Race::new(Arc::clone(&track), Options::full_grid(&track, 1, Seed(1)));
    let (grid, mut events) = (race.racer(CarId(0)).car, Vec::new());
    while !race.has_started() {
        race.step(&[Input::holding([North, West]); 8], &mut |event| events.push(event));
    }
    assert_eq!(events, [RaceEvent::Beat, RaceEvent::Beat, RaceEvent::Beat, RaceEvent::Go]);
    assert!(
        race.tick <= Ticks::seconds(2)
            && race.racer(CarId(0)).car == grid
            && race.place(CarId(0)) == 7
    );
}

#[test]
fn a_car_steers_only_while_it_moves_and_settles_onto_the_road() {
    let mut scene = Scene::of(straight(), 1);
    scene.place(0, dvec2(500.0, 360.0), 2.0, 0.0);
    scene.hold(&[West], 10);
    assert_eq!(scene.me().car.heading().get(), 2.0);
    scene.hold(&[North], 60);
    assert!(scene.me().car.heading().turn_to(Degrees::new(0.0)).abs() < 1e-6);
    assert!((scene.me().car.speed() - 4.0).abs() < 1e-6);
}

#[test]
fn a_held_turn_at_speed_charges_a_boost_and_a_short_one_does_not() {
    for (held, speed, is_boosted) in [(12, 4.0, false), (21, 4.0, true), (21, 0.0, false)] {
        let mut scene = Scene::of(straight(), 1);
        scene.place(0, dvec2(500.0, 360.0), -60.0, speed);
        scene.hold(&[North, East], held);
        scene.hold(&[North], 15);
        assert_eq!(
            (scene.me().car.speed() > 4.5, scene.events.contains(&RaceEvent::Boosted(CarId(0)))),
            (is_boosted, is_boosted)
        );
    }
}

#[test]
fn following_closely_gives_a_slipstream_also_across_a_seam() {
    for (aside, gains) in [(0.0, true), (40.0, false)] {
        let mut scene = Scene::of(straight(), 2);
        scene.place(0, dvec2(1200.0, 360.0 + aside), 0.0, 4.0);
        scene.place(1, dvec2(10.0, 360.0), 0.0, 4.0);
        scene.hold(&[North], 60);
        assert_eq!(scene.me().car.speed() > 4.3, gains);
    }
}

#[test]
fn each_surface_has_its_own_speed_and_grip() {
    let on = |surface, arrows: &[Direction], ticks| {
        let mut design = straight();
        design.points.iter_mut().for_each(|point| point.surface = surface);
        let mut scene = Scene::of(design, 1);
        scene.place(0, dvec2(500.0, 360.0), 0.0, 4.0);
        scene.hold(arrows, ticks);
        scene.me().car
    };
    let speeds = [Surface::Grass, Surface::Sand, Surface::Road, Surface::Boost]
        .map(|surface| on(surface, &[North], 90).speed());
    let slides = [Surface::Road, Surface::Ice, Surface::Oil]
        .map(|surface| on(surface, &[North, East], 9).slide().abs());
    assert!(
        speeds.is_sorted_by(|a, b| a + 0.4 < *b) && slides.is_sorted_by(|a, b| a + 0.1 < *b),
        "{speeds:?} {slides:?}"
    );
}

#[test]
fn a_patch_works_across_a_seam() {
    let mut scene = Scene::of(
        Design {
            patches: vec![Patch { surface: Surface::Boost, at: dvec2(5.0, 360.0), radius: 20.0 }],
            ..straight()
        },
        1,
    );
    scene.place(0, dvec2(1270.0, 360.0), 0.0, 0.0);
    scene.hold(&[], 2);
    assert!(scene.events.contains(&RaceEvent::Boosted(CarId(0))));
}

#[test]
fn cars_bump_across_a_seam() {
    let mut scene = Scene::of(straight(), 2);
    scene.place(0, dvec2(1245.0, 360.0), 0.0, 4.0);
    scene.place(1, dvec2(10.0, 360.0), 0.0, 0.0);
    scene.hold(&[], 8);
    assert!(scene.race.racer(CarId(1)).car.speed() > scene.me().car.speed() + 0.5);
}

#[test]
fn a_barrier_slides_the_car_along_and_keeps_its_heading() {
    let mut scene = Scene::of(Design { verge: 0.0, ..straight() }, 1);
    scene.place(0, dvec2(500.0, 445.0), 25.0, 4.0);
    scene.hold(&[North], 60);
    assert_eq!(scene.me().car.heading().get(), 25.0);
    assert!(
        scene.me().car.position.x > 620.0 && scene.me().car.position.y <= 450.001,
        "{:?}",
        scene.me().car
    );
}

#[test]
fn ramming_a_wall_from_any_heading_neither_passes_it_nor_wedges_the_car() {
    for (x, heading) in [700.0, 0.0]
        .into_iter()
        .flat_map(|x| (-80..=80).step_by(4).map(move |heading| (x, f64::from(heading))))
    {
        // Shut for as long as the test lasts, and far longer than the road is wide.
        let wall = Wall {
            from: dvec2(x, 190.0),
            to: dvec2(x, 530.0),
            gate: Some(Gate { open: 1.0, shut: 20.0, delay: 19.0 }),
        };
        for (escape, ticks) in [(&[South][..], 50), (&[North, West], 110)] {
            let mut scene = Scene::of(Design { walls: vec![wall], ..straight() }, 1);
            scene.place(0, dvec2(x - 25.0, 360.0), heading, 5.7);
            let before_wall = |scene: &Scene| torus::between(scene.me().car.position, wall.from).x;
            for _ in 0..150 {
                scene.hold(&[North], 1);
                assert!(
                    before_wall(&scene) > 14.0
                        && (scene.me().car.position.y - 360.0).abs() <= 130.001,
                    "heading {heading}"
                );
            }
            let wedged = scene.me().car.position;
            let furthest = (0..ticks).map(|_| {
                scene.hold(escape, 1);
                torus::distance(wedged, scene.me().car.position)
            });
            assert!(
                furthest.fold(0.0, f64::max) > 25.0,
                "heading {heading}, escaping by {escape:?}"
            );
        }
    }
}

#[test]
fn a_gate_lets_cars_through_only_while_it_is_open() {
    let wall = Wall {
        from: dvec2(700.0, 200.0),
        to: dvec2(700.0, 520.0),
        gate: Some(Gate { open: 2.0, shut: 2.0, delay: 2.0 }),
    };
    let mut scene = Scene::of(Design { walls: vec![wall], ..straight() }, 1);
    scene.place(0, dvec2(600.0, 360.0), 0.0, 4.0);
    scene.hold(&[North], 115);
    assert!(scene.me().car.position.x < 690.0);
    scene.hold(&[North], 45);
    assert!(scene.me().car.position.x > 720.0);
}
