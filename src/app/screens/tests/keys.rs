//! Time, keys and focus.

use super::*;

#[test]
fn the_same_timed_input_gives_the_same_state_at_any_frame_rate() {
    for mode in [Mode::Car, Mode::Maze] {
        let play = |frames_a_second: u32| {
            let mut shell = Rig::new(mode);
            for key in [KeyCode::Up, KeyCode::Left, KeyCode::Down, KeyCode::Right].repeat(3) {
                shell.hold(KeyCode::Up);
                shell.hold(key);
                (0..frames_a_second / 2)
                    .for_each(|_| shell.advance(Duration::from_secs(1) / frames_a_second));
                shell.handle(Signal::KeyUp(key));
            }
            shell.session().game.clone()
        };
        assert_eq!(play(60).tick().0, 360);
        assert!([30, 144, 240].into_iter().all(|rate| play(rate) == play(60)));
    }
}

#[test]
fn a_tap_inside_one_frame_still_turns() {
    let mut shell = Rig::new(Mode::Maze);
    shell.tap(&[KeyCode::Up]);
    shell.run(150);
    assert_eq!(shell.pacman().prev_direct, Direction::North);
}

#[test]
fn losing_focus_pauses_and_leaves_no_key_stuck() {
    let mut shell = Rig::new(Mode::Car);
    shell.hold(KeyCode::Up);
    shell.run(10);
    shell.handle(Signal::FocusLost);
    let (car, tick) = (shell.car(), shell.session().game.tick());
    shell.run(60);
    assert!(shell.is_idle() && shell.session().game.tick() == tick);

    shell.tap(&[KeyCode::Space]);
    shell.run(10);
    assert!(shell.session().game.tick() > tick);
    assert_eq!(shell.car().position, car.position);
}

#[test]
fn tab_keeps_each_game_exactly_as_it_was_until_an_arrow() {
    let mut shell = Rig::new(Mode::Car);
    shell.hold(KeyCode::Up);
    shell.run(30);
    let car_game = shell.session().game.clone();
    shell.tap(&[KeyCode::Tab, KeyCode::Left]);
    shell.run(200);
    let maze_game = shell.session().game.clone();

    for left in [car_game, maze_game] {
        shell.tap(&[KeyCode::Tab, KeyCode::Space]);
        shell.run(30);
        assert_eq!(shell.session().game, left);
        shell.tap(&[KeyCode::Left]);
        shell.run(1);
        assert_eq!(shell.session().game.tick().0, left.tick().0 + 1);
    }
}

#[test]
fn alt_tab_and_a_held_tab_do_not_switch() {
    let mut shell = Rig::new(Mode::Car);
    shell.handle(Signal::KeyDown(KeyCode::Tab, Modifiers { alt: true, ..Modifiers::default() }));
    shell.hold(KeyCode::Tab);
    assert_eq!(shell.mode, Mode::Car);
}

#[test]
fn escape_only_pauses_and_leaving_takes_a_second_choice() {
    let mut shell = Rig::new(Mode::Car);
    shell.hold(KeyCode::Up);
    shell.run(30);
    let game = shell.session().game.clone();
    shell.tap(&[KeyCode::Escape]);
    shell.run(30);
    shell.tap(&[KeyCode::Escape]);
    assert_eq!((shell.take_requests(), &shell.session().game), (vec![], &game));

    shell.handle(Signal::KeyUp(KeyCode::Up));
    shell.tap(&[KeyCode::Escape, KeyCode::Up, KeyCode::Enter]);
    assert_eq!(shell.take_requests(), [Request::Quit]);
}

#[test]
fn a_focus_shuffle_at_launch_does_not_pause() {
    let mut shell = Rig::new(Mode::Car);
    shell.handle(Signal::FocusLost);
    shell.handle(Signal::FocusGained);
    assert_eq!(shell.session().hold, None);
}
