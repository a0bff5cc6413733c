//! One style for both games: a night-blue ground and a few bright accents.

use super::Color;
use crate::sim::{
    driving::{CarId, Race, track::Medal},
    maze::{GhostName, Theme},
};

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

pub const FOOD: Color = Color::hex(0xffe6bd);
pub const FRIGHTENED: Color = Color::hex(0x3b4de8);
pub const FLASHING: Color = INK;

pub const GHOST_CAR: Color = Color::hex(0xe0f4ff);
pub const GHOST_CAR_OPACITY: f32 = 0.7;

pub const CONFETTI: [Color; 4] = [AMBER, TEAL, PINK, BLUE];

/// The settings that change how everything is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    /// Actors differ in lightness and from blue to yellow, which every kind of colour blindness keeps some of.
    pub is_color_blind_safe: bool,
    pub is_high_contrast: bool,
    /// Nothing moves or flashes that play does not need.
    pub is_calm: bool,
}

impl Look {
    /// Every colour passes through this on its way to the screen.
    pub fn adjust(self, color: Color) -> Color {
        if self.is_high_contrast { color.contrasted() } else { color }
    }

    fn pick<const N: usize>(self, usual: [u32; N], safe: [u32; N], index: usize) -> Color {
        Color::hex(if self.is_color_blind_safe { safe } else { usual }[index])
    }

    pub fn player(self, seat: usize) -> Color {
        self.pick(
            [0xffc93c, 0x7ef06a, 0xff8fd0, 0x5fe3ff],
            [0xffd302, 0x0a8afa, 0xee6f59, 0xa1eba9],
            seat,
        )
    }

    pub fn ghost(self, name: GhostName) -> Color {
        let (usual, safe) = match name {
            GhostName::Red => (0xff4a5c, 0xea0a6b),
            GhostName::Pink => (0xff9ad5, 0xe29aff),
            GhostName::Cyan => (0x3fdcf5, 0x02d1b0),
            GhostName::Orange => (0xff8d33, 0xd98d2a),
        };
        Color::hex(if self.is_color_blind_safe { safe } else { usual })
    }

    pub fn livery(self, race: &Race, id: CarId) -> Color {
        self.car(id, race.options.people)
    }

    /// People's cars are bright, and rivals' deeper.
    pub fn car(self, id: CarId, people: usize) -> Color {
        let usual =
            [0xe8e4f2, 0xe0324b, 0x3466f0, 0x9048e8, 0x12a082, 0xd4682a, 0x8a9a2b, 0x9ba6bf];
        let safe = [0xc9c4d9, 0xe45856, 0x314de0, 0x8251b2, 0x006964, 0xd98d2a, 0x5b650c, 0x838ca3];
        if id.0 < people { self.player(id.0) } else { self.pick(usual, safe, id.0) }
    }
}

pub fn medal(medal: Medal) -> Color {
    Color::hex([0xffc93c, 0xcfd8ee, 0xe0935a][medal as usize])
}

pub fn walls(theme: Theme) -> Color {
    Color::hex(match theme {
        Theme::Blue => 0x4f86ff,
        Theme::Teal => 0x25d3c0,
        Theme::Violet => 0x9573ff,
        Theme::Amber => 0xe8a33a,
        Theme::Green => 0x3ed17a,
        Theme::Rose => 0xf7629b,
        Theme::Ice => 0x9fd8f7,
        Theme::Ember => 0xf9724c,
        Theme::Lime => 0xaedb45,
        Theme::Orchid => 0xd669ee,
    })
}
