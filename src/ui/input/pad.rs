//! A gamepad, whichever system reports it.

use derive_more::Display;
use glam::Vec2;

use super::ROLES;
use crate::sim::{Direction, Directions};

/// A stick counts once it is pushed this far, and until it comes back inside `RELEASE`.
pub const PUSH: f32 = 0.5;
const RELEASE: f32 = 0.35;
/// The same for a trigger.
pub const TRIGGER_PULL: f32 = 0.25;
pub const TRIGGER_RELEASE: f32 = 0.15;

/// Never reused while the pad is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// Its USB numbers. Pads that do not say share the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[display("{vendor:04x}-{product:04x}")]
pub struct PadModel {
    pub vendor: u16,
    pub product: u16,
}

impl PadModel {
    pub fn named(name: &str) -> Option<Self> {
        let (vendor, product) = name.split_once('-')?;
        let number = |text| u16::from_str_radix(text, 16).ok();
        Some(Self { vendor: number(vendor)?, product: number(product)? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Sign {
    #[display("-")]
    Minus,
    #[display("+")]
    Plus,
}

/// It is shown, and saved, by the name that an Xbox pad gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Button {
    #[display("{}", arrow_name(*_0))]
    Dpad(Direction),
    #[display("A")]
    South,
    #[display("B")]
    East,
    #[display("X")]
    West,
    #[display("Y")]
    Upper,
    #[display("L")]
    LeftShoulder,
    #[display("R")]
    RightShoulder,
    #[display("LT")]
    LeftTrigger,
    #[display("RT")]
    RightTrigger,
    Select,
    Start,
    /// Any other button. It does nothing unless it is bound.
    #[display("Button {_0}")]
    Numbered(u8),
    /// The same, for one half of any other axis.
    #[display("Axis {_0}{_1}")]
    Axis(u8, Sign),
}

fn arrow_name(arrow: Direction) -> &'static str {
    match arrow {
        Direction::North => "Up",
        Direction::West => "Left",
        Direction::South => "Down",
        Direction::East => "Right",
    }
}

impl Button {
    pub fn named(name: &str) -> Option<Self> {
        let spare = (1..=u8::MAX).flat_map(|number| {
            [
                Self::Numbered(number),
                Self::Axis(number, Sign::Minus),
                Self::Axis(number, Sign::Plus),
            ]
        });
        let mut buttons = ROLES.into_iter().chain([Self::West]).chain(spare);
        buttons.find(|button| button.to_string().eq_ignore_ascii_case(name.trim()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Connected,
    /// Follows `Connected`, where the system knows it.
    Model(PadModel),
    Disconnected,
    Button(Button, bool),
    /// From -1 to 1. Right and down are positive.
    StickX(f32),
    StickY(f32),
}

#[derive(Debug, Default)]
pub struct Pad {
    pub model: PadModel,
    /// Those that are held, by their role.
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
            PadEvent::Model(model) => self.model = model,
            PadEvent::Disconnected => self.release(),
            PadEvent::Connected | PadEvent::Button(..) => {}
        }
        None
    }

    pub fn release(&mut self) {
        (self.buttons, self.stick) = Default::default();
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
