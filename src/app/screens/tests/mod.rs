//! The screens, played without a window.

mod editing;
mod keys;
mod maze;
mod pads;
mod races;
mod replays;
mod settings;
pub mod tour;

use std::{
    ops::{Deref, DerefMut},
    rc::Rc,
    time::Duration,
};

use tempfile::TempDir;

use super::{
    plan::{Contest, RacePlan},
    *,
};
use crate::{
    app::{
        clock::FRAME,
        input::{Modifiers, Signal},
    },
    sim::{
        Direction, Game,
        driving::{
            Car, CarId, Race,
            driver::{Driver, DrivingStyle},
        },
        maze::Pacman,
    },
    store::{
        Folders,
        levels::{Entry, Origin},
        settings::Language,
    },
};

/// A shell with a home folder of its own.
pub struct Rig {
    shell: Shell,
    pub home: Rc<TempDir>,
}

impl Rig {
    pub fn new(mode: Mode) -> Self {
        Self::at(Rc::new(TempDir::new().unwrap()), mode)
    }

    pub fn at(home: Rc<TempDir>, mode: Mode) -> Self {
        let launch = Launch { mode, seed: Some(Seed(1)), ..Launch::default() };
        let mut shell = Shell::new(launch, Store::open(Folders::under(home.path())));
        // Tests read the same in any locale.
        shell.text = Messages::of(Language::English);
        shell.store.settle();
        shell.advance(Duration::ZERO);
        Self { shell, home }
    }

    /// A second copy, with the same home.
    pub fn beside(&mut self) -> Self {
        self.store.settle();
        Self::at(Rc::clone(&self.home), self.mode)
    }

    /// What a new launch would find if this one were killed now, which frees its drafts.
    pub fn relaunched(&mut self) -> Self {
        self.store.settle();
        let drafts = std::fs::read_dir(self.store.folders.drafts()).into_iter().flatten();
        for path in drafts.map(|entry| entry.unwrap().path()) {
            if path.extension().is_some_and(|extension| extension == "lock") {
                std::fs::remove_file(path).unwrap();
            }
        }
        self.beside()
    }
}

impl Deref for Rig {
    type Target = Shell;

    fn deref(&self) -> &Shell {
        &self.shell
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Shell {
        &mut self.shell
    }
}

impl Shell {
    pub fn showing(&self) -> Option<&Menu> {
        self.menu().map(|open| &open.menu)
    }

    /// Drives the first car by pressing keys, as a good player would, until it has done `laps`.
    pub fn drive(&mut self, laps: u32) {
        let mut driver = Driver::new(CarId(0), DrivingStyle::ACE, Seed(1));
        while self.race().racer(CarId(0)).lap.completed < laps {
            let wanted = driver.input(self.race()).held();
            for (arrow, key) in Direction::ALL.into_iter().zip([
                KeyCode::Up,
                KeyCode::Left,
                KeyCode::Down,
                KeyCode::Right,
            ]) {
                self.handle(if wanted.contains(arrow) {
                    Signal::KeyDown(key, Modifiers::default())
                } else {
                    Signal::KeyUp(key)
                });
            }
            self.run(1);
        }
        [KeyCode::Up, KeyCode::Left, KeyCode::Down, KeyCode::Right]
            .into_iter()
            .for_each(|key| self.handle(Signal::KeyUp(key)));
    }

    pub fn race(&self) -> &Race {
        let Game::Race(race) = &self.session().game else { panic!("not in a race") };
        race
    }

    /// Lets the game run, hands off, until a menu opens by itself and will listen.
    pub fn play_out(&mut self) {
        self.session_mut().hold = None;
        for _ in 0..60_000 {
            if self.menu().is_some() {
                return self.run(40);
            }
            self.run(1);
        }
        panic!("the game never ended");
    }

    pub fn hold(&mut self, key: KeyCode) {
        self.handle(Signal::KeyDown(key, Modifiers::default()));
    }

    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.hold(key);
            self.handle(Signal::KeyUp(key));
        }
    }

    pub fn run(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.advance(FRAME));
    }

    fn car(&self) -> Car {
        let Game::Paddock(paddock) = &self.session().game else { panic!("not in free drive") };
        paddock.car
    }

    fn pacman(&self) -> Pacman {
        let Game::Maze(game) = &self.session().game else { panic!("not in the maze") };
        game.players()[0].pacman
    }
}
