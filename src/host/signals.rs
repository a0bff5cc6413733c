//! From miniquad's events, which differ by system, to signals.

use std::{ops::RangeInclusive, time::Duration};

use glam::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::wheel::Wheel;
use crate::{
    gfx::View,
    ui::input::{Click, Key, Layout, Modifiers, Signal, with_keys},
};

/// What macOS types for the arrows, the F-keys and their kind.
const FUNCTION_CHARACTERS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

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

/// Whose form the events come in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Linux,
    Windows,
    MacOs,
    Browser,
}

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else if cfg!(target_family = "wasm") {
        Self::Browser
    } else {
        Self::Linux
    };

    fn wheel_notch(self) -> Option<f32> {
        match self {
            Self::Linux => Some(1.0),
            Self::Windows => Some(120.0),
            // A notch is 100 or 120 pixels, by the browser.
            Self::Browser => Some(20.0),
            Self::MacOs => None,
        }
    }
}

/// What is known of the window as a frame's events are read.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub now: Duration,
    pub window_size: Vec2,
    pub has_focus: Option<bool>,
}

/// Every event in the order it came, which polling the keys would lose.
pub struct Signals {
    system: System,
    pub moment: Moment,
    gathered: Vec<Signal>,
    wheel: Wheel,
    is_dragging: bool,
    /// Whether the system has said, since the drag began, that no button is down.
    is_drag_over: bool,
    /// What keys have been seen to type, where the layout cannot be asked for.
    pub learned: Layout,
}

impl Signals {
    pub fn new(system: System) -> Self {
        Self {
            system,
            moment: Moment::default(),
            gathered: Vec::new(),
            wheel: Wheel::new(system.wheel_notch()),
            is_dragging: false,
            is_drag_over: false,
            learned: Layout::default(),
        }
    }

    /// A frame's signals. A release outside the window sends no event, so during a drag it asks
    /// `is_button_down`, and ends the drag a frame later, when its last moves have come in.
    pub fn take(&mut self, is_button_down: impl FnOnce() -> Option<bool>) -> Vec<Signal> {
        if self.is_drag_over {
            self.end_drag();
        }
        self.is_drag_over = self.is_dragging && is_button_down() == Some(false);
        std::mem::take(&mut self.gathered)
    }

    fn end_drag(&mut self) {
        self.gathered.extend(self.is_dragging.then_some(Signal::PointerUp));
        (self.is_dragging, self.is_drag_over) = (false, false);
    }

    fn in_layout(&self, x: f32, y: f32) -> Vec2 {
        View::of_window(self.moment.window_size).undo(vec2(x, y))
    }
}

