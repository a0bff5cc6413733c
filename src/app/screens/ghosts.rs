//! Choosing a lap to race against in a time trial.

use std::path::PathBuf;

use super::{
    Shell,
    plan::{Contest, Plan, RacePlan},
};
use crate::{
    app::messages::Msg,
    replay::{GhostLap, Outcome, Timeline},
    sim::{Game, Stage, Ticks},
    store::{
        levels::{Entry, Origin},
        replays::{self, Drawer},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum GhostChoice {
    OwnBest,
    Gold,
    Nobody,
}

impl GhostChoice {
    pub fn name(self) -> Msg {
        [Msg::GhostOwn, Msg::GhostGold, Msg::GhostNobody][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub lap: GhostLap,
    /// None for a lap from a replay.
    pub choice: Option<GhostChoice>,
    /// A trial against one that is not sets no record.
    pub is_standard: bool,
}

impl Shell {
    /// Gives the current game its ghost, if it is a time trial.
    pub(super) fn summon_ghost(&mut self) {
        let (Plan::Race(RacePlan { contest: Contest::Trial, .. }), Game::Race(race)) =
            (&self.session().plan, &self.session().game)
        else {
            return;
        };
        let lap = match self.ghost_choice {
            GhostChoice::OwnBest => self
                .best_replay(race.track.fingerprint)
                .and_then(|timeline| GhostLap::best_of(&timeline)),
            GhostChoice::Gold => GhostLap::gold(&race.track),
            GhostChoice::Nobody => None,
        };
        self.session_mut().ghost =
            lap.map(|lap| Ghost { lap, choice: Some(self.ghost_choice), is_standard: true });
    }

    fn best_replay(&self, track: u32) -> Option<Timeline> {
        let lap_time = |listing: &replays::Listing| match listing
            .summary
            .as_ref()
            .ok()
            .filter(|summary| summary.fingerprint == track && summary.report.standard)?
            .report
            .outcome
        {
            Outcome::Race { cars: 1, best_lap_ticks, .. } if listing.drawer == Drawer::Records => {
                best_lap_ticks
            }
            _ => None,
        };
        let (_, path) = self
            .store
            .replays
            .iter()
            .filter_map(|listing| Some((lap_time(listing)?, &listing.path)))
            .min()?;
        replays::read(path).ok().map(|(_, timeline)| timeline)
    }

    /// After a lap: the ghost of the player's best becomes this trial's best, if that is better.
    pub(super) fn improve_ghost(&mut self, lap: Ticks) {
        let session = self.session();
        let is_beaten = match &session.ghost {
            Some(ghost) => ghost.choice == Some(GhostChoice::OwnBest) && lap < ghost.lap.time(),
            None => self.ghost_choice == GhostChoice::OwnBest,
        };
        if is_beaten {
            self.session_mut().ghost = GhostLap::best_of(&session.timeline).map(|lap| Ghost {
                lap,
                choice: Some(GhostChoice::OwnBest),
                is_standard: true,
            });
        }
    }

    /// Starts a time trial against the best lap of a recorded race, on its own copy of the track.
    pub(super) fn race_against(&mut self, timeline: &Timeline, is_standard: bool) {
        let (Some(stage @ Stage::Track(_)), Some(lap)) =
            (timeline.game_at(Ticks::ZERO).stage(), GhostLap::best_of(timeline))
        else {
            return self.toast(self.text[Msg::NoLapInReplay].to_owned());
        };
        let known = self
            .store
            .library
            .built_in
            .iter()
            .find(|entry| entry.stage.fingerprint() == stage.fingerprint());
        let entry = known.cloned().unwrap_or(Entry { origin: Origin::File(PathBuf::new()), stage });
        self.start(Plan::Race(RacePlan::new(&entry, Contest::Trial, self.lineup())), false);
        self.session_mut().ghost = Some(Ghost { lap, choice: None, is_standard });
    }
}
