//! A rival or a ghost, as they are shown outside their game.

use crate::ui::{Picture, messages::Message};

#[derive(Clone)]
pub struct Character {
    pub name: &'static dyn Message,
    pub portrait: Picture,
}
