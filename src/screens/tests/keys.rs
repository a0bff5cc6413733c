//! Time, keys and focus.

use std::time::Duration;

use Key::{Down, Enter, Escape, Left, Right, Space, Tab, Up};

use super::Rig;
use crate::{
    games::GAMES,
    screens::viewer::Viewer,
    sim::{Direction, Ticks},
    ui::input::{Key, Modifiers, Signal},
};

#[test]
fn the_same_timed_input_gives_the_same_state_at_any_frame_rate() {
    for game in GAMES {
        let play = |frames_a_second: u32| {
            let mut rig = Rig::new(game.name);
            for key in [Up, Left, Down, Right].repeat(3) {
                rig.hold(Up);
                rig.hold(key);
                (0..frames_a_second / 2)
                    .for_each(|_| rig.advance(Duration::from_secs(1) / frames_a_second));
                rig.release(key);
            }
            (rig.session().position(), rig.session().checksum())
        };
        assert_eq!(play(60).0, Ticks(360));
        assert_eq!([30, 144, 240].map(play), [play(60); 3]);
    }
}

#[test]
fn a_tap_inside_one_frame_still_turns() {
    let mut rig = Rig::new("maze");
    rig.tap(&[Up]);
    rig.run(150);
    assert_eq!(rig.maze().players()[0].pacman.prev_direct, Direction::North);
}

#[test]
fn losing_focus_pauses_and_leaves_no_key_stuck() {
    let mut rig = Rig::new("car");
    rig.hold(Up);
    rig.run(10);
    rig.send(Signal::FocusLost);
    let (car, tick) = (rig.paddock().car, rig.session().position());
    rig.run(60);
    assert!(rig.app.is_idle() && rig.session().position() == tick);

    rig.tap(&[Space]);
    rig.run(10);
    assert!(rig.session().position() > tick);
    assert_eq!(rig.paddock().car.position, car.position);
}

#[test]
fn tab_keeps_each_game_exactly_as_it_was_until_an_arrow() {
    let mut rig = Rig::new("car");
    let state = |rig: &Rig| (rig.session().position(), rig.session().checksum());
    rig.hold(Up);
    rig.run(30);
    let car_game = state(&rig);
    rig.tap(&[Tab, Left]);
    rig.run(200);
    let maze_game = state(&rig);

    for left in [car_game, maze_game] {
        rig.tap(&[Tab, Space]);
        rig.run(30);
        assert_eq!(state(&rig), left);
        rig.tap(&[Left]);
        rig.run(1);
        assert_eq!(rig.session().position(), left.0 + Ticks::ONE);
    }
}

#[test]
fn alt_tab_and_a_held_tab_do_not_switch() {
    let mut rig = Rig::new("car");
    rig.send(Signal::KeyDown(Tab, Modifiers { alt: true, ..Modifiers::default() }));
    rig.hold(Tab);
    assert_eq!(rig.context().game.name, "car");
}

#[test]
fn escape_only_pauses_and_leaving_takes_a_second_choice() {
    let mut rig = Rig::new("car");
    rig.hold(Up);
    rig.run(30);
    let game = rig.paddock().clone();
    rig.tap(&[Escape]);
    rig.run(30);
    rig.tap(&[Escape]);
    assert!(!rig.has_quit() && *rig.paddock() == game);

    rig.release(Up);
    rig.tap(&[Escape, Up, Enter]);
    assert!(rig.has_quit());
}

#[test]
fn a_focus_shuffle_at_launch_does_not_pause() {
    let mut rig = Rig::new("car");
    rig.send(Signal::FocusLost);
    rig.send(Signal::FocusGained);
    assert_eq!(rig.play().hold, None);
}

#[test]
fn keys_that_come_while_a_replay_loads_are_kept_for_it() {
    let mut rig = Rig::new("maze");
    rig.play_out();
    for key in [Down, Down, Enter, Enter] {
        rig.app.handle(Signal::KeyDown(key, Modifiers::default()));
        rig.app.handle(Signal::KeyUp(key));
    }
    rig.settle();
    assert!(rig.find::<Viewer>().unwrap().is_paused);
}
