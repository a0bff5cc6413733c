//! How medals look, in any game.

use crate::{
    gfx::{Color, Stamp, icons},
    sim::Medal,
};

const UNWON: Color = Color::hex(0x475284);

pub fn metal(medal: Medal) -> Color {
    Color::hex(match medal {
        Medal::Gold => 0xffc93c,
        Medal::Silver => 0xcfd8ee,
        Medal::Bronze => 0xe0935a,
    })
}

/// A medal, or the empty place that waits for it.
pub fn medal_stamp(medal: Medal, is_won: bool, size: f32) -> Stamp {
    let stamp = icons::MEDAL.sized(size).painted(metal(medal));
    if is_won { stamp } else { stamp.tinted(UNWON) }
}
