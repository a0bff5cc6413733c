//! What happens on screen, free of drawing, so that all of it is tested without a window.
//!
//! The [`Shell`] holds a [`Desk`] for each game and a stack of menus. Signals become
//! [`Action`]s in `controls`, `actions` carries them out, and `playing` runs the game.

mod actions;
mod controls;
pub mod editor;
mod ghosts;
mod hints;
pub mod menus;
mod navigation;
pub mod notices;
mod pad_controls;
pub mod page;
pub mod plan;
mod playing;
mod preferences;
mod scoring;
mod session;
#[cfg(test)]
pub mod tests;
pub mod viewer;

use std::{
    path::PathBuf,
    time::{Duration, SystemTime},
};

pub use actions::Action;
use editor::Editor;
use ghosts::GhostChoice;
use menus::{Menu, OpenMenu};
use notices::Toast;
use pad_controls::Pads;
use plan::{Cup, Lineup, MazeStyle, Plan, Route};
pub use session::{Hold, Rate, Session};

use super::{
    Launch, Opening,
    audio::Cue,
    clock::FrameCounter,
    input::{Arrows, Bindings, KeyCode},
    messages::{Messages, Msg},
};
use crate::{
    sim::{Rng, Seed, driving::Difficulty, text_file::Kind},
    store::{Store, settings::WindowSize},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Mode {
    #[default]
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

    pub fn of(kind: Kind) -> Self {
        if kind == Kind::Maze { Self::Maze } else { Self::Car }
    }

    pub fn kind(self) -> Kind {
        if self == Self::Maze { Kind::Maze } else { Kind::Track }
    }
}

/// What the shell needs the window to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Fullscreen(bool),
    Resize(WindowSize),
    Quit,
}

/// A screen sliding into place.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub at: Duration,
    pub is_from_right: bool,
}

/// One game's side of the window. The editor lies over the game, and a guest over both.
struct Desk {
    session: Session,
    editor: Option<Editor>,
    /// A replay being watched, or a test of the level being edited.
    guest: Option<Session>,
}

pub struct Shell {
    pub mode: Mode,
    pub text: Messages,
    pub bindings: Bindings,
    pub store: Store,
    /// Time since launch, for what animates outside a game.
    pub now: Duration,
    pub arrival: Option<Arrival>,
    pub toast: Option<Toast>,
    pub frames: FrameCounter,
    /// The seed of the next game, known ahead so that the picker can show its maze.
    next_seed: Seed,
    /// How many the next race is for, and whom the next time trial is against.
    people: usize,
    ghost_choice: GhostChoice,
    new_file: Option<PathBuf>,
    desks: [Desk; 2],
    menus: Vec<OpenMenu>,
    revision: u64,
    arrows: Arrows,
    keys_down: Vec<KeyCode>,
    pads: Pads,
    last_signal: Duration,
    has_steered: bool,
    is_fullscreen: bool,
    is_muted: bool,
    cues: Vec<Cue>,
    requests: Vec<Request>,
}

impl Shell {
    pub fn new(launch: Launch, mut store: Store) -> Self {
        let clock = || Seed(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64);
        let seed = launch.seed.unwrap_or_else(|| following(clock()));
        let lineup = if launch.is_demo {
            Lineup { difficulty: Difficulty::Hard, people: 0 }
        } else {
            Lineup { difficulty: store.settings().difficulty, people: 1 }
        };
        let demo_track =
            Cup::all().flat_map(|cup| cup.tracks(&store.library)).next().filter(|_| launch.is_demo);
        let mut plans = [
            demo_track.map_or(Plan::FreeDrive, |track| Plan::of(track.clone(), lineup)),
            Plan::maze(Route::classic(&store.library), MazeStyle::Solo),
        ];
        let mut mode = launch.mode;
        if let Opening::Level(entry) = &launch.opening {
            mode = Mode::of(entry.stage.kind());
            plans[mode as usize] = Plan::of(entry.clone(), lineup);
        }
        let (bindings, unmet) = Bindings::read(&store.settings().key);
        let mut shell = Self {
            mode,
            text: Messages::of(store.settings().language),
            bindings,
            now: Duration::ZERO,
            arrival: None,
            toast: None,
            frames: FrameCounter::default(),
            next_seed: following(seed),
            people: 1,
            ghost_choice: GhostChoice::OwnBest,
            new_file: None,
            desks: plans.map(|plan| Desk {
                session: Session::new(plan, seed, launch.is_demo, &mut store),
                editor: None,
                guest: None,
            }),
            store,
            menus: Vec::new(),
            revision: 0,
            arrows: Arrows::default(),
            keys_down: Vec::new(),
            pads: Pads::default(),
            last_signal: Duration::ZERO,
            has_steered: false,
            is_fullscreen: launch.is_fullscreen,
            is_muted: launch.is_muted,
            cues: Vec::new(),
            requests: Vec::new(),
        };
        if !unmet.is_empty() {
            shell.toast(shell.text.fill(Msg::BadKeys, &[&unmet.join(", ")]));
        }
        shell.open_with(launch.opening);
        shell
    }

    fn open_with(&mut self, opening: Opening) {
        if matches!(opening, Opening::Edit(_) | Opening::NewLevel(_)) {
            // The editor has to know of any unsaved work first.
            self.store.settle();
        }
        match opening {
            Opening::Play | Opening::Level(_) => {}
            Opening::Replay(summary, timeline) => self.watch(timeline, Some(summary)),
            Opening::Ghost(summary, timeline) => {
                self.race_against(&timeline, summary.report.standard)
            }
            Opening::Edit(work) => self.open_editor(*work),
            Opening::NewLevel(file) => {
                self.new_file = file;
                self.act(Action::Open(Menu::Sources(0)));
            }
        }
        self.arrival = None;
    }

    fn desk(&self) -> &Desk {
        &self.desks[self.mode as usize]
    }

    fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desks[self.mode as usize]
    }

    /// The game on screen, or under the editor.
    pub fn session(&self) -> &Session {
        self.desk().guest.as_ref().unwrap_or(&self.desk().session)
    }

    fn session_mut(&mut self) -> &mut Session {
        let desk = self.desk_mut();
        desk.guest.as_mut().unwrap_or(&mut desk.session)
    }

    pub fn menu(&self) -> Option<&OpenMenu> {
        self.menus.last()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }
}

/// Seeds stay short enough to type.
fn following(seed: Seed) -> Seed {
    Seed(Rng::new(seed).below(1_000_000_000) as u64)
}
