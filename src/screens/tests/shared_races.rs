//! Races, cups and eliminations that several people share, driven through the keys.

use glam::uvec2;

use super::Rig;
use crate::{
    games::{Entrant, Lineup, Plan, Roster, Selection, car::EliminationPresenter},
    gfx::Canvas,
    screens::{menus::results::Results, screen::Request},
    sim::{
        Handicap, Ticks,
        driving::{CarId, Elimination, Model, race::CLOSING_TIME},
    },
    ui::input::Key,
};

/// Two people, of whom the second has a name, a car and a handicap of their own.
fn start_for_two(way: &str, seats: usize, turn: usize) -> Rig {
    let mut rig = Rig::new("car");
    let second = Entrant {
        name: serde_json::from_str("\"ZOE\"").unwrap(),
        handicap: Handicap::Light,
        options: Selection::default().with(Model::Yeti),
        ..Entrant::default()
    };
    let roster = Roster { entrants: vec![Entrant::default(), second], seats: Some(seats), turn };
    let plan = rig.plan(way);
    rig.ask(Request::Start(Plan { roster, lineup: Lineup { people: 2, ..plan.lineup }, ..plan }));
    rig
}

fn says(rig: &Rig, words: &str) -> bool {
    let mut canvas = Canvas::default();
    rig.paint(&mut canvas, uvec2(640, 360));
    canvas.writing.iter().any(|writing| writing.text.starts_with(words))
}

fn elimination(rig: &Rig) -> &Elimination {
    &rig.running::<EliminationPresenter>().game
}

#[test]
fn the_roster_gives_the_field_the_grid_and_each_persons_car_name_and_handicap() {
    for (turn, people) in [(0, [0, 1]), (1, [1, 0])] {
        let rig = start_for_two("race", 4, turn);
        let (race, options) = (rig.race(), &rig.race().options);
        assert_eq!((options.cars, &race.order()[1..3]), (4, &people.map(CarId)[..]));
        assert_eq!(options.models[..2], [Model::Swift, Model::Yeti]);
        assert_eq!(options.handicaps[..2], [Handicap::None, Handicap::Light]);
        assert!(says(&rig, "Player 1") && says(&rig, "ZOE"));
    }
}

#[test]
fn a_cup_goes_on_after_a_countdown_when_one_person_parks() {
    let mut rig = start_for_two("cup", 3, 0);
    rig.drive(rig.race().options.laps);
    assert!(says(&rig, "Race ends in 20"));
    rig.run((CLOSING_TIME + Ticks::seconds(3)).0);
    assert!(rig.is_in::<Results>() && says(&rig, "Out of time"));
    assert!(rig.session().feats().iter().any(|feat| feat.seat.0 == 0));
    rig.tap(&[Key::Enter]);
    assert_eq!((rig.title().as_str(), rig.race().order()[0]), ("Bow Tie", CarId(1)));
}

#[test]
fn someone_who_is_out_flies_and_bombs_on_their_own_keys_until_the_results() {
    let mut rig = start_for_two("elimination", 4, 0);
    rig.hold(Key::Up);
    while !elimination(&rig).is_final_count() {
        rig.run(1);
    }
    assert!(says(&rig, "ZOE is last!"));
    rig.run(Ticks::seconds(8).0);
    let heading = |rig: &Rig| elimination(rig).players[1].bomber.unwrap().body.heading();
    let before = heading(&rig);
    rig.hold(Key::D);
    rig.tap(&[Key::E]);
    rig.run(5);
    assert!(before.turn_to(heading(&rig)) > 10.0 && says(&rig, "Bomb the road"));
    assert_eq!(elimination(&rig).bombs[0].owner, CarId(1));
    rig.release(Key::Up);
    rig.play_out();
    assert!(rig.is_in::<Results>() && says(&rig, "25 s"));
    assert_eq!(
        rig.stored().records.place(&rig.board().unwrap()),
        Some(elimination(&rig).race.place(CarId(0)))
    );
}
