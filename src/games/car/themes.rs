//! The colours of each cup's country.

use crate::{
    gfx::{Color, Look},
    sim::driving::track::{Surface, Theme},
};

pub struct Colors {
    pub ground: Color,
    pub verge: Color,
    pub road: Color,
    pub edge: Color,
    pub kerb: Color,
    pub barrier: Color,
    pub lamp: Color,
    /// No lamp or headlight is lit.
    pub is_day: bool,
}

impl Colors {
    pub fn of(theme: Theme, look: Look) -> Self {
        let [ground, verge, road, edge, kerb, barrier, lamp] = match theme {
            _ if look.is_high_contrast => {
                [0x000000, 0x3a4a3a, 0x202028, 0xffffff, 0xff4040, 0xffe040, 0x000000]
            }
            Theme::Meadow => [0x0f3038, 0x1c5a4b, 0x272f4f, 0xc9d3f2, 0xf0525f, 0x8fa6c4, 0xfff0b8],
            Theme::Dunes => [0x45304a, 0x8a6254, 0x2c2b4b, 0xf2dcc0, 0xf28a3c, 0xd9a878, 0xffc98a],
            Theme::Frost => [0x2c4675, 0x7391c2, 0x1f2949, 0xe4f0ff, 0x3f8cff, 0xdcebff, 0xcfe6ff],
            Theme::Neon => [0x0f0c2a, 0x1c1745, 0x25254b, 0x7d7fc4, 0x35e0ff, 0xff5cc0, 0xb08cff],
            Theme::Coast => [0x1ba3cf, 0x3f9e5c, 0x3a4361, 0xffffff, 0xff5d52, 0x24508f, 0xfff6d8],
            Theme::Works => [0x1d161b, 0x4d3a36, 0x2a2c3d, 0xe8dcc8, 0xf2b52e, 0xd9822f, 0xffa550],
        }
        .map(Color::hex);
        let is_day = theme == Theme::Coast && !look.is_high_contrast;
        Self { ground, verge, road, edge, kerb, barrier, lamp, is_day }
    }

    pub fn surface(&self, surface: Surface) -> Color {
        match surface {
            Surface::Road => self.road,
            Surface::Grass => Color::hex(0x1f6650),
            Surface::Sand => Color::hex(0xa9835a),
            Surface::Ice => Color::hex(0x4f86b8),
            Surface::Oil => Color::hex(0x0a0a16),
            Surface::Boost => Color::hex(0x14616b),
        }
    }
}
