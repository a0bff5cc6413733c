//! A menu as plain data: what stands where, and what choosing it yields. The arrows, the pointer
//! and the drawing all work from the same rectangles.

use glam::{Vec2, vec2};

use super::{
    Animation, Item, Picture, Step, Widget,
    item::Steps,
    layout::{Length::Fixed, REST, Split, font, space, span},
};
use crate::{
    gfx::{LAYOUT, Rect, Stamp, Style, grown, palette::INK},
    sim::Direction,
};

pub const BUTTON_HEIGHT: f32 = 48.0;
const LIST_WIDTH: f32 = 400.0;
const WIDEST_CHIP: f32 = 172.0;
/// A footer with fewer buttons than this does not stretch them.
const FOOTER_PLACES: usize = 4;

/// What is shown but cannot be chosen.
#[derive(Clone, Debug, PartialEq)]
pub enum Decor {
    Text {
        text: String,
        area: Rect,
        style: Style,
    },
    Picture {
        area: Rect,
        picture: Picture,
    },
    Stamp {
        at: Vec2,
        stamp: Stamp,
    },
    /// Drawn afresh in every frame, over the rest.
    Animation(Animation),
    /// The strip behind one line of a table.
    Row {
        area: Rect,
        is_lit: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// A box over the game.
    Dialog(Rect),
    Screen,
    /// Items at the sides of what is already showing.
    Beside,
}

/// The parts of a full screen, top to bottom.
pub struct ScreenAreas {
    pub title: Rect,
    pub chips: Rect,
    pub body: Rect,
    pub caption: Rect,
    pub footer: Rect,
}

impl Default for ScreenAreas {
    fn default() -> Self {
        const TITLE_WIDTH: f32 = 330.0;
        let inside = grown(LAYOUT, -space::HUGE).padded_across(space::MARGIN - space::HUGE);
        let [header, rest] = inside.rows([Fixed(BUTTON_HEIGHT), REST], space::WIDE);
        let [title, chips] = header.columns([Fixed(TITLE_WIDTH), REST], space::WIDE);
        let [body, caption, footer] =
            rest.rows([REST, Fixed(BUTTON_HEIGHT), Fixed(BUTTON_HEIGHT)], space::TIGHT);
        Self { title, chips, body, caption, footer }
    }
}

#[derive(Clone, Debug)]
pub struct Page<A> {
    pub form: Form,
    pub decor: Vec<Decor>,
    /// There is at least one.
    pub items: Vec<Item<A>>,
    pub first_focus: usize,
    /// The focus goes to `first_focus` even if the page is already open.
    pub moves_focus: bool,
    /// A part with rows of its own, which up and down neither enter nor leave.
    pub sidebar: Option<Rect>,
    /// How to turn to the previous and the next sheet of a long list.
    flips: Option<Steps<A>>,
}

impl<A> Page<A> {
    pub fn empty(form: Form) -> Self {
        Self {
            form,
            decor: Vec::new(),
            items: Vec::new(),
            first_focus: 0,
            moves_focus: false,
            sidebar: None,
            flips: None,
        }
    }

    /// A titled box with room for `content`, whose place it also returns.
    pub fn dialog(title: &str, content: Vec2) -> (Self, Rect) {
        let heading = Vec2::Y * (BUTTON_HEIGHT + space::LARGE);
        let inside = LAYOUT.middle(content + heading);
        let [title_area, content] = inside.rows([Fixed(BUTTON_HEIGHT), REST], space::LARGE);
        let mut page = Self::empty(Form::Dialog(grown(inside, space::HUGE)));
        page.text(title, title_area, Style::display(font::TITLE, INK).centred());
        (page, content)
    }

    /// A dialog that is only a column of items.
    pub fn list(title: &str, items: Vec<Item<A>>) -> Self {
        let height = span(items.len(), BUTTON_HEIGHT, space::MEDIUM);
        let (mut page, content) = Self::dialog(title, vec2(LIST_WIDTH, height));
        page.add_all(content.stack(BUTTON_HEIGHT, space::MEDIUM), items);
        page
    }

    pub fn screen(title: &str) -> Self {
        let mut page = Self::empty(Form::Screen);
        page.text(title, ScreenAreas::default().title, Style::display(font::TITLE, INK));
        page
    }

    pub fn text(&mut self, text: impl Into<String>, area: Rect, style: Style) {
        self.decor.push(Decor::Text { text: text.into(), area, style });
    }

