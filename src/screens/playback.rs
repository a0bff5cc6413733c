//! A recorded game, with no controls.

use super::{context::Context, screen::Transition};
use crate::{
    audio::Cue,
    games::{Hud, Resources, Session},
    gfx::Canvas,
    profile::{Platform, settings::Settings},
    sim::Inputs,
    ui::messages::Msg,
};

pub struct Playback {
    pub session: Box<dyn Session>,
    pub is_standard: bool,
}

impl Playback {
    /// Checking whether it is standard takes a while.
    pub fn new(session: Box<dyn Session>) -> Self {
        Self { is_standard: session.report().is_standard, session }
    }

    /// Watches a replay once it has been fetched and checked in the background.
    pub fn fetch(
        context: &Context,
        fetch: impl FnOnce(&Platform) -> Result<Box<dyn Session>, String> + Send + 'static,
    ) -> Transition {
        let watch = move |platform: &Platform| {
            fetch(platform).map(Self::new).map_or_else(Transition::Tell, Transition::Watch)
        };
        Transition::Await(context.profile.platform().spawn(watch))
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
