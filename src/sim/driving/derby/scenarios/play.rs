use glam::{DVec2, dvec2};

use crate::sim::{
    Button,
    Direction::*,
    Handicap, Input, Inputs, Outcome, Rules, SeatId, Seed, Ticks,
    driving::{
        Arena, Car, Degrees, Derby, DerbyEvent,
        derby::{Flags, Goal, Options, Play, Tag},
    },
};

const FIRST: SeatId = SeatId(0);
const SECOND: SeatId = SeatId(1);

fn drive() -> Input {
    Input::holding([North])
}

fn dash() -> Input {
    drive().with_button(Button::Action)
}

/// Just after the start, with each car facing east from one of `places`. The first is It.
fn scene(goal: Goal, pieces: &str, places: &[(f64, f64)]) -> Derby {
    let arena = Arena::parse(&format!("format = 1\nkind = \"arena\"\n{pieces}")).unwrap();
    let mut derby = Derby::new(arena, Options::new(goal, places.len(), Seed(1)));
    derby.tick = derby.options.derby.countdown;
    for (vehicle, &(x, y)) in derby.vehicles.iter_mut().zip(places) {
        vehicle.car = Car::at(dvec2(x, y), Degrees::new(0.0));
    }
    match &mut derby.play {
        Play::Tag(tag) => tag.it = FIRST,
        Play::Flags(flags) => (flags.loose, flags.goal.at) = (Vec::new(), dvec2(640.0, 600.0)),
    }
    derby
}

fn run(derby: &mut Derby, ticks: u32, held: &[Input]) -> Vec<DerbyEvent> {
    let (mut inputs, mut events) = (Inputs::default(), Vec::new());
    inputs[..held.len()].copy_from_slice(held);
    (0..ticks).for_each(|_| derby.step(&inputs, &mut |event| events.push(event)));
    events
}

fn tag(derby: &Derby) -> Tag {
    let Play::Tag(tag) = derby.play else { panic!("not tag") };
    tag
}

#[test]
fn a_tag_crosses_the_seam_and_is_not_handed_straight_back() {
    let mut derby = scene(Goal::Tag, "", &[(1230.0, 50.0), (20.0, 50.0)]);
    let mut events = run(&mut derby, 40, &[drive()]);
    events.extend(run(&mut derby, 90, &[Input::NONE, Input::holding([South])]));
    events.retain(|event| matches!(event, DerbyEvent::Tagged { .. }));
    assert_eq!(events, [DerbyEvent::Tagged { seat: SECOND, by: Some(FIRST) }]);
}

#[test]
fn it_and_a_parked_car_score_nothing_and_driving_near_it_scores_most() {
    let mut derby = scene(Goal::Tag, "", &[(0.0, 50.0), (60.0, 120.0), (0.0, 400.0), (0.0, 500.0)]);
    run(&mut derby, 300, &[drive(), drive(), drive()]);
    let points = Vec::from_iter(derby.vehicles.iter().map(|vehicle| vehicle.points));
    assert_eq!(points, [0, 11, 2, 0]);
}

#[test]
fn circling_stops_scoring_until_the_car_straightens() {
    let mut derby = scene(Goal::Tag, "", &[(0.0, 50.0), (640.0, 360.0)]);
    let mut points_after = |ticks, input| {
        run(&mut derby, ticks, &[Input::NONE, input]);
        derby.vehicles[1].points
    };
    let circle = drive().and_holding(East);
    let points = points_after(240, circle);
    assert_eq!(points_after(300, circle), points);
    assert!(points_after(170, drive()) > points);
}

#[test]
fn when_the_fuse_runs_out_the_leader_is_it() {
    let mut derby = scene(Goal::Tag, "", &[(0.0, 50.0), (0.0, 300.0), (0.0, 400.0)]);
    let fuse = derby.options.derby.fuse.0;
    run(&mut derby, fuse, &[Input::NONE, Input::NONE, drive()]);
    assert_eq!(tag(&derby), Tag { it: SeatId(2), age: Ticks::ZERO });
}

#[test]
fn a_bump_steals_one_flag_and_a_ram_all_that_there_is_room_for() {
    for (input, wanted) in [(drive(), [3, 3]), (dash(), [5, 1])] {
        let mut derby = scene(Goal::Flags, "", &[(100.0, 50.0), (220.0, 50.0)]);
        (derby.vehicles[0].flags, derby.vehicles[1].flags) = (2, 4);
        run(&mut derby, 60, &[input]);
        assert_eq!([0, 1].map(|seat| derby.vehicles[seat].flags), wanted);
    }
}

