//! Key hints, which always name the keys as they are bound.

use super::{Mode, Shell, page::Hint};
use crate::{
    app::{
        input::{Cap, Command, Control, KeySet},
        messages::Msg,
    },
    sim::Direction,
};

impl Shell {
    pub fn hint(&self, command: Command, label: Msg) -> Hint {
        let mut caps = vec![self.bindings.cap(Control::Command(command))];
        if command == Command::Pause {
            caps.insert(0, Cap::Named("Esc".into()));
        }
        Hint { caps, label: self.text[label].to_owned() }
    }

    pub fn steering_hint(&self, set: KeySet, label: Msg) -> Hint {
        let caps = Direction::ALL.map(|arrow| self.bindings.cap(Control::Steer(set, arrow)));
        Hint { caps: caps.into(), label: self.text[label].to_owned() }
    }

    /// The quiet line that stands beside play.
    pub fn play_hints(&self) -> Vec<Hint> {
        let (verb, other) = match self.mode {
            Mode::Car => (Msg::Drive, Msg::Maze),
            Mode::Maze => (Msg::Steer, Msg::Car),
        };
        let mut pause = self.hint(Command::Pause, Msg::Pause);
        pause.caps.truncate(1);
        vec![
            self.steering_hint(KeySet::First, verb),
            self.hint(Command::Switch, other),
            pause,
            self.hint(Command::Help, Msg::Keys),
        ]
    }
}
