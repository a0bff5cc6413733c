//! The lobby, where people take their seats. Unlike a menu it has a focus for each of them, which
//! only their own device moves.

mod members;
mod naming;
mod page;
mod panels;

use std::time::Duration;

use glam::Vec2;
pub use members::Members;
use naming::Naming;
use page::{Choice, OwnChoice};
use strum::VariantArray;

use super::{keys::Keys, together::Together, wheels::Wheels};
use crate::{
    audio::Ambience,
    games::Entrant,
    gfx::{Canvas, Revision, Style, grown, palette::INK},
    profile::records::Initials,
    screens::{
        context::Context,
        screen::{Layer, Screen, Transition},
    },
    sim::{Difficulty, Direction, Handicap},
    ui::{
        Item, Page, ScreenAreas, Step, Widget,
        input::{Click, Command, Device, Gesture, InputMode, Intent},
        layout::{font, radius, stroke},
        messages::Msg,
        own_focus,
        sounds::{self, MenuSound},
    },
};

/// For those who do not care to spell one.
const NAMES: [&str; 12] =
    ["ACE", "BEE", "CAT", "DOC", "ELK", "FOX", "GEM", "JET", "OWL", "REX", "SKY", "ZIP"];

/// One person's focus, among the rows of `Lobby::rows`.
struct Cursor {
    device: Device,
    row: usize,
    column: usize,
    joined: Duration,
    pressed: Duration,
}

pub struct Lobby {
    members: Members,
    page: Page<Choice>,
    revision: Revision,
    /// By seat.
    cursors: Vec<Cursor>,
    hovered: Option<usize>,
    /// The item that was last reached, whose caption is shown.
    explained: Option<usize>,
}

impl Lobby {
    /// The last party is back, but for anyone whose pad is gone. With none, whoever opened it is in.
    pub fn open(context: &mut Context) -> Self {
        let (pads, opener) = (context.controls.plugged_pads(), context.controls.device_in_hand());
        let has_auto_throttle = context.settings().auto_throttle;
        context.change_members(|members| {
            let gone = Device::all().filter(|device| device.is_pulled(&pads));
            gone.for_each(|device| members.leave(device));
            if members.present.is_empty() {
                members.join(opener, has_auto_throttle);
            }
        });
        let members = context.members();
        let mut lobby = Self {
            page: page::page(&members, context),
            members,
            revision: Revision::fresh(),
            cursors: Vec::new(),
            hovered: None,
            explained: None,
        };
        lobby.refresh(context);
        if let Some(seat) = lobby.members.seat_of(opener) {
            let goes_on =
                |row: &Vec<usize>| matches!(lobby.page.items[row[0]].action, Choice::GoOn);
            lobby.cursors[seat].row = lobby.rows(seat).iter().position(goes_on).unwrap_or_default();
        }
        lobby
    }

    /// The items that a seat's focus can reach: its own, and those that are everybody's. Buttons
    /// that stand side by side share a row.
    fn rows(&self, seat: usize) -> Vec<Vec<usize>> {
        let items = &self.page.items;
        let is_in_reach = |&index: &usize| match items[index].action {
            Choice::Own(owner, _) => owner == seat,
            Choice::Join(_) => false,
            _ => true,
        };
        let share_a_row = |&left: &usize, &right: &usize| {
            is_button(&items[left]) && items[left].area.y == items[right].area.y
        };
        let reach: Vec<_> = (0..items.len()).filter(is_in_reach).collect();
        reach.chunk_by(share_a_row).map(Vec::from).collect()
    }

    fn focus(&self, seat: usize) -> usize {
        let Cursor { row, column, .. } = self.cursors[seat];
        self.rows(seat)[row][column]
    }

    /// The button that a seat's focus is on, if it is on one.
    fn focused_button(&self, seat: usize) -> Option<Choice> {
        let item = &self.page.items[self.focus(seat)];
        is_button(item).then_some(item.action)
    }

    fn follow_arrow(&mut self, seat: usize, arrow: Direction) -> Option<Choice> {
        let adjusted = self.page.items[self.focus(seat)].adjusted_by(arrow).copied();
        let (rows, step) = (self.rows(seat), Step::towards(arrow));
        let cursor = &mut self.cursors[seat];
        if arrow.is_horizontal() {
            cursor.column = step.round(cursor.column, rows[cursor.row].len());
        } else {
            (cursor.row, cursor.column) = (step.opposite().round(cursor.row, rows.len()), 0);
        }
        self.explained = Some(self.focus(seat));
        adjusted
    }

