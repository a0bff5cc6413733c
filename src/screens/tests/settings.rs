//! Settings and rebinding.

use std::fs;

use Key::{Down, Enter, Escape, F1, Left, Right, Space, Tab, Up};

use super::{Rig, rig::label};
use crate::{
    profile::settings::{GameSpeed, WindowSize},
    screens::{Launch, WindowRequest},
    sim::{Direction, Score, Ticks, driving::CarId},
    testing::Machine,
    ui::{
        input::{Bindings, Cap, Command, Control, Key, KeySet, Keyboard},
        messages::Msg,
    },
};

fn rebind(rig: &mut Rig, control: Msg, keys: &[Key]) {
    rig.tap(&[F1]);
    rig.choose(control);
    rig.tap(keys);
}

#[test]
fn a_setting_applies_at_once_and_is_saved() {
    let mut rig = Rig::new("car");
    rig.tap(&[Escape]);
    rig.choose(Msg::Settings);
    assert!(rig.app.ambience().tune.is_some());
    rig.tap(&[Right, Down, Down, Down, Right, Down, Down, Left]);
    assert_eq!(rig.app.take_window_requests(), [WindowRequest::Resize(WindowSize(1600, 900))]);
    assert_eq!(label(&rig.focused()), "言語 / Language");
    assert!((rig.app.ambience().music_volume - 0.8 * 0.8).abs() < 1e-6);
    assert_eq!(rig.stored().settings(), rig.context().settings());
}

#[test]
fn play_is_silent_when_paused_or_muted() {
    let mut rig = Rig::new("car");
    assert!(!rig.app.ambience().is_paused && rig.app.ambience().effects_volume > 0.0);
    rig.tap(&[Key::M, Escape]);
    let ambience = rig.app.ambience();
    assert_eq!(
        (ambience.is_paused, ambience.effects_volume, ambience.music_volume),
        (true, 0.0, 0.0)
    );
}

#[test]
fn a_rebound_key_steers_shows_in_the_hints_and_is_kept() {
    let mut rig = Rig::new("car");
    rebind(&mut rig, Msg::Up, &[Space]);
    let mut rig = rig.relaunched();
    rig.hold(Space);
    rig.run(10);
    assert!(rig.paddock().car.position.y < 340.0);
    assert_eq!(rig.hints()[0].caps[0], Cap::Named("Space"));

    rig.tap(&[F1, Right, Enter]);
    assert_eq!(rig.relaunched().context().controls.bindings(), &Bindings::default());
}

#[test]
fn rebinding_saves_the_keys_that_moved_and_leaves_the_other_lines() {
    let machine = Machine::default();
    let (path, loaded) =
        (machine.folders().settings(), "format = 1\nkey.left1 = 'banana'\nkey.retry = 'tab'\n");
    fs::write(&path, loaded).unwrap();
    let mut rig = Rig::launch(machine, Launch::default());
    fs::write(&path, format!("{loaded}key.up2 = 'i'\n")).unwrap();
    rebind(&mut rig, Msg::Restart, &[Key::Insert]);
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        loaded.replace("'tab'", "\"insert\"") + "key.up2 = 'i'\nkey.switch = \"@r\"\n"
    );
}

#[test]
fn a_key_that_is_taken_changes_places_and_the_player_is_told() {
    let mut rig = Rig::new("car");
    rebind(&mut rig, Msg::Restart, &[Key::Unknown, Tab]);
    let key = |command| rig.context().controls.bindings().key(Control::Command(command));
    assert_eq!([Command::Retry, Command::Switch].map(key), [Tab, Key::R]);
    assert_eq!(rig.toast(), "Tab was in use. Switch game is now on R.");
}

#[test]
fn menus_still_work_with_enter_and_the_arrows_bound_to_other_things() {
    let (mut rig, mut bindings) = (Rig::new("car"), Bindings::default());
    bindings.bind(Control::Steer(KeySet::First, Direction::South), Enter);
    bindings.bind(Control::Command(Command::Switch), Up);
    rig.app.context.rebind(bindings);
    rig.tap(&[Escape, Up, Enter]);
    assert!(rig.has_quit());
}

#[test]
fn bad_keys_in_the_file_are_named_and_cost_no_others() {
    let names =
        [("up1", "i"), ("up2", "I"), ("left1", "banana"), ("jump", "j"), ("mute", "LeftShift")];
    let (bindings, unmet) = Bindings::read(
        &names.map(|(control, key)| (control.into(), key.into())).into(),
        &Keyboard::default(),
    );
    assert_eq!(unmet, [r#"key.jump = "j""#, r#"key.left1 = "banana""#, r#"key.up1 = "i""#]);
    assert_eq!(bindings.key(Control::Command(Command::Mute)), Key::LeftShift);
}

#[test]
fn without_turn_memory_a_turn_lasts_only_while_its_key_is_held() {
    for is_held in [false, true] {
        let mut rig = Rig::new("maze");
        rig.configure(|settings| settings.turn_memory = false);
        rig.tap(&[Left]);
        rig.run(2);
        if is_held {
            rig.hold(Up)
        } else {
            rig.tap(&[Up])
        }
        rig.run(30);
        assert_eq!(rig.maze().players()[0].pacman.position.0.y < 220, is_held);
    }
}

#[test]
fn the_automatic_throttle_drives_until_the_brake_is_held() {
    let mut rig = Rig::new("car");
    rig.configure(|settings| settings.auto_throttle = true);
    rig.start("race");
    rig.run(130);
    assert!(rig.race().racer(CarId(0)).car.speed() > 1.0);
    rig.hold(Down);
    rig.run(40);
    assert!(rig.race().racer(CarId(0)).car.speed() < 0.0);
}

#[test]
fn a_game_counts_for_the_slowest_speed_that_it_was_played_at_even_after_a_relaunch() {
    let mut rig = Rig::new("maze");
    let full_speed = rig.board().unwrap();
    rig.configure(|settings| settings.game_speed = 50.try_into().unwrap());
    rig.tap(&[Left]);
    rig.run(20);
    assert_eq!(rig.session().position(), Ticks(10));
    rig.configure(|settings| settings.game_speed = GameSpeed::FULL);
    rig.app.close();
    let mut rig = rig.relaunched();
    rig.tap(&[Left]);
    rig.run(70);
    rig.tap(&[Escape]);
    assert_eq!(
        [full_speed, rig.board().unwrap()].map(|board| rig.stored().records.best(&board)),
        [None, Some(Score(70))]
    );
}
