//! The dailies' tab: one month of the calendar.

use glam::{Vec2, vec2};
use jiff::civil::Date;

use super::{
    RecordChoice,
    advice::Advice,
    calendar::{Calendar, Streak},
    panel::Panel,
    row::Row,
    shelves::Emblem,
    showcase::{Showcase, Tile, Viewing},
    slot::Slot,
};
use crate::{
    gfx::{
        Rect, Style, grown, icons,
        palette::{AMBER, INK, MUTED, OUTLINE, PANEL, RAISED, TEAL},
    },
    profile::records::Initials,
    screens::menus::button,
    ui::{
        Decor, Picture, Step,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::{Messages, RecordMsg},
    },
};

const WEEK: usize = 7;
const MARK: f32 = 30.0;
const EMBLEM_SIZE: f32 = 88.0;
const MOST_EMBLEMS_ACROSS: usize = 3;

pub fn showcase(calendar: &Calendar, viewing: Viewing<'_>) -> Showcase {
    let Viewing { area, chosen, dailies, context, .. } = viewing;
    let turn = |step| calendar.month_beside(step).map(RecordChoice::Month);
    let tile = |(index, ((date, slots), area)): (usize, (&(Date, Vec<Slot>), Rect))| {
        let picture = picture(calendar, *date, slots);
        Tile { index, area, label: date.to_string(), caption: String::new(), picture }
    };
    let (date, slots) = &calendar.days[chosen];
    Showcase {
        heading: heading(calendar, &context.text),
        turns: turn(Step::Less).zip(turn(Step::More)),
        decor: decor(calendar, area, &context.text),
        tiles: calendar.days.iter().zip(cells(calendar, area)).enumerate().map(tile).collect(),
        panel: panel(*date, slots, *date == calendar.today, viewing),
        advice: dailies.iter().map(|slot| Advice::of(slot, context)).collect(),
    }
}

fn parts(area: Rect) -> [Rect; 2] {
    area.rows([Fixed(font::line(font::LABEL)), REST], space::TIGHT)
}

/// One for each day of the month.
fn cells(calendar: &Calendar, area: Rect) -> impl Iterator<Item = Rect> {
    let (blank, days) = (
        calendar.month.weekday().to_monday_zero_offset() as usize,
        calendar.month.days_in_month() as usize,
    );
    parts(area)[1].grid(WEEK, (blank + days).div_ceil(WEEK), space::SMALL).skip(blank).take(days)
}

/// The names of the days, and the days that are still to come.
fn decor(calendar: &Calendar, area: Rect, text: &Messages) -> Vec<Decor> {
    let names =
        text[RecordMsg::Weekdays].split(' ').zip(parts(area)[0].grid(WEEK, 1, space::SMALL));
    let style = Style::heavy(font::LABEL, MUTED).centred();
    let names = names.map(|(name, area)| Decor::Text { text: name.to_owned(), area, style });
    let to_come =
        cells(calendar, area).zip(1..).skip(calendar.days.len()).map(|(area, day): (_, i8)| {
            let picture = Picture::new(day, move |canvas, area| {
                canvas.border(area, radius::ROW, stroke::FINE, PANEL);
                canvas.label(&day.to_string(), day_parts(area)[0], Style::body(font::SMALL, MUTED));
            });
            Decor::Picture { area, picture }
        });
    names.chain(to_come).collect()
}

/// A day, with a mark for each daily that was played: its award, or else a dot.
fn picture(calendar: &Calendar, date: Date, slots: &[Slot]) -> Picture {
    let played = slots.iter().filter(|slot| !slot.records.is_empty());
    let (marks, is_today): (Vec<_>, _) = (played.map(Emblem::of).collect(), date == calendar.today);
    Picture::new((date, marks.clone(), is_today), move |canvas, area| {
        let (ground, ink) = if marks.is_empty() { (PANEL, MUTED) } else { (RAISED, AMBER) };
        canvas.plate(area, radius::ROW, ground);
        if is_today {
            canvas.border(area, radius::ROW, stroke::PLAIN, TEAL);
        }
        let [number, row] = day_parts(area);
        canvas.label(&date.day().to_string(), number, Style::heavy(font::SMALL, ink));
        let row = row.middle(vec2(row.w.min(MARK * marks.len() as f32), row.h));
        for (mark, cell) in marks.iter().zip(row.grid(marks.len(), 1, space::NONE)) {
            match mark.is_won() {
                true => mark.draw(canvas, cell.center(), MARK),
                false => canvas.disc(cell.center(), MARK / 6.0, MUTED),
            }
        }
    })
}

