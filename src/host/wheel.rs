//! From a wheel's or a touchpad's deltas to steps: one for each notch, and one for each swipe.

use std::time::Duration;

use glam::Vec2;

use crate::ui::Step;

/// A touchpad that has sent nothing for this long has ended its swipe.
const SWIPE_GAP: Duration = Duration::from_millis(120);

pub struct Wheel {
    /// What a wheel's deltas are multiples of, on a system where they can be told from a touchpad's.
    notch: Option<f32>,
    last_swiped: Option<Duration>,
    has_swipe_stepped: bool,
}

impl Wheel {
    pub fn new(notch: Option<f32>) -> Self {
        Self { notch, last_swiped: None, has_swipe_stepped: false }
    }

    pub fn turn(&mut self, delta: Vec2, now: Duration) -> Option<Step> {
        let step = if delta.y > 0.0 { Step::Less } else { Step::More };
        let step = (delta.y.abs() > delta.x.abs()).then_some(step);
        if self.last_swiped.is_none_or(|last| now - last > SWIPE_GAP) {
            if self.notch.is_some_and(|notch| delta.y % notch == 0.0) {
                return step;
            }
            self.has_swipe_stepped = false;
        }
        self.last_swiped = Some(now);
        let step = step.filter(|_| !self.has_swipe_stepped);
        self.has_swipe_stepped |= step.is_some();
        step
    }
}
