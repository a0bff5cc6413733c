//! The records page. A tab has a cabinet for each game, the Journey's stars or a calendar of the
//! dailies. It is made from what each way says of itself, and names no game.

mod advice;
mod cabinet;
mod calendar;
mod dailies_tab;
mod game_tab;
mod index;
mod journey_tab;
mod panel;
mod row;
mod shelves;
mod showcase;
mod slot;

use std::mem;

use cabinet::Cabinet;
use calendar::Calendar;
use index::ReplayIndex;
use jiff::civil::Date;
use showcase::{Showcase, Tile, Viewing};
use slot::{Boards, Slot};

use super::{Action, MenuScreen, gallery::Builder};
use crate::{
    games::{GAMES, Game, Plan, journey::JourneyMsg},
    profile::{Task, replays::Listing},
    screens::{
        context::Context,
        playback::Playback,
        screen::{Request, Transition},
    },
    ui::{
        Decor, Item, Page, ScreenAreas, Widget,
        input::Intent,
        layout::{Length::Fixed, REST, Split, space},
        messages::{Message, RecordMsg},
    },
};

const PANEL_WIDTH: f32 = 372.0;
const HEADING_HEIGHT: f32 = 36.0;

enum Tab {
    Game(&'static Game, Cabinet),
    Journey,
    Dailies(Calendar),
}

pub struct RecordsPage {
    tab: Tab,
    /// The tile that the panel is for.
    chosen: usize,
    /// It has been pressed, so the focus is in the panel, and a passing pointer leaves it chosen.
    is_open: bool,
    moves_focus: bool,
    /// How often the panel's rows have been turned.
    row_turn: usize,
    /// Today's dailies that have yet to be played.
    dailies: Vec<Slot>,
    replays: ReplayIndex,
    listing: Task<ReplayIndex>,
    /// How many edits the player had made to their replays when those were listed.
    edits: u32,
    /// The player's own levels have slots once they are built.
    builder: Builder,
    has_new_levels: bool,
}

#[derive(Clone)]
pub enum RecordChoice {
    Game(&'static Game),
    Journey,
    Month(Date),
    /// Shows the sheet that this tile is on.
    Sheet(usize),
    /// A turn by the wheel or a page key, which takes the focus along.
    Flip(Box<Self>),
    Tile(usize),
    MoreRows,
    Watch(Listing),
    Play(Plan),
    Close,
}

type RecordItem = Item<Action<RecordChoice>>;
type RecordPage = Page<Action<RecordChoice>>;

impl RecordsPage {
    /// Once the replays have been listed, so that none is wrongly said to be missing.
    pub fn open(context: &Context) -> Transition {
        let open = |replays| {
            Transition::then(|context| Transition::open(Self::new(replays, context), context))
        };
        Transition::Await(ReplayIndex::fetch(&context.profile, open))
    }

    fn new(replays: ReplayIndex, context: &Context) -> Self {
        let (profile, game) = (&context.profile, context.game);
        let today = profile.platform().clock.today();
        let mut dailies = calendar::slots_on(today, &Boards::of(&profile.records), context);
        dailies.retain(|slot| slot.records.is_empty());
        Self {
            tab: Tab::Game(game, Cabinet::of(game, context)),
            chosen: 0,
            is_open: false,
            moves_focus: false,
            row_turn: 0,
            dailies,
            replays,
            listing: Task::default(),
            edits: profile.replays.edits,
            builder: Builder::default(),
            has_new_levels: false,
        }
    }

    /// Starts on whatever has to come from the background, and takes in what has.
    fn catch_up(&mut self, context: &Context) {
        let profile = &context.profile;
        if mem::replace(&mut self.edits, profile.replays.edits) != profile.replays.edits {
            self.listing = ReplayIndex::fetch(profile, |replays| replays);
        }
        self.builder.build(cabinet::own_levels(&Boards::of(&profile.records), context), context);
        if let (true, Tab::Game(game, cabinet)) =
            (mem::take(&mut self.has_new_levels), &mut self.tab)
        {
            *cabinet = Cabinet::of(game, context);
            self.chosen = self.chosen.min(cabinet.slots.len() - 1);
        }
    }

    fn chips(&self, context: &Context) -> Vec<RecordItem> {
        let chip = |title: &dyn Message, is_shown, choice| {
            Item::chip(&context.text[title], is_shown, Action::Own(choice))
        };
        let of_game = |&game: &&'static Game| {
            let is_shown = matches!(self.tab, Tab::Game(shown, _) if shown == game);
            chip(game.title, is_shown, RecordChoice::Game(game))
        };
        let this_month = RecordChoice::Month(context.profile.platform().clock.today());
        let others = [
            chip(&JourneyMsg::Journey, matches!(self.tab, Tab::Journey), RecordChoice::Journey),
            chip(&RecordMsg::Dailies, matches!(self.tab, Tab::Dailies(_)), this_month),
        ];
        GAMES.iter().map(of_game).chain(others).collect()
    }

