//! How medals look, in any game.

use crate::{gfx::Color, sim::Medal};

pub fn metal(medal: Medal) -> Color {
    Color::hex(match medal {
        Medal::Gold => 0xffc93c,
        Medal::Silver => 0xcfd8ee,
        Medal::Bronze => 0xe0935a,
    })
}
