//! One attempt at a record: a maze game, a race, or one flag rush.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::HighScore;
use crate::profile::settings::GameSpeed;

/// Tells one game from every other, so that its entry can be updated while it is played.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct RunId(pub u64);

/// Hands out ids that rise, even if the clock is set back. They follow the clock, so that two
/// running copies do not hand out the same one.
pub struct RunIds {
    last: RunId,
    /// How far they run ahead of the clock.
    lead: u64,
}

impl RunIds {
    pub fn after(last: RunId) -> Self {
        Self { last, lead: 0 }
    }

    pub fn take(&mut self, since_epoch: Duration) -> RunId {
        /// Two copies that both start from the same id still differ by their clocks' last digits.
        const SPREAD: u64 = 1_000_000_000;
        let now = since_epoch.as_nanos() as u64;
        if now.saturating_add(self.lead) <= self.last.0 {
            self.lead = (self.last.0 - now).saturating_add(1 + now % SPREAD);
        }
        self.last = RunId(now.saturating_add(self.lead));
        self.last
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub id: RunId,
    pub is_ranked: bool,
    pub has_set_record: bool,
    /// The lowest game speed that it has been played at, which decides the records that it counts for.
    pub slowest: Option<GameSpeed>,
    /// The entry that it pushed out of the top ten, which comes back if it is withdrawn.
    pub displaced: Option<HighScore>,
}

impl Run {
    pub fn new(id: RunId, is_ranked: bool) -> Self {
        Self { id, is_ranked, has_set_record: false, slowest: None, displaced: None }
    }
}
