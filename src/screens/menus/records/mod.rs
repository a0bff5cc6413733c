//! The records page: a cabinet for each game and a calendar of the dailies, beside the records of
//! whatever is chosen there. It is made from what each way says of itself, and names no game.

mod cabinet;
mod calendar;
mod index;
mod panel;
mod shelves;
mod slot;

use std::sync::Arc;

use cabinet::Cabinet;
use calendar::Calendar;
use glam::Vec2;
use index::ReplayIndex;
use jiff::civil::Date;
use panel::Panel;
use slot::{Boards, Slot};

use super::{Action, MenuScreen, button};
use crate::{
    games::{GAMES, Game, Plan},
    gfx::{
        Rect, Style,
        palette::{AMBER, INK, RAISED},
    },
    profile::{Task, replays::Listing},
    screens::{
        context::Context,
        playback::Playback,
        screen::{Request, Transition},
    },
    ui::{
        Decor, Item, Page, Picture, ScreenAreas, Step, Widget,
        input::Intent,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::{Msg, RecordMsg},
    },
};

const PANEL_WIDTH: f32 = 372.0;
const HEADING_HEIGHT: f32 = 36.0;
const BACK_WIDTH: f32 = 140.0;
const ADVICE_LABEL_WIDTH: f32 = 92.0;
const MOST_ADVICE: usize = 3;

enum View {
    Cabinet(&'static Game, Cabinet),
    Calendar(Calendar),
}

pub struct RecordsPage {
    view: View,
    /// The slot or the day that the panel shows.
    chosen: usize,
    /// It has been pressed, so the focus is in the panel, and a passing pointer leaves it chosen.
    is_open: bool,
    moves_focus: bool,
    /// How often the panel's rows have been turned.
    row_turn: usize,
    /// Today's dailies that have yet to be played.
    dailies: Vec<Slot>,
    replays: Option<ReplayIndex>,
    listing: Task<ReplayIndex>,
    /// How many edits the player had made to their replays when those were listed.
    edits: Option<u32>,
    /// The player's own levels, whose slots come once they are built.
    building: Task<()>,
    is_stale: bool,
}

#[derive(Clone)]
pub enum RecordChoice {
    Cabinet(&'static Game),
    Month(Date),
    /// Shows the sheet that this slot is on.
    Sheet(usize),
    Choose(usize),
    /// The replays have not been listed yet.
    Wait,
    MoreRows,
    Watch(Listing),
    Play(Plan),
    Close,
}

type RecordItem = Item<Action<RecordChoice>>;
type RecordPage = Page<Action<RecordChoice>>;

impl RecordsPage {
    pub fn new(context: &Context) -> Self {
        let (boards, today) =
            (Boards::of(&context.profile.records), context.profile.platform().clock.today());
        let mut dailies = calendar::slots_on(today, &boards, context);
        dailies.retain(|slot| slot.records.is_empty());
        Self {
            view: View::Cabinet(context.game, Cabinet::of(context.game, context)),
            chosen: 0,
            is_open: false,
            moves_focus: false,
            row_turn: 0,
            dailies,
            replays: None,
            listing: Task::default(),
            edits: None,
            building: Task::default(),
            is_stale: false,
        }
    }

    /// Starts on whatever has to come from the background, and takes in what has.
    fn catch_up(&mut self, context: &Context) {
        let profile = &context.profile;
        if self.edits.replace(profile.replays.edits) != Some(profile.replays.edits) {
            self.listing = ReplayIndex::fetch(profile);
        }
        let own = cabinet::own_levels(&Boards::of(&profile.records), context).into_iter();
        let unbuilt: Vec<_> = own.filter(|file| file.ready().is_none()).map(Arc::clone).collect();
        if !unbuilt.is_empty() && !self.building.is_pending() {
            self.building =
                profile.platform().spawn(move |_| unbuilt.iter().for_each(|file| _ = file.build()));
        }
        if let (true, View::Cabinet(game, cabinet)) =
            (std::mem::take(&mut self.is_stale), &mut self.view)
        {
            *cabinet = Cabinet::of(game, context);
            self.chosen = self.chosen.min(cabinet.slots.len() - 1);
        }
    }

