//! A part of a page that moves.

use std::{fmt, sync::Arc};

use crate::gfx::Canvas;

type Draw = dyn Fn(&mut Canvas, f32) + Send + Sync;

#[derive(Clone)]
pub struct Animation(Arc<Draw>);

impl Animation {
    /// It must have come to rest by this many seconds, since a menu soon stops drawing every frame.
    pub const LENGTH: f32 = 7.5;

    /// `draw` is given the seconds since the page opened.
    pub fn new(draw: impl Fn(&mut Canvas, f32) + Send + Sync + 'static) -> Self {
        Self(Arc::new(draw))
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        let seconds = if canvas.look.is_calm { Self::LENGTH } else { seconds.min(Self::LENGTH) };
        (self.0)(canvas, seconds);
    }
}

/// No backdrop holds one, so a change of it calls for nothing to be drawn again.
impl PartialEq for Animation {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Animation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Animation")
    }
}
