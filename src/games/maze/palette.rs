//! The maze's colours.

use crate::{
    gfx::{Color, Look, palette::INK},
    sim::maze::{GhostName, Theme},
};

pub const FOOD: Color = Color::hex(0xffe6bd);
pub const FRIGHTENED: Color = Color::hex(0x3b4de8);
pub const FLASHING: Color = INK;

pub fn ghost_color(look: Look, name: GhostName) -> Color {
    look.pick(match name {
        GhostName::Red => (0xff4a5c, 0xea0a6b),
        GhostName::Pink => (0xff9ad5, 0xe29aff),
        GhostName::Cyan => (0x3fdcf5, 0x02d1b0),
        GhostName::Orange => (0xff8d33, 0xd98d2a),
    })
}

pub fn wall_color(theme: Theme) -> Color {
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
