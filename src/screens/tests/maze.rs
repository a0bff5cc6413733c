//! The maze's ways to play, and its records.

use Key::{Down, Enter, Escape, F1, Left, PageDown, Right, Tab, Up};

use super::Rig;
use crate::{
    games::Plan,
    profile::records::Initials,
    screens::{
        menus::{initials::Signing, results::Results},
        play::Hold,
        screen::Request,
    },
    sim::{
        Score, Seed, Ticks,
        maze::{Bot, Level},
    },
    ui::{
        input::{Key, Signal},
        messages::Msg,
    },
};

#[test]
fn a_finished_game_is_signed_and_listed() {
    let mut rig = Rig::new("maze");
    rig.play_out();
    assert!(rig.is_in::<Signing>());
    // W and R are letters here, not steering and retry.
    for (character, key) in [('x', Key::X), ('\u{8}', Key::Backspace), ('w', Key::W), ('r', Key::R)]
    {
        rig.send(Signal::Typed(character));
        rig.tap(&[key]);
    }
    rig.tap(&[Up, Enter]);
    assert!(rig.is_in::<Results>());
    let table = rig.stored().records.table(&rig.board().unwrap()).to_vec();
    assert_eq!(
        (table.len(), table[0].score, table[0].initials),
        (1, rig.maze().score, Initials(['W', 'R', 'B']))
    );
}

#[test]
fn a_record_survives_a_kill_from_any_screen() {
    for keys in [&[][..], &[Escape], &[Tab], &[Enter], &[F1], &[Escape, Down, Enter]] {
        let mut rig = Rig::new("maze");
        let board = rig.board().unwrap();
        rig.tap(&[Left]);
        rig.run(if keys.is_empty() { 150 } else { 70 });
        rig.tap(keys);
        assert_eq!(rig.stored().records.best(&board), Some(Score(70)), "after {keys:?}");
    }
}

#[test]
fn the_flag_rush_keeps_a_record_too() {
    let mut rig = Rig::new("car");
    rig.hold(Up);
    rig.run(70);
    assert_eq!(rig.stored().records.best(&rig.board().unwrap()), Some(Score(100)));
}

#[test]
fn game_two_equals_a_fresh_launch_whatever_seed_is_offered() {
    let mut rig = Rig::new("maze");
    let fresh = rig.maze().clone();
    rig.play_out();
    rig.tap(&[Enter]);
    rig.run(40);
    rig.tap(&[Enter]);
    assert_eq!((rig.maze(), rig.play().hold), (&fresh, Some(Hold::ForArrow)));
}

#[test]
fn each_way_to_play_has_a_board_of_its_own_and_practice_has_none() {
    let ways: [(&[Key], &str); 7] = [
        (&[], "maze/solo/classic"),
        (&[Right], "maze/tour"),
        (&[Right, Right], "maze/endless"),
        (&[Left], "maze/daily/2027-01-01"),
        (&[Down], "maze/coop/classic"),
        (&[Down, Right], "maze/versus/classic"),
        (&[Down, Left], ""),
    ];
    for (moves, board) in ways {
        let mut rig = Rig::new("car");
        rig.tap(&[&[Tab, Enter], moves, &[Enter]].concat());
        assert_eq!(rig.board().map(|board| board.0).unwrap_or_default(), board);
    }
}

#[test]
fn the_daily_game_is_the_same_for_everyone() {
    let daily = Rig::new("maze").plan("daily");
    let on = |day, seed| {
        Plan { date: jiff::civil::date(2027, 1, day), ..daily.clone() }.begin(Seed(seed)).checksum()
    };
    assert!(on(2, 1) == on(2, 2) && on(2, 1) != on(3, 1));
}

#[test]
fn a_level_reached_before_can_be_started_unranked() {
    let mut rig = Rig::new("maze");
    let mut bot = Bot::new(Seed(1));
    rig.tap(&[Left]);
    while rig.maze().level < Level(3) {
        let wanted = bot.input(rig.maze()).latest();
        rig.steer(wanted.into_iter().collect());
        rig.run(1);
    }
    let mut rig = rig.relaunched();
    rig.tap(&[Enter]);
    rig.choose(Msg::LaterLevel);
    rig.tap(&[Left, Enter]);
    assert_eq!((rig.maze().level, rig.board()), (Level(2), None));
}

#[test]
fn practice_runs_at_the_chosen_speed() {
    let mut rig = Rig::new("maze");
    rig.tap(&[Enter, Down, Left, Enter, PageDown, PageDown, Left]);
    rig.run(100);
    assert_eq!(rig.maze().tick, Ticks(50));
}

#[test]
fn an_abandoned_game_is_not_signed_with_the_last_players_initials() {
    let mut rig = Rig::new("maze");
    rig.play_out();
    (0..3).for_each(|_| rig.send(Signal::Typed('z')));
    rig.ask(Request::Restart);
    rig.tap(&[Left]);
    rig.run(70);
    rig.tap(&[Escape]);
    let records = rig.stored().records.clone();
    let initials: Vec<_> =
        records.table(&rig.board().unwrap()).iter().map(|entry| entry.initials).collect();
    assert_eq!(
        (initials, records.last_initials()),
        (vec![Initials(['Z'; 3]), Initials::UNSIGNED], Initials(['Z'; 3]))
    );
}

#[test]
fn initials_are_typed_whole_after_a_stray_arrow() {
    let mut rig = Rig::new("maze");
    rig.play_out();
    rig.tap(&[Left]);
    "xyzw".chars().for_each(|letter| rig.send(Signal::Typed(letter)));
    assert_eq!(rig.stored().records.last_initials(), Initials(['X', 'Y', 'Z']));
}
