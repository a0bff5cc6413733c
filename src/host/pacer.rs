//! When to sleep between frames.

use std::{mem, time::Duration};

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(60));
/// The time between frames while nothing on screen moves.
const IDLE_FRAME: Duration = Duration::from_millis(100);
/// No display paces frames that are shorter than this.
const SHORTEST_REFRESH: Duration = Duration::from_micros(1600);
const LONGEST_NAP: Duration = Duration::from_millis(3);
/// The frames whose lengths are measured together.
const BATCH: usize = 20;
/// Jitter can fool one trial, so a verdict stands only when this many in a row agree.
const TRIALS_TO_AGREE: u32 = 3;
/// How long a verdict stands. That doubles each time that it is found again.
const FIRST_TERM: Duration = Duration::from_secs(4);
const MAX_DOUBLINGS: u32 = 4;

/// The frame limiter. It sleeps to 60 frames a second unless the display is already pacing us.
///
/// Nothing reports whether vsync works, so it tries: a short nap makes frames longer when we run
/// free, and makes no difference when they wait for the display anyway. No verdict is for ever.
#[derive(Debug, Default)]
pub struct Pacer {
    last_frame: Duration,
    deadline: Duration,
    lengths: Vec<Duration>,
    phase: Phase,
    /// What the last trials found, and how many in a row did.
    streak: Option<(Verdict, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Vsync,
    NoVsync,
}

#[derive(Clone, Copy, Debug, Default)]
enum Phase {
    /// The first half of a trial.
    #[default]
    Free,
    /// The second half, after frames were `free` long in the first.
    Napping {
        free: Duration,
    },
    ByDisplay {
        refresh: Duration,
        until: Duration,
    },
    BySleep {
        until: Duration,
    },
}

impl Pacer {
    /// Call it when the window may have moved to another display, or come back into view.
    pub fn reconsider(&mut self) {
        (self.phase, self.streak) = (Phase::Free, None);
        self.lengths.clear();
    }

    /// How long to sleep before showing the frame. `now` is any steady clock.
    pub fn pause(&mut self, now: Duration, is_idle: bool) -> Duration {
        let length = now - mem::replace(&mut self.last_frame, now);
        if is_idle {
            self.lengths.clear();
            self.deadline = now;
            return IDLE_FRAME;
        }
        self.lengths.push(length);
        if self.lengths.len() == BATCH {
            let usual = usual_length(&mut self.lengths);
            self.lengths.clear();
            self.phase = self.phase_after(usual, now);
        }
        self.deadline = match self.phase {
            Phase::Free | Phase::ByDisplay { .. } => now,
            Phase::Napping { free } => now + nap(free),
            Phase::BySleep { .. } => {
                (self.deadline + FRAME).clamp(now.saturating_sub(FRAME / 2), now + FRAME)
            }
        };
        self.deadline.saturating_sub(now)
    }

    /// What follows a batch of frames that were `usual` long.
    fn phase_after(&mut self, usual: Duration, now: Duration) -> Phase {
        match self.phase {
            Phase::Free if usual < SHORTEST_REFRESH => self.conclude(Verdict::NoVsync, usual, now),
            Phase::Free => Phase::Napping { free: usual },
            Phase::Napping { free } => {
                let is_longer = usual > free + nap(free) / 2;
                self.conclude(if is_longer { Verdict::NoVsync } else { Verdict::Vsync }, free, now)
            }
            Phase::ByDisplay { refresh, .. } if usual < refresh * 3 / 4 => Phase::Free,
            Phase::ByDisplay { until, .. } | Phase::BySleep { until } if now > until => Phase::Free,
            phase => phase,
        }
    }

    fn conclude(&mut self, verdict: Verdict, free: Duration, now: Duration) -> Phase {
        let in_a_row = match self.streak {
            Some((last, count)) if last == verdict => count + 1,
            _ => 1,
        };
        self.streak = Some((verdict, in_a_row));
        let Some(repeats) = in_a_row.checked_sub(TRIALS_TO_AGREE) else { return Phase::Free };
        let until = now + FIRST_TERM * 2u32.pow(repeats.min(MAX_DOUBLINGS));
        match verdict {
            Verdict::Vsync => Phase::ByDisplay { refresh: free, until },
            Verdict::NoVsync => Phase::BySleep { until },
        }
    }
}

/// Long enough to tell from jitter, and short enough not to miss a refresh.
fn nap(frame: Duration) -> Duration {
    (frame / 6).min(LONGEST_NAP)
}

/// A mean without the longer half, where missed refreshes are, or the few that catch up after them.
fn usual_length(lengths: &mut [Duration]) -> Duration {
    lengths.sort_unstable();
    let kept = &lengths[lengths.len() / 5..lengths.len() / 2];
    kept.iter().sum::<Duration>() / kept.len() as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Rng, Seed};

