//! Turning play into records and replays, as soon as they are set.

use std::time::Duration;

use crate::{
    games::{Hud, Milestone, Plan, Session, Status, Target},
    profile::{
        Profile,
        records::{Board, HighScore, Initials, Run, TABLE_LENGTH},
        replays::ReplayFolder,
        settings::GameSpeed,
    },
    screens::context::Context,
    sim::Ticks,
    ui::sounds::MenuSound,
};

/// While a score climbs, its entry is written at most this often.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

/// A game abandoned sooner is not worth a replay.
const SHORTEST_REPLAY: Ticks = Ticks::seconds(5);

pub struct Scorekeeper {
    pub run: Run,
    /// False in a demo or a test, which leave nothing behind.
    is_active: bool,
    has_run_ended: bool,
    is_new_medal: bool,
    has_beaten_target: bool,
    entered_at: Option<Duration>,
    /// How much of the run has been saved as a replay.
    replay_length: Ticks,
}

impl Scorekeeper {
    pub fn new(run: Run, is_active: bool, session: &dyn Session) -> Self {
        let has_run_ended = session.status() == Status::Over;
        // A game that is taken up again may have passed it already.
        let has_beaten_target = matches!(
            (session.plan().target(), session.score()),
            (Some(Target::Score(target)), Some((score, _))) if score > target
        );
        Self {
            run,
            is_active,
            has_run_ended,
            is_new_medal: false,
            has_beaten_target,
            entered_at: None,
            replay_length: Ticks::ZERO,
        }
    }

    /// The records that it is compared with, ranked or not.
    pub fn board(&self, plan: &Plan, profile: &Profile) -> Option<Board> {
        plan.board(self.speed(profile))
    }

    fn speed(&self, profile: &Profile) -> GameSpeed {
        self.run.slowest.unwrap_or(profile.settings().game_speed)
    }

    pub fn ranked_board(&self, plan: &Plan, profile: &Profile) -> Option<Board> {
        self.board(plan, profile).filter(|_| self.run.is_ranked)
    }

    pub fn note_speed(&mut self, speed: GameSpeed) {
        self.run.slowest = Some(self.run.slowest.map_or(speed, |slowest| slowest.min(speed)));
    }

    pub fn follow(
        &mut self,
        milestones: &[Milestone],
        session: &dyn Session,
        context: &mut Context,
    ) {
        if !self.is_active {
            return;
        }
        for &milestone in milestones {
            self.reach(milestone, session, &mut context.profile);
        }
        if self.entered_at.is_none_or(|at| context.now - at >= SAVE_INTERVAL)
            && self.enter_score(session, &mut context.profile)
        {
            self.entered_at = Some(context.now);
        }
        self.cheer(session, context);
    }

    /// Once, as the score of a replay is passed.
    fn cheer(&mut self, session: &dyn Session, context: &mut Context) {
        if let Some(target @ Target::Score(_)) = session.plan().target()
            && !self.has_beaten_target
            && let Some((words, true)) = target.verdict(session, &context.text)
        {
            self.has_beaten_target = true;
            context.tell(words);
            context.sound(MenuSound::Join);
        }
    }

    fn reach(&mut self, milestone: Milestone, session: &dyn Session, profile: &mut Profile) {
        match (milestone, self.ranked_board(session.plan(), profile)) {
            (Milestone::RunBegan, _) => {
                *self = Self::new(
                    Run::new(profile.new_run(), session.plan().is_ranked()),
                    true,
                    session,
                );
                self.note_speed(profile.settings().game_speed);
            }
            (Milestone::RunEnded, _) => _ = self.end_run(session, profile),
            // A mission changes the rules that these are won under.
            _ if session.plan().mission.is_some() => {}
            (Milestone::ClassicLevel(level), _) => {
                profile
                    .records
                    .change(|records| records.classic_level = records.classic_level.max(level));
            }
            (Milestone::Medal { level, medal }, _) => {
                let board = Board::of_medal(level, self.speed(profile));
                self.is_new_medal =
                    profile.records.change(|records| records.enter_medal(board.clone(), medal));
                if self.is_new_medal {
                    self.note_record(&board, session, profile);
                }
            }
            (Milestone::Lap(splits), Some(board)) => {
                if profile.records.change(|records| records.enter_lap(board.clone(), splits)) {
                    self.note_record(&board, session, profile);
                }
            }
            (Milestone::Place(place), Some(board)) => {
                if profile.records.change(|records| records.enter_place(board.clone(), place)) {
                    self.note_record(&board, session, profile);
                }
            }
            (Milestone::Lap(_) | Milestone::Place(_), None) => {}
        }
    }