    fn follow_gesture(
        &mut self,
        device: Device,
        gesture: Gesture,
        now: Duration,
    ) -> Option<Choice> {
        let Some(seat) = self.members.seat_of(device) else {
            return Some(match gesture {
                Gesture::Back => Choice::Back,
                Gesture::Start if !self.members.present.is_empty() => Choice::GoOn,
                _ => Choice::Join(device),
            });
        };
        self.cursors[seat].pressed = now;
        match gesture {
            Gesture::Arrow(arrow) => self.follow_arrow(seat, arrow),
            // Whoever joined by hammering a button changes nothing by it.
            Gesture::Accept => self.focused_button(seat),
            Gesture::Back => Some(Choice::Own(seat, OwnChoice::Leave)),
            Gesture::Start => Some(Choice::GoOn),
        }
    }

    /// Enter presses the button that the arrows are on, and otherwise goes on.
    fn follow_enter(&self, arrows: Device) -> Choice {
        match self.members.seat_of(arrows) {
            Some(seat) => self.focused_button(seat).unwrap_or(Choice::GoOn),
            None if self.members.present.is_empty() => Choice::Join(arrows),
            None => Choice::GoOn,
        }
    }

    fn click(&mut self, at: Vec2, now: Duration) -> Option<Choice> {
        let choice = *self.page.items[self.page.item_at(at)?].clicked_at(at);
        if let Choice::Own(seat, _) = choice {
            self.cursors[seat].pressed = now;
        }
        Some(choice)
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        let sound = match choice {
            Choice::Join(_) if !self.members.is_full() => MenuSound::Join,
            Choice::Back | Choice::Clear | Choice::Join(_) | Choice::Own(_, OwnChoice::Leave) => {
                MenuSound::Back
            }
            Choice::GoOn | Choice::Keys | Choice::Own(_, OwnChoice::Spell) => MenuSound::Confirm,
            _ => MenuSound::Tick,
        };
        context.sound(sound);
        let mut members = self.members.clone();
        match choice {
            Choice::GoOn if members.present.is_empty() => context.say(Msg::NobodyHasJoined),
            Choice::GoOn => return Transition::open(Together, context),
            Choice::Keys => return Transition::open(Keys, context),
            Choice::Back => return Transition::Pop,
            Choice::Bots(step) => context.configure(|settings| {
                settings.difficulty = step.cycle(Difficulty::VARIANTS, settings.difficulty)
            }),
            Choice::Clear => Device::all().for_each(|device| members.leave(device)),
            Choice::Seats(Step::Less) => members.set_seats(members.seats() - 1),
            Choice::Seats(Step::More) => members.set_seats(members.seats() + 1),
            Choice::Join(_) if members.is_full() => {}
            Choice::Join(device) => {
                members.join(device, context.settings().auto_throttle);
                if device.is_keys() && members.relieve_keyboard() {
                    context.say(Msg::CrowdedKeyboard);
                }
            }
            Choice::Own(seat, OwnChoice::Leave) => members.leave(members.present[seat].device),
            Choice::Own(seat, OwnChoice::Spell) => {
                let wheels = Wheels::new(members.present[seat].entrant.name.unwrap_or_default());
                return Transition::open(Naming { seat, wheels }, context);
            }
            Choice::Own(seat, choice) => change(&mut members.present[seat].entrant, choice),
        }
        context.change_members(|own| *own = members);
        self.refresh(context);
        Transition::Stay
    }

    /// Several people may be on one item. The first fills it, and the others ring it.
    fn draw_cursors(&self, canvas: &mut Canvas) {
        let focuses: Vec<_> = (0..self.cursors.len()).map(|seat| self.focus(seat)).collect();
        for (seat, focus) in focuses.iter().enumerate() {
            let (item, color) = (&self.page.items[*focus], canvas.look.player(seat));
            match focuses[..seat].iter().filter(|&other| other == focus).count() {
                0 => own_focus(canvas, item, color),
                earlier => {
                    let margin = stroke::HEAVY * earlier as f32;
                    canvas.border(
                        grown(item.area, margin),
                        radius::BUTTON + margin,
                        stroke::BOLD,
                        color,
                    )
                }
            }
        }
        if let Some(item) = self.hovered.map(|index| &self.page.items[index]) {
            canvas.border(item.area, radius::BUTTON, stroke::PLAIN, INK);
        }
    }
}

