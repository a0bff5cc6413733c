//! Tag, flags and the arena editor, by keys and by mouse.

use std::fs;

use glam::vec2;

use super::Rig;
use crate::{
    games::{self, car::DerbyPresenter},
    screens::{editor::Editor, screen::Request},
    sim::driving::{Arena, Derby},
    ui::{
        input::{Key, Signal},
        messages::Msg,
    },
};

fn derby(rig: &Rig) -> &Derby {
    &rig.running::<DerbyPresenter>().game
}

#[test]
fn two_sets_of_keys_each_drive_and_dash_their_own_car() {
    let mut rig = Rig::new("car");
    let mut plan = rig.plan("tag");
    plan.lineup.people = 2;
    rig.ask(Request::Start(plan));
    rig.hold(Key::W);
    rig.run(200);
    let speeds = [0, 1].map(|seat| derby(&rig).vehicles[seat].car.speed());
    assert!(speeds[0] == 0.0 && speeds[1] > 0.0, "{speeds:?}");
    for (key, dashing) in [(Key::E, [false, true]), (Key::Space, [true, true])] {
        rig.tap(&[key]);
        rig.run(1);
        assert_eq!([0, 1].map(|seat| derby(&rig).vehicles[seat].is_dashing()), dashing);
    }
}

#[test]
fn a_player_who_parks_is_placed_last_and_the_results_open() {
    for way in ["tag", "flags"] {
        let mut rig = Rig::new("car");
        rig.start(way);
        rig.play_out();
        assert_eq!(rig.stored().records.place(&rig.board().unwrap()), Some(3), "{way}");
        rig.choose(Msg::Rematch);
        assert!(!derby(&rig).has_started(), "{way}");
    }
}

#[test]
fn an_arena_is_laid_out_played_tried_by_the_bot_and_saved() {
    let mut rig = Rig::new("car");
    rig.ask(Request::NewLevel(None));
    rig.choose(games::way_named("tag").unwrap().kind.title);
    rig.choose(Msg::Blank);
    rig.tap(&[Key::U]);
    rig.click(rig.find::<Editor>().unwrap().view().apply(vec2(640.0, 100.0)));
    rig.send(Signal::PointerUp);
    for (key, people) in [(Key::F5, 1), (Key::F6, 0)] {
        rig.tap(&[key]);
        let bumpers = derby(&rig).arena.design.bumpers.len();
        assert_eq!((rig.session().plan().lineup.people, bumpers), (people, 1));
        rig.tap(&[key]);
    }
    rig.with_control(Key::S);
    let saved = fs::read_to_string(rig.machine.folders().levels().join("my-arena-1.toml")).unwrap();
    assert_eq!(Arena::parse(&saved).unwrap().design.bumpers, [glam::dvec2(640.0, 100.0)]);
}