impl EventHandler for Signals {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, _repeat: bool) {
        // Windows sends AltGr as the left Control and then the right Alt.
        if self.system == System::Windows && key == KeyCode::RightAlt {
            self.gathered.pop_if(|last| matches!(last, Signal::KeyDown(Key::LeftControl, _)));
        }
        let modifiers =
            Modifiers { alt: mods.alt, control: mods.ctrl || mods.logo, shift: mods.shift };
        self.gathered.push(Signal::KeyDown(key_of(key), modifiers));
    }

    fn key_up_event(&mut self, key: KeyCode, _mods: KeyMods) {
        self.gathered.push(Signal::KeyUp(key_of(key)));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _repeat: bool) {
        if character.is_control() || FUNCTION_CHARACTERS.contains(&character) {
            return;
        }
        if matches!(self.system, System::MacOs | System::Browser)
            && !(mods.shift || mods.alt)
            && let Some(&Signal::KeyDown(key, _)) = self.gathered.last()
        {
            self.learned.set(key, character);
        }
        let is_alt_graph = self.system != System::Linux && mods.ctrl && mods.alt;
        let is_shortcut = mods.logo || mods.ctrl && !is_alt_graph;
        self.gathered.extend((!is_shortcut).then_some(Signal::Typed(character)));
    }

    fn mouse_wheel_event(&mut self, across: f32, up: f32) {
        self.gathered.extend(self.wheel.turn(vec2(across, up), self.moment.now).map(Signal::Wheel));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.gathered.push(Signal::PointerMoved(self.in_layout(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let click = match button {
            MouseButton::Left => Click::Left,
            MouseButton::Right => Click::Right,
            MouseButton::Middle | MouseButton::Unknown => return,
        };
        self.end_drag();
        self.is_dragging = true;
        self.gathered.push(Signal::PointerDown(click, self.in_layout(x, y)));
    }

    /// macroquad also sends this as the pointer enters, with an unknown button if none is down.
    fn mouse_button_up_event(&mut self, _button: MouseButton, _x: f32, _y: f32) {
        self.end_drag();
    }

    fn window_minimized_event(&mut self) {
        // macOS also sends this when the window moves.
        self.gathered.extend((self.moment.has_focus != Some(true)).then_some(Signal::FocusLost));
    }

    fn window_restored_event(&mut self) {
        self.gathered.push(Signal::FocusGained);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Step;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CONTROL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

    fn on(system: System) -> Signals {
        let mut signals = Signals::new(system);
        signals.moment.window_size = vec2(1280.0, 720.0);
        signals
    }

    fn wheel_steps(system: System, deltas: &[f32], millis_apart: u64) -> Vec<Signal> {
        let mut signals = on(system);
        for &delta in deltas {
            signals.moment.now += Duration::from_millis(millis_apart);
            signals.mouse_wheel_event(0.0, delta);
        }
        signals.take(|| None)
    }

    #[test]
    fn alt_graph_on_windows_types_its_letter_and_is_not_control() {
        let (mut signals, alt_graph) = (on(System::Windows), KeyMods { alt: true, ..CONTROL });
        signals.key_down_event(KeyCode::LeftControl, CONTROL, false);
        signals.key_down_event(KeyCode::RightAlt, alt_graph, false);
        signals.key_down_event(KeyCode::Z, alt_graph, false);
        signals.char_event('ż', alt_graph, false);
        assert!(matches!(
            signals.take(|| None)[..],
            [Signal::KeyDown(Key::RightAlt, _), Signal::KeyDown(Key::Z, _), Signal::Typed('ż')]
        ));
    }

    #[test]
    fn arrows_and_shortcuts_type_nothing() {
        let mut signals = on(System::MacOs);
        signals.char_event('\u{f702}', PLAIN, false);
        signals.char_event('\u{7f}', PLAIN, false);
        signals.char_event('s', CONTROL, false);
        signals.char_event('s', KeyMods { logo: true, ..PLAIN }, false);
        assert_eq!(signals.take(|| None), []);
    }

    #[test]
    fn a_german_command_z_on_macos_is_z_from_the_first_press() {
        let (mut signals, command) = (on(System::MacOs), KeyMods { logo: true, ..PLAIN });
        signals.key_down_event(KeyCode::Y, command, false);
        signals.char_event('z', command, false);
        assert_eq!(signals.learned.letter(Key::Y), Key::Z);
    }

    #[test]
    fn moving_the_window_on_macos_is_not_losing_the_focus() {
        for (has_focus, expected) in [(true, vec![]), (false, vec![Signal::FocusLost])] {
            let mut signals = on(System::MacOs);
            signals.moment.has_focus = Some(has_focus);
            signals.window_minimized_event();
            assert_eq!(signals.take(|| None), expected);
        }
    }

    #[test]
    fn a_release_outside_the_window_ends_the_drag_once() {
        let mut signals = on(System::Windows);
        signals.mouse_button_down_event(MouseButton::Left, 5.0, 5.0);
        signals.take(|| Some(true));
        assert_eq!(signals.take(|| Some(false)), []);
        assert_eq!(signals.take(|| Some(false)), [Signal::PointerUp]);
        signals.mouse_button_up_event(MouseButton::Unknown, 5.0, 5.0);
        assert_eq!(signals.take(|| Some(false)), []);
    }

    #[test]
    fn coming_back_with_no_button_down_ends_the_drag() {
        let mut signals = on(System::Linux);
        signals.mouse_button_down_event(MouseButton::Left, 5.0, 5.0);
        signals.mouse_button_up_event(MouseButton::Unknown, 5.0, 5.0);
        assert!(matches!(signals.take(|| None)[..], [Signal::PointerDown(..), Signal::PointerUp]));
    }

    #[test]
    fn a_swipe_is_one_step() {
        let swipe = [-1.5, -4.0, -20.0, -120.0, -96.0, -60.0, -31.0, -10.0, -2.0, 0.0, 1.0];
        for system in [System::Linux, System::Windows, System::MacOs, System::Browser] {
            assert_eq!(wheel_steps(system, &swipe, 16), [Signal::Wheel(Step::More)]);
        }
    }

    #[test]
    fn each_notch_is_a_step() {
        let steps = [Signal::Wheel(Step::Less); 3];
        assert_eq!(wheel_steps(System::Linux, &[1.0; 3], 5), steps);
        assert_eq!(wheel_steps(System::Windows, &[120.0; 3], 5), steps);
        assert_eq!(wheel_steps(System::Browser, &[100.0; 3], 5), steps);
        assert_eq!(wheel_steps(System::MacOs, &[1.0; 3], 150), steps);
    }
}