    fn add_tile(&self, page: &mut RecordPage, Tile { index, area, label, caption, picture }: Tile) {
        if index == self.chosen {
            page.focus_next();
            page.decor.extend(self.is_open.then_some(Decor::Row { area, is_lit: true }));
        }
        let action = Action::Own(RecordChoice::Tile(index));
        page.add(area, Item::new(Widget::Tile { label, picture }, action).captioned(&caption));
    }

    fn select(&mut self, index: usize, is_open: bool) {
        (self.chosen, self.is_open, self.row_turn) = (index, is_open, 0);
    }

    fn show(&mut self, tab: Tab, chosen: usize) {
        self.tab = tab;
        self.select(chosen, false);
    }
}

impl MenuScreen for RecordsPage {
    type Choice = RecordChoice;

    fn page(&mut self, _: usize, context: &Context) -> RecordPage {
        self.catch_up(context);
        let body = ScreenAreas::default().body;
        let [left, right] = body.columns([REST, Fixed(PANEL_WIDTH)], space::LARGE);
        let [top, area] = left.rows([Fixed(HEADING_HEIGHT), REST], space::SMALL);
        let Self { chosen, replays, dailies, .. } = &*self;
        let viewing = Viewing { area, chosen: *chosen, replays, dailies, context };
        let Showcase { heading, turns, decor, tiles, panel, advice } = match &self.tab {
            Tab::Game(_, cabinet) => game_tab::showcase(cabinet, viewing),
            Tab::Journey => journey_tab::showcase(viewing),
            Tab::Dailies(calendar) => dailies_tab::showcase(calendar, viewing),
        };

        // The items that come and go are last, so that the focus keeps its place among the others.
        let mut page = Page::screen(&context.text[RecordMsg::Records]);
        page.add_header(vec![self.chips(context)]);
        advice::add_footer(&mut page, advice, context);
        showcase::add_heading(&mut page, top, heading, turns, &context.text);
        page.decor.extend(decor);
        tiles.into_iter().for_each(|tile| self.add_tile(&mut page, tile));
        let first_in_panel = page.items.len();
        panel.add_to(&mut page, right, self.row_turn, context);
        if self.is_open && first_in_panel < page.items.len() {
            page.first_focus = first_in_panel;
        }
        (page.sidebar, page.moves_focus) = (Some(right), mem::take(&mut self.moves_focus));
        page
    }

    fn choose(&mut self, choice: RecordChoice, context: &mut Context) -> Transition {
        self.moves_focus = matches!(choice, RecordChoice::Tile(_) | RecordChoice::MoreRows);
        match choice {
            RecordChoice::Game(game) => self.show(Tab::Game(game, Cabinet::of(game, context)), 0),
            RecordChoice::Journey => self.show(Tab::Journey, 0),
            RecordChoice::Month(day) => {
                let calendar = Calendar::of(day, context);
                let last = calendar.days.len() - 1;
                self.show(Tab::Dailies(calendar), last);
            }
            RecordChoice::Sheet(first) => self.select(first, false),
            RecordChoice::Flip(turn) => {
                self.choose(*turn, context);
                self.moves_focus = true;
            }
            RecordChoice::Tile(index) => self.select(index, true),
            RecordChoice::MoreRows => (self.is_open, self.row_turn) = (true, self.row_turn + 1),
            RecordChoice::Watch(file) => return Playback::of_file(file, context),
            RecordChoice::Play(plan) => return Transition::Ask(Request::Start(plan)),
            RecordChoice::Close => return Transition::Pop,
        }
        Transition::Stay
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        self.moves_focus = mem::take(&mut self.is_open);
        if self.moves_focus { Transition::Stay } else { Transition::Pop }
    }

    fn follow_focus(&mut self, focused: &Action<RecordChoice>, cause: Intent) -> bool {
        let is_passing = self.is_open && matches!(cause, Intent::PointerMoved(_));
        let &Action::Own(RecordChoice::Tile(index)) = focused else { return false };
        let is_new = !is_passing && (self.is_open || index != self.chosen);
        if is_new {
            self.select(index, false);
        }
        is_new
    }

    fn poll(&mut self) -> bool {
        self.has_new_levels |= self.builder.poll();
        self.listing.poll().map(|replays| self.replays = replays).is_some() || self.has_new_levels
    }

    fn twin(&self) -> Option<Request> {
        Some(Request::Pick)
    }
}
