//! How a game and its ways to play describe themselves.

use std::{fmt, ops::RangeInclusive};

use glam::Vec2;
use jiff::civil::Date;

use super::{Awards, LevelEditor, Plan, Resources, Selection, Session, SoundBank, WayOption};
use crate::{
    gfx::{Canvas, Color, Rect, Sprite},
    profile::{
        levels::{Entry, Library},
        records::Records,
    },
    replay::{Replay, ReplayError},
    sim::{SeatId, Seed, Sketch, StageFormat},
    ui::{
        Card, Decor, Picture,
        input::Steering,
        messages::{Catalog, Message, Msg},
    },
};

pub struct Game {
    /// What `--mode` takes.
    pub name: &'static str,
    pub title: &'static dyn Message,
    /// On the button that leads here from another game.
    pub switch_label: &'static dyn Message,
    /// What the hints call its picker.
    pub picker_label: &'static dyn Message,
    pub steering: Steering,
    /// A new game stands still until an arrow is pressed.
    pub waits_for_arrow: bool,
    pub kinds: &'static [&'static LevelKind],
    pub ways: &'static [&'static Way],
    /// What a first launch lands in.
    pub opening: &'static Way,
    /// What its demo plays.
    pub usual: &'static Way,
    pub cards: &'static [PickerCard],
    pub later_start: Option<LaterStart>,
    pub options_page: Option<OptionsPage>,
    /// What each person chooses for themselves in the lobby.
    pub own_options: &'static [WayOption],
    /// Draws what a person steers in it.
    pub avatar: fn(&mut Canvas, Avatar<'_>),
    /// Makes, in the background, what its picker will want today and is slow to make.
    pub warm_up: fn(Date),
    pub messages: &'static [Catalog],
    pub sounds: &'static [SoundBank],
    /// Its colours, to show what the access settings do.
    pub sample: fn(&Library) -> Picture,
}

impl Game {
    /// What a person steers in it, with the usual options.
    pub fn draw_body(&self, canvas: &mut Canvas, at: Vec2, size: f32, color: Color) {
        (self.avatar)(
            canvas,
            Avatar { at, size, swell: 1.0, color, options: &Selection::default() },
        );
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A game that is made of the others, and so has no picker and no place in Tab's round. Each of
/// its ways names the game on whose side it is played.
pub struct Crossover {
    pub kind: &'static LevelKind,
    pub ways: &'static [&'static Way],
    pub card: PickerCard,
    pub messages: Catalog,
    pub sounds: SoundBank,
}

/// One kind of level, and how it is shown and edited.
pub struct LevelKind {
    pub format: &'static StageFormat,
    /// On its chip, where a game has several kinds.
    pub title: &'static dyn Message,
    /// How a level is played when no way is named.
    pub usual: &'static Way,
    /// What a level that the editor starts is called.
    pub new_name: &'static dyn Message,
    pub blank: fn() -> Sketch,
    pub editor: fn(&Sketch) -> Box<dyn LevelEditor>,
    pub picture: fn(&Entry) -> Picture,
    pub sketch_picture: fn(&Sketch) -> Picture,
}

impl PartialEq for LevelKind {
    fn eq(&self, other: &Self) -> bool {
        self.format.kind == other.format.kind
    }
}

/// One person's car, or whatever else they steer, as the lobby shows it.
#[derive(Clone, Copy)]
pub struct Avatar<'a> {
    pub at: Vec2,
    pub size: f32,
    /// What its size is multiplied by just now, which costs no new sprite.
    pub swell: f32,
    pub color: Color,
    pub options: &'a Selection,
}

/// One card in a game's picker.
pub struct PickerCard {
    /// With several, its list offers the choice.
    pub ways: &'static [&'static Way],
    /// None if it starts at once.
    pub list: Option<List>,
    pub picture: fn(&Plan, &Library, Seed) -> Picture,
}

impl PickerCard {
    pub fn is_together(&self) -> bool {
        matches!(self.list, Some(List { of: ListOf::Together, .. }))
    }
}

