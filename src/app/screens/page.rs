//! A menu as plain data: what stands where, and what choosing it does. Screens build pages,
//! `draw::page` shows them, and the arrows and the pointer move over the same rectangles.

use glam::Vec2;

use super::Action;
use crate::{
    app::{
        draw::Style,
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
    /// The label at the left of the row, and the keys at its right.
    HintRow {
        hint: Hint,
        row: Rect,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Button { label: String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub area: Rect,
    pub widget: Widget,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub area: Rect,
    pub decor: Vec<Decor>,
    pub items: Vec<Item>,
}

pub const BUTTON_HEIGHT: f32 = 48.0;
pub const GAP: f32 = 10.0;
const DIALOG_PADDING: f32 = 32.0;
const TITLE_HEIGHT: f32 = 96.0;

impl Page {
    /// A titled box over the game, with room for `content`, whose place it also returns.
    pub fn dialog(title: &str, content: Vec2) -> (Self, Rect) {
        let area = centred(
            LAYOUT.center(),
            content + Vec2::new(2.0 * DIALOG_PADDING, TITLE_HEIGHT + DIALOG_PADDING),
        );
        let mut page = Self { area, decor: Vec::new(), items: Vec::new() };
        let style =
            Style::display(36.0, crate::app::draw::palette::INK).centred().within(content.x);
        page.text(title, Vec2::new(area.center().x, area.y + 52.0), style);
        (page, rect(area.x + DIALOG_PADDING, area.y + TITLE_HEIGHT, content.x, content.y))
    }

    /// A dialog that is only a column of buttons.
    pub fn list(title: &str, buttons: Vec<(String, Action)>) -> Self {
        let height = buttons.len() as f32 * (BUTTON_HEIGHT + GAP) - GAP;
        let (mut page, content) = Self::dialog(title, Vec2::new(340.0, height));
        for (area, (label, action)) in rows(content, BUTTON_HEIGHT, GAP).zip(buttons) {
            page.button(area, label, action);
        }
        page
    }

    pub fn text(&mut self, text: impl Into<String>, at: Vec2, style: Style) {
        self.decor.push(Decor::Text { text: text.into(), at, style });
    }

    pub fn button(&mut self, area: Rect, label: impl Into<String>, action: Action) {
        self.items.push(Item { area, widget: Widget::Button { label: label.into() }, action });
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
