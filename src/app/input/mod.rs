//! From keys, gamepads and the pointer to what they mean.

mod arrows;
mod bindings;
pub mod key_names;
pub mod pads;

pub use arrows::{Arrows, MAX_PEOPLE, Seat, Seating, Source};
pub use bindings::{Bindings, Cap, Command, Control, KeySet};
use glam::Vec2;
pub use macroquad::miniquad::{KeyCode, MouseButton};

use super::screens::page::Step;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Modifiers {
    pub alt: bool,
    pub control: bool,
    pub shift: bool,
}

/// Something that the player or the desktop did. Places are in layout units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// Sent again and again while the key is held.
    KeyDown(KeyCode, Modifiers),
    KeyUp(KeyCode),
    Typed(char),
    PointerMoved(Vec2),
    PointerDown(MouseButton, Vec2),
    PointerUp,
    Wheel(Step),
    Pad(pads::PadId, pads::PadEvent),
    FocusLost,
    FocusGained,
}
