//! The things on a page that can be chosen.

use std::{fmt, hash::Hash, sync::Arc};

use glam::Vec2;

use super::{
    Step,
    input::Cap,
    layout::{Length::Fixed, REST, Split, space},
};
use crate::{
    gfx::{Canvas, Color, Rect, Sprite, key_of},
    sim::Direction,
};

type Paint = dyn Fn(&mut Canvas, Rect) + Send + Sync;

/// A drawing that fills whatever area it is given.
#[derive(Clone)]
pub struct Picture {
    key: u64,
    paint: Arc<Paint>,
}

impl Picture {
    /// Two pictures with the same key are taken to look the same.
    pub fn new(key: impl Hash, paint: impl Fn(&mut Canvas, Rect) + Send + Sync + 'static) -> Self {
        Self { key: key_of(key), paint: Arc::new(paint) }
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn blank() -> Self {
        Self::new((), |_, _| ())
    }

    pub fn icon(sprite: Sprite, color: Color) -> Self {
        Self::new((sprite, color), move |canvas, area| {
            canvas
                .stamp(area.center(), sprite.sized(area.size().min_element() / 2.0).painted(color))
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        (self.paint)(canvas, area);
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({:x})", self.key)
    }
}

/// A medal or a trophy, in its metal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Award {
    pub sprite: Sprite,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub picture: Picture,
    pub title: String,
    pub caption: String,
    /// A best result, or a word on its state.
    pub note: String,
    pub award: Option<Award>,
    /// A tag over the picture.
    pub badge: Option<String>,
}

impl Card {
    pub fn new(picture: Picture, title: &str, caption: &str) -> Self {
        let (title, caption) = (title.to_owned(), caption.to_owned());
        Self { picture, title, caption, note: String::new(), award: None, badge: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Button {
        label: String,
    },
    /// One of a row of choices.
    Chip {
        label: String,
        is_chosen: bool,
    },
    /// A value that left and right change.
    Stepper {
        label: String,
        value: String,
    },
    /// A letter that up and down change.
    Wheel {
        letter: char,
    },
    Binding {
        label: String,
        cap: Cap,
        is_lit: bool,
    },
    /// One line of a list of games.
    Line {
        icon: Sprite,
        color: Color,
        title: String,
        kind: String,
        result: String,
        age: String,
    },
    Card(Card),
    /// Only a picture, which fills it. The label is not shown.
    Tile {
        label: String,
        picture: Picture,
    },
}

/// What something does when it is stepped either way.
#[derive(Clone, Debug)]
pub struct Steps<A> {
    less: A,
    more: A,
}

impl<A> Steps<A> {
    pub fn of(action: impl Fn(Step) -> A) -> Self {
        Self { less: action(Step::Less), more: action(Step::More) }
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Steps<B> {
        Steps { less: wrap(self.less), more: wrap(self.more) }
    }

    pub fn get(&self, step: Step) -> &A {
        match step {
            Step::Less => &self.less,
            Step::More => &self.more,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Item<A> {
    /// Set when it is added to a page.
    pub area: Rect,
    pub widget: Widget,
    pub action: A,
    /// Shown low on a full screen while it has the focus.
    pub caption: String,
    steps: Option<Steps<A>>,
}

impl<A> Item<A> {
    pub fn new(widget: Widget, action: A) -> Self {
        Self { area: Rect::default(), widget, action, caption: String::new(), steps: None }
    }

    pub fn captioned(self, caption: &str) -> Self {
        Self { caption: caption.to_owned(), ..self }
    }

    /// The same, with another action for Enter.
    pub fn choosing(self, action: A) -> Self {
        Self { action, ..self }
    }

    pub fn button(label: &str, action: A) -> Self {
        Self::new(Widget::Button { label: label.to_owned() }, action)
    }

    pub fn chip(label: &str, is_chosen: bool, action: A) -> Self {
        Self::new(Widget::Chip { label: label.to_owned(), is_chosen }, action)
    }

    pub fn stepper(label: &str, value: impl ToString, step: impl Fn(Step) -> A) -> Self {
        let widget = Widget::Stepper { label: label.to_owned(), value: value.to_string() };
        Self { steps: Some(Steps::of(&step)), ..Self::new(widget, step(Step::More)) }
    }

    pub fn wheel(letter: char, turn: impl Fn(Step) -> A, action: A) -> Self {
        Self { steps: Some(Steps::of(turn)), ..Self::new(Widget::Wheel { letter }, action) }
    }

    pub fn card(card: Card, action: A) -> Self {
        Self { caption: card.caption.clone(), ..Self::new(Widget::Card(card), action) }
    }

    /// What an arrow does to this item, if it does not move the focus.
    pub fn adjusted_by(&self, arrow: Direction) -> Option<&A> {
        let turns_across = !matches!(self.widget, Widget::Wheel { .. });
        let steps = self.steps.as_ref().filter(|_| arrow.is_horizontal() == turns_across)?;
        Some(steps.get(Step::towards(arrow)))
    }

    pub fn clicked_at(&self, at: Vec2) -> &A {
        let [_, value] = stepper_parts(&self.widget, self.area);
        let arrow = match self.widget {
            Widget::Wheel { .. } if at.y < self.area.center().y => Direction::North,
            Widget::Wheel { .. } => Direction::South,
            _ if at.x < value.center().x => Direction::West,
            _ => Direction::East,
        };
        self.adjusted_by(arrow).unwrap_or(&self.action)
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Item<B> {
        let Self { area, widget, action, caption, steps } = self;
        Item {
            area,
            widget,
            action: wrap(action),
            caption,
            steps: steps.map(|steps| steps.map(wrap)),
        }
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        (self.area, &self.widget, &self.caption) == (other.area, &other.widget, &other.caption)
    }
}

/// A stepper's label, and its value with the two arrows. With no label, the value has all the room.
pub(super) fn stepper_parts(widget: &Widget, area: Rect) -> [Rect; 2] {
    const VALUE_WIDTH: f32 = 156.0;
    let inside = area.padded_across(space::LARGE);
    match widget {
        Widget::Stepper { label, .. } if label.is_empty() => [Rect { w: 0.0, ..inside }, inside],
        _ => inside.columns([REST, Fixed(VALUE_WIDTH)], space::SMALL),
    }
}
