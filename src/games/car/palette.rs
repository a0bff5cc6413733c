//! The colours of cars, and the names of those who drive.

use glam::vec2;

use super::{cars, messages::CarMsg};
use crate::{
    games::{Character, Roster, contest::Contestant},
    gfx::{Color, Look},
    sim::{
        MAX_SEATS, SeatId,
        driving::{
            CarId, Paint, Race,
            race::{Format, RIVALS_MODELS},
        },
    },
    ui::{
        Picture,
        input::MAX_PEOPLE,
        messages::{Message, Messages, Msg},
    },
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

/// The usual seat of the rival of this name.
pub fn seat_of(word: &str) -> Option<SeatId> {
    let is_named = |(name, _): &(CarMsg, _)| name.id().strip_prefix("rival-") == Some(word);
    RIVALS.iter().position(is_named).map(SeatId)
}

pub fn character(word: &str) -> Option<Character> {
    let SeatId(seat) = seat_of(word)?;
    let portrait = Picture::new(word, move |canvas, area| {
        let car = cars::sprite(RIVALS_MODELS[seat]).sized(0.9 * area.h);
        canvas.stamp(
            area.center(),
            car.painted(canvas.look.pick(RIVALS[seat].1)).pointing(vec2(-0.8, -0.6)),
        );
    });
    Some(Character { name: &RIVALS[seat].0, portrait })
}

/// People's cars are bright, and rivals' deeper.
pub fn paint(look: Look, id: CarId, people: usize) -> Color {
    if id.0 < people { look.player(id.0) } else { look.pick(RIVALS[id.0].1) }
}

pub fn livery(look: Look, race: &Race, id: CarId) -> Color {
    match race.options.people {
        _ if is_contest(race) => look.player(id.0),
        1 if race.is_person(id) => own_paint(look, race.options.paint),
        people => paint(look, race.options.rival(id), people),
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

/// In a contest, or a shared race of as few cars, every seat goes by its number and its colour, a bot's too.
fn is_contest(race: &Race) -> bool {
    let is_small_party = race.options.people > 1 && race.racers().len() <= MAX_PEOPLE;
    race.options.format == Format::Elimination || is_small_party
}

/// Whether a car carries its driver's badge. Someone who races alone needs only a pointer.
pub fn has_badge(race: &Race, id: CarId) -> bool {
    let stands_out = race.options.people > 1 || race.options.handicaps[id.0] != Default::default();
    is_contest(race) || race.is_person(id) && stands_out
}

pub fn driver_name(text: &Messages, roster: &Roster, race: &Race, id: CarId) -> String {
    let is_named = roster.entrants.get(id.0).is_some_and(|entrant| entrant.name.is_some());
    match (race.is_person(id), is_contest(race)) {
        (false, false) => text[RIVALS[race.options.rival(id).0].0].to_owned(),
        (false, true) => text.fill(Msg::BotNumber, [("number", (id.0 + 1).into())]),
        (true, false) if race.options.people == 1 && !is_named => text[CarMsg::You].to_owned(),
        (true, _) => roster.name(id.0, text),
    }
}

pub fn contestant(text: &Messages, roster: &Roster, race: &Race, id: CarId) -> Contestant {
    Contestant {
        seat: id.0,
        name: driver_name(text, roster, race, id),
        is_person: race.is_person(id),
        handicap: race.options.handicaps[id.0],
    }
}
