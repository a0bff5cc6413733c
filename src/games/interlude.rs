//! A short scene between two levels. The game stands still for it, and its rules know nothing of it.

use super::ResultsPage;
use crate::{
    audio::{Ambience, Cue},
    gfx::Canvas,
    ui::messages::Messages,
};

type Draw = dyn Fn(&mut Canvas, f32, &Messages) + Send;

pub struct Interlude {
    /// In seconds.
    pub length: f32,
    /// Each with the second at which it sounds.
    pub cues: Vec<(f32, Cue)>,
    pub ambience: Ambience,
    /// It is given the seconds since the start.
    pub draw: Box<Draw>,
    /// A finale ends on this page, which offers to carry on or to finish.
    pub ending: Option<ResultsPage>,
}
