//! Which key does what.

use super::KeyCode;
use crate::sim::Direction;

/// One of the two sets of steering keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeySet {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Switch,
    Pick,
    Pause,
    Retry,
    Fullscreen,
    Help,
    Slower,
    Faster,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Steer(KeySet, Direction),
    Command(Command),
}

/// What is printed on a key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cap {
    Arrow(Direction),
    Named(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<(Control, KeyCode)>);

impl Default for Bindings {
    fn default() -> Self {
        use {Control::Steer, Direction::*, KeySet::*};
        Self(vec![
            (Steer(First, North), KeyCode::Up),
            (Steer(First, West), KeyCode::Left),
            (Steer(First, South), KeyCode::Down),
            (Steer(First, East), KeyCode::Right),
            (Steer(Second, North), KeyCode::W),
            (Steer(Second, West), KeyCode::A),
            (Steer(Second, South), KeyCode::S),
            (Steer(Second, East), KeyCode::D),
            (Control::Command(Command::Switch), KeyCode::Tab),
            (Control::Command(Command::Pick), KeyCode::Enter),
            (Control::Command(Command::Pause), KeyCode::P),
            (Control::Command(Command::Retry), KeyCode::R),
            (Control::Command(Command::Fullscreen), KeyCode::F11),
            (Control::Command(Command::Help), KeyCode::F1),
            (Control::Command(Command::Slower), KeyCode::PageDown),
            (Control::Command(Command::Faster), KeyCode::PageUp),
        ])
    }
}

impl Bindings {
    pub fn control(&self, key: KeyCode) -> Option<Control> {
        self.0.iter().find(|&&(_, bound)| bound == key).map(|&(control, _)| control)
    }

    pub fn cap(&self, control: Control) -> Cap {
        match self.0.iter().find(|&&(bound, _)| bound == control).map(|&(_, key)| key) {
            Some(KeyCode::Up) => Cap::Arrow(Direction::North),
            Some(KeyCode::Left) => Cap::Arrow(Direction::West),
            Some(KeyCode::Down) => Cap::Arrow(Direction::South),
            Some(KeyCode::Right) => Cap::Arrow(Direction::East),
            Some(KeyCode::PageUp) => Cap::Named("PgUp".into()),
            Some(KeyCode::PageDown) => Cap::Named("PgDn".into()),
            key => Cap::Named(key.map(|key| format!("{key:?}")).unwrap_or_default()),
        }
    }
}