    fn tabs(&self, context: &Context) -> Vec<RecordItem> {
        let text = &context.text;
        let tab = |&game: &&'static Game| {
            let is_shown = matches!(self.view, View::Cabinet(shown, _) if shown == game);
            Item::chip(&text[game.title], is_shown, Action::Own(RecordChoice::Cabinet(game)))
        };
        let this_month = Action::Own(RecordChoice::Month(context.profile.platform().clock.today()));
        let dailies = Item::chip(
            &text[RecordMsg::Dailies],
            matches!(self.view, View::Calendar(_)),
            this_month,
        );
        GAMES.iter().map(tab).chain([dailies]).collect()
    }

    /// A daily comes first, since it will not wait.
    fn add_footer(&self, page: &mut RecordPage, context: &Context) {
        let lengths = [Fixed(ADVICE_LABEL_WIDTH), REST, Fixed(BACK_WIDTH)];
        let [label, tiles, back] = ScreenAreas::default().footer.columns(lengths, space::MEDIUM);
        let advice: Vec<&Slot> = match &self.view {
            View::Calendar(_) => self.dailies.iter().collect(),
            View::Cabinet(game, cabinet) => self
                .dailies
                .iter()
                .find(|slot| slot.plan.way.game == *game)
                .into_iter()
                .chain(cabinet.advice())
                .collect(),
        };
        if !advice.is_empty() {
            page.text(
                &context.text[RecordMsg::TryNext],
                label,
                Style::label(font::LABEL, AMBER).centred(),
            );
        }
        page.add_all(
            tiles.grid(MOST_ADVICE, 1, space::MEDIUM),
            advice.into_iter().map(|slot| panel::advice(slot, context)),
        );
        page.add(back, button(Msg::Back, RecordChoice::Close, context));
    }

    fn add_tile(&self, page: &mut RecordPage, index: usize, area: Rect, item: RecordItem) {
        if index == self.chosen {
            page.focus_next();
            page.decor.extend(self.is_open.then_some(Decor::Row { area, is_lit: true }));
        }
        page.add(area, item);
    }

    fn add_cabinet(
        &self,
        page: &mut RecordPage,
        cabinet: &Cabinet,
        [heading, area]: [Rect; 2],
        context: &Context,
    ) -> Panel {
        let (slot, sheet) = (&cabinet.slots[self.chosen].0, cabinet.slots[self.chosen].1.sheet());
        let first_on = |sheet| cabinet.slots.partition_point(|(_, spot)| spot.sheet() < sheet);
        let beside = |step: Step| {
            (cabinet.sheets() > 1)
                .then(|| RecordChoice::Sheet(first_on(step.round(sheet, cabinet.sheets()))))
        };
        add_heading(page, heading, shelves::tally(cabinet), beside, context);
        page.decor.extend(shelves::decor(cabinet, sheet, area, context));
        for (index, (slot, spot)) in
            cabinet.slots.iter().enumerate().filter(|(_, (_, spot))| spot.sheet() == sheet)
        {
            let label = format!(
                "{} · {}",
                &context.text[slot.plan.way.title],
                context.resources().place_of(&slot.plan)
            );
            let about =
                if slot.records.is_empty() { slot.plan.way.about } else { &RecordMsg::AboutSlot };
            let item = tile(index, label, shelves::picture(slot)).captioned(&context.text[about]);
            self.add_tile(page, index, shelves::place_of(*spot, area), item);
        }
        Panel::of_slot(slot, self.replays.as_ref(), context)
    }

    fn add_calendar(
        &self,
        page: &mut RecordPage,
        calendar: &Calendar,
        [heading, area]: [Rect; 2],
        context: &Context,
    ) -> Panel {
        let beside = |step| calendar.month_beside(step).map(RecordChoice::Month);
        add_heading(page, heading, calendar.heading(&context.text), beside, context);
        page.decor.extend(calendar.decor(area, &context.text));
        for (index, ((date, slots), cell)) in
            calendar.days.iter().zip(calendar.cells(area)).enumerate()
        {
            self.add_tile(
                page,
                index,
                cell,
                tile(index, date.to_string(), calendar.picture(*date, slots)),
            );
        }
        let (date, slots) = &calendar.days[self.chosen];
        Panel::of_day(*date, slots, *date == calendar.today, self.replays.as_ref(), context)
    }

