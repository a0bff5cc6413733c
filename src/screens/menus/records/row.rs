//! One record as a line, which plays its replay or says that there is none.

use glam::Vec2;

use super::{
    RecordChoice, RecordItem,
    index::ReplayIndex,
    slot::{Kind, Record, Slot},
};
use crate::{
    games::metal,
    gfx::{
        Canvas, Color, Rect, Sprite, Style, icons,
        palette::{INK, MUTED, PANEL, RAISED, TEAL},
    },
    profile::replays::Listing,
    screens::menus::Action,
    ui::{
        Item, Picture, Widget,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::{Messages, RecordMsg},
    },
};

const FIGURE_WIDTH: f32 = 96.0;

#[derive(Clone, Hash)]
pub struct Row {
    /// What it has won, which is shown in place of its rank.
    pub award: Option<(Sprite, Color)>,
    /// In a top ten, from 0.
    pub rank: Option<usize>,
    pub label: String,
    pub figure: String,
    pub replay: Option<Listing>,
}

impl Row {
    pub fn of(record: &Record, slot: &Slot, replays: &ReplayIndex, text: &Messages) -> Self {
        let label = record.label.join(" · ");
        Self {
            award: slot.awards.as_ref().map(|awards| awards.sprite).zip(record.medal.map(metal)),
            rank: if let Kind::Score(rank) = record.kind { Some(rank) } else { None },
            label: if label.is_empty() { text[RecordMsg::YourBest].to_owned() } else { label },
            figure: record.figure.clone(),
            replay: replays.find(record, slot).cloned(),
        }
    }

    pub fn item(self, text: &Messages) -> RecordItem {
        let (action, caption) = match self.replay.clone() {
            Some(file) => (Action::Own(RecordChoice::Watch(file)), RecordMsg::WatchRecord),
            None => (
                Action::Tell(text[RecordMsg::NoRecordReplay].to_owned()),
                RecordMsg::NoRecordReplay,
            ),
        };
        let label = self.figure.clone();
        let picture = Picture::new(self.clone(), move |canvas, area| self.draw(canvas, area));
        Item::new(Widget::Tile { label, picture }, action).captioned(&text[caption])
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.plate(area, radius::KEY, PANEL.mix(RAISED, 0.7));
        let lengths = [Fixed(area.h), REST, Fixed(FIGURE_WIDTH), Fixed(area.h)];
        let [mark, label, figure, play] =
            area.padded_across(stroke::PLAIN).columns(lengths, space::TIGHT);
        if let Some((sprite, color)) = self.award {
            canvas.stamp(mark.center(), sprite.sized(mark.h - space::TIGHT).painted(color));
        } else if let Some(rank) = self.rank {
            canvas.label(&(rank + 1).to_string(), mark, Style::heavy(font::LABEL, MUTED).centred());
        }
        let color = self.award.map_or(INK, |(_, color)| color);
        canvas.label(&self.label, label, Style::body(font::SMALL, INK));
        canvas.label(&self.figure, figure, Style::heavy(font::SMALL, color).right());
        let (at, dash) = (play.center(), Vec2::X * space::TIGHT);
        match self.replay {
            Some(_) => canvas.stamp(at, icons::PLAY.sized(play.h - space::SMALL).painted(TEAL)),
            None => canvas.line(at - dash, at + dash, stroke::PLAIN, MUTED),
        }
    }
}
