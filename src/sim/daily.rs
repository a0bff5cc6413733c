//! Games that are the same for everyone on one day.

use jiff::civil::Date;

use super::Seed;

/// The seed of a day's game. Each level adds one, so the days stand a thousand apart.
pub fn daily_seed(date: Date) -> Seed {
    let digits =
        (i64::from(date.year()) * 100 + i64::from(date.month())) * 100 + i64::from(date.day());
    Seed((digits * 1000) as u64)
}

/// The day that a daily game's level is named for, after its `word`.
pub fn daily_date(level: &str, word: &str) -> Option<Date> {
    level.strip_prefix(word)?.strip_prefix(' ')?.parse().ok()
}
