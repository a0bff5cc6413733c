//! The dailies, a month at a time, and the streak of days on which one was played.

use std::collections::BTreeSet;

use glam::{Vec2, vec2};
use jiff::{ToSpan, civil::Date};

use super::{
    shelves::Emblem,
    slot::{Boards, Slot},
};
use crate::{
    games::{self, Feature, Plan, Way},
    gfx::{
        Rect, Style, grown, icons,
        palette::{AMBER, INK, MUTED, OUTLINE, PANEL, RAISED, TEAL},
    },
    screens::context::Context,
    ui::{
        Decor, Picture, Step,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::{Messages, RecordMsg},
    },
};

const WEEK: usize = 7;
const MARK: f32 = 30.0;

pub fn daily_ways() -> impl Iterator<Item = &'static Way> {
    games::ways().filter(|way| way.has(Feature::Daily))
}

/// The slot of each daily way on one day.
pub fn slots_on(date: Date, boards: &Boards<'_>, context: &Context) -> Vec<Slot> {
    let slot =
        |way| Slot::of(Plan { date, ..context.plan(way, context.lineup()) }, boards, context);
    daily_ways().map(slot).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streak {
    /// It is not broken until a whole day has gone by.
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    fn of(played: &BTreeSet<Date>, today: Date) -> Self {
        let days: Vec<Date> = played.range(..=today).copied().collect();
        let runs = || days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next));
        let is_alive =
            |run: &&[Date]| run.last().is_some_and(|last| last.saturating_add(1.day()) >= today);
        Self {
            current: runs().next_back().filter(is_alive).map_or(0, <[Date]>::len),
            longest: runs().map(<[Date]>::len).max().unwrap_or_default(),
        }
    }
}

pub struct Calendar {
    pub today: Date,
    pub streak: Streak,
    /// The first day of the month shown.
    pub month: Date,
    /// Each day of it up to today, with its slots if any was played.
    pub days: Vec<(Date, Vec<Slot>)>,
    /// The first of the earliest month that has anything in it.
    earliest: Date,
}

impl Calendar {
    /// Of the month that has this day in it.
    pub fn of(day: Date, context: &Context) -> Self {
        let (boards, today) =
            (Boards::of(&context.profile.records), context.profile.platform().clock.today());
        // A level's fingerprint may be all digits, and so pass for a date with no dashes.
        let played: BTreeSet<Date> =
            boards.parts().filter(|part| part.contains('-')).flat_map(str::parse).collect();
        let month = day.min(today).first_of_month();
        let with_slots = |date| {
            let is_wanted = played.contains(&date) || date == today;
            (date, if is_wanted { slots_on(date, &boards, context) } else { Vec::new() })
        };
        let days =
            month.series(1.day()).take_while(|&date| date <= today.min(month.last_of_month()));
        Self {
            streak: Streak::of(&played, today),
            earliest: played.first().map_or(today, |&first| first.min(today)).first_of_month(),
            days: days.map(with_slots).collect(),
            today,
            month,
        }
    }

    /// The month before or after, round and round those since the first daily.
    pub fn month_beside(&self, step: Step) -> Option<Date> {
        let months: Vec<_> =
            self.earliest.series(1.month()).take_while(|&month| month <= self.today).collect();
        (months.len() > 1).then(|| step.cycle(&months, self.month))
    }

    fn parts(area: Rect) -> [Rect; 2] {
        area.rows([Fixed(font::line(font::LABEL)), REST], space::TIGHT)
    }

    /// One for each day of the month.
    pub fn cells(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let (blank, days) = (
            self.month.weekday().to_monday_zero_offset() as usize,
            self.month.days_in_month() as usize,
        );
        Self::parts(area)[1]
            .grid(WEEK, (blank + days).div_ceil(WEEK), space::SMALL)
            .skip(blank)
            .take(days)
    }

    /// The names of the days, and the days that are still to come.
    pub fn decor(&self, area: Rect, text: &Messages) -> Vec<Decor> {
        let names = text[RecordMsg::Weekdays].split(' ').zip(Self::parts(area)[0].grid(
            WEEK,
            1,
            space::SMALL,
        ));
        let style = Style::heavy(font::LABEL, MUTED).centred();
        let names = names.map(|(name, area)| Decor::Text { text: name.to_owned(), area, style });
        let to_come =
            self.cells(area).zip(1..).skip(self.days.len()).map(|(area, day): (_, i8)| {
                let picture = Picture::new(day, move |canvas, area| {
                    canvas.border(area, radius::ROW, stroke::FINE, PANEL);
                    canvas.label(
                        &day.to_string(),
                        day_parts(area)[0],
                        Style::body(font::SMALL, MUTED),
                    );
                });
                Decor::Picture { area, picture }
            });
        names.chain(to_come).collect()
    }

    /// A day, with a mark for each daily that was played: its award, or else a dot.
    pub fn picture(&self, date: Date, slots: &[Slot]) -> Picture {
        let played = slots.iter().filter(|slot| !slot.records.is_empty());
        let (marks, is_today): (Vec<_>, _) = (played.map(Emblem::of).collect(), date == self.today);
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
    pub fn heading(&self, text: &Messages) -> Picture {
        let Streak { current, longest } = self.streak;
        let words = [
            text.fill(RecordMsg::Streak, [("count", current.into())]),
            text.fill(RecordMsg::LongestStreak, [("count", longest.into())]),
            text.fill(
                RecordMsg::Month,
                [
                    ("month", self.month.month().into()),
                    ("year", self.month.year().to_string().into()),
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
}

/// Where its number goes, and its marks.
fn day_parts(cell: Rect) -> [Rect; 2] {
    let [number, marks] =
        grown(cell, -space::TIGHT).rows([Fixed(font::line(font::SMALL)), REST], space::NONE);
    [number.padded_across(space::TIGHT), marks]
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_runs_over_a_years_end_and_lasts_until_a_day_is_missed() {
        let played = [
            (2026, 11, 1),
            (2026, 11, 2),
            (2026, 11, 3),
            (2026, 12, 31),
            (2027, 1, 1),
            (2027, 2, 1),
        ];
        let played = played.map(|(year, month, day)| date(year, month, day)).into();
        let streaks = [1, 2, 3].map(|day| Streak::of(&played, date(2027, 1, day)));
        assert_eq!(streaks, [2, 2, 0].map(|current| Streak { current, longest: 3 }));
    }
}
