//! From miniquad's events to signals.

use glam::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::window::window_size;
use crate::{
    gfx::View,
    ui::{
        Step,
        input::{Click, Key, Modifiers, Signal, with_keys},
    },
};

macro_rules! key_table {
    ($($key:ident)*) => {
        fn key_of(code: KeyCode) -> Key {
            match code {
                $(KeyCode::$key => Key::$key,)*
                _ => Key::Unknown,
            }
        }
    };
}
with_keys!(key_table);

/// Every event in the order it came, which polling the keys would lose.
#[derive(Default)]
pub struct Signals(pub Vec<Signal>);

fn in_layout(x: f32, y: f32) -> Vec2 {
    View::of_window(window_size()).undo(vec2(x, y))
}

impl EventHandler for Signals {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, _repeat: bool) {
        let modifiers =
            Modifiers { alt: mods.alt, control: mods.ctrl || mods.logo, shift: mods.shift };
        self.0.push(Signal::KeyDown(key_of(key), modifiers));
    }

    fn key_up_event(&mut self, key: KeyCode, _mods: KeyMods) {
        self.0.push(Signal::KeyUp(key_of(key)));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _repeat: bool) {
        self.0.extend((!mods.ctrl && !mods.logo).then_some(Signal::Typed(character)));
    }

    fn mouse_wheel_event(&mut self, _across: f32, up: f32) {
        self.0.extend((up != 0.0).then_some(Signal::Wheel(if up > 0.0 {
            Step::Less
        } else {
            Step::More
        })));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push(Signal::PointerMoved(in_layout(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let click = match button {
            MouseButton::Left => Click::Left,
            MouseButton::Right => Click::Right,
            MouseButton::Middle | MouseButton::Unknown => return,
        };
        self.0.push(Signal::PointerDown(click, in_layout(x, y)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        // macroquad reports the pointer entering the window as a release of an unknown button.
        self.0.extend((button != MouseButton::Unknown).then_some(Signal::PointerUp));
    }

    fn window_minimized_event(&mut self) {
        self.0.push(Signal::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.0.push(Signal::FocusGained);
    }
}
