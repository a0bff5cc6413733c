//! What the host says of the window and the keyboard.

use std::fs;

use super::Rig;
use crate::{
    profile::settings::WindowSize,
    screens::{Launch, WindowRequest},
    testing::Machine,
    ui::input::{Key, Keyboard, Layout},
};

#[test]
fn what_the_desktop_did_is_saved_and_not_asked_for_again() {
    let mut rig = Rig::new("car");
    rig.app.note_window_size(WindowSize(700, 500));
    rig.app.note_fullscreen(true);
    rig.settle();
    assert_eq!(rig.app.take_window_requests(), []);
    let stored = rig.stored().settings().clone();
    assert_eq!((stored.window, stored.fullscreen), (WindowSize(700, 500), true));

    rig.tap(&[Key::F11]);
    assert_eq!(rig.app.take_window_requests(), [WindowRequest::Fullscreen(false)]);
}

#[test]
fn a_key_named_by_its_symbol_binds_without_complaint_once_the_layout_is_known() {
    let machine = Machine::default();
    fs::write(machine.folders().settings(), "key.mute = 'Ù'\n").unwrap();
    let mut rig = Rig::launch(machine, Launch::default());
    assert!(rig.toast().contains("key.mute"));

    let layout = Layout::from_iter([(Key::Apostrophe, 'ù')]);
    rig.app.set_keyboard(&Keyboard { layout, ..Keyboard::default() });
    assert_eq!(rig.toast(), "");
    rig.tap(&[Key::Apostrophe]);
    assert!(rig.context().preferences.is_muted);
}
