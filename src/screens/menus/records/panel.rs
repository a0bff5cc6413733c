//! The panel beside the cabinet: the records of one slot or one day, each of which plays its replay.

use glam::{Vec2, vec2};
use jiff::civil::Date;

use super::{
    RecordChoice, RecordItem, RecordPage,
    index::ReplayIndex,
    shelves::Emblem,
    slot::{Kind, Record, Slot},
};
use crate::{
    games::metal,
    gfx::{
        Rect, Style, grown, icons,
        palette::{INK, MUTED, PANEL, RAISED, TEAL},
    },
    profile::records::Initials,
    screens::{
        context::Context,
        menus::{Action, button},
    },
    ui::{
        self, Decor, Item, Picture, Widget,
        layout::{Length::Fixed, REST, Split, font, radius, space, span},
        messages::{Msg, RecordMsg},
    },
};

const ROW_HEIGHT: f32 = 26.0;
const ROW_GAP: f32 = 2.0;
const BUTTON_HEIGHT: f32 = 40.0;
const EMBLEM_SIZE: f32 = 88.0;
const FIGURE_WIDTH: f32 = 96.0;
/// With less room than this, the picture is left out.
const SMALLEST_PICTURE: f32 = 100.0;
const TALLEST_PICTURE: f32 = 240.0;

pub struct Panel {
    title: String,
    subtitle: String,
    picture: Picture,
    rows: Vec<RecordItem>,
    buttons: Vec<RecordItem>,
}

impl Panel {
    pub fn of_slot(slot: &Slot, replays: Option<&ReplayIndex>, context: &Context) -> Self {
        let (text, card) = (&context.text, (slot.plan.way.card)(&slot.plan, context.resources()));
        let subtitle = match slot.goal(context) {
            Some(goal) => goal,
            None if slot.held().is_some() => text[RecordMsg::AllWon].to_owned(),
            None if slot.records.is_empty() => text[RecordMsg::NoRecord].to_owned(),
            None => text[RecordMsg::TopTenTitle].to_owned(),
        };
        let row = |record| row(record, None, slot, replays, context);
        let play = button(RecordMsg::PlayThis, RecordChoice::Play(slot.plan.clone()), context);
        Self {
            title: card.title,
            subtitle,
            picture: card.picture,
            rows: slot.records.iter().map(row).collect(),
            buttons: vec![play.captioned(&text[slot.plan.way.about])],
        }
    }

    /// Only today's can be played.
    pub fn of_day(
        date: Date,
        slots: &[Slot],
        is_today: bool,
        replays: Option<&ReplayIndex>,
        context: &Context,
    ) -> Self {
        let text = &context.text;
        let mut records: Vec<_> = slots
            .iter()
            .flat_map(|slot| slot.records.iter().map(move |record| (record, slot)))
            .collect();
        records
            .sort_by_key(|(record, _)| if let Kind::Score(rank) = record.kind { rank } else { 0 });
        let subtitle = match (records.is_empty(), is_today) {
            (true, true) => text[RecordMsg::PlayToday].to_owned(),
            (true, false) => text[RecordMsg::NotPlayed].to_owned(),
            (false, _) => {
                let played = slots.iter().filter(|slot| !slot.records.is_empty()).count();
                text.fill(
                    RecordMsg::PlayedCount,
                    [("played", played.into()), ("all", slots.len().into())],
                )
            }
        };
        let row = |(record, slot): (_, &Slot)| {
            row(record, Some(&text[slot.plan.way.title]), slot, replays, context)
        };
        let play = |Slot { plan, .. }: &Slot| {
            button(plan.way.title, RecordChoice::Play(plan.clone()), context)
                .captioned(&text[plan.way.about])
        };
        Self {
            title: date.to_string(),
            subtitle,
            picture: podium(slots, context),
            rows: records.into_iter().map(row).collect(),
            buttons: slots.iter().filter(|_| is_today).map(play).collect(),
        }
    }

    /// Rows that do not fit come on later turns, of which this is one.
    pub fn add_to(mut self, page: &mut RecordPage, area: Rect, turn: usize, context: &Context) {
        let height = span(self.buttons.len(), BUTTON_HEIGHT, space::TIGHT).max(0.0);
        let lengths =
            [Fixed(font::line(font::LARGE)), Fixed(font::line(font::SMALL)), REST, Fixed(height)];
        let [title, subtitle, middle, buttons] =
            grown(area, -space::MEDIUM).rows(lengths, space::TIGHT);
        page.decor.push(Decor::Picture { area, picture: Picture::new("panel", ui::panel) });
        page.text(self.title, title, Style::display(font::LARGE, INK).centred());
        page.text(self.subtitle, subtitle, Style::body(font::SMALL, MUTED).centred());

        let room = (middle.h / (ROW_HEIGHT + ROW_GAP)) as usize;
        if self.rows.len() > room {
            let turns: Vec<_> = self.rows.chunks(room - 1).collect();
            let label = format!(
                "{} · {} / {}",
                &context.text[Msg::NextSheet],
                turn % turns.len() + 1,
                turns.len()
            );
            let more = Item::chip(&label, false, Action::Own(RecordChoice::MoreRows));
            self.rows = [turns[turn % turns.len()], &[more]].concat();
        }
        let rows_height = self.rows.len() as f32 * (ROW_HEIGHT + ROW_GAP);
        let [above, below] = middle.rows([REST, Fixed(rows_height)], space::NONE);
        let picture = Some(self.picture).filter(|_| above.h >= SMALLEST_PICTURE);
        let rows = if picture.is_some() { below } else { middle };
        let above = grown(above, -space::TIGHT);
        let area = above.middle(vec2(above.w, above.h.min(TALLEST_PICTURE)));
        page.decor.extend(picture.map(|picture| Decor::Picture { area, picture }));
        page.add_all(rows.stack(ROW_HEIGHT, ROW_GAP), self.rows);
        page.add_all(buttons.stack(BUTTON_HEIGHT, space::TIGHT), self.buttons);
    }
}