#[test]
fn a_larger_load_is_worth_more_for_each_flag_and_double_in_the_finale() {
    assert_eq!([1, 2, 3, 4, 5].map(Flags::worth), [1, 3, 6, 10, 15]);
    for (wait, points) in [(0, 6), (80, 12)] {
        let mut derby = scene(Goal::Flags, "", &[(640.0, 600.0), (220.0, 50.0)]);
        (derby.vehicles[0].flags, derby.tick) = (3, derby.tick + Ticks::seconds(wait));
        let events = run(&mut derby, 2, &[]);
        assert_eq!(events, [DerbyEvent::Delivered { seat: FIRST, count: 3, points }]);
    }
}

#[test]
fn a_hazard_spills_a_load() {
    let saw = "hazards = [{ from = [150, 50], to = [150, 50] }]";
    let mut derby = scene(Goal::Flags, saw, &[(100.0, 50.0), (220.0, 350.0)]);
    derby.vehicles[0].flags = 4;
    assert!(run(&mut derby, 40, &[drive()]).contains(&DerbyEvent::Spilled(FIRST)));
    assert_eq!(derby.vehicles[0].flags, 0);
}

#[test]
fn with_everyone_parked_it_ends_in_a_draw_after_overtime() {
    for goal in [Goal::Tag, Goal::Flags] {
        let mut derby = scene(goal, "", &[(0.0, 50.0), (0.0, 300.0)]);
        run(&mut derby, 100 * 60, &[]);
        assert!(derby.is_overtime());
        run(&mut derby, 15 * 60, &[]);
        assert!(
            derby.is_over() && matches!(derby.outcome(), Outcome::Contest { winner: None, .. })
        );
    }
}

#[test]
fn whoever_retires_is_last_and_the_last_one_left_wins() {
    let retire = Input::NONE.with_button(Button::Retire);
    let mut derby = scene(Goal::Tag, "", &[(0.0, 50.0), (0.0, 300.0), (0.0, 400.0)]);
    derby.vehicles[0].points = 50;
    run(&mut derby, 1, &[retire]);
    assert!(tag(&derby).it != FIRST && derby.ended.is_none());
    run(&mut derby, 1, &[Input::NONE, retire]);
    assert_eq!(derby.order(), [SeatId(2), SECOND, FIRST]);
    assert!(matches!(derby.outcome(), Outcome::Contest { winner: Some(SeatId(2)), .. }));
}

#[test]
fn a_handicap_slows_its_own_seat() {
    let derby = scene(Goal::Flags, "", &[(0.0, 50.0), (0.0, 300.0)]);
    let mut options = derby.setup().options;
    options.entries[1].handicap = Handicap::Heavy;
    let mut derby = Derby { options: options.into(), ..derby };
    run(&mut derby, 90, &[drive(), drive()]);
    let [usual, slowed] = [0, 1].map(|seat| derby.vehicles[seat].car.speed());
    assert_eq!((100.0 * slowed / usual).round(), f64::from(Handicap::Heavy.percent()));
}

#[test]
fn no_dash_passes_through_a_wall_on_a_seam_and_reversing_frees_the_car() {
    let wall = "walls = [{ from = [0, 200], to = [0, 520] }]";
    for degrees in (-70..=70).step_by(10).map(f64::from) {
        let mut derby = scene(Goal::Flags, wall, &[(0.0, 0.0), (640.0, 50.0)]);
        derby.vehicles[0].car = Car::at(DVec2::new(1250.0, 360.0), Degrees::new(degrees));
        run(&mut derby, 16, &[dash()]);
        assert!(derby.vehicles[0].car.position.x > 1200.0, "{degrees}");
        run(&mut derby, 70, &[Input::holding([South])]);
        assert!((640.0..1255.0).contains(&derby.vehicles[0].car.position.x), "{degrees}");
    }
}

#[test]
fn a_setup_with_too_few_or_too_many_cars_is_refused() {
    let mut setup = scene(Goal::Tag, "", &[(0.0, 50.0), (0.0, 300.0)]).setup();
    for seats in [0, 1, 5] {
        setup.options.entries = vec![Default::default(); seats];
        assert!(Derby::start(&setup).is_err());
    }
}
