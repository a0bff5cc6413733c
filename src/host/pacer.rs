//! When to sleep between frames.

use std::time::Duration;

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(60));
/// The time between frames while nothing on screen moves.
const IDLE_FRAME: Duration = Duration::from_millis(100);
/// The frame limiter. It sleeps to 60 frames a second unless the display is already pacing us.
///
/// Nothing reports whether vsync works, so it tries: a short nap makes frames longer when we run
/// free, and makes no difference when they wait for the display anyway.
#[derive(Debug, Default)]
pub struct Pacer {
    last_frame: Duration,
    deadline: Duration,
    /// Frame lengths in this trial: first without the nap, then with it.
    trial: Vec<Duration>,
    pacing: Pacing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Pacing {
    #[default]
    InDoubt,
    ByDisplay,
    BySleep,
}

impl Pacer {
    const NAP: Duration = Duration::from_micros(1500);
    const TRIAL_FRAMES: usize = 7;

    /// Call it when the window may have moved to another display, or come back into view.
    pub fn reconsider(&mut self) {
        self.pacing = Pacing::InDoubt;
        self.trial.clear();
    }

    /// How long to sleep before showing the frame. `now` is any steady clock.
    pub fn pause(&mut self, now: Duration, is_idle: bool) -> Duration {
        let length = now - std::mem::replace(&mut self.last_frame, now);
        if is_idle {
            self.trial.clear();
            self.deadline = now;
            return IDLE_FRAME;
        }
        if self.pacing == Pacing::BySleep {
            self.deadline =
                (self.deadline + FRAME).clamp(now.saturating_sub(FRAME / 2), now + FRAME);
            return self.deadline.saturating_sub(now);
        }
        self.deadline = now;
        self.trial.push(length);
        if self.trial.len() == 2 * Self::TRIAL_FRAMES {
            self.judge_trial();
        }
        if self.trial.len() >= Self::TRIAL_FRAMES { Self::NAP } else { Duration::ZERO }
    }

    fn judge_trial(&mut self) {
        let (free, napping) = self.trial.split_at_mut(Self::TRIAL_FRAMES);
        let [free, napping] =
            [free, napping].map(|lengths| *lengths.select_nth_unstable(Self::TRIAL_FRAMES / 2).1);
        self.pacing = match (free.abs_diff(napping) < Self::NAP / 3, self.pacing) {
            (true, _) => Pacing::ByDisplay,
            (false, Pacing::ByDisplay) => Pacing::InDoubt,
            (false, _) => Pacing::BySleep,
        };
        self.trial.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs frames of 1 ms of work for ten seconds, and returns how many there were a second.
    fn frame_rate(pacer: &mut Pacer, now: &mut Duration, refresh_hertz: Option<u128>) -> u32 {
        let (end, mut frames) = (*now + Duration::from_secs(10), 0);
        while *now < end {
            *now += pacer.pause(*now, false) + Duration::from_millis(1);
            if let Some(period) = refresh_hertz.map(|hertz| 1_000_000_000 / hertz) {
                *now = Duration::from_nanos(now.as_nanos().next_multiple_of(period) as u64);
            }
            frames += 1;
        }
        (frames + 5) / 10
    }

    #[test]
    fn vsync_sets_the_pace_when_there_is_one() {
        for hertz in [50, 60, 144, 240] {
            assert_eq!(
                frame_rate(&mut Pacer::default(), &mut Duration::default(), Some(hertz)),
                hertz as u32
            );
        }
    }

    #[test]
    fn sleep_takes_over_when_vsync_stops() {
        let (mut pacer, mut now) = (Pacer::default(), Duration::ZERO);
        frame_rate(&mut pacer, &mut now, Some(144));
        frame_rate(&mut pacer, &mut now, None);
        assert_eq!(frame_rate(&mut pacer, &mut now, None), 60);
    }
}
