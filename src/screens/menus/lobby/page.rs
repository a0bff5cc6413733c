//! The lobby's page: a panel for each seat, with what everybody shares above and below.

use super::{Members, panels, panels::PanelAreas};
use crate::{
    games,
    games::{Entrant, WayOption},
    gfx::{
        Rect, Style,
        palette::{INK, MUTED},
    },
    screens::{context::Context, hints::device_caps},
    sim::Handicap,
    ui::{
        Decor, Item, Page, ScreenAreas, Step,
        input::{Device, KeySet, MAX_PEOPLE},
        layout::{Length::Fixed, REST, Split, font, space},
        messages::Msg,
    },
};

const SHARED_WIDTH: f32 = 278.0;

#[derive(Clone, Copy)]
pub enum Choice {
    /// For the person in this seat.
    Own(usize, OwnChoice),
    Join(Device),
    Seats(Step),
    Bots(Step),
    GoOn,
    /// Everybody leaves.
    Clear,
    Keys,
    Back,
}

#[derive(Clone, Copy)]
pub enum OwnChoice {
    Name(Step),
    Option(&'static WayOption, Step),
    Handicap(Step),
    Throttle,
    Spell,
    Leave,
}

pub fn page(members: &Members, context: &Context) -> Page<Choice> {
    let text = &context.text;
    let mut page = Page::screen(&text[Msg::WhoIsPlaying]);
    let roster = members.roster();
    let mut free_keys =
        KeySet::ALL.map(Device::Keys).into_iter().filter(|&keys| members.seat_of(keys).is_none());
    for seat in 0..MAX_PEOPLE {
        if let Some(member) = members.present.get(seat) {
            let name = roster.name(seat, text);
            add_person(&mut page, seat, member.device, &member.entrant, name, context);
        } else if let Some(keys) = free_keys.next() {
            add_free_seat(&mut page, seat, keys, seat < members.seats(), context);
        }
    }

    let button = |label: Msg, choice| Item::button(&text[label], choice);
    page.add_footer(vec![
        button(Msg::ChooseGame, Choice::GoOn),
        button(Msg::NewPlayers, Choice::Clear).captioned(&text[Msg::AboutNewPlayers]),
        button(Msg::Keys, Choice::Keys),
        button(Msg::Back, Choice::Back),
    ]);
    let [_, seats, bots] = ScreenAreas::default()
        .chips
        .columns([REST, Fixed(SHARED_WIDTH), Fixed(SHARED_WIDTH)], space::LARGE);
    let count = Item::stepper(&text[Msg::Seats], members.seats(), Choice::Seats);
    page.add(seats, count.captioned(&text[Msg::AboutSeats]));
    let skill = Item::stepper(
        &text[Msg::Bots],
        text.difficulty(context.settings().difficulty),
        Choice::Bots,
    );
    page.add(bots, skill.captioned(&text[Msg::AboutBots]));
    page
}

fn add_person(
    page: &mut Page<Choice>,
    seat: usize,
    device: Device,
    entrant: &Entrant,
    name: String,
    context: &Context,
) {
    let (text, areas) = (&context.text, PanelAreas::of(seat));
    let mut caps = device_caps(device, context);
    caps.extend(device.is_keys().then(|| context.controls.action_cap(device)));
    let picture = panels::taken(seat, entrant.handicap, caps);
    page.decor.push(Decor::Picture { area: areas.whole, picture });

    let stepper = |value: &str, about: &str, choice: &dyn Fn(Step) -> OwnChoice| {
        Item::stepper("", value, |step| Choice::Own(seat, choice(step))).captioned(about)
    };
    let mut rows = vec![stepper(&name, &text[Msg::AboutName], &OwnChoice::Name)];
    for option in games::own_options() {
        let (value, about) = (option.describe)(&entrant.options, text);
        rows.push(stepper(&value, &about, &|step| OwnChoice::Option(option, step)));
    }
    let handicap = match entrant.handicap {
        Handicap::None => text[Msg::NoHandicap].to_owned(),
        some => text.fill(Msg::SlowerBy, [("percent", (100 - some.percent()).into())]),
    };
    rows.push(stepper(&handicap, &text[Msg::AboutHandicap], &OwnChoice::Handicap));
    let throttle =
        if entrant.has_auto_throttle { Msg::AutoThrottleShort } else { Msg::ManualThrottle };
    rows.push(stepper(&text[throttle], &text[Msg::AboutOwnThrottle], &|_| OwnChoice::Throttle));

    let mut places: Vec<Rect> = areas.choices.grid(1, rows.len() + 1, space::TIGHT).collect();
    let last = places.pop().into_iter().flat_map(|row| row.grid(2, 1, space::TIGHT));
    let button = |label: Msg, about: Msg, choice| {
        Item::button(&text[label], Choice::Own(seat, choice)).captioned(&text[about])
    };
    rows.push(button(Msg::TypeIt, Msg::AboutTypeIt, OwnChoice::Spell));
    rows.push(button(Msg::Leave, Msg::AboutLeave, OwnChoice::Leave));
    page.add_all(places.into_iter().chain(last), rows);
}

/// It offers one of the key sets that nobody has.
fn add_free_seat(
    page: &mut Page<Choice>,
    seat: usize,
    keys: Device,
    has_bot: bool,
    context: &Context,
) {
    let (text, areas) = (&context.text, PanelAreas::of(seat));
    let picture = panels::free(seat, has_bot, device_caps(keys, context));
    page.decor.push(Decor::Picture { area: areas.whole, picture });
    let who = match has_bot {
        true => {
            let name = text.fill(Msg::BotNumber, [("number", (seat + 1).into())]);
            format!("{name} · {}", text.difficulty(context.settings().difficulty))
        }
        false => text[Msg::EmptySeat].to_owned(),
    };
    page.text(who, areas.device, Style::heavy(font::BODY, MUTED).centred());
    let [ask, _, other, button] = areas.invitation();
    page.text(&text[Msg::ToJoin], ask, Style::heavy(font::LARGE, INK).centred());
    page.text(&text[Msg::OrAPad], other, Style::body(font::SMALL, MUTED).centred());
    page.add(button, Item::button(&text[Msg::Join], Choice::Join(keys)));
}