    fn select(&mut self, index: usize, is_open: bool) {
        (self.chosen, self.is_open, self.row_turn) = (index, is_open, 0);
    }
}

fn tile(index: usize, label: String, picture: Picture) -> RecordItem {
    Item::new(Widget::Tile { label, picture }, Action::Own(RecordChoice::Choose(index)))
}

/// With arrows that lead to whatever is `beside` this sheet, if anything is.
fn add_heading(
    page: &mut RecordPage,
    area: Rect,
    picture: Picture,
    beside: impl Fn(Step) -> Option<RecordChoice>,
    context: &Context,
) {
    let Some((less, more)) = beside(Step::Less).zip(beside(Step::More)) else {
        return page.decor.push(Decor::Picture { area, picture });
    };
    let flip = |step| Action::Own(if step == Step::Less { less.clone() } else { more.clone() });
    let [area, left, right] =
        area.columns([REST, Fixed(1.5 * area.h), Fixed(1.5 * area.h)], space::MEDIUM);
    page.decor.push(Decor::Picture { area, picture });
    page.set_flips(flip);
    for (step, name, way, area) in [
        (Step::Less, Msg::PreviousSheet, Vec2::NEG_X, left),
        (Step::More, Msg::NextSheet, Vec2::X, right),
    ] {
        let picture = Picture::new(name, move |canvas, area| {
            canvas.plate(area, radius::ROW, RAISED);
            canvas.chevron(
                area.center() + way * space::TIGHT,
                way,
                space::SMALL,
                stroke::BOLD,
                INK,
            );
        });
        let label = context.text[name].to_owned();
        page.add(
            area,
            Item::new(Widget::Tile { label, picture }, flip(step)).captioned(&context.text[name]),
        );
    }
}

impl MenuScreen for RecordsPage {
    type Choice = RecordChoice;

    fn page(&mut self, _: usize, context: &Context) -> RecordPage {
        self.catch_up(context);
        let mut page = Page::screen(&context.text[RecordMsg::Records]);
        let [left, right] =
            ScreenAreas::default().body.columns([REST, Fixed(PANEL_WIDTH)], space::LARGE);
        let areas = left.rows([Fixed(HEADING_HEIGHT), REST], space::SMALL);
        page.add_header(vec![self.tabs(context)]);
        self.add_footer(&mut page, context);
        let panel = match &self.view {
            View::Cabinet(_, cabinet) => self.add_cabinet(&mut page, cabinet, areas, context),
            View::Calendar(calendar) => self.add_calendar(&mut page, calendar, areas, context),
        };
        page.sidebar = Some(right);
        let first_in_panel = page.items.len();
        panel.add_to(&mut page, right, self.row_turn, context);
        if self.is_open && first_in_panel < page.items.len() {
            page.first_focus = first_in_panel;
        }
        page.moves_focus = std::mem::take(&mut self.moves_focus);
        page
    }

    fn choose(&mut self, choice: RecordChoice, context: &mut Context) -> Transition {
        match choice {
            RecordChoice::Cabinet(game) => {
                self.view = View::Cabinet(game, Cabinet::of(game, context));
                self.select(0, false);
            }
            RecordChoice::Month(day) => {
                let calendar = Calendar::of(day, context);
                self.select(calendar.days.len() - 1, false);
                self.view = View::Calendar(calendar);
            }
            RecordChoice::Sheet(first) => self.select(first, false),
            RecordChoice::Choose(index) => {
                self.select(index, true);
                self.moves_focus = true;
            }
            RecordChoice::Wait => {}
            RecordChoice::Close => return Transition::Pop,
            RecordChoice::MoreRows => self.row_turn += 1,
            RecordChoice::Watch(file) => return Playback::of_file(file, context),
            RecordChoice::Play(plan) => return Transition::Ask(Request::Start(plan)),
        }
        Transition::Stay
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        self.moves_focus = std::mem::take(&mut self.is_open);
        if self.moves_focus { Transition::Stay } else { Transition::Pop }
    }

    fn follow_focus(&mut self, focused: &Action<RecordChoice>, cause: Intent) -> bool {
        let is_passing = self.is_open && matches!(cause, Intent::PointerMoved(_));
        let &Action::Own(RecordChoice::Choose(index)) = focused else { return false };
        let is_new = !is_passing && (self.is_open || index != self.chosen);
        if is_new {
            self.select(index, false);
        }
        is_new
    }

    fn poll(&mut self) -> bool {
        self.is_stale |= self.building.poll().is_some();
        self.listing.poll().map(|replays| self.replays = Some(replays)).is_some() || self.is_stale
    }

    fn twin(&self) -> Option<Request> {
        Some(Request::Pick)
    }
}
