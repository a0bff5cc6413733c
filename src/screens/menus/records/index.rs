//! Finding the replay of a record.

use std::collections::{BTreeMap, BTreeSet};

use super::slot::{Kind, Record, Slot};
use crate::{
    profile::{
        Profile, Task,
        records::RunId,
        replays::{self, Listing, ReplayFolder},
    },
    replay::Summary,
    sim::Outcome,
};

pub struct ReplayIndex {
    newest: BTreeMap<RunId, Listing>,
    /// Those of records that name no run, the newest first, with what each says of itself.
    unclaimed: Vec<(Listing, Summary)>,
}

impl ReplayIndex {
    pub fn fetch<T: Send + 'static>(profile: &Profile, then: fn(Self) -> T) -> Task<T> {
        let claimed: BTreeSet<_> = profile.records.runs().collect();
        profile.replays.list(move |storage, files| {
            let is_unclaimed = |file: &&Listing| {
                file.folder == ReplayFolder::Records
                    && file.run().is_some_and(|run| !claimed.contains(&run))
            };
            let peek = |file: &Listing| Some((file.clone(), replays::peek(storage, &file.path)?));
            let unclaimed = files.iter().filter(is_unclaimed).filter_map(peek).collect();
            let runs = files.into_iter().rev().filter_map(|file| Some((file.run()?, file)));
            then(Self { newest: runs.collect(), unclaimed })
        })
    }

    pub fn of_run(&self, run: RunId) -> Option<&Listing> {
        self.newest.get(&run)
    }

    pub fn find(&self, record: &Record, slot: &Slot) -> Option<&Listing> {
        if let Some(run) = record.run {
            return self.of_run(run);
        }
        let level = slot.plan.level.as_ref().map(|entry| entry.stage.fingerprint());
        let is_it = |Summary { label, fingerprint, outcome, .. }: &Summary| {
            let is_here = label.way == slot.plan.way.name
                && (label.level == slot.plan.level_name() || Some(*fingerprint) == level);
            is_here
                && match (record.kind, *outcome) {
                    (Kind::Lap(lap), Outcome::Race { best_lap_ticks, .. }) => {
                        best_lap_ticks == Some(lap)
                    }
                    // A replay tells neither its difficulty nor its place, so this is sure only if there is one.
                    (Kind::Place(_), _) => slot.records.len() == 1,
                    _ => false,
                }
        };
        self.unclaimed.iter().find(|(_, summary)| is_it(summary)).map(|(file, _)| file)
    }
}
