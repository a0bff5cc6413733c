//! Keeping a game until it is finished.

use std::time::Duration;

use crate::{
    games::{Lineup, Session, journey::Mission},
    profile::{
        levels::Origin,
        records::{Run, RunId},
        unfinished::{Bookmark, Resume, SavedGame, SavedLevel, SavedPlan},
    },
    screens::context::Context,
};

/// A kill loses no more play than this.
const INTERVAL: Duration = Duration::from_secs(2);

pub struct Autosave {
    pub id: RunId,
    pub resume: Resume,
    /// A game that nobody has touched is not worth keeping.
    is_begun: bool,
    /// When the game first differed from what is kept.
    changed_at: Option<Duration>,
}

impl Autosave {
    pub fn new(id: RunId, resume: Resume) -> Self {
        Self { id, resume, is_begun: false, changed_at: None }
    }

    /// Carries on from a kept game, which goes only once this one has reached storage.
    pub fn after(
        old: RunId,
        resume: Resume,
        session: &dyn Session,
        run: &Run,
        context: &mut Context,
    ) -> Self {
        let autosave = Self { is_begun: true, ..Self::new(context.profile.new_run(), resume) };
        let saved = autosave.snapshot(session, run, context);
        context.profile.unfinished.take_up(old, saved);
        autosave
    }

    pub fn keeps(&self, session: &dyn Session) -> bool {
        (self.is_begun || session.plan().is_mid_series()) && session.is_unfinished()
    }

    pub fn note_change(&mut self, has_input: bool, now: Duration) {
        self.is_begun |= has_input;
        self.changed_at.get_or_insert(now);
    }

    /// A game that has just ended must not be there to resume.
    pub fn is_due(&self, session: &dyn Session, context: &Context) -> bool {
        let is_stale = self.keeps(session) != context.profile.unfinished.get(self.id).is_some();
        is_stale || self.changed_at.is_some_and(|at| context.now - at >= INTERVAL)
    }

    pub fn save(&mut self, session: &dyn Session, run: &Run, context: &mut Context) {
        let is_changed =
            self.changed_at.take().is_some() || context.profile.unfinished.get(self.id).is_none();
        if !self.keeps(session) {
            context.profile.unfinished.discard(self.id);
        } else if is_changed {
            let saved = self.snapshot(session, run, context);
            context.profile.unfinished.keep(saved);
        }
    }

    fn snapshot(&self, session: &dyn Session, run: &Run, context: &Context) -> SavedGame {
        let plan = session.plan();
        let level = plan.level.as_ref().map(|entry| match entry.origin {
            Origin::BuiltIn(word) => SavedLevel::BuiltIn(word.to_owned()),
            Origin::File(_) => SavedLevel::File(entry.title()),
        });
        let Lineup { difficulty, people, .. } = plan.lineup;
        let bookmark = Bookmark {
            id: self.id,
            slot: plan.slot(),
            outcome: session.outcome(),
            played: context.profile.platform().clock.since_epoch().as_millis() as u64,
            resume: self.resume,
            plan: SavedPlan {
                way: plan.way.name.to_owned(),
                level,
                difficulty,
                people,
                start_at: plan.start_at,
                date: plan.date.to_string(),
                rounds: plan.rounds.clone(),
                options: plan.options.0.clone(),
                roster: plan.roster.saved(),
                party: plan.party.as_deref().cloned(),
                mission: plan.mission.map(Mission::id),
                challenge: plan.challenge.as_ref().map(|challenge| challenge.terms),
            },
            run: run.clone(),
        };
        let ghost = plan.challenge.as_ref().and_then(|challenge| challenge.ghost.clone());
        SavedGame { bookmark, recording: session.recording(), ghost }
    }
}
