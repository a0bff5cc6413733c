//! One style for both games: a night-blue ground and a few bright accents.

use super::Color;
use crate::profile::settings::{Outfit, Settings};

pub const GROUND: Color = Color::hex(0x080c1f);
pub const PANEL: Color = Color::hex(0x121935);
pub const RAISED: Color = Color::hex(0x1d2750);
pub const OUTLINE: Color = Color::hex(0x2f3c72);

pub const INK: Color = Color::hex(0xf3f6ff);
pub const MUTED: Color = Color::hex(0xa4b1de);

pub const AMBER: Color = Color::hex(0xffc93c);
pub const TEAL: Color = Color::hex(0x3ce6cb);
pub const PINK: Color = Color::hex(0xff7aa8);
pub const BLUE: Color = Color::hex(0x66a3ff);

pub const CONFETTI: [Color; 4] = [AMBER, TEAL, PINK, BLUE];

/// The settings that change how everything is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    /// Actors differ in lightness and from blue to yellow, which every kind of colour blindness keeps some of.
    pub is_color_blind_safe: bool,
    pub is_high_contrast: bool,
    /// Nothing moves or flashes that play does not need.
    pub is_calm: bool,
    pub outfit: Outfit,
}

impl Look {
    /// Every colour passes through this on its way to the screen.
    pub fn adjust(self, color: Color) -> Color {
        if self.is_high_contrast { color.contrasted() } else { color }
    }

    pub fn of(settings: &Settings) -> Self {
        Self {
            is_color_blind_safe: settings.color_blind_safe,
            is_high_contrast: settings.high_contrast,
            is_calm: settings.reduced_motion,
            outfit: Outfit {
                livery: settings.livery,
                trail: settings.trail,
                costume: settings.costume,
            },
        }
    }

    pub fn pick(self, (usual, safe): (u32, u32)) -> Color {
        Color::hex(if self.is_color_blind_safe { safe } else { usual })
    }

    pub fn player(self, seat: usize) -> Color {
        const PLAYERS: [(u32, u32); 4] = [
            (0xffc93c, 0xffd302),
            (0x7ef06a, 0x0a8afa),
            (0xff8fd0, 0xee6f59),
            (0x5fe3ff, 0xa1eba9),
        ];
        self.pick(PLAYERS[seat % PLAYERS.len()])
    }
}