/// A day's emblems, large, each over its way's name.
fn podium(slots: &[Slot], context: &Context) -> Picture {
    let named = |slot: &Slot| (Emblem::of(slot), context.text[slot.plan.way.title].to_owned());
    let emblems: Vec<_> = slots.iter().map(named).collect();
    Picture::new(emblems.clone(), move |canvas, area| {
        let (across, line) =
            (emblems.len().div_ceil(1 + emblems.len() / 4), font::line(font::LABEL));
        for ((emblem, name), cell) in emblems.iter().zip(area.grid(
            across,
            emblems.len().div_ceil(across.max(1)),
            space::TIGHT,
        )) {
            let size = (cell.h - line).min(EMBLEM_SIZE);
            let [above, below] =
                cell.middle(vec2(cell.w, size + line)).rows([REST, Fixed(line)], space::NONE);
            emblem.draw(canvas, above.center(), size);
            canvas.label(name, below, Style::heavy(font::LABEL, MUTED).centred());
        }
    })
}

/// Until the replays have been listed, none is said to be missing.
fn row(
    record: &Record,
    way: Option<&str>,
    slot: &Slot,
    replays: Option<&ReplayIndex>,
    context: &Context,
) -> RecordItem {
    let text = &context.text;
    let file = replays.and_then(|replays| replays.find(record, slot));
    let rank = if let Kind::Score(rank) = record.kind { Some(rank + 1) } else { None };
    let mut parts: Vec<&str> =
        way.into_iter().chain(record.label.iter().map(String::as_str)).collect();
    parts.retain(|part| way.is_none() || *part != String::from(Initials::UNSIGNED));
    parts.extend(parts.is_empty().then(|| &text[RecordMsg::YourBest]));
    let (label, figure, medal, has_replay) =
        (parts.join(" · "), record.figure.clone(), record.medal, file.is_some());
    let sprite = slot.awards.as_ref().map_or(icons::MEDAL, |awards| awards.sprite);
    let (key, name) =
        ((label.clone(), figure.clone(), rank, medal, sprite, has_replay), figure.clone());
    let picture = Picture::new(key, move |canvas, area| {
        canvas.plate(area, radius::KEY, PANEL.mix(RAISED, 0.7));
        let lengths = [Fixed(area.h), REST, Fixed(FIGURE_WIDTH), Fixed(area.h)];
        let [mark, words, number, play] =
            area.padded_across(ROW_GAP).columns(lengths, space::TIGHT);
        match (medal, rank) {
            (Some(medal), _) => canvas
                .stamp(mark.center(), sprite.sized(mark.h - space::TIGHT).painted(metal(medal))),
            (None, Some(rank)) => {
                _ = canvas.label(
                    &rank.to_string(),
                    mark,
                    Style::heavy(font::LABEL, MUTED).centred(),
                )
            }
            (None, None) => {}
        }
        canvas.label(&label, words, Style::body(font::SMALL, INK));
        canvas.label(&figure, number, Style::heavy(font::SMALL, medal.map_or(INK, metal)).right());
        match has_replay {
            true => {
                canvas.stamp(play.center(), icons::PLAY.sized(play.h - space::SMALL).painted(TEAL))
            }
            false => canvas.line(
                play.center() - Vec2::X * space::TIGHT,
                play.center() + Vec2::X * space::TIGHT,
                ROW_GAP,
                MUTED,
            ),
        }
    });
    let (action, caption) = match (file, replays) {
        (Some(file), _) => {
            (Action::Own(RecordChoice::Watch(file.clone())), &text[RecordMsg::WatchRecord])
        }
        (None, Some(_)) => (
            Action::Tell(text[RecordMsg::NoRecordReplay].to_owned()),
            &text[RecordMsg::NoRecordReplay],
        ),
        (None, None) => (Action::Own(RecordChoice::Wait), ""),
    };
    Item::new(Widget::Tile { label: name, picture }, action).captioned(caption)
}

/// Something to try next, in two lines.
pub fn advice(slot: &Slot, context: &Context) -> RecordItem {
    let (text, plan) = (&context.text, &slot.plan);
    let mut names = vec![text[plan.way.title].to_owned()];
    names.extend(plan.level.as_ref().map(|_| (plan.way.card)(plan, context.resources()).title));
    let (title, goal) =
        (names.join(" · "), slot.goal(context).unwrap_or(text[RecordMsg::NotPlayed].to_owned()));
    let award =
        slot.awards.as_ref().map(|awards| awards.sprite).zip(slot.next().map(|&(medal, _)| medal));
    let (icon, color) =
        award.map_or((icons::ROSETTE, TEAL), |(sprite, medal)| (sprite, metal(medal)));
    let label = title.clone();
    let picture = Picture::new((title.clone(), goal.clone(), icon, color), move |canvas, area| {
        canvas.plate(area, radius::BUTTON, RAISED);
        let inside = grown(area, -space::TIGHT).padded_across(space::TIGHT);
        let [badge, words] = inside.columns([Fixed(inside.h), REST], space::TIGHT);
        let [first, second] = words.rows([REST, REST], space::NONE);
        canvas.stamp(badge.center(), icon.sized(badge.h - space::SMALL).painted(color));
        canvas.label(&title, first, Style::heavy(font::SMALL, INK));
        canvas.label(&goal, second, Style::body(font::LABEL, MUTED));
    });
    Item::new(Widget::Tile { label, picture }, Action::Own(RecordChoice::Play(plan.clone())))
        .captioned(&text[plan.way.about])
}
