//! Other layouts, set with setxkbmap.

use std::{fs, path::Path, process::Command};

use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT};

use crate::{
    car_rows,
    desktop::{Desktop, ENTER, Key, UP, eventually},
};

/// An X keycode, named after what a US keyboard has there.
#[derive(Clone, Copy)]
struct Position(u8);

const Q: Position = Position(24);
const W: Position = Position(25);
const E: Position = Position(26);
const T: Position = Position(28);
const LEFT_BRACKET: Position = Position(34);
const CONTROL: Position = Position(37);
const S: Position = Position(39);
const F: Position = Position(41);
const SEMICOLON: Position = Position(47);
const SHIFT: Position = Position(50);
const CAPS_LOCK: Position = Position(66);
const RIGHT_ALT: Position = Position(108);

const F1: Key = Key(0xffbe);
const F2: Key = Key(0xffbf);

const TRACK: &str = r#"
    format = 1
    kind = "track"
    name = "X"
    points = [{ at = [640, 360] }, { at = [1060, 360] }, { at = [220, 360] }]"#;

fn set_layout(display: &str, layout: &str) {
    let mut setxkbmap = Command::new("setxkbmap");
    let status = setxkbmap.env("DISPLAY", display).args(layout.split(' ')).status();
    assert!(status.expect("setxkbmap is installed").success());
}

/// Presses the keys in order, and then lets them go.
fn chord(desktop: &Desktop, keys: &[Position]) {
    keys.iter().for_each(|key| desktop.fake(KEY_PRESS_EVENT, key.0));
    keys.iter().rev().for_each(|key| desktop.fake(KEY_RELEASE_EVENT, key.0));
}

fn paddock(layout: &str, settings: &str) -> Desktop {
    let desktop = Desktop::launch_after(&["--seed", "1"], |display, home: &Path| {
        set_layout(display, layout);
        fs::create_dir_all(home.join(".config/wraparound")).unwrap();
        fs::write(home.join(".config/wraparound/settings.toml"), settings).unwrap();
    });
    desktop.see("the car", |shot| car_rows(shot).len() > 20);
    desktop
}

fn assert_drives(desktop: &Desktop, key: Position) {
    desktop.fake(KEY_PRESS_EVENT, key.0);
    desktop.see("the car elsewhere", |shot| {
        let rows = car_rows(shot);
        rows.len() > 20 && rows.iter().all(|y| !(330..390).contains(y))
    });
}

#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn the_key_in_the_position_of_w_drives_on_any_layout() {
    for layout in ["fr", "ru,us"] {
        assert_drives(&paddock(layout, ""), W);
    }
}

#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn a_key_that_the_first_release_saved_is_still_the_one_with_that_letter() {
    assert_drives(&paddock("fr", "format = 1\nkey.up1 = \"a\"\n"), Q);
}

#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn a_greek_letter_can_be_bound() {
    let desktop = paddock("gr", "");
    desktop.tap(F1);
    desktop.tap(UP);
    desktop.tap(ENTER);
    chord(&desktop, &[F]);
    eventually("the key in the settings", || desktop.settings().contains("\"@f\"").then_some(()));
}

#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn names_are_typed_and_control_s_saves_as_the_layout_changes() {
    let desktop = Desktop::launch_after(&["edit", "track.toml"], |_, home| {
        fs::write(home.join("track.toml"), TRACK).unwrap()
    });
    desktop.see("the editor", |shot| !shot.find(crate::INK).is_empty());
    let switching = "us,ru -option grp:caps_toggle";
    let cases: [(&str, &[&[Position]], &str, Position); 4] = [
        ("fr", &[&[SHIFT, F], &[LEFT_BRACKET], &[E], &[T], &[E]], "Fête", S),
        ("pl", &[&[RIGHT_ALT, E]], "ę", S),
        ("us dvorak", &[&[E]], ".", SEMICOLON),
        (switching, &[&[Q], &[CAPS_LOCK], &[Q]], "qй", S),
    ];
    let mut name = String::from("X");
    for (layout, chords, text, save) in cases {
        set_layout(&desktop.display, layout);
        desktop.tap(F2);
        chords.iter().for_each(|keys| chord(&desktop, keys));
        desktop.tap(ENTER);
        chord(&desktop, &[CONTROL, save]);
        name += text;
        eventually(&name, || {
            let saved = fs::read_to_string(desktop.home.path().join("track.toml")).ok()?;
            saved.contains(&format!("\"{name}\"")).then_some(())
        });
    }
}
