//! From keys, gamepads and the pointer to what they mean.

mod arrows;
mod bindings;
mod controls;
mod key;
mod keyboard;
pub mod pad;
mod pad_bindings;
mod seating;

pub use bindings::{Bindings, Cap, Command, Control, KeySet};
pub use controls::{Controls, InputMode, Steering};
use glam::Vec2;
pub use key::Key;
pub(crate) use key::with_keys;
pub use keyboard::{Keyboard, Layout};
pub use pad_bindings::{PadBindings, ROLES};
pub use seating::{Device, MAX_PEOPLE, PadSlot, Seating};

use super::Step;
use crate::sim::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Modifiers {
    pub alt: bool,
    pub control: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Click {
    Left,
    Right,
}

/// Something that the player or the desktop did. Places are in layout units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// Sent again and again while the key is held.
    KeyDown(Key, Modifiers),
    KeyUp(Key),
    Typed(char),
    PointerMoved(Vec2),
    PointerDown(Click, Vec2),
    PointerUp,
    Wheel(Step),
    Pad(pad::PadId, pad::PadEvent),
    FocusLost,
    FocusGained,
}

/// A key as it is, before the bindings give it a meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    pub key: Key,
    /// The key as a shortcut knows it: by its letter, wherever the layout puts that.
    pub letter: Key,
    pub modifiers: Modifiers,
    pub is_repeat: bool,
}

/// What one person did with their own device, on a screen that several work at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Arrow(Direction),
    /// The action key, or a pad's bottom button.
    Accept,
    Back,
    Start,
}

/// What a signal means to a screen, whichever device it came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Arrow(Direction),
    /// Enter, Space, or a pad's bottom button.
    Accept,
    Command(Command),
    /// Only in the lobby, in place of the three above.
    Own(Device, Gesture),
    /// A key or a button that means nothing here.
    AnyKey,
    Typed(char),
    PointerMoved(Vec2),
    PointerDown(Click, Vec2),
    PointerUp,
    Wheel(Step),
    /// A button as it is, before the bindings give it a role.
    PadButton(pad::PadModel, pad::Button),
    PadPlugged(PadSlot),
    PadPulled {
        slot: PadSlot,
        was_in_use: bool,
    },
    FocusLost,
    FocusGained,
}
