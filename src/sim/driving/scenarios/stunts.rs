//! Bridges, jumps, conveyors and hazards.

use strum::VariantArray;

use super::{
    race::{Blow, Mishap},
    track::{Conveyor, Hazard, Span},
    *,
};
use crate::sim::Difficulty;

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

#[test]
fn rivals_seldom_fall_and_mostly_miss_the_hazards() {
    const SEEDS: u64 = 3;
    let has_danger = |track: &Arc<Track>| {
        !track.design.hazards.is_empty() || track.course.runs(Span::Jump).next().is_some()
    };
    for track in built_in().filter(has_danger) {
        for &difficulty in Difficulty::VARIANTS {
            let (mut falls, mut hits, mut laps) = (0, 0, 0);
            for seed in 0..SEEDS {
                // An item is meant to knock a car into a gap.
                let options =
                    Options { has_items: false, ..Options::full_grid(&track, 0, Seed(seed)) };
                let mut race = Race::new(Arc::clone(&track), options);
                let (mut rivals, mut inputs) =
                    (Rivals::new(difficulty, track.design.theme, Seed(seed)), Inputs::default());
                while !race.is_over() {
                    rivals.drive(&race, &mut inputs);
                    race.step(&inputs, &mut |event| match event {
                        RaceEvent::Fell(_) => falls += 1,
                        RaceEvent::Struck { blow: Blow::Hazard, .. } => hits += 1,
                        RaceEvent::Lapped { .. } => laps += 1,
                        _ => {}
                    });
                }
            }
            let figures = format!(
                "{} {difficulty}: {falls} falls and {hits} hits in {laps} laps",
                track.design.name
            );
            println!("{figures}");
            assert!(falls * 10 <= laps && hits * 2 <= laps, "{figures}");
        }
    }
}

/// A rectangle, driven clockwise from the middle of its top, with `bottom` as its way back.
fn circuit(bottom: &str, more: &str) -> String {
    let top = "{ at = [640, 100] }, { at = [1180, 100] }, { at = [1180, 400] }";
    let points = format!(
        "{top},\n{bottom},\n{{ at = [380, 400] }}, {{ at = [100, 400] }}, {{ at = [100, 100] }}"
    );
    format!("format = 1\nkind = 'track'\npoints = [{points}]\n{more}")
}

/// A stretch of the circuit's bottom, which runs from right to left.
fn stretch(span: Span, from: u32, to: u32) -> String {
    format!("{{ at = [{from}, 400], span = '{span}' }}, {{ at = [{to}, 400] }}")
}

#[test]
fn ground_that_cannot_be_driven_or_seen_is_refused_with_the_place() {
    use Span::*;
    let (plain, bridge) = (stretch(Ground, 800, 600), stretch(Bridge, 800, 600));
    let flyover = named("flyover").design.to_string();
    let cases = [
        (circuit(&stretch(Jump, 800, 560), ""), "line 4, column 1: at (67", "from 40 to 200 px"),
        (circuit(&stretch(Jump, 700, 676), ""), "line 4", "from 40 to 200 px"),
        (circuit(&stretch(Jump, 1100, 980), ""), "line 4", "a jump is straight"),
        (
            circuit(&[stretch(Jump, 900, 800), stretch(Jump, 750, 630)].join(","), ""),
            "line 4",
            "80 px of plain road",
        ),
        (
            circuit(&[stretch(Bridge, 950, 800), stretch(Jump, 750, 630)].join(","), ""),
            "line 4",
            "80 px of plain road",
        ),
        (circuit(&stretch(Bridge, 680, 630), ""), "line 4", "a bridge is at least 80 px"),
        (
            circuit(&plain, "").replace("[100, 100]", "[100, 100], span = 'bridge'"),
            "line 5",
            "the starting grid",
        ),
        (
            circuit(&bridge, "shortcuts = [{ points = [[700, 400], [100, 250]] }]"),
            "line 6",
            "clear of bridges",
        ),
        (
            circuit(&bridge, "shortcuts = [{ points = [[950, 400], [700, 430], [400, 400]] }]"),
            "line 4",
            "along another road",
        ),
        (flyover.replace("[820, 230]", "[820, 330]"), "line 14", "ends on another road"),
        (
            flyover.replace(
                "{ at = [460, 350] }",
                "{ at = [460, 350] }, { at = [700, 350], span = 'bridge' }, { at = [895, 350] }",
            ),
            "line 14",
            "on the ground",
        ),
        (
            circuit(&plain, "conveyors = [{ from = [700, 400], to = [710, 400] }]"),
            "line 6",
            "at least 30 px",
        ),
        (
            circuit(&plain, "conveyors = [{ from = [400, 90], to = [700, 90] }]"),
            "line 6",
            "the starting grid",
        ),
        (
            circuit(&plain, "hazards = [{ from = [560, 40], to = [560, 160] }]"),
            "line 6",
            "the starting grid",
        ),
        (
            circuit(&bridge, "conveyors = [{ from = [750, 400], to = [650, 400] }]"),
            "line 6",
            "a bridge hides",
        ),
        (
            circuit(&bridge, "hazards = [{ from = [700, 340], to = [700, 460] }]"),
            "line 6",
            "a bridge hides",
        ),
        (
            circuit(
                &bridge,
                "walls = [{ from = [700, 340], to = [700, 460], gate = { open = 2, shut = 2 } }]",
            ),
            "line 6",
            "a bridge hides",
        ),
    ];
    for (text, place, reason) in cases {
        let error = Track::parse(&text).expect_err(reason).to_string();
        assert!(error.starts_with(place) && error.contains(reason), "{place} {reason}: {error}");
    }
}

#[test]
fn the_shortest_and_the_longest_that_are_allowed_pass_wherever_they_fall() {
    for (span, length) in [(Span::Jump, 40), (Span::Jump, 200), (Span::Bridge, 80)] {
        for from in 700..708 {
            let text = circuit(&stretch(span, from, from - length), "");
            assert_eq!(Track::parse(&text).err(), None, "{span} of {length} from {from}");
        }
    }
}
