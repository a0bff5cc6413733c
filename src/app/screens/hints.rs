//! Key hints, which always name the keys as they are bound, or the pad's buttons while a pad is in hand.

use jiff::civil::Date;

use super::{Mode, Shell, page::Hint, viewer::Viewer};
use crate::{
    app::{
        input::{Cap, Command, Control, KeySet},
        messages::Msg,
    },
    replay::standard,
    sim::{Direction, Game},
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
            (true, Command::Rewind) => "L",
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
        } else if !session.is_standard() {
            self.text[Msg::NonStandard].to_owned()
        } else {
            session.plan.title(&self.text)
        }
    }

    /// The day of the daily game on screen.
    pub fn daily_date(&self) -> Option<Date> {
        let session = self.session();
        let recorded = session.summary.as_ref().map(|summary| summary.report.level.clone());
        standard::daily_date(&recorded.unwrap_or_else(|| session.plan.level_name()))
    }

    /// A level's name and the line about it, in the player's language if it is a built-in one.
    pub fn level_words(&self, name: &str, about: &str, fingerprint: u32) -> (String, String) {
        let built_in =
            self.store.library.built_in.iter().find(|entry| {
                (entry.stage.fingerprint(), entry.stage.name()) == (fingerprint, name)
            });
        built_in.map_or((name.to_owned(), about.to_owned()), |entry| {
            (self.text.level_title(entry), self.text.level_about(entry).to_owned())
        })
    }

    /// For keys that cannot be rebound.
    fn fixed_hint(&self, key: &str, button: &str, label: Msg) -> Hint {
        Hint {
            caps: vec![Cap::Named(if self.pads.were_last_used { button } else { key }.to_owned())],
            label: self.text[label].to_owned(),
        }
    }

    fn arrows_hint(&self, arrows: &[Direction], label: Msg) -> Hint {
        Hint {
            caps: arrows.iter().copied().map(Cap::Arrow).collect(),
            label: self.text[label].to_owned(),
        }
    }

    pub fn viewer_hints(&self, viewer: Viewer) -> Vec<Hint> {
        vec![
            self.fixed_hint("Enter", "A", if viewer.is_paused { Msg::Play } else { Msg::Pause }),
            self.arrows_hint(
                &[Direction::West, Direction::East],
                if viewer.is_paused { Msg::StepFrame } else { Msg::Skip },
            ),
            self.arrows_hint(&[Direction::North, Direction::South], Msg::Speed),
            self.fixed_hint("Esc", "Start", Msg::Menu),
        ]
    }

    pub fn editor_hints(&self) -> Vec<Hint> {
        vec![
            self.arrows_hint(&Direction::ALL, Msg::Move),
            self.fixed_hint("Enter", "A", Msg::HoldOrDrop),
            self.fixed_hint("Esc", "B", Msg::Buttons),
        ]
    }

    /// A guest has hints of its own: none in a replay, and the way back in a test.
    fn guest_hints(&self) -> Option<Vec<Hint>> {
        self.desk().guest.as_ref().map(|_| {
            Vec::from_iter(self.is_testing().then(|| self.fixed_hint("F5", "Start", Msg::Editor)))
        })
    }

    /// The few that fit over a race.
    pub fn race_hints(&self) -> Vec<Hint> {
        if let Some(hints) = self.guest_hints() {
            return hints;
        }
        [self.hint(&[Command::Retry], Msg::Retry), self.hint(&[Command::Pause], Msg::Pause)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The quiet line that stands beside play.
    pub fn play_hints(&self) -> Vec<Hint> {
        if let Some(hints) = self.guest_hints() {
            return hints;
        }
        let plan = &self.session().plan;
        let (verb, picker, other) = match self.mode {
            Mode::Car => (Msg::Drive, Msg::Races, Msg::Maze),
            Mode::Maze => (Msg::Steer, Msg::Games, Msg::Car),
        };
        // Once a flag has been taken, driving needs no hint and makes room for rewinding.
        let has_rushed = matches!(&self.session().game, Game::Paddock(paddock) if paddock.rush.or(paddock.last_rush).is_some());
        let is_pair = plan.players() > 1;
        let hints = [
            self.steering_hint(KeySet::First, if is_pair { Msg::FirstPlayer } else { verb })
                .filter(|_| !has_rushed),
            self.steering_hint(KeySet::Second, Msg::SecondPlayer).filter(|_| is_pair),
            self.hint(&[Command::Slower, Command::Faster], Msg::Speed)
                .filter(|_| plan.is_practice()),
            self.hint(&[Command::Rewind], Msg::Rewind).filter(|_| has_rushed || plan.is_practice()),
            self.hint(&[Command::Pick], picker),
            self.hint(&[Command::Switch], other),
            self.hint(&[Command::Pause], Msg::Menu),
        ];
        hints.into_iter().flatten().collect()
    }
}
