//! The dailies, a month at a time, and the streak of days on which one was played.

use std::collections::BTreeSet;

use jiff::{ToSpan, civil::Date};

use super::slot::{Boards, Slot};
use crate::{
    games::{self, Feature, Plan},
    screens::context::Context,
    ui::Step,
};

/// The slot of each daily way on one day.
pub fn slots_on(date: Date, boards: &Boards<'_>, context: &Context) -> Vec<Slot> {
    let slot =
        |way| Slot::of(Plan { date, ..context.plan(way, context.lineup()) }, boards, context);
    games::ways().filter(|way| way.has(Feature::Daily)).map(slot).collect()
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
