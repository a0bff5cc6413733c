//! Key hints, which always name the keys as they are bound, or the pad's buttons while a pad is in hand.

use super::{Mode, Shell, page::Hint};
use crate::{
    app::{
        input::{Cap, Command, Control, KeySet},
        messages::Msg,
    },
    sim::Direction,
};

impl Shell {
    /// None if a pad is in hand and has no button for it.
    fn cap(&self, command: Command) -> Option<Cap> {
        let name = match (self.pads.were_last_used, command) {
            (false, Command::Pause) => "Esc",
            (false, _) => return Some(self.bindings.cap(Control::Command(command))),
            (true, Command::Pause) => "Start",
            (true, Command::Switch) => "Select",
            (true, Command::Pick) => "Y",
            (true, Command::Slower) => "L",
            (true, Command::Faster) => "R",
            (true, _) => return None,
        };
        Some(Cap::Named(name.into()))
    }

    pub fn hint(&self, commands: &[Command], label: Msg) -> Option<Hint> {
        Some(Hint {
            caps: commands.iter().map(|&command| self.cap(command)).collect::<Option<_>>()?,
            label: self.text[label].to_owned(),
        })
    }

    fn steering_hint(&self, set: KeySet, label: Msg) -> Option<Hint> {
        let caps = match (self.pads.were_last_used, self.mode) {
            (true, Mode::Car) => vec![
                Cap::Named("A".into()),
                Cap::Arrow(Direction::West),
                Cap::Arrow(Direction::East),
            ],
            (true, Mode::Maze) => Direction::ALL.map(Cap::Arrow).into(),
            (false, _) => {
                Direction::ALL.map(|arrow| self.bindings.cap(Control::Steer(set, arrow))).into()
            }
        };
        Some(Hint { caps, label: self.text[label].to_owned() })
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
        [self.hint(&[Command::Retry], Msg::Retry), self.hint(&[Command::Pause], Msg::Pause)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The quiet line that stands beside play.
    pub fn play_hints(&self) -> Vec<Hint> {
        let plan = &self.session().plan;
        let (verb, picker, other) = match self.mode {
            Mode::Car => (Msg::Drive, Msg::Races, Msg::Maze),
            Mode::Maze => (Msg::Steer, Msg::Games, Msg::Car),
        };
        let is_pair = plan.players() > 1;
        let hints = [
            self.steering_hint(KeySet::First, if is_pair { Msg::FirstPlayer } else { verb }),
            self.steering_hint(KeySet::Second, Msg::SecondPlayer).filter(|_| is_pair),
            self.hint(&[Command::Slower, Command::Faster], Msg::Speed)
                .filter(|_| plan.is_practice()),
            self.hint(&[Command::Pick], picker),
            self.hint(&[Command::Switch], other),
            self.hint(&[Command::Pause], Msg::Menu),
        ];
        hints.into_iter().flatten().collect()
    }
}