/// The page of cards that a picker's card opens.
pub struct List {
    pub of: ListOf,
    pub title: &'static dyn Message,
    pub about: &'static dyn Message,
    /// On the button that opens the list while the card itself carries on with a game.
    pub others: &'static dyn Message,
}

#[derive(Clone, Copy)]
pub enum ListOf {
    /// A card for each level, under a chip for each way. A way with levels of its own is one card.
    Levels,
    /// A card for each way, or for each of its featured levels, which starts it. That of a way
    /// for any level opens the list of them.
    Ways,
    /// The lobby, and then every game's ways for more than one. The card's own way is only pictured.
    Together,
}

impl List {
    pub const TOGETHER: Self = Self {
        of: ListOf::Together,
        title: &Msg::Together,
        about: &Msg::AboutTogether,
        others: &Msg::OtherGamesTogether,
    };
}

/// What stands beside the options of a game's ways.
pub struct OptionsPage {
    pub title: &'static dyn Message,
    pub about: &'static dyn Message,
    /// On its card in the picker.
    pub picture: fn(&Selection) -> Picture,
    pub decor: fn(&Plan, Resources<'_>, Rect) -> Vec<Decor>,
}

/// Starting at a level that has been reached before.
pub struct LaterStart {
    pub reached: fn(&Records) -> u32,
    pub ways: &'static [(&'static Way, &'static dyn Message)],
}

/// Where a way is played.
#[derive(Clone, Copy)]
pub enum Levels {
    /// On levels of its own, which go by this name.
    Own(&'static str),
    /// On any level of its kind.
    Any,
    /// Its list has only these built-in ones.
    Listed(&'static [&'static str]),
    /// On any of its game's levels, though these are made for it and have its cards.
    Featured(&'static [&'static str]),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Feature {
    /// Bots of a chosen difficulty fill the other seats.
    Rivals,
    /// Two to four play against each other, for a few minutes.
    Contest,
    /// There is a choice of ghost to race against.
    Ghosts,
    /// Its speed can be changed, and what the opponents intend is shown.
    Aids,
    Rewind,
    /// Someone playing alone can have a close camera.
    Camera,
    /// It is short, so someone playing alone restarts it with one key and is not asked.
    QuickRetry,
    /// It is several rounds, which are kept as one game.
    Series,
    /// It is a new game each day.
    Daily,
    /// It goes by the name of its level.
    TitledByLevel,
}

#[derive(Clone, Copy)]
pub struct Headcount {
    pub fewest: usize,
    pub most: usize,
}

impl Headcount {
    pub const fn exactly(count: usize) -> Self {
        Self { fewest: count, most: count }
    }

    pub const fn up_to(most: usize) -> Self {
        Self { fewest: 1, most }
    }

    pub fn range(self) -> RangeInclusive<usize> {
        self.fewest..=self.most
    }
}

pub type Loader = fn(&Replay, Plan) -> Result<Box<dyn Session>, ReplayError>;

/// One way to play a game.
pub struct Way {
    /// What `--way` takes, and replays store.
    pub name: &'static str,
    pub game: &'static Game,
    pub title: &'static dyn Message,
    pub about: &'static dyn Message,
    pub icon: Sprite,
    pub people: Headcount,
    /// It has the most unless it is told otherwise.
    pub seats: Headcount,
    pub kind: &'static LevelKind,
    pub levels: Levels,
    pub features: &'static [Feature],
    pub options: &'static [WayOption],
    /// The name of its table of records. None if it is unranked.
    pub board: fn(&Plan) -> Option<String>,
    /// Its medals or trophies, which the records page shows. None if it has neither.
    pub awards: fn(&Plan, Resources<'_>) -> Option<Awards>,
    pub start: fn(Plan, Seed) -> Box<dyn Session>,
    pub load: Loader,
    /// Its card in a list of levels or of ways.
    pub card: fn(&Plan, Resources<'_>) -> Card,
    /// What the demo plays after a game that ended in this order.
    pub following: fn(&Plan, Vec<SeatId>, &Library) -> Plan,
}

impl Way {
    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }
}

impl PartialEq for Way {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
