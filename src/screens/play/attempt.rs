//! One game from its start to its end, with its records and its copy in storage.

use std::time::Duration;

use super::{autosave::Autosave, scoring::Scorekeeper};
use crate::{
    audio::Cue,
    games::{
        Feature, Interlude, Plan, Session,
        journey::{Progress, Referee},
    },
    profile::{
        Profile,
        records::{Run, RunId},
        unfinished::Resume,
    },
    screens::{context::Context, kept::Loaded},
    sim::{Inputs, Seed, Ticks},
};

pub struct Attempt {
    pub session: Box<dyn Session>,
    pub scores: Scorekeeper,
    /// None in a demo or a test, and after a mission's verdict.
    pub autosave: Option<Autosave>,
    /// Only in a mission.
    pub referee: Option<Referee>,
    /// The stars that its mission had before it.
    pub stars_held: usize,
    /// Where in the game the last interlude was seen out.
    interlude_passed: Option<Ticks>,
}

impl Attempt {
    /// With no `resume`, it is a test.
    pub fn new(
        plan: Plan,
        seed: Seed,
        resume: Option<Resume>,
        earlier: Option<&dyn Session>,
        profile: &mut Profile,
    ) -> Self {
        let resume = resume.filter(|_| !plan.is_demo());
        let run = Run::new(profile.new_run(), resume.is_some() && plan.is_ranked());
        let autosave = resume.map(|resume| Autosave::new(run.id, resume));
        let mut session = plan.begin(seed);
        session.prepare(profile, earlier);
        Self {
            scores: Scorekeeper::new(run, autosave.is_some(), &*session),
            referee: session.plan().mission.map(Referee::new),
            stars_held: stars_held(session.plan(), profile),
            session,
            autosave,
            interlude_passed: None,
        }
    }

    /// None if the kept game is damaged, in which case it is set aside.
    pub fn resumed(
        Loaded { bookmark, session, referee }: Loaded,
        context: &mut Context,
    ) -> Option<Self> {
        let Some(mut session) = session else {
            context.profile.unfinished.set_aside(bookmark.id);
            return None;
        };
        session.prepare(&context.profile, None);
        let autosave =
            Autosave::after(bookmark.id, Resume::AtLaunch, &*session, &bookmark.run, context);
        Some(Self {
            scores: Scorekeeper::new(bookmark.run, true, &*session),
            referee,
            stars_held: stars_held(session.plan(), &context.profile),
            session,
            autosave: Some(autosave),
            interlude_passed: None,
        })
    }

    /// Another game in its place: a retry, or the next round of a series.
    pub fn succeed(&mut self, plan: Plan, resume: Option<Resume>, context: &mut Context) {
        self.save_all(context);
        let is_mid_series = plan.is_mid_series();
        let mut next = Self::new(
            plan,
            context.take_seed(),
            resume,
            Some(&*self.session),
            &mut context.profile,
        );
        match &self.autosave {
            Some(old) if is_mid_series => {
                next.scores.run.slowest = self.scores.run.slowest;
                next.autosave = Some(Autosave::after(
                    old.id,
                    old.resume,
                    &*next.session,
                    &next.scores.run,
                    context,
                ));
            }
            Some(old) => context.profile.unfinished.discard(old.id),
            None => {}
        }
        *self = next;
    }

    pub fn plan(&self) -> &Plan {
        self.session.plan()
    }

    /// Its id among the unfinished games, if leaving it would keep it there.
    pub fn kept_id(&self) -> Option<RunId> {
        self.autosave
            .as_ref()
            .filter(|autosave| autosave.keeps(&*self.session))
            .map(|autosave| autosave.id)
    }

    /// Whether it is a mission that has had its verdict, and only runs on for show.
    pub fn is_decided(&self) -> bool {
        self.referee.as_ref().is_some_and(Referee::is_decided)
    }

