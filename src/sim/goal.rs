//! A goal for up to three stars, over something that a `Meter` counts.

use super::{Measure, Meter, Ticks};

pub const STARS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub measure: Measure,
    /// What each star takes. If these fall, less is better.
    pub targets: [i64; STARS],
    pub limit: Ticks,
    /// Reaching this ends it, and no star is given short of it.
    pub finish: Option<(Measure, i64)>,
    /// The first of these ends it, with the stars won so far.
    pub until: Option<Measure>,
}

impl Goal {
    pub fn is_less_better(&self) -> bool {
        self.targets[0] > self.targets[1]
    }

    /// Whether a star is safe as soon as it is reached. Otherwise only the end counts.
    pub fn is_cumulative(&self) -> bool {
        self.finish.is_none() && !self.measure.can_fall()
    }

    /// How many of the targets the count is on the right side of.
    pub fn targets_met(&self, meter: &Meter) -> usize {
        let (value, is_less_better) = (meter[self.measure], self.is_less_better());
        let is_met = |target: i64| if is_less_better { value <= target } else { value >= target };
        self.targets.into_iter().filter(|&target| is_met(target)).count()
    }

    /// None if it has no finish.
    pub fn has_finished(&self, meter: &Meter) -> Option<bool> {
        self.finish.map(|(measure, count)| meter[measure] >= count)
    }

    /// If it were to end now.
    pub fn stars(&self, meter: &Meter) -> usize {
        if self.has_finished(meter) == Some(false) { 0 } else { self.targets_met(meter) }
    }

    pub fn time_left(&self, meter: &Meter) -> Ticks {
        self.limit.since(meter.time())
    }

    pub fn is_decided(&self, meter: &Meter) -> bool {
        self.time_left(meter).is_zero()
            || self.has_finished(meter) == Some(true)
            || self.until.is_some_and(|measure| meter[measure] > 0)
            || self.is_cumulative() && self.stars(meter) == STARS
    }

    /// From 0 to 1: how near a star is, counted from the one before, or what is left of its time.
    pub fn progress(&self, meter: &Meter, star: usize) -> f32 {
        let (value, target) = (meter[self.measure], self.targets[star]);
        let (done, whole) = match self.measure {
            Measure::Time if self.is_less_better() => (target - value, target),
            _ if self.is_less_better() => ((value <= target).into(), 1),
            _ => {
                let from = star.checked_sub(1).map_or(0, |before| self.targets[before]);
                (value - from, target - from)
            }
        };
        (done as f32 / whole.max(1) as f32).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::{Measure::*, *};

    const DOTS: Goal =
        Goal { measure: Dots, targets: [10, 20, 40], limit: Ticks(600), finish: None, until: None };

    /// Whether it is decided, and the stars.
    fn judge(goal: Goal, counts: &[(Measure, i64)]) -> (bool, usize) {
        let mut meter = Meter::default();
        counts.iter().for_each(|&(measure, value)| meter.set(measure, value));
        (goal.is_decided(&meter), goal.stars(&meter))
    }

    #[test]
    fn a_count_ends_at_its_third_star_its_limit_or_its_mishap() {
        assert_eq!(judge(DOTS, &[(Dots, 20), (Time, 599), (Caught, 1)]), (false, 2));
        assert_eq!(judge(DOTS, &[(Dots, 40)]), (true, 3));
        assert_eq!(judge(DOTS, &[(Dots, 9), (Time, 600)]), (true, 0));
        let perilous = Goal { until: Some(Caught), ..DOTS };
        assert_eq!(judge(perilous, &[(Dots, 10), (Caught, 1)]), (true, 1));
    }

    #[test]
    fn a_time_or_a_lead_counts_only_at_the_finish() {
        let finish = Some((Laps, 2));
        let laps = Goal { measure: Time, targets: [600, 500, 400], finish, ..DOTS };
        assert_eq!(judge(laps, &[(Time, 300), (Laps, 1)]), (false, 0));
        assert_eq!(judge(laps, &[(Time, 500), (Laps, 2)]), (true, 2));
        assert_eq!(judge(laps, &[(Time, 600), (Laps, 1)]), (true, 0));
        assert_eq!(judge(Goal { measure: Lead, ..DOTS }, &[(Lead, 50)]), (false, 3));
    }

    #[test]
    fn each_star_fills_from_the_one_before() {
        let mut meter = Meter::default();
        meter.set(Dots, 15);
        assert_eq!([0, 1, 2].map(|star| DOTS.progress(&meter, star)), [1.0, 0.5, 0.0]);
    }
}