    pub fn add(&mut self, area: Rect, mut item: Item<A>) {
        item.area = area;
        self.items.push(item);
    }

    pub fn add_all(
        &mut self,
        areas: impl IntoIterator<Item = Rect>,
        items: impl IntoIterator<Item = Item<A>>,
    ) {
        areas.into_iter().zip(items).for_each(|(area, item)| self.add(area, item));
    }

    /// Side by side, sharing `area` equally.
    pub fn add_row(&mut self, area: Rect, items: Vec<Item<A>>) {
        self.add_all(area.grid(items.len(), 1, space::LARGE), items);
    }

    /// The next item to be added takes the focus when the page opens.
    pub fn focus_next(&mut self) {
        self.first_focus = self.items.len();
    }

    /// Groups of chips, at the right of the title.
    pub fn add_header(&mut self, groups: Vec<Vec<Item<A>>>) {
        let area = ScreenAreas::default().chips;
        let count: usize = groups.iter().map(Vec::len).sum();
        let gaps = span(groups.len(), 0.0, space::WIDE) + span(count, 0.0, space::SMALL);
        let width = ((area.w - gaps) / count as f32).min(WIDEST_CHIP);
        let mut left = area.right() - gaps - width * count as f32;
        for group in groups {
            for chip in group {
                self.add(Rect { x: left, w: width, ..area }, chip);
                left += width + space::SMALL;
            }
            left += space::WIDE;
        }
    }

    pub fn add_footer(&mut self, items: Vec<Item<A>>) {
        let footer = ScreenAreas::default().footer;
        let each = (footer.w + space::LARGE) / items.len().max(FOOTER_PLACES) as f32 - space::LARGE;
        self.add_row(footer.middle(vec2(span(items.len(), each, space::LARGE), footer.h)), items);
    }

    pub fn set_flips(&mut self, flip: impl Fn(Step) -> A) {
        self.flips = Some(Steps::of(flip));
    }

    pub fn flip(&self, step: Step) -> Option<&A> {
        self.flips.as_ref().map(|flips| flips.get(step))
    }

    /// The same page, yielding another kind of action.
    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Page<B> {
        let Self { form, decor, items, first_focus, moves_focus, sidebar, flips } = self;
        let items = items.into_iter().map(|item| item.map(&wrap)).collect();
        Page {
            form,
            decor,
            items,
            first_focus,
            moves_focus,
            sidebar,
            flips: flips.map(|flips| flips.map(&wrap)),
        }
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        (self.form, &self.decor, self.items.len()) == (other.form, &other.decor, other.items.len())
            && self.items.iter().zip(&other.items).all(|(ours, theirs)| ours.looks_like(theirs))
    }

    /// The items that are cards. They are numbered from 1 in this order.
    pub(super) fn cards(&self) -> Vec<usize> {
        let is_card = |&index: &usize| matches!(self.items[index].widget, Widget::Card(_));
        (0..self.items.len()).filter(is_card).collect()
    }

    pub fn item_at(&self, point: Vec2) -> Option<usize> {
        self.items.iter().position(|item| item.area.contains(point))
    }

    /// The item that an arrow leads to. Like everything here, it wraps round at the edges.
    pub fn neighbour(&self, from: usize, arrow: Direction) -> usize {
        let (origin, way) = (self.items[from].area, arrow.unit().as_vec2());
        let cost = |area: Rect| {
            let offset = area.center() - origin.center();
            let reach = (area.size() + origin.size()) / 2.0;
            let (ahead, aside) = (offset.dot(way), offset.dot(way.perp()).abs());
            let is_level = ahead.abs() < reach.dot(way.abs()) - 1.0;
            let is_in_line = aside < reach.dot(way.perp().abs());
            // Up and down visit every row; left and right stay in theirs.
            let is_same_side = self
                .sidebar
                .is_none_or(|side| side.contains(area.center()) == side.contains(origin.center()));
            let is_reachable =
                !is_level && if arrow.is_horizontal() { is_in_line } else { is_same_side };
            is_reachable.then(|| (ahead < 0.0, ahead.round() as i32, aside.round() as i32))
        };
        let costs = self
            .items
            .iter()
            .enumerate()
            .filter_map(|(index, item)| Some((cost(item.area)?, index)));
        costs.min().map_or(from, |(_, index)| index)
    }
}