    /// The scene to show before the game goes on. A demo shows none.
    pub fn interlude(&self) -> Option<Interlude> {
        let is_passed = self.interlude_passed == Some(self.session.position());
        if is_passed || self.plan().is_demo() { None } else { self.session.interlude() }
    }

    pub fn pass_interlude(&mut self) {
        self.interlude_passed = Some(self.session.position());
    }

    /// Returns the tick's sounds.
    pub fn tick(&mut self, inputs: Inputs, context: &mut Context) -> Vec<Cue> {
        self.scores.note_speed(context.settings().game_speed);
        let board = self.scores.board(self.plan(), &context.profile);
        let best_lap = board.and_then(|board| context.profile.records.lap(&board));
        let feedback = self.session.step(inputs, context.settings(), best_lap);
        self.scores.follow(&feedback.milestones, &*self.session, context);
        self.note_change(inputs != Inputs::default(), context.now);
        let call = self.judge(&mut context.profile);
        // Taken up from before a record, the run would replace that record's replay with one that lacks it.
        if !feedback.milestones.is_empty() || call.is_some() {
            self.save_progress(context);
        }
        feedback.cues.into_iter().chain(call).collect()
    }

    /// Each star is entered as it is won, so that no quit loses it.
    fn judge(&mut self, profile: &mut Profile) -> Option<Cue> {
        let referee = self.referee.as_mut()?;
        let (before, was_decided) = (referee.stars, referee.is_decided());
        let call = referee.follow(&mut *self.session);
        let (mission, stars) = (referee.mission, referee.stars);
        if stars > before
            && profile.records.change(|records| Progress::enter(records, mission, stars))
        {
            self.scores.note_record(&Progress::board(mission), &*self.session, profile);
        }
        if let Some(result) = referee.result().filter(|_| !was_decided) {
            profile.records.change(|records| result.enter(records, mission));
        }
        // There is nothing left to carry on with.
        if let Some(autosave) = self.autosave.take_if(|_| referee.is_decided()) {
            profile.unfinished.discard(autosave.id);
        }
        // It may have been put aside for the map, and taken up again.
        self.autosave.iter_mut().for_each(|autosave| autosave.resume = Resume::AtLaunch);
        call
    }

    /// Takes back some ticks for good.
    pub fn rewind(&mut self, ticks: Ticks, context: &mut Context) {
        self.session.seek(self.session.position().since(ticks));
        self.session.truncate();
        self.scores.note_rewind(&*self.session, &mut context.profile);
        self.note_change(false, context.now);
    }

    fn note_change(&mut self, has_input: bool, now: Duration) {
        self.autosave.iter_mut().for_each(|autosave| autosave.note_change(has_input, now));
    }

    pub fn save_if_due(&mut self, context: &mut Context) {
        if self.autosave.as_ref().is_some_and(|autosave| autosave.is_due(&*self.session, context)) {
            self.save_progress(context);
        }
    }

    pub fn save_progress(&mut self, context: &mut Context) {
        self.scores.enter_score(&*self.session, &mut context.profile);
        if let Some(autosave) = &mut self.autosave {
            autosave.save(&*self.session, &self.scores.run, context);
        }
    }

    /// Its replay too.
    pub fn save_all(&mut self, context: &mut Context) {
        self.save_progress(context);
        self.scores.keep_replay(&*self.session, &context.profile);
    }

    /// The player has chosen another game. A launch does not return to a short one.
    pub fn put_aside(&mut self, context: &mut Context) {
        let is_short = self.plan().has(Feature::QuickRetry);
        if let Some(autosave) = self.autosave.as_mut().filter(|_| is_short) {
            autosave.resume = Resume::OnRequest;
            autosave.note_change(false, context.now);
        }
        self.save_all(context);
    }
}

fn stars_held(plan: &Plan, profile: &Profile) -> usize {
    plan.mission.map_or(0, |mission| Progress::of(&profile.records).stars(mission))
}
