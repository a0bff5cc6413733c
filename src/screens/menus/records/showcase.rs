//! What every tab of the records page has: a heading, tiles to choose from, a panel and advice.

use glam::Vec2;

use super::{
    RecordChoice, RecordPage, advice::Advice, index::ReplayIndex, panel::Panel, slot::Slot,
};
use crate::{
    gfx::{
        Rect,
        palette::{INK, RAISED},
    },
    screens::{context::Context, menus::Action},
    ui::{
        Decor, Item, Picture, Step, Widget,
        layout::{Length::Fixed, REST, Split, radius, space, stroke},
        messages::{Messages, Msg},
    },
};

const ARROW_WIDTH: f32 = 54.0;

/// What a tab is told, to lay itself out.
#[derive(Clone, Copy)]
pub struct Viewing<'a> {
    /// For its tiles.
    pub area: Rect,
    /// The tile that the panel is for.
    pub chosen: usize,
    pub replays: &'a ReplayIndex,
    /// Today's dailies that have yet to be played.
    pub dailies: &'a [Slot],
    pub context: &'a Context,
}

pub struct Tile {
    pub index: usize,
    pub area: Rect,
    pub label: String,
    pub caption: String,
    pub picture: Picture,
}

pub struct Showcase {
    pub heading: Picture,
    /// What leads to the sheet before and to the one after, if there are others.
    pub turns: Option<(RecordChoice, RecordChoice)>,
    pub decor: Vec<Decor>,
    pub tiles: Vec<Tile>,
    pub panel: Panel,
    pub advice: Vec<Advice>,
}

pub fn add_heading(
    page: &mut RecordPage,
    area: Rect,
    picture: Picture,
    turns: Option<(RecordChoice, RecordChoice)>,
    text: &Messages,
) {
    let Some((before, after)) = turns else {
        return page.decor.push(Decor::Picture { area, picture });
    };
    let turn = |step| if step == Step::Less { before.clone() } else { after.clone() };
    let [area, left, right] =
        area.columns([REST, Fixed(ARROW_WIDTH), Fixed(ARROW_WIDTH)], space::MEDIUM);
    page.decor.push(Decor::Picture { area, picture });
    page.set_flips(|step| Action::Own(RecordChoice::Flip(turn(step).into())));
    let arrows =
        [(Step::Less, Msg::PreviousSheet, Vec2::NEG_X), (Step::More, Msg::NextSheet, Vec2::X)];
    let arrow = |(step, name, way): (Step, Msg, Vec2)| {
        let picture = Picture::new(name, move |canvas, area| {
            let tip = area.center() + way * space::TIGHT;
            canvas.plate(area, radius::ROW, RAISED);
            canvas.chevron(tip, way, space::SMALL, stroke::BOLD, INK);
        });
        let widget = Widget::Tile { label: text[name].to_owned(), picture };
        Item::new(widget, Action::Own(turn(step))).captioned(&text[name])
    };
    page.add_all([left, right], arrows.map(arrow));
}
