//! The day's track.

use std::sync::{Arc, Mutex, PoisonError};

use jiff::civil::Date;

use crate::sim::driving::{Track, race::daily_track};

/// Making one takes longer than a frame, so the last is kept.
pub fn track(date: Date) -> Arc<Track> {
    static LAST: Mutex<Option<(Date, Arc<Track>)>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|(made_for, _)| *made_for != date);
    Arc::clone(&last.get_or_insert_with(|| (date, daily_track(date))).1)
}
