//! Versus and royale, from the keys to the results.

use std::fs;

use Key::{A, D, Enter, Left, Right};

use super::Rig;
use crate::{
    games::maze::ContestPresenter,
    screens::{Launch, screen::Request},
    sim::{
        Direction::{East, West},
        Rules,
        maze::Variant,
        maze_contest::{MazeContest, Phase},
    },
    testing::Machine,
    ui::input::Key,
};

fn contest(rig: &Rig) -> &MazeContest {
    &rig.running::<ContestPresenter>().game
}

#[test]
fn two_people_steer_their_own_seats_to_a_result_a_record_and_a_rematch() {
    for way in ["versus", "royale"] {
        let mut rig = Rig::new("maze");
        let mut plan = rig.plan(way);
        plan.lineup.people = 2;
        rig.ask(Request::Start(plan));
        for (keys, ways) in [([Left, D], [West, East]), ([Right, A], [East, West])] {
            rig.tap(&keys);
            rig.run(2);
            assert_eq!([0, 1].map(|seat| contest(&rig).players[seat].pacman.next_direct), ways);
        }
        rig.play_out();
        let best_place = contest(&rig).order().iter().position(|seat| seat.0 < 2);
        assert!(contest(&rig).winner().is_some());
        assert_eq!(rig.stored().records.place(&rig.board().unwrap()), best_place);
        rig.tap(&[Enter]);
        assert_eq!((contest(&rig).phase, contest(&rig).round), (Phase::Ready, 1));
    }
}

#[test]
fn an_unfinished_versus_from_before_it_was_a_contest_ends_by_its_own_rules() {
    let machine = Machine::default();
    fs::create_dir(machine.folders().unfinished()).unwrap();
    for file in fs::read_dir("tests/homes/versus/unfinished").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), machine.folders().unfinished().join(file.file_name())).unwrap();
    }
    let mut rig = Rig::launch(machine, Launch::default());
    let kept = rig.context().profile.unfinished.all()[0].bookmark.clone();
    rig.ask(Request::Resume(kept.id));
    assert_eq!(rig.maze().options.variant, Variant::Versus);
    assert_eq!(rig.session().outcome(), kept.outcome);
    rig.play_out();
    assert_eq!(rig.stored().records.table(&rig.board().unwrap()).len(), 1);
}
