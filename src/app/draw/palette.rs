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

pub const PLAYERS: [Color; 4] =
    [AMBER, Color::hex(0x7ef06a), Color::hex(0xff8fd0), Color::hex(0x5fe3ff)];

/// People's cars are bright, and rivals' deeper.
pub fn livery(race: &Race, id: CarId) -> Color {
    let rivals = [0xe8e4f2, 0xe0324b, 0x3466f0, 0x9048e8, 0x12a082, 0xd4682a, 0x8a9a2b, 0x9ba6bf];
    PLAYERS
        .get(id.0)
        .filter(|_| id.0 < race.options.people)
        .copied()
        .unwrap_or(Color::hex(rivals[id.0]))
}

pub fn medal(medal: Medal) -> Color {
    Color::hex([0xffc93c, 0xcfd8ee, 0xe0935a][medal as usize])
}

pub fn ghost(name: GhostName) -> Color {
    Color::hex([0xff4a5c, 0xff9ad5, 0x3fdcf5, 0xff8d33][name as usize])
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
