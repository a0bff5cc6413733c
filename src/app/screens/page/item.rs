//! The things on a page that can be chosen.

use std::sync::Arc;

use glam::Vec2;

use crate::{
    app::{draw::Sprite, geometry::Rect, input::Cap, screens::Action},
    sim::{
        Direction, Draft, Stage,
        driving::{Track, track::Medal},
        maze::Maze,
    },
};

/// The width of a stepper's value, with its two arrows.
pub const STEPPER_WIDTH: f32 = 172.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Less,
    More,
}

impl Step {
    pub const BOTH: [Self; 2] = [Self::Less, Self::More];

    pub fn towards(arrow: Direction) -> Self {
        if matches!(arrow, Direction::East | Direction::North) { Self::More } else { Self::Less }
    }

    pub fn opposite(self) -> Self {
        if self == Self::More { Self::Less } else { Self::More }
    }

    /// The next of `0..count`, round and round.
    pub fn round(self, index: usize, count: usize) -> usize {
        (index + if self == Self::More { 1 } else { count - 1 }) % count
    }
}

/// Who stands beside a maze on a card, to show the way that it is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cast {
    Nobody,
    Solo,
    Coop,
    Versus,
    Practice,
    Endless,
    Day(i8),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Paddock,
    Mazes(Vec<Arc<Maze>>, Cast),
    /// With an emblem beside it, or several together.
    Tracks(Vec<Arc<Track>>, Option<Sprite>),
    /// A track and every actor, to show what the colour settings do.
    Sampler(Arc<Track>),
    Draft(Box<Draft>),
    Dice,
    Broken,
}

impl Picture {
    pub fn of(stage: &Stage) -> Self {
        match stage {
            Stage::Maze(maze) => Self::Mazes(vec![Arc::clone(maze)], Cast::Nobody),
            Stage::Track(track) => Self::Tracks(vec![Arc::clone(track)], None),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub picture: Picture,
    pub title: String,
    pub caption: String,
    pub best: String,
    pub award: Option<(Sprite, Medal)>,
}

impl Card {
    pub fn new(picture: Picture, title: &str, caption: &str) -> Self {
        Self {
            picture,
            title: title.to_owned(),
            caption: caption.to_owned(),
            best: String::new(),
            award: None,
        }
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
        steps: [Action; 2],
    },
    /// A letter that up and down change.
    Wheel {
        letter: char,
        turns: [Action; 2],
    },
    Binding {
        label: String,
        cap: Cap,
        is_lit: bool,
    },
    /// One line of a list.
    Line {
        icon: Sprite,
        cells: [String; 4],
    },
    Card(Card),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Set when it is added to a page.
    pub area: Rect,
    pub widget: Widget,
    pub action: Action,
    /// Shown low on a full screen while it has the focus.
    pub caption: String,
}

impl Item {
    pub fn new(widget: Widget, action: Action) -> Self {
        Self { area: Rect::default(), widget, action, caption: String::new() }
    }

    pub fn captioned(self, caption: &str) -> Self {
        Self { caption: caption.to_owned(), ..self }
    }

    pub fn button(label: &str, action: Action) -> Self {
        Self::new(Widget::Button { label: label.to_owned() }, action)
    }

    pub fn chip(label: &str, is_chosen: bool, action: Action) -> Self {
        Self::new(Widget::Chip { label: label.to_owned(), is_chosen }, action)
    }

    pub fn stepper(label: &str, value: impl ToString, step: impl Fn(Step) -> Action) -> Self {
        let widget = Widget::Stepper {
            label: label.to_owned(),
            value: value.to_string(),
            steps: Step::BOTH.map(&step),
        };
        Self::new(widget, step(Step::More))
    }

    pub fn card(card: Card, action: Action) -> Self {
        Self { caption: card.caption.clone(), ..Self::new(Widget::Card(card), action) }
    }

    /// What an arrow does to this item, if it does not move the focus.
    pub fn adjusted_by(&self, arrow: Direction) -> Option<&Action> {
        match (&self.widget, arrow.is_horizontal()) {
            (Widget::Stepper { steps, .. }, true) | (Widget::Wheel { turns: steps, .. }, false) => {
                Some(&steps[Step::towards(arrow) as usize])
            }
            _ => None,
        }
    }

    pub fn clicked_at(&self, at: Vec2) -> &Action {
        let arrow = match self.widget {
            Widget::Wheel { .. } if at.y < self.area.center().y => Direction::North,
            Widget::Wheel { .. } => Direction::South,
            _ if at.x < self.area.right() - STEPPER_WIDTH / 2.0 => Direction::West,
            _ => Direction::East,
        };
        self.adjusted_by(arrow).unwrap_or(&self.action)
    }
}
