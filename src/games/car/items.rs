//! What each item looks like, and is called.

use super::messages::CarMsg;
use crate::{
    gfx::{Color, Sprite},
    sim::driving::Item,
};

crate::gfx::sprites! {
    BOX "item-box",
    BOLT "item-bolt",
    COMET "item-comet",
    FENCE "item-fence",
    MINE "item-mine",
    SHIELD "item-shield",
    TURBO "item-turbo",
}

/// Every icon is drawn from this one size, to spare the atlas.
pub const ICON_SIZE: f32 = 28.0;

pub struct Face {
    pub sprite: Sprite,
    pub color: Color,
    pub name: CarMsg,
    pub about: CarMsg,
}

impl Face {
    pub fn of(item: Item) -> Self {
        let (sprite, color, name, about) = match item {
            Item::Turbo => (TURBO, 0xffa23c, CarMsg::Turbo, CarMsg::AboutTurbo),
            Item::Bolt => (BOLT, 0x7dff6a, CarMsg::Bolt, CarMsg::AboutBolt),
            Item::Mine => (MINE, 0xff7ac0, CarMsg::Mine, CarMsg::AboutMine),
            Item::Shield => (SHIELD, 0x4fd8ff, CarMsg::Shield, CarMsg::AboutShield),
            Item::Comet => (COMET, 0xbd9dff, CarMsg::Comet, CarMsg::AboutComet),
            Item::Fence => (FENCE, 0xfff04a, CarMsg::Fence, CarMsg::AboutFence),
        };
        Self { sprite, color: Color::hex(color), name, about }
    }
}
