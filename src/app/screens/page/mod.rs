//! A menu as plain data: what stands where, and what choosing it does. Screens build pages,
//! `draw::page` shows them, and the arrows and the pointer move over the same rectangles.

mod item;

use glam::{Vec2, vec2};
pub use item::{Card, Cast, Item, Picture, STEPPER_WIDTH, Step, Widget};

use super::Action;
use crate::{
    app::{
        draw::{Stamp, Style, palette::INK},
        geometry::{LAYOUT, Rect, centred, rect},
        input::Cap,
    },
    sim::Direction,
};

/// Keys, and what they do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    pub caps: Vec<Cap>,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Decor {
    Text {
        text: String,
        at: Vec2,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub form: Form,
    pub decor: Vec<Decor>,
    /// There is at least one.
    pub items: Vec<Item>,
    pub first_focus: usize,
    /// How to turn to the previous and the next sheet of cards.
    pub flips: Option<[Action; 2]>,
}

pub const BUTTON_HEIGHT: f32 = 48.0;
pub const GAP: f32 = 10.0;
pub const CARDS_A_SHEET: usize = 8;
const CARD_GAP: f32 = 16.0;
const DIALOG_PADDING: f32 = 32.0;
const TITLE_HEIGHT: f32 = 96.0;
/// The parts of a full screen, top to bottom.
pub const HEADER: Rect = rect(60.0, 32.0, 1160.0, BUTTON_HEIGHT);
pub const BODY: Rect = rect(60.0, 104.0, 1160.0, 484.0);
pub const CAPTION: Vec2 = vec2(640.0, 617.0);
pub const FOOTER: Rect = rect(60.0, 646.0, 1160.0, BUTTON_HEIGHT);

impl Page {
    pub fn empty(form: Form) -> Self {
        Self { form, decor: Vec::new(), items: Vec::new(), first_focus: 0, flips: None }
    }

    /// A titled box with room for `content`, whose place it also returns.
    pub fn dialog(title: &str, content: Vec2) -> (Self, Rect) {
        let area = centred(
            LAYOUT.center(),
            content + vec2(2.0 * DIALOG_PADDING, TITLE_HEIGHT + DIALOG_PADDING),
        );
        let mut page = Self::empty(Form::Dialog(area));
        page.text(
            title,
            vec2(area.center().x, area.y + 52.0),
            Style::display(36.0, INK).centred().within(content.x),
        );
        (page, rect(area.x + DIALOG_PADDING, area.y + TITLE_HEIGHT, content.x, content.y))
    }

    /// A dialog that is only a column of items.
    pub fn list(title: &str, items: Vec<Item>) -> Self {
        let (mut page, content) =
            Self::dialog(title, vec2(380.0, items.len() as f32 * (BUTTON_HEIGHT + GAP) - GAP));
        rows(content, BUTTON_HEIGHT, GAP).zip(items).for_each(|(area, item)| page.add(area, item));
        page
    }

    pub fn screen(title: &str) -> Self {
        let mut page = Self::empty(Form::Screen);
        page.text(
            title,
            vec2(HEADER.x + 4.0, HEADER.center().y),
            Style::display(42.0, INK).within(330.0),
        );
        page
    }

    pub fn text(&mut self, text: impl Into<String>, at: Vec2, style: Style) {
        self.decor.push(Decor::Text { text: text.into(), at, style });
    }

    pub fn add(&mut self, area: Rect, item: Item) {
        self.items.push(Item { area, ..item });
    }

    /// Groups of chips, at the right of the title.
    pub fn add_header(&mut self, groups: Vec<Vec<Item>>) {
        const GROUP_GAP: f32 = 24.0;
        let count: usize = groups.iter().map(Vec::len).sum();
        let pitch = (800.0 / count as f32).min(180.0);
        let mut left = HEADER.right() + 6.0 + GROUP_GAP
            - count as f32 * pitch
            - groups.len() as f32 * GROUP_GAP;
        for group in groups {
            for chip in group {
                self.add(Rect { x: left, w: pitch - 6.0, ..HEADER }, chip);
                left += pitch;
            }
            left += GROUP_GAP;
        }
    }

    /// Up to a sheet of cards. The first takes the focus.
    pub fn add_cards(&mut self, cards: Vec<Item>) {
        self.first_focus = self.items.len();
        self.add_grid(BODY, [4, 2], cards);
    }

    pub fn add_grid(&mut self, area: Rect, [across, down]: [usize; 2], items: Vec<Item>) {
        let pitch = (area.size() + CARD_GAP) / vec2(across as f32, down as f32);
        for (index, item) in items.into_iter().enumerate() {
            let corner =
                area.point() + pitch * vec2((index % across) as f32, (index / across) as f32);
            self.add(rect(corner.x, corner.y, pitch.x - CARD_GAP, pitch.y - CARD_GAP), item);
        }
    }

    pub fn add_footer(&mut self, items: Vec<Item>) {
        let across = items.len().max(4);
        let width = (FOOTER.w + CARD_GAP) * items.len() as f32 / across as f32 - CARD_GAP;
        self.add_grid(centred(FOOTER.center(), vec2(width, FOOTER.h)), [items.len(), 1], items);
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
            let is_reachable = !is_level && (is_in_line || !arrow.is_horizontal());
            is_reachable.then(|| ahead.rem_euclid(4000.0) * 100.0 + aside)
        };
        let costs = self
            .items
            .iter()
            .enumerate()
            .filter_map(|(index, item)| Some((index, cost(item.area)?)));
        costs.min_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(from, |(index, _)| index)
    }
}

/// Rows of one height, from the top of `area` down without end.
pub fn rows(area: Rect, height: f32, gap: f32) -> impl Iterator<Item = Rect> {
    (0..).map(move |row| rect(area.x, area.y + row as f32 * (height + gap), area.w, height))
}