    const RATES: [u32; 4] = [60, 75, 144, 360];
    const SEEDS: u64 = 20;

    /// The game's loop on a machine that is only numbers.
    struct Machine {
        pacer: Pacer,
        rng: Rng,
        now: Duration,
        /// None is no vsync.
        hertz: Option<u32>,
        work: Duration,
        /// The work, and each waking from a sleep or from vsync, takes up to this much longer.
        jitter: Duration,
        /// How many frames in a hundred are held up by something else, for up to 30 ms.
        stalls: usize,
    }

    impl Machine {
        fn new(seed: u64, hertz: Option<u32>) -> Self {
            Self {
                pacer: Pacer::default(),
                rng: Rng::new(Seed(seed)),
                now: Duration::ZERO,
                hertz,
                work: Duration::from_micros(700),
                jitter: Duration::from_micros(500),
                stalls: 0,
            }
        }

        fn wait_up_to(&mut self, longest: Duration) {
            self.now += longest * self.rng.below(1001) as u32 / 1000;
        }

        /// Says whether it slept for longer than a trial's nap.
        fn frame(&mut self) -> bool {
            self.now += self.work;
            self.wait_up_to(self.jitter);
            if self.rng.below(100) < self.stalls {
                self.wait_up_to(Duration::from_millis(30));
            }
            let pause = self.pacer.pause(self.now, false);
            if !pause.is_zero() {
                self.now += pause;
                self.wait_up_to(self.jitter);
            }
            if let Some(hertz) = self.hertz {
                let refresh = 1_000_000_000 / u64::from(hertz);
                let next = (self.now.as_nanos() as u64).next_multiple_of(refresh);
                self.now = Duration::from_nanos(next);
                self.wait_up_to(self.jitter);
            }
            pause > LONGEST_NAP
        }

        /// The frames a second, and how many frames in all slept.
        fn run(&mut self, seconds: u32) -> (f32, usize) {
            let (end, mut frames, mut slept) =
                (self.now + Duration::from_secs(seconds.into()), 0, 0);
            while self.now < end {
                slept += usize::from(self.frame());
                frames += 1;
            }
            (frames as f32 / seconds as f32, slept)
        }
    }

    #[test]
    fn frames_follow_the_display_for_ten_minutes_under_jitter() {
        for hertz in RATES {
            for seed in 0..SEEDS {
                let (rate, slept) = Machine::new(seed, Some(hertz)).run(600);
                assert!((rate - hertz as f32).abs() < 0.1, "{rate} at {hertz} Hz, seed {seed}");
                assert_eq!(slept, 0, "{hertz} Hz, seed {seed}");
            }
        }
    }

    #[test]
    fn a_busy_machine_never_falls_back_to_sleeping() {
        for hertz in RATES {
            for seed in 0..SEEDS {
                let jitter = Duration::from_secs(1) / hertz / 5;
                let mut machine = Machine { jitter, stalls: 5, ..Machine::new(seed, Some(hertz)) };
                assert_eq!(machine.run(600).1, 0, "{hertz} Hz, seed {seed}");
            }
        }
    }

    #[test]
    fn without_vsync_it_sleeps_to_sixty() {
        for work in [0, 1, 3, 7, 14].map(Duration::from_millis) {
            for seed in 0..SEEDS {
                let mut machine = Machine { work, ..Machine::new(seed, None) };
                machine.run(2);
                let (rate, _) = machine.run(120);
                assert!((60.0..61.5).contains(&rate), "{rate} with {work:?} of work, seed {seed}");
            }
        }
    }

    #[test]
    fn sleep_takes_over_when_vsync_stops_and_gives_way_when_it_is_back() {
        for hertz in RATES {
            for seed in 0..SEEDS {
                let mut machine = Machine::new(seed, Some(hertz));
                machine.run(100);
                machine.hertz = None;
                machine.run(1);
                assert!(machine.run(100).0 < 61.5, "{hertz} Hz, seed {seed}");
                machine.hertz = Some(hertz);
                machine.run(65);
                assert_eq!(machine.run(100).1, 0, "{hertz} Hz, seed {seed}");
            }
        }
    }

    #[test]
    fn a_move_to_a_display_with_vsync_is_followed_at_once() {
        let mut machine = Machine::new(0, None);
        machine.run(100);
        machine.hertz = Some(144);
        machine.pacer.reconsider();
        assert_eq!(machine.run(10).0.round(), 144.0);
    }
}
