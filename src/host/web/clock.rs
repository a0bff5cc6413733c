//! The page's clocks. Those of `std` panic in a browser.

use std::{ops::Sub, time::Duration};

use super::page;
pub use super::page::rest as sleep;
use crate::profile::Clock;

pub struct PageClock;

impl Clock for PageClock {
    fn since_epoch(&self) -> Duration {
        page::since_epoch()
    }
}

#[derive(Clone, Copy)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(page::since_load())
    }

    pub fn elapsed(&self) -> Duration {
        Self::now() - *self
    }
}

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}
