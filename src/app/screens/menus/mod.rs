//! The menus. Each is a function from the shell's state to a [`Page`].

pub mod editing;
mod gallery;
pub mod initials;
pub mod keys;
mod pause;
mod picker;
mod replays;
mod results;
mod settings;
mod standings;

use std::time::Duration;

use super::{
    Action, Shell,
    page::{Page, Step},
    plan::MazeStyle,
};
use crate::{
    app::{geometry::Rect, input::Control, messages::Msg},
    sim::maze::Level,
    store::records::RunId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Menu {
    Pause,
    Settings,
    Keys,
    Rebind(Control),
    Picker,
    Mazes {
        style: MazeStyle,
        sheet: usize,
    },
    Tracks {
        is_trial: bool,
        sheet: usize,
    },
    Cups,
    StartLevel(Level),
    Replays(usize),
    /// What the editor can start from, by sheet.
    Sources(usize),
    Unsaved(RunId),
    /// The editor's own buttons.
    Tools,
    Rename,
    Initials,
    Results,
    Podium,
}

impl Menu {
    pub fn page(&self, shell: &Shell) -> Page {
        match *self {
            Self::Pause => pause::page(shell),
            Self::Settings => settings::page(shell),
            Self::Keys => keys::page(shell),
            Self::Rebind(control) => keys::rebind(shell, control),
            Self::Picker => picker::page(shell),
            Self::Mazes { style, sheet } => gallery::mazes(shell, style, sheet),
            Self::StartLevel(level) => picker::start_level(shell, level),
            Self::Replays(sheet) => replays::page(shell, sheet),
            Self::Sources(sheet) => editing::sources(shell, sheet),
            Self::Unsaved(id) => editing::unsaved(shell, id),
            Self::Tools => {
                shell.editor().expect("its tools open only over the editor").panels(&shell.text)
            }
            Self::Rename => editing::rename(shell),
            Self::Initials => initials::page(shell),
            Self::Tracks { is_trial, sheet } => gallery::tracks(shell, is_trial, sheet),
            Self::Cups => gallery::cups(shell),
            Self::Results | Self::Podium => results::page(shell, self),
        }
    }

    pub fn opens_by_itself(&self) -> bool {
        matches!(self, Self::Initials | Self::Results)
    }
}

pub struct OpenMenu {
    pub menu: Menu,
    pub page: Page,
    /// Changes whenever the page does, and is never used twice.
    pub revision: u64,
    pub focus: usize,
    pub opened: Duration,
    /// Where the focus last moved from, and when.
    pub focus_left: Option<(Rect, Duration)>,
}

impl OpenMenu {
    pub fn move_focus(&mut self, to: usize, now: Duration) {
        if to != self.focus {
            self.focus_left = Some((self.page.items[self.focus].area, now));
            self.focus = to;
        }
    }
}

/// The next of some ascending values, stopping at either end.
pub fn step_through<T: Copy + Ord>(values: &[T], current: T, step: Step) -> T {
    let next = match step {
        Step::Less => values.iter().rfind(|&&value| value < current),
        Step::More => values.iter().find(|&&value| value > current),
    };
    next.copied().unwrap_or(current)
}

impl Shell {
    /// How to leave the game on screen.
    fn way_out(&self) -> (Msg, Action) {
        match self.desk().guest {
            Some(_) if self.is_testing() => (Msg::BackToEditor, Action::Dismiss),
            Some(_) => (Msg::CloseReplay, Action::Dismiss),
            None => (Msg::ChooseGame, Action::Open(Menu::Picker)),
        }
    }
}
