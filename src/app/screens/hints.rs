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

    pub fn escape_hint(&self, label: Msg) -> Hint {
        Hint { caps: vec![Cap::Named("Esc".into())], label: self.text[label].to_owned() }
    }

    pub fn steering_hint(&self, set: KeySet, label: Msg) -> Hint {
        let caps = Direction::ALL.map(|arrow| self.bindings.cap(Control::Steer(set, arrow)));
        Hint { caps: caps.into(), label: self.text[label].to_owned() }
    }

    /// What the current game is called on screen.
    pub fn title(&self) -> String {
        let session = self.session();
        if session.is_demo {
            self.text[Msg::Demo].to_owned()
        } else {
            session.plan.title(&self.text)
        }
    }

    /// The few that fit over a race.
    pub fn race_hints(&self) -> Vec<Hint> {
        vec![self.hint(Command::Retry, Msg::Retry), self.escape_hint(Msg::Pause)]
    }

    /// The quiet line that stands beside play.
    pub fn play_hints(&self) -> Vec<Hint> {
        let plan = &self.session().plan;
        let (verb, other) = match self.mode {
            Mode::Car => (Msg::Drive, Msg::Maze),
            Mode::Maze => (Msg::Steer, Msg::Car),
        };
        let mut hints = match plan.players() {
            1 => vec![self.steering_hint(KeySet::First, verb)],
            _ => vec![
                self.steering_hint(KeySet::First, Msg::FirstPlayer),
                self.steering_hint(KeySet::Second, Msg::SecondPlayer),
            ],
        };
        if plan.is_practice() {
            let mut speed = self.hint(Command::Slower, Msg::Speed);
            speed.caps.extend(self.hint(Command::Faster, Msg::Speed).caps);
            hints.push(speed);
        }
        let picker = if self.mode == Mode::Car { Msg::Races } else { Msg::Games };
        hints.extend([
            self.hint(Command::Pick, picker),
            self.hint(Command::Switch, other),
            self.escape_hint(Msg::Pause),
        ]);
        hints
    }
}
