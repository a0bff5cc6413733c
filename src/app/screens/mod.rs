//! What happens on screen, free of drawing, so that all of it is tested without a window.
//!
//! The [`Shell`] holds a [`Session`] of each game and a stack of menus. Signals become
//! [`Action`]s in `controls`, and `actions` carries them out.

mod actions;
mod controls;
mod hints;
pub mod menus;
pub mod notices;
mod pad_controls;
pub mod page;
pub mod plan;
mod preferences;
mod scoring;
mod session;
#[cfg(test)]
pub mod tests;

use std::time::{Duration, SystemTime};

pub use actions::Action;
use menus::{Menu, OpenMenu};
use notices::Toast;
use pad_controls::Pads;
use plan::{Contest, Cup, Lineup, MazeStyle, Plan, RacePlan, Route};
pub use session::{Hold, Rate, Session};

use super::{
    Launch,
    audio::{Ambience, Cue, director},
    clock::FrameCounter,
    input::{Arrows, Bindings, KeyCode, Seat, Seating},
    messages::{Messages, Msg},
};
use crate::{
    sim::{Inputs, Rng, Seed, driving::Difficulty},
    store::{Store, settings::WindowSize},
};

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

pub struct Shell {
    pub mode: Mode,
    pub text: Messages,
    pub bindings: Bindings,
    pub store: Store,
    /// Time since launch, for what animates outside a game.
    pub now: Duration,
    pub arrival: Option<Arrival>,
    pub toast: Option<Toast>,
    /// The seed of the next game, known ahead so that the picker can show its maze.
    pub next_seed: Seed,
    pub frames: FrameCounter,
    /// How many the next race is for.
    people: usize,
    pads: Pads,
    cues: Vec<Cue>,
    is_muted: bool,
    sessions: [Session; 2],
    menus: Vec<OpenMenu>,
    revision: u64,
    arrows: Arrows,
    keys_down: Vec<KeyCode>,
    last_signal: Duration,
    has_steered: bool,
    is_fullscreen: bool,
    requests: Vec<Request>,
}

impl Shell {
    pub fn new(launch: Launch, store: Store) -> Self {
        let seed = launch.seed.unwrap_or_else(|| {
            Seed(
                SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64
                    % 1_000_000_000,
            )
        });
        let mut plans =
            [Plan::FreeDrive, Plan::maze(Route::classic(&store.library), MazeStyle::Solo)];
        let lineup = if launch.is_demo {
            Lineup { difficulty: Difficulty::Hard, people: 0 }
        } else {
            Lineup { difficulty: store.settings().difficulty, people: 1 }
        };
        if let Some(track) =
            Cup::all().flat_map(|cup| cup.tracks(&store.library)).next().filter(|_| launch.is_demo)
        {
            plans[Mode::Car as usize] = Plan::Race(RacePlan::new(track, Contest::Race, lineup));
        }
        let mut mode = launch.mode.unwrap_or(Mode::Car);
        if let Some(plan) = launch.level.map(|entry| Plan::of(entry, lineup)) {
            mode = plan.mode();
            plans[mode as usize] = plan;
        }
        let (bindings, unmet) = Bindings::read(&store.settings().key);
        let mut shell = Self {
            mode,
            text: Messages::of(store.settings().language),
            bindings,
            now: Duration::ZERO,
            arrival: None,
            toast: None,
            next_seed: following(seed),
            sessions: plans.map(|plan| Session::new(plan, seed, launch.is_demo, &store.library)),
            store,
            frames: FrameCounter::default(),
            people: 1,
            pads: Pads::default(),
            cues: Vec::new(),
            is_muted: launch.is_muted,
            menus: Vec::new(),
            revision: 0,
            arrows: Arrows::default(),
            keys_down: Vec::new(),
            last_signal: Duration::ZERO,
            has_steered: false,
            is_fullscreen: launch.is_fullscreen,
            requests: Vec::new(),
        };
        if !unmet.is_empty() {
            shell.toast(shell.text.fill(Msg::BadKeys, &[&unmet.join(", ")]));
        }
        shell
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
        // In a menu that is being browsed, the next key should find us awake.
        let settling = match (self.menu().map(|open| &open.menu), self.session().hold) {
            (Some(Menu::Pause), _) | (None, Some(Hold::ForAnyKey)) => Duration::from_millis(400),
            (Some(_), _) | (None, Some(Hold::ForArrow)) => Duration::from_secs(8),
            (None, None) => return false,
        };
        self.toast.is_none() && self.now - self.last_signal > settling
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    pub fn ambience(&self) -> Ambience {
        let (session, settings) = (self.session(), self.settings());
        // Over the results the game is silent, but its last fanfare may ring out.
        let playing =
            if self.is_playing() { director::ambience(&session.game) } else { Ambience::default() };
        // Squared, so that each step of the setting sounds about as large.
        let gain = |share: f32| if self.is_muted { 0.0 } else { share * share };
        let is_auditioning =
            self.menu().is_some_and(|open| open.menu == Menu::Settings && open.focus == 0);
        Ambience {
            is_paused: !(self.is_playing() || session.is_over() || is_auditioning),
            tune: if is_auditioning {
                director::ambience(&self.sessions[0].game).tune
            } else {
                playing.tune
            },
            music_volume: gain(settings.music_volume.share()),
            effects_volume: gain(settings.effects_volume.share()),
            ..playing
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.now += elapsed;
        self.frames.count(self.now);
        self.repeat_pad_arrow();
        if self.store.poll() {
            self.refresh_menu();
        }
        self.show_next_notice();
        if !self.is_playing() {
            self.arrows.forget_presses();
            return self.save_progress();
        }
        let seating =
            Seating { people: self.session().plan.players(), pads: self.pads.slots_in_use() };
        let (look, speed) = (self.look(), self.settings().game_speed);
        for _ in 0..self.session_mut().ticks_due(elapsed, speed) {
            let mut inputs = Inputs::default();
            for (seat, input) in inputs[..seating.people].iter_mut().enumerate() {
                let raw = self.arrows.take(Seat(seat), seating);
                *input = self.assisted(raw, Seat(seat));
            }
            let session = &mut self.sessions[self.mode as usize];
            let events = session.tick(inputs, look);
            self.cues
                .extend(events.iter().filter_map(|&event| director::cue(event, &session.game)));
            self.score_events(&events);
        }
        if self.session().is_over() {
            self.finish();
        }
    }
}

/// Seeds stay short enough to type.
fn following(seed: Seed) -> Seed {
    Seed(Rng::new(seed).below(1_000_000_000) as u64)
}