    /// At once, so that a kill never leaves a record without its replay, or a best lap without its ghost.
    pub fn note_record(&mut self, board: &Board, session: &dyn Session, profile: &mut Profile) {
        profile.records.change(|records| records.credit(board, self.run.id));
        self.run.has_set_record = true;
        self.keep_replay(session, profile);
    }

    /// Says whether the score had changed.
    pub fn enter_score(&mut self, session: &dyn Session, profile: &mut Profile) -> bool {
        let Some((score, reached)) = session.score().filter(|_| !self.has_run_ended) else {
            return false;
        };
        let Some(board) = self.ranked_board(session.plan(), profile) else { return true };
        let (table, run) = (profile.records.table(&board), self.run.id);
        let entry = match table.iter().find(|entry| entry.run == run) {
            Some(old) if (old.score, old.reached) == (score, reached) => return false,
            Some(old) => HighScore { revision: old.revision + 1, score, reached, ..*old },
            None => {
                self.run.displaced = table.get(TABLE_LENGTH - 1).cloned();
                HighScore { run, revision: 0, score, reached, initials: Initials::UNSIGNED }
            }
        };
        profile.records.change(|records| records.enter(&board, entry.clone()));
        self.run.has_set_record |= profile.records.table(&board).first() == Some(&entry);
        true
    }

    /// Saves the run so far as a replay, if there is more of it than last time.
    pub fn keep_replay(&mut self, session: &dyn Session, profile: &Profile) {
        let length = session.recorded_length();
        if self.is_active
            && !self.has_run_ended
            && length != self.replay_length
            && length >= SHORTEST_REPLAY
        {
            let folder =
                if self.run.has_set_record { ReplayFolder::Records } else { ReplayFolder::Recent };
            profile.replays.keep(self.run.id, folder, session.recording(), &profile.records);
            self.replay_length = length;
        }
    }

    /// Says whether it had been going on.
    pub fn end_run(&mut self, session: &dyn Session, profile: &mut Profile) -> bool {
        self.enter_score(session, profile);
        self.keep_replay(session, profile);
        !std::mem::replace(&mut self.has_run_ended, true)
    }

    /// A run that had ended keeps its record and its replay. One that had not loses both.
    pub fn note_rewind(&mut self, session: &dyn Session, profile: &mut Profile) {
        if let Some(board) = self.ranked_board(session.plan(), profile) {
            let run = std::mem::replace(&mut self.run, Run::new(profile.new_run(), false));
            if !self.has_run_ended {
                profile.records.change(|records| {
                    records.withdraw(run.id);
                    run.displaced.iter().for_each(|entry| records.enter(&board, entry.clone()));
                });
                profile.replays.discard(run.id);
            }
        }
        self.has_run_ended = !session.is_unfinished();
    }

    /// How the run compares with the records.
    pub fn fill(&self, hud: &mut Hud<'_>, plan: &Plan) {
        hud.is_unranked = !self.run.is_ranked && !plan.is_demo();
        hud.is_new_medal = self.is_new_medal;
        if let Some(Target::Score(score)) = plan.target().filter(|_| !self.has_beaten_target) {
            (hud.to_beat, hud.has_target, hud.is_unranked) = (Some(score), true, false);
        }
        let profile = hud.resources.profile;
        let Some(board) = self.board(plan, profile) else { return };
        let table = profile.records.table(&board);
        let best_other = table.iter().find(|entry| entry.run != self.run.id);
        hud.to_beat = hud.to_beat.or(best_other.map(|entry| entry.score));
        hud.is_best = matches!(table, [first, _, ..] if first.run == self.run.id);
        hud.best_lap = profile.records.lap(&board);
    }
}
