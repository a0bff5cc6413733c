//! Which key does what.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::Key;
use crate::sim::Direction;

/// One of the two sets of steering keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeySet {
    First,
    Second,
}

impl KeySet {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The seat that it steers when people play together.
    pub fn seat(self) -> usize {
        match self {
            Self::First => 0,
            Self::Second => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Command {
    Switch,
    Pick,
    Pause,
    Retry,
    Rewind,
    Faster,
    Slower,
    Mute,
    Fullscreen,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Steer(KeySet, Direction),
    Command(Command),
}

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        let steering = KeySet::ALL
            .into_iter()
            .flat_map(|set| Direction::ALL.map(|arrow| Self::Steer(set, arrow)));
        steering.chain(Command::VARIANTS.iter().copied().map(Self::Command))
    }

    pub fn steering(self) -> Option<(KeySet, Direction)> {
        match self {
            Self::Steer(set, arrow) => Some((set, arrow)),
            Self::Command(_) => None,
        }
    }

    /// Its name in the settings file.
    fn name(self) -> String {
        match self {
            Self::Steer(set, arrow) => {
                let word = Self::Steer(KeySet::First, arrow).usual_key().name().to_lowercase();
                format!("{word}{}", set.seat() + 1)
            }
            Self::Command(command) => command.to_string(),
        }
    }

    fn usual_key(self) -> Key {
        use Key::*;
        match self {
            Self::Steer(KeySet::First, Direction::North) => Up,
            Self::Steer(KeySet::First, Direction::West) => Left,
            Self::Steer(KeySet::First, Direction::South) => Down,
            Self::Steer(KeySet::First, Direction::East) => Right,
            Self::Steer(KeySet::Second, Direction::North) => W,
            Self::Steer(KeySet::Second, Direction::West) => A,
            Self::Steer(KeySet::Second, Direction::South) => S,
            Self::Steer(KeySet::Second, Direction::East) => D,
            Self::Command(Command::Switch) => Tab,
            Self::Command(Command::Pick) => Enter,
            Self::Command(Command::Pause) => P,
            Self::Command(Command::Retry) => R,
            Self::Command(Command::Rewind) => Backspace,
            Self::Command(Command::Faster) => PageUp,
            Self::Command(Command::Slower) => PageDown,
            Self::Command(Command::Mute) => M,
            Self::Command(Command::Fullscreen) => F11,
            Self::Command(Command::Help) => F1,
        }
    }
}

/// What is printed on a key or a button.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cap {
    Arrow(Direction),
    Named(&'static str),
}

/// Every control has a key, and no key has two controls.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<(Control, Key)>);

impl Default for Bindings {
    fn default() -> Self {
        Self(Control::all().map(|control| (control, control.usual_key())).collect())
    }
}

impl Bindings {
    /// From the settings. Also returns each entry that names nothing, or lost its key to another.
    pub fn read(names: &BTreeMap<String, String>) -> (Self, Vec<String>) {
        let parse = |(control, key): (&String, &String)| {
            Some((Control::all().find(|known| known.name() == *control)?, Key::named(key)?))
        };
        let mut bindings = Self::default();
        for (control, key) in names.iter().filter_map(parse) {
            bindings.bind(control, key);
        }
        let unmet = names.iter().filter(|&entry| {
            parse(entry).is_none_or(|(control, key)| bindings.key(control) != key)
        });
        let unmet = unmet.map(|(control, key)| format!("key.{control} = {key:?}")).collect();
        (bindings, unmet)
    }

    /// Changes only those of the settings' `names` that it must, for them to read as these bindings.
    pub fn write(&self, names: &mut BTreeMap<String, String>) {
        // Naming one key can move another, which had only changed places with it.
        loop {
            let before = names.clone();
            let (read, _) = Self::read(names);
            for &(control, key) in self.0.iter().filter(|binding| !read.0.contains(binding)) {
                names.insert(control.name(), key.name().to_lowercase());
            }
            if *names == before {
                return;
            }
        }
    }

    /// A key that is taken changes places with the control's old one. Returns the control that gave it up.
    pub fn bind(&mut self, control: Control, key: Key) -> Option<Control> {
        let (old, other) = (self.key(control), self.control(key).filter(|&other| other != control));
        for (bound, its_key) in &mut self.0 {
            if *bound == control {
                *its_key = key;
            } else if Some(*bound) == other {
                *its_key = old;
            }
        }
        other
    }

    pub fn control(&self, key: Key) -> Option<Control> {
        self.0.iter().find(|&&(_, bound)| bound == key).map(|&(control, _)| control)
    }

    pub fn key(&self, control: Control) -> Key {
        self.0
            .iter()
            .find(|&&(bound, _)| bound == control)
            .map_or(control.usual_key(), |&(_, key)| key)
    }

    pub fn cap(&self, control: Control) -> Cap {
        let key = self.key(control);
        key.arrow().map_or(Cap::Named(key.name()), Cap::Arrow)
    }
}
