//! The browser keeps frames to the display, so they need slowing only while nothing moves.

use std::time::Duration;

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(60));
const IDLE_FRAME: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Pacer {}

impl Pacer {
    pub fn reconsider(&mut self) {}

    pub fn pause(&mut self, _now: Duration, is_idle: bool) -> Duration {
        if is_idle { IDLE_FRAME } else { Duration::ZERO }
    }
}
