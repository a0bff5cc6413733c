//! The colours of cars, and the names of those who drive.

use super::messages::CarMsg;
use crate::{
    gfx::{Color, Look},
    sim::{
        MAX_SEATS,
        driving::{CarId, Paint, Race},
    },
    ui::messages::Messages,
};

pub const GHOST_CAR: Color = Color::hex(0xe0f4ff);
pub const GHOST_CAR_OPACITY: f32 = 0.7;
pub const STOP: Color = Color::hex(0xff4d5e);
/// A drift's sparks, for each size of boost that it has charged.
pub const CHARGE_COLORS: [Color; 2] = [Color::hex(0x6fd8ff), Color::hex(0xffa23c)];

/// By seat: each one's name, and its usual and colour-blind-safe paint.
const RIVALS: [(CarMsg, (u32, u32)); MAX_SEATS] = [
    (CarMsg::RivalPearl, (0xe8e4f2, 0xc9c4d9)),
    (CarMsg::RivalRuby, (0xe0324b, 0xe45856)),
    (CarMsg::RivalCobalt, (0x3466f0, 0x314de0)),
    (CarMsg::RivalViolet, (0x9048e8, 0x8251b2)),
    (CarMsg::RivalJade, (0x12a082, 0x006964)),
    (CarMsg::RivalRust, (0xd4682a, 0xd98d2a)),
    (CarMsg::RivalMoss, (0x8a9a2b, 0x5b650c)),
    (CarMsg::RivalAsh, (0x9ba6bf, 0x838ca3)),
];

/// People's cars are bright, and rivals' deeper.
pub fn paint(look: Look, id: CarId, people: usize) -> Color {
    if id.0 < people { look.player(id.0) } else { look.pick(RIVALS[id.0].1) }
}

pub fn livery(look: Look, race: &Race, id: CarId) -> Color {
    match race.options.people {
        1 if race.is_person(id) => own_paint(look, race.options.paint),
        people => paint(look, id, people),
    }
}

/// For someone who races alone. Only the first is known to be safe beside every rival.
pub fn own_paint(look: Look, paint: Paint) -> Color {
    match paint {
        _ if look.is_color_blind_safe => look.player(0),
        Paint::Sun => look.player(0),
        Paint::Mint => look.player(1),
        Paint::Candy => look.player(2),
        Paint::Sky => look.player(3),
        Paint::Snow => Color::hex(0xfafaff),
    }
}

pub fn driver_name(text: &Messages, race: &Race, id: CarId) -> String {
    match race.options.people {
        people if id.0 >= people => text[RIVALS[id.0].0].to_owned(),
        1 => text[CarMsg::You].to_owned(),
        _ => text.player(id.0),
    }
}
