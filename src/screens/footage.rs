//! A replay as it is filmed: the game alone, over a line that shows how far through the film it is.

use glam::UVec2;

use super::{context::messages_for, playback::Playback};
use crate::{
    games,
    games::{Resources, Session},
    gfx::{Canvas, LAYOUT, Rect, Revision, palette::AMBER},
    profile::{Platform, Profile},
    sim::Ticks,
    ui::{
        layout::{Length::Fixed, REST, Split, space, stroke},
        messages::Messages,
    },
};

/// Played unseen before a cut, so that tyre marks are already down.
const RUN_UP: Ticks = Ticks::seconds(4);

pub struct Footage {
    playback: Playback,
    profile: Profile,
    text: Messages,
}

impl Footage {
    pub fn new(session: Box<dyn Session>, platform: Platform) -> Self {
        let profile = Profile::open(platform, games::formats());
        Self { playback: Playback::new(session), text: messages_for(&profile), profile }
    }

    pub fn cut_to(&mut self, moment: Ticks) {
        self.playback.session.seek(moment.since(RUN_UP));
        self.play(moment.min(RUN_UP));
    }

    pub fn play(&mut self, length: Ticks) {
        self.playback.play(length.0, self.profile.settings());
    }

    /// As a backdrop, which can be read back.
    pub fn paint(&self, canvas: &mut Canvas, size: UVec2, progress: f32) {
        let resources = Resources { text: &self.text, profile: &self.profile };
        canvas.paint(size, resources.look(), |canvas| {
            canvas.backdrop(Revision::fresh(), |canvas| {
                self.playback.draw(canvas, resources, 1.0);
                let [_, line] = LAYOUT.rows([REST, Fixed(stroke::HEAVY)], space::NONE);
                canvas.rect(Rect { w: line.w * progress, ..line }, AMBER);
            });
        });
    }
}
