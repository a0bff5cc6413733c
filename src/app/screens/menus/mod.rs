//! The menus. Each is a function from the shell's state to a [`Page`].

mod help;
mod pause;

use std::time::Duration;

use super::{Shell, page::Page};
use crate::app::geometry::Rect;

#[derive(Clone, Debug, PartialEq)]
pub enum Menu {
    Pause,
    Help,
}

impl Menu {
    pub fn page(&self, shell: &Shell) -> Page {
        match self {
            Self::Pause => pause::page(shell),
            Self::Help => help::page(shell),
        }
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