/// The streak, and the month's name.
fn heading(calendar: &Calendar, text: &Messages) -> Picture {
    let Streak { current, longest } = calendar.streak;
    let words = [
        text.fill(RecordMsg::Streak, [("count", current.into())]),
        text.fill(RecordMsg::LongestStreak, [("count", longest.into())]),
        text.fill(
            RecordMsg::Month,
            [
                ("month", calendar.month.month().into()),
                ("year", calendar.month.year().to_string().into()),
            ],
        ),
    ];
    Picture::new(words.clone(), move |canvas, area| {
        let [icon, rest] = area.columns([Fixed(area.h), REST], space::SMALL);
        let flame = icons::STREAK.sized(icon.h);
        canvas.stamp(icon.center(), if current > 0 { flame } else { flame.tinted(OUTLINE) });
        let width = canvas.label(
            &words[0],
            rest,
            Style::display(font::LARGE, if current > 0 { AMBER } else { MUTED }),
        );
        if longest > 0 {
            canvas.label(
                &words[1],
                rest.offset(Vec2::X * (width + space::LARGE)),
                Style::body(font::SMALL, MUTED),
            );
        }
        canvas.label(&words[2], rest, Style::heavy(font::BODY, INK).right());
    })
}

/// Where its number goes, and its marks.
fn day_parts(cell: Rect) -> [Rect; 2] {
    let [number, marks] =
        grown(cell, -space::TIGHT).rows([Fixed(font::line(font::SMALL)), REST], space::NONE);
    [number.padded_across(space::TIGHT), marks]
}

/// Each daily's best comes first. Only today's can be played.
fn panel(date: Date, slots: &[Slot], is_today: bool, viewing: Viewing<'_>) -> Panel {
    let (context, text) = (viewing.context, &viewing.context.text);
    let mut rows = Vec::new();
    for slot in slots {
        for mut record in slot.records.clone() {
            record.label.retain(|part| *part != String::from(Initials::UNSIGNED));
            record.label.insert(0, text[slot.plan.way.title].to_owned());
            rows.push(Row::of(&record, slot, viewing.replays, text));
        }
    }
    rows.sort_by_key(|row| row.rank.unwrap_or_default());
    let subtitle = match slots.iter().filter(|slot| !slot.records.is_empty()).count() {
        0 if is_today => text[RecordMsg::PlayToday].to_owned(),
        0 => text[RecordMsg::NotPlayed].to_owned(),
        played => text
            .fill(RecordMsg::PlayedCount, [("played", played.into()), ("all", slots.len().into())]),
    };
    let play = |Slot { plan, .. }: &Slot| {
        button(plan.way.title, RecordChoice::Play(plan.clone()), context)
            .captioned(&text[plan.way.about])
    };
    let buttons = slots.iter().filter(|_| is_today).map(play).collect();
    Panel { title: date.to_string(), subtitle, picture: emblems(slots, text), rows, buttons }
}

/// A day's, large, each over its way's name.
fn emblems(slots: &[Slot], text: &Messages) -> Picture {
    let named = |slot: &Slot| (Emblem::of(slot), text[slot.plan.way.title].to_owned());
    let emblems: Vec<_> = slots.iter().map(named).collect();
    let down = emblems.len().div_ceil(MOST_EMBLEMS_ACROSS).max(1);
    Picture::new(emblems.clone(), move |canvas, area| {
        let cells = area.grid(emblems.len().div_ceil(down), down, space::TIGHT);
        for ((emblem, name), cell) in emblems.iter().zip(cells) {
            let line = font::line(font::LABEL);
            let own = cell.middle(vec2(cell.w, cell.h.min(EMBLEM_SIZE + line)));
            let [above, below] = own.rows([REST, Fixed(line)], space::NONE);
            emblem.draw(canvas, above.center(), above.h);
            canvas.label(name, below, Style::heavy(font::LABEL, MUTED).centred());
        }
    })
}
