//! A town's colours. It is always evening, so that whatever moves is brighter than the town.

use crate::{
    gfx::Color,
    sim::{driving::track::Landmark, switchback::town::Theme},
};

pub const FLAG: Color = Color::hex(0x4dffb8);
pub const HUNT: Color = Color::hex(0xb4dcff);
pub const SLEEPER: Color = Color::hex(0xa8ec72);
pub const BOOST: Color = Color::hex(0xff8a3c);
pub const CRUISER: Color = Color::hex(0xc183ff);
pub const LAMPLIGHT: Color = Color::hex(0xffd58a);
pub const SHADOW: Color = Color::hex(0x070512);
pub const WATER: Color = Color::hex(0x174f7c);
pub const ICE: Color = Color::hex(0x436c9c);
pub const TIMBER: Color = Color::hex(0x7d5636);
pub const FRUIT: [Color; 3] = [Color::hex(0xff9a3c), Color::hex(0xf0525f), Color::hex(0xa8d94a)];

/// What cannot be walked on is this far in shadow, which keeps it behind the play.
pub const DUSK: f32 = 0.52;

#[derive(Clone, Copy, PartialEq)]
pub enum Roof {
    Hipped,
    Domed,
    /// Flat, with a lit rim.
    Neon,
}

#[derive(Clone, Copy)]
pub struct Colors {
    pub asphalt: Color,
    pub pavement: Color,
    pub alley: Color,
    pub lawn: Color,
    pub leaves: Color,
    pub wall: Color,
    pub roofs: [Color; 4],
    pub roof: Roof,
    /// What drifts through the air.
    pub motes: Color,
    /// For a town that names none.
    pub landmark: Landmark,
}

impl Colors {
    pub fn of(theme: Theme) -> Self {
        use {Landmark::*, Roof::*};
        let (ground, roofs, roof, landmark) = match theme {
            Theme::Brick => (
                [0x474d70, 0x5b5470, 0x775137, 0x2c5546, 0x3a8058, 0x4d3a4a, 0xffd58a],
                [0xa8503f, 0x8f4450, 0xb56a45, 0x566385],
                Hipped,
                Windmill,
            ),
            Theme::Blossom => (
                [0x494c76, 0x62588a, 0x774c60, 0x35584f, 0xc9709f, 0x4a3f68, 0xffb8dc],
                [0x6f58a3, 0x4a7396, 0x99577f, 0x46807f],
                Hipped,
                Carousel,
            ),
            Theme::Bazaar => (
                [0x5c4e68, 0x7d5f55, 0x2c6a70, 0x7a5f42, 0x5c8a48, 0x5f4038, 0xffc27a],
                [0xab7d55, 0x9a654a, 0xb38f66, 0x8f5a4d],
                Domed,
                Oasis,
            ),
            Theme::Harbour => (
                [0x4b516b, 0x55657f, 0x755438, 0x2c5a55, 0x35806a, 0x3d4a63, 0xcfeaff],
                [0xa34f4f, 0x3f7d8f, 0xad854a, 0x4f64a0],
                Hipped,
                Lighthouse,
            ),
            Theme::Snow => (
                [0x43507c, 0x6a7fad, 0x7c5c55, 0x7f95c2, 0x2c6a6a, 0x57404a, 0xffffff],
                [0x9aadd6, 0x8499c7, 0xa6b5d9, 0x8f7fa8],
                Hipped,
                Penguins,
            ),
            Theme::Neon => (
                [0x423e74, 0x3d3468, 0x1c6a76, 0x1f3a4a, 0x2a7a80, 0x1c1838, 0x8ff0ff],
                [0xd94fb0, 0x35b5d9, 0x8a63f0, 0x4f7df0],
                Neon,
                Helipad,
            ),
        };
        let [asphalt, pavement, alley, lawn, leaves, wall, motes] = ground.map(Color::hex);
        let roofs = roofs.map(Color::hex);
        Self { asphalt, pavement, alley, lawn, leaves, wall, roofs, roof, motes, landmark }
    }
}
