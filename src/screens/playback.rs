//! A recorded game, with no controls.

use super::{context::Context, screen::Transition};
use crate::{
    audio::Cue,
    games,
    games::{Hud, Resources, Session, Target},
    gfx::Canvas,
    profile::{
        Storage,
        records::RunId,
        replays::{self, Listing},
        settings::Settings,
    },
    replay::Recording,
    sim::Inputs,
    ui::messages::Msg,
};

pub struct Playback {
    pub session: Box<dyn Session>,
    pub is_standard: bool,
    pub target: Option<Target>,
    /// Where it is among the player's replays, if it is.
    pub file: Option<Listing>,
}

/// Reads a stored replay and plays it through, which checks it.
pub fn check(storage: &dyn Storage, file: &Listing) -> Result<Box<dyn Session>, String> {
    let replay = replays::read(storage, &file.path).map_err(|broken| broken.cause)?;
    games::watch(&replay).map_err(|error| error.to_string())
}

fn watch(checked: Result<Box<dyn Session>, String>, file: Option<Listing>) -> Transition {
    match checked {
        Ok(session) => Transition::Watch(Playback { file, ..Playback::new(session) }),
        Err(cause) => Transition::Tell(cause),
    }
}

impl Playback {
    /// Checking whether it is standard takes a while.
    pub fn new(session: Box<dyn Session>) -> Self {
        let (is_standard, target) = (session.report().is_standard, session.target());
        Self { session, is_standard, target, file: None }
    }

    /// Watches a stored replay, once it has been checked in the background.
    pub fn of_file(file: Listing, context: &Context) -> Transition {
        Transition::after(context, |platform| watch(check(&*platform.storage, &file), Some(file)))
    }

    /// Watches a game that has just been played, whether or not it could be stored.
    pub fn of_run(run: RunId, recording: Recording, context: &Context) -> Transition {
        Transition::Await(context.profile.replays.list(move |_, files| {
            let checked =
                recording.replay().and_then(games::watch).map_err(|error| error.to_string());
            watch(checked, files.into_iter().find(|file| file.run() == Some(run)))
        }))
    }

    /// What the player, or whoever sent it, has called it.
    pub fn name(&self) -> Option<String> {
        self.file.as_ref()?.name()
    }

    pub fn is_at_end(&self) -> bool {
        self.session.position() == self.session.length()
    }

    /// Stops at the end.
    pub fn play(&mut self, ticks: u32, settings: &Settings) -> Vec<Cue> {
        let left = self.session.length().since(self.session.position());
        (0..ticks.min(left.0))
            .flat_map(|_| self.session.step(Inputs::default(), settings, None).cues)
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, resources: Resources<'_>, blend: f32) {
        let plan = self.session.plan();
        let title = if self.is_standard {
            resources.title(plan)
        } else {
            resources.text[Msg::NonStandard].to_owned()
        };
        self.session.draw(canvas, &Hud::plain(resources, title, blend));
    }
}
