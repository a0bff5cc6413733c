//! Finding the best game so far, whose chart the next is played against.

use std::sync::Arc;

use crate::{
    games::Plan,
    profile::{
        Profile, Task, replays,
        replays::{Listing, ReplayFolder},
    },
    sim::{Outcome, Score, blitz::Blitz},
};

pub fn fetch(game: &Blitz, plan: &Plan, profile: &Profile) -> Task<Option<Arc<[Score]>>> {
    // The same game could have been played at another speed, which has records of its own.
    let board = plan.board(profile.settings().game_speed);
    let record = board.and_then(|board| profile.records.best(&board));
    let (fingerprint, seed) = (game.level.fingerprint, game.seed);
    profile.replays.list(move |storage, listings| {
        let is_the_record = |listing: &Listing| {
            replays::peek(storage, &listing.path).is_some_and(|summary| {
                (summary.fingerprint, summary.seed) == (fingerprint, seed)
                    && matches!(summary.outcome, Outcome::Blitz { score, .. } if Some(score) == record)
            })
        };
        let mut records = listings.into_iter().filter(|listing| listing.folder == ReplayFolder::Records);
        let replay = replays::read(storage, &records.find(is_the_record)?.path).ok()?;
        let timeline = replay.play::<Blitz>().ok()?;
        let end = timeline.game_at(timeline.length());
        Some(end.chart.into_iter().chain([end.score]).collect())
    })
}
