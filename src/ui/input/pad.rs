//! A gamepad, whichever system reports it.

use glam::Vec2;

use crate::sim::{Direction, Directions};

/// A stick counts once it is pushed this far, and until it comes back inside `RELEASE`.
pub const PUSH: f32 = 0.5;
const RELEASE: f32 = 0.35;

/// Never reused while the pad is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Dpad(Direction),
    South,
    East,
    /// The top or the left face button. Drivers disagree on which is which, so they act alike.
    Upper,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Connected,
    Disconnected,
    Button(Button, bool),
    /// From -1 to 1. Right and down are positive.
    StickX(f32),
    StickY(f32),
}

#[derive(Debug, Default)]
pub struct Pad {
    buttons: Vec<Button>,
    stick: Vec2,
    /// The arrows that it stood for when last asked.
    pub arrows: Directions,
    pub is_in_use: bool,
}

impl Pad {
    /// Returns the button that went down, if one did.
    pub fn apply(&mut self, event: PadEvent) -> Option<Button> {
        match event {
            PadEvent::Button(button, true) if !self.holds(button) => {
                self.buttons.push(button);
                return Some(button);
            }
            PadEvent::Button(button, false) => self.buttons.retain(|&held| held != button),
            PadEvent::StickX(x) => self.stick.x = x,
            PadEvent::StickY(y) => self.stick.y = y,
            PadEvent::Disconnected => (self.buttons, self.stick) = Default::default(),
            PadEvent::Connected | PadEvent::Button(..) => {}
        }
        None
    }

    pub fn holds(&self, button: Button) -> bool {
        self.buttons.contains(&button)
    }

    /// In a car the stick only steers, and the pedals are buttons. Elsewhere it points one way at a time.
    pub fn wanted_arrows(&self, is_driving: bool) -> Directions {
        let is_wanted = |&arrow: &Direction| {
            let (way, is_held) = (arrow.unit().as_vec2(), self.arrows.contains(arrow));
            let (push, aside) = (self.stick.dot(way), self.stick.perp_dot(way).abs());
            let is_pushed = push > if is_held { RELEASE } else { PUSH };
            self.holds(Button::Dpad(arrow))
                || match (is_driving, arrow) {
                    (true, Direction::North) => {
                        self.holds(Button::South) || self.holds(Button::RightTrigger)
                    }
                    (true, Direction::South) => {
                        self.holds(Button::East) || self.holds(Button::LeftTrigger)
                    }
                    (true, _) => is_pushed,
                    (false, _) => is_pushed && push + if is_held { 0.1 } else { -0.1 } > aside,
                }
        };
        Direction::ALL.into_iter().filter(is_wanted).collect()
    }
}
