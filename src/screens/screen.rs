//! What a screen is, and what it can ask for.

use std::{any::Any, io, ops::ControlFlow, path::PathBuf, time::Duration};

use super::{
    Camera,
    context::Context,
    editor::Edit,
    kept::Loaded,
    menus::{MenuScreen, Paged},
    playback::Playback,
    viewer::ReplayAction,
};
use crate::{
    audio::Ambience,
    games,
    games::{Game, Plan, journey::Arrival},
    gfx::Canvas,
    profile::{
        Platform, Task,
        drafts::{Draft, Saved},
        exchange::NamedFile,
        records::RunId,
    },
    sim::SeatId,
    ui::input::{InputMode, Intent, Key, KeyPress},
};

/// How long after the last input a still screen lets the frames slow down.
pub const USUAL_SETTLING: Duration = Duration::from_secs(8);
/// The same, where the player has probably walked away.
pub const PAUSED_SETTLING: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// Play, a replay or the editor. It outlasts a switch of game, which closes menus.
    Scene,
    /// A menu that fills the window.
    Page,
    /// A menu over the nearest scene.
    Dialog,
}

pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    Replace(Box<dyn Screen>),
    /// Closes screens until one answers.
    Ask(Request),
    /// Stands still, and keeps input back, until work in the background says what follows.
    Await(Task<Transition>),
    /// What follows depends on the context, which work in the background does not have.
    Then(Box<dyn FnOnce(&mut Context) -> Transition + Send>),
    /// Checks a file, keeps it and opens it.
    Import(NamedFile),
    /// Opens the viewer.
    Watch(Playback),
    /// Opens the editor.
    Edit(Draft),
    Tell(String),
    Switch,
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn open(menu: impl MenuScreen, context: &Context) -> Self {
        Self::push(Paged::new(menu, context))
    }

    pub fn then(next: impl FnOnce(&mut Context) -> Self + Send + 'static) -> Self {
        Self::Then(Box::new(next))
    }

    /// Waits for `work`, which is done in the background.
    pub fn after(context: &Context, work: impl FnOnce(&Platform) -> Self + Send + 'static) -> Self {
        Self::Await(context.profile.platform().spawn(work))
    }
}

/// What a screen wants of one beneath it.
pub enum Request {
    /// Carries on with a kept game if there is one for this plan.
    Start(Plan),
    NextRound(Plan),
    Resume(RunId),
    /// A kept game has been played through to where it was left.
    Resumed(Box<Loaded>),
    Discard(RunId),
    /// Asks first if that would lose something.
    Restart,
    RestartAnyway,
    /// An interlude is over, and the game goes on.
    CarryOn,
    /// The game is to end at the finale that it has reached.
    Finish,
    /// A person gives up, and the others play on.
    Retire(SeatId),
    Watch,
    /// Ends a replay or a test. In play, it opens the picker.
    Leave,
    Pick,
    /// Opens the Journey's map.
    Journey(Option<Arrival>),
    /// With the file that it is to be saved to, if that has been named.
    NewLevel(Option<PathBuf>),
    OpenEditor(Draft),
    Edit(Edit),
    Rename(String),
    Replay(ReplayAction),
    Saved(io::Result<Saved>),
}

impl Request {
    /// The game that it concerns, if that need not be the one in front.
    pub fn game(&self) -> Option<&'static Game> {
        match self {
            Self::Start(plan) => Some(plan.way.game),
            Self::OpenEditor(draft) => Some(games::level_kind(draft.sketch.kind).usual.game),
            _ => None,
        }
    }
}

/// Either what follows, or the request again for the screen beneath.
pub type Answer = ControlFlow<Transition, Request>;

pub trait Screen: Any + Send {
    fn layer(&self) -> Layer;
    fn input_mode(&self) -> InputMode;

    /// Sees each key before the bindings give it a meaning. None leaves it to them.
    fn shortcut(&mut self, _press: KeyPress, _context: &mut Context) -> Option<Transition> {
        None
    }
    fn handle(&mut self, intent: Intent, context: &mut Context) -> Transition;
    /// Only the screen on top is updated.
    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition;
    /// Once a frame while it is on top, for pictures that are not shown but read back. Says whether it is filming.
    fn film(&mut self, _camera: &mut dyn Camera, _context: &mut Context) -> bool {
        false
    }
    fn answer(&mut self, request: Request, _context: &mut Context) -> Answer {
        Answer::Continue(request)
    }

    /// It is no longer in front: it is under another, or closed, or the game was switched.
    fn cover(&mut self, _context: &mut Context) {}
    /// What it shows may have changed behind its back.
    fn refresh(&mut self, _context: &Context) {}
    /// It is gone for good, perhaps with the window.
    fn close(&mut self, _context: &mut Context) {}
    /// What to ask of the other game, after a switch from this screen.
    fn twin(&self) -> Option<Request> {
        None
    }

    /// `scene` draws the scene beneath it, unless a page is in the way.
    fn draw(&self, canvas: &mut Canvas, context: &Context, scene: &dyn Fn(&mut Canvas));
    /// What it adds while it is on top.
    fn draw_prompt(&self, _canvas: &mut Canvas, _context: &Context) {}
    fn ambience(&self, _context: &Context) -> Ambience {
        Ambience { is_paused: true, ..Ambience::default() }
    }
    /// How long after the last input the frames may slow down. None while it moves.
    fn settling(&self, _context: &Context) -> Option<Duration> {
        Some(USUAL_SETTLING)
    }
    /// Its items and the one in focus, if it is a menu.
    #[cfg(test)]
    fn items(&self) -> Option<(Vec<(crate::ui::Widget, crate::gfx::Rect)>, usize)> {
        None
    }
}

/// The keys that start a test from the editor also end it, on whichever screen it has reached.
pub fn ends_test(press: KeyPress) -> bool {
    matches!(press.key, Key::F5 | Key::F6) && !press.is_repeat
}