fn is_button(item: &Item<Choice>) -> bool {
    matches!(item.widget, Widget::Button { .. })
}

fn change(entrant: &mut Entrant, choice: OwnChoice) {
    match choice {
        OwnChoice::Name(step) => {
            let names = NAMES.map(|name| Initials::try_from(name.to_owned()).ok());
            entrant.name = step.cycle(&[&[None], &names[..]].concat(), entrant.name);
        }
        OwnChoice::Option(option, step) => {
            let word = option.stepped(&entrant.options, step);
            entrant.options.0.insert(option.name.to_owned(), word);
        }
        OwnChoice::Handicap(step) => {
            entrant.handicap = step.cycle(Handicap::VARIANTS, entrant.handicap)
        }
        OwnChoice::Throttle => entrant.has_auto_throttle ^= true,
        OwnChoice::Spell | OwnChoice::Leave => {}
    }
}

impl Screen for Lobby {
    fn layer(&self) -> Layer {
        Layer::Page
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Lobby
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Transition {
        let choice = match intent {
            Intent::Own(device, gesture) => {
                let choice = self.follow_gesture(device, gesture, context.now);
                if choice.is_none() {
                    context.sound(MenuSound::Tick);
                }
                choice
            }
            Intent::Accept => Some(self.follow_enter(context.controls.arrow_keys())),
            Intent::Command(Command::Pause) => Some(Choice::Back),
            Intent::PointerDown(Click::Left, at) => self.click(at, context.now),
            Intent::PointerMoved(at) => {
                self.hovered = self.page.item_at(at);
                self.explained = self.hovered;
                None
            }
            Intent::PadPulled { slot, .. } => {
                let seat = self.members.seat_of(Device::Pad(slot));
                seat.map(|seat| Choice::Own(seat, OwnChoice::Leave))
            }
            _ => None,
        };
        choice.map_or(Transition::Stay, |choice| self.choose(choice, context))
    }

    fn update(&mut self, _: Duration, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn refresh(&mut self, context: &Context) {
        self.members = context.members();
        let page = page::page(&self.members, context);
        if !page.looks_like(&self.page) {
            self.revision = Revision::fresh();
        }
        if page.items.len() != self.page.items.len() {
            (self.hovered, self.explained) = (None, None);
        }
        self.page = page;
        let mut before = std::mem::take(&mut self.cursors);
        for member in &self.members.present {
            let device = member.device;
            let new =
                Cursor { device, row: 0, column: 0, joined: context.now, pressed: Duration::ZERO };
            self.cursors.push(
                before.extract_if(.., |cursor| cursor.device == device).next().unwrap_or(new),
            );
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &dyn Fn(&mut Canvas)) {
        canvas.backdrop(self.revision, |canvas| self.page.draw(canvas));
        let since = |moment: Duration| (context.now - moment).as_secs_f32();
        for (seat, (member, cursor)) in self.members.present.iter().zip(&self.cursors).enumerate() {
            panels::draw_lively(
                canvas,
                seat,
                &member.entrant.options,
                since(cursor.joined),
                since(cursor.pressed),
            );
        }
        self.draw_cursors(canvas);
        if context.output.toast.is_none() {
            let caption = self.explained.map(|index| self.page.items[index].caption.as_str());
            let caption = caption
                .filter(|caption| !caption.is_empty())
                .unwrap_or(&context.text[Msg::HowToJoin]);
            canvas.label(
                caption,
                ScreenAreas::default().caption,
                Style::body(font::BODY, INK).centred(),
            );
        }
    }

    fn ambience(&self, _: &Context) -> Ambience {
        Ambience { tune: Some(sounds::TUNE), ..Ambience::default() }
    }

    #[cfg(test)]
    fn items(&self) -> Option<(Vec<(Widget, crate::gfx::Rect)>, usize)> {
        let items = self.page.items.iter().map(|item| (item.widget.clone(), item.area));
        Some((items.collect(), self.cursors.first().map_or(0, |_| self.focus(0))))
    }
}
