//! What a time trial has beside its rules: medals, a ghost, and splits.

use std::sync::Arc;

use super::ghost::{GhostLap, LapWatcher};
use crate::{
    games::{Feedback, GhostChoice, Milestone, Plan, Tick},
    profile::{Profile, Task},
    sim::{
        Splits, Ticks,
        driving::{CarId, Class, Race, RaceEvent, proving, track::Medals},
    },
};

/// A time at the end of a sector, against the ghost's, or with no ghost the best lap's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SplitTime {
    pub time: Ticks,
    pub to_beat: Ticks,
    /// When it was set, in race time.
    pub at: Ticks,
}

#[derive(Default)]
pub struct Trial {
    pub medals: Option<Medals>,
    pub split: Option<SplitTime>,
    pub ghost: Option<GhostLap>,
    /// The ghost's time as the trial began. A lap of one's own may since have taken its place.
    pub opponent: Option<Ticks>,
    pub own_laps: LapWatcher,
    medal_fetch: Task<Medals>,
    ghost_fetch: Task<Option<GhostLap>>,
}

impl Trial {
    /// `earlier` is the attempt before a retry.
    pub fn prepare(&mut self, race: &Race, plan: &Plan, profile: &Profile, earlier: Option<&Self>) {
        let (track, class) = (Arc::clone(&race.track), plan.options.get());
        let stated = track.design.medals.filter(|_| class == Class::Standard);
        self.medals = stated.or(earlier.and_then(|earlier| earlier.medals));
        if self.medals.is_none() {
            self.medal_fetch =
                profile.platform().spawn(move |_| proving::medals_in_class(&track, class));
        }
        match earlier.filter(|earlier| !earlier.ghost_fetch.is_pending()) {
            Some(earlier) => self.meet(earlier.ghost.clone()),
            None => self.ghost_fetch = GhostLap::fetch(race, plan, profile),
        }
    }

    /// A mission's first attempt is driven alone, and each retry against the best lap so far.
    pub fn chase_own_best(&mut self, earlier: &Self) {
        self.offer(earlier.ghost.clone());
        self.offer(earlier.own_laps.best.clone());
    }

    pub fn poll(&mut self) {
        self.medals = self.medals.or(self.medal_fetch.poll());
        if let Some(fetched) = self.ghost_fetch.poll() {
            self.meet(fetched);
        }
    }

    pub fn follow(&mut self, tick: &Tick<'_, Race>, feedback: &mut Feedback) {
        self.own_laps.watch(tick.now, CarId(0));
        let target = self.ghost.as_ref().map(|ghost| ghost.splits).or(tick.best_lap);
        for &event in tick.events {
            match event {
                RaceEvent::Split { sector, time, .. } => {
                    self.split = target.map(|Splits(target)| SplitTime {
                        time,
                        to_beat: target[sector],
                        at: tick.now.time(),
                    });
                }
                RaceEvent::Lapped { splits, .. } => {
                    feedback.milestones.push(Milestone::Lap(splits))
                }
                _ => {}
            }
        }
        let races_own_best =
            tick.plan.challenge.is_none() && tick.plan.lineup.ghost == GhostChoice::OwnBest;
        if races_own_best && tick.plan.is_ranked() {
            self.offer(self.own_laps.best.clone());
        }
    }

    fn meet(&mut self, ghost: Option<GhostLap>) {
        self.opponent = ghost.as_ref().map(GhostLap::time);
        self.offer(ghost);
    }

    fn offer(&mut self, lap: Option<GhostLap>) {
        self.ghost = self.ghost.take().into_iter().chain(lap).min_by_key(GhostLap::time);
    }
}
