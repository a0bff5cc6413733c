//! Real time: how much of it is a tick, and how many frames it holds.

use std::time::Duration;

use glam::vec2;

use crate::{
    gfx::{
        Canvas, LAYOUT, Style, centred,
        palette::{GROUND, INK},
    },
    sim::Ticks,
    ui::layout::{font, radius},
};

/// How fast time runs, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{_0}%")]
pub struct Rate(pub u16);

impl Rate {
    pub const NORMAL: Self = Self(100);
    pub const PRACTICE: [Self; 6] = [Self(25), Self(50), Self(75), Self(100), Self(125), Self(150)];

    pub fn factor(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

/// Of a longer stall, only this much is played, so the game never fast-forwards.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

/// Turns real time into whole ticks, the same number at any frame rate.
#[derive(Debug)]
pub struct Ticker {
    /// In billionths of a tick.
    owed: u64,
}

impl Default for Ticker {
    /// Starts most of the way through a tick: at 60 frames a second every frame then plays exactly
    /// one, and shows nearly all of it.
    fn default() -> Self {
        Self { owed: Self::TICK * 4 / 5 }
    }
}

impl Ticker {
    const TICK: u64 = 1_000_000_000;

    /// The ticks that are due after `elapsed`, with time running at `rate` times normal.
    pub fn advance(&mut self, elapsed: Duration, rate: f64) -> u32 {
        let nanos = elapsed.min(LONGEST_CATCH_UP).as_nanos() as f64 * rate;
        self.owed += nanos as u64 * u64::from(Ticks::PER_SECOND);
        let due = self.owed / Self::TICK;
        self.owed %= Self::TICK;
        due as u32
    }

    /// How far to draw between the last two ticks.
    pub fn blend(&self) -> f32 {
        self.owed as f32 / Self::TICK as f32
    }
}

/// Frames a second, counted over the last half second.
#[derive(Debug, Default)]
pub struct FrameCounter {
    per_second: u32,
    frames: u32,
    since: Duration,
}

impl FrameCounter {
    pub fn count(&mut self, now: Duration) {
        self.frames += 1;
        let span = (now - self.since).as_secs_f32();
        if span >= 0.5 {
            *self = Self {
                per_second: (self.frames as f32 / span).round() as u32,
                frames: 0,
                since: now,
            };
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let size = vec2(font::LABEL * 5.0, font::line(font::LABEL));
        let area = centred(LAYOUT.size() - size / 2.0, size);
        canvas.plate(area, radius::KEY, GROUND);
        canvas.label(
            &format!("{} fps", self.per_second),
            area,
            Style::body(font::LABEL, INK).centred(),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_stall_does_not_fast_forward() {
        assert_eq!(Ticker::default().advance(Duration::from_secs(30), 1.0), 6);
    }
}
