//! What happens on screen, free of drawing, so that all of it is tested without a window.
//!
//! The [`Shell`] holds a [`Session`] of each game and a stack of menus. Signals become
//! [`Action`]s in `controls`, and actions change the shell here.

mod controls;
mod hints;
pub mod menus;
pub mod page;
mod session;
#[cfg(test)]
pub mod tests;

use std::time::{Duration, SystemTime};

use menus::{Menu, OpenMenu};
pub use session::{Hold, Session};

use super::{
    Launch,
    input::{Arrows, Bindings, KeyCode},
    messages::Messages,
};
use crate::sim::{Rng, Seed};

/// How long a still screen keeps its full frame rate after the last signal.
const SETTLING: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Mode {
    Car,
    Maze,
}

impl Mode {
    pub fn other(self) -> Self {
        match self {
            Self::Car => Self::Maze,
            Self::Maze => Self::Car,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(Menu),
    Back,
    Switch,
    Restart,
    ToggleFullscreen,
    Quit,
}

/// What the shell needs the window to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Fullscreen(bool),
    Quit,
}

pub struct Shell {
    pub mode: Mode,
    pub text: Messages,
    pub bindings: Bindings,
    /// Time since launch, for what animates outside a game.
    pub now: Duration,
    /// When the screen last changed for another.
    pub arrived: Option<Duration>,
    sessions: [Session; 2],
    menus: Vec<OpenMenu>,
    revision: u64,
    arrows: Arrows,
    keys_down: Vec<KeyCode>,
    last_signal: Duration,
    has_steered: bool,
    is_fullscreen: bool,
    seeds: Rng,
    requests: Vec<Request>,
}

impl Shell {
    pub fn new(launch: Launch) -> Self {
        let seed = launch.seed.unwrap_or_else(|| {
            Seed(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64)
        });
        Self {
            mode: launch.mode,
            text: Messages::default(),
            bindings: Bindings::default(),
            now: Duration::ZERO,
            arrived: None,
            sessions: [Mode::Car, Mode::Maze].map(|mode| Session::new(mode, seed, launch.is_demo)),
            menus: Vec::new(),
            revision: 0,
            arrows: Arrows::default(),
            keys_down: Vec::new(),
            last_signal: Duration::ZERO,
            has_steered: false,
            is_fullscreen: launch.window.is_fullscreen,
            seeds: Rng::new(seed),
            requests: Vec::new(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.sessions[self.mode as usize]
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.sessions[self.mode as usize]
    }

    pub fn menu(&self) -> Option<&OpenMenu> {
        self.menus.last()
    }

    fn is_playing(&self) -> bool {
        self.menus.is_empty() && self.session().hold.is_none()
    }

    /// Whether nothing on screen moves, so that frames can be few.
    pub fn is_idle(&self) -> bool {
        let is_still = !self.menus.is_empty() || self.session().hold == Some(Hold::ForAnyKey);
        is_still && self.now - self.last_signal > SETTLING
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.now += elapsed;
        if self.is_playing() {
            self.sessions[self.mode as usize].advance(elapsed, &mut self.arrows);
        } else {
            self.arrows.forget_presses();
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Open(menu) => self.open(menu),
            Action::Back => drop(self.menus.pop()),
            Action::Switch => self.switch(),
            Action::Restart => {
                *self.session_mut() =
                    Session::new(self.mode, self.seeds.seed(), self.session().is_demo);
                self.menus.clear();
            }
            Action::ToggleFullscreen => {
                self.is_fullscreen = !self.is_fullscreen;
                self.requests.push(Request::Fullscreen(self.is_fullscreen));
            }
            Action::Quit => self.requests.push(Request::Quit),
        }
    }

    fn open(&mut self, menu: Menu) {
        self.revision += 1;
        let page = menu.page(self);
        self.menus.push(OpenMenu {
            menu,
            page,
            revision: self.revision,
            focus: 0,
            opened: self.now,
            focus_left: None,
        });
    }

    fn switch(&mut self) {
        let leaving = self.session_mut();
        leaving.hold = (!leaving.is_demo).then_some(Hold::ForArrow);
        self.mode = self.mode.other();
        self.menus.clear();
        self.arrows.forget_presses();
        self.arrived = Some(self.now);
    }
}
