//! A film that is made with no screens around it, for the command line.

use super::{Camera, Film, context::messages_for, playback::Playback};
use crate::{
    games,
    games::{Resources, Session},
    profile::{Platform, Profile},
    ui::messages::Messages,
};

pub struct Footage {
    pub film: Film,
    playback: Playback,
    profile: Profile,
    text: Messages,
}

impl Footage {
    pub fn new(session: Box<dyn Session>, film: Film, platform: Platform) -> Self {
        let profile = Profile::open(platform, games::formats());
        Self { film, playback: Playback::new(session), text: messages_for(&profile), profile }
    }

    /// Call it until it returns the GIF.
    pub fn advance(&mut self, camera: &mut dyn Camera) -> Option<Vec<u8>> {
        let resources = Resources { text: &self.text, profile: &self.profile };
        self.film.advance(&mut self.playback, resources, camera)
    }
}
