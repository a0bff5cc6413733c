//! Turning play into records, as soon as they are set.

use std::time::Duration;

use super::{
    Session, Shell,
    plan::{Contest, MazePlan, Plan, RacePlan, Route},
    session::Split,
};
use crate::{
    sim::{
        Event, Game, Score, Ticks,
        driving::{PaddockEvent, RaceEvent, cup::ROUNDS, race::Splits},
    },
    store::{
        records::{Board, HighScore, Initials, Records, RunId, TABLE_LENGTH},
        replays::Drawer,
    },
};

/// While a score climbs, its entry is written at most this often.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

/// A game abandoned sooner is not worth a replay.
const SHORTEST_REPLAY: Ticks = Ticks::seconds(5);

/// One attempt at a record: a maze game, or one flag rush.
pub struct Run {
    pub id: RunId,
    pub is_finished: bool,
    pub is_rewound: bool,
    has_set_record: bool,
    /// What was last entered for it, and when.
    entered: Option<(HighScore, Duration)>,
    /// How much of it has been saved as a replay.
    kept: Ticks,
    /// The entry that it pushed out of the top ten, which comes back if it is withdrawn.
    displaced: Option<HighScore>,
}

impl Run {
    pub fn new(id: RunId) -> Self {
        Self {
            id,
            displaced: None,
            is_finished: false,
            is_rewound: false,
            has_set_record: false,
            entered: None,
            kept: Ticks::ZERO,
        }
    }
}

impl Session {
    /// The score so far, and the level or the flags that it took.
    fn standing(&self) -> Option<(Score, u32)> {
        let standing = match &self.game {
            Game::Paddock(paddock) => {
                paddock.rush.or(paddock.last_rush).map(|rush| (rush.score, rush.flags))
            }
            Game::Race(_) => None,
            Game::Maze(game) => Some((game.score, game.level.0)),
        };
        standing.filter(|&(score, _)| score > Score(0))
    }
}

impl Shell {
    /// The board for a game that would be started now.
    pub fn board_for(&self, plan: &Plan) -> Option<Board> {
        plan.board(self.settings().game_speed)
    }

    fn board_shown(&self) -> Option<Board> {
        self.session().plan.board(self.session().slowest.unwrap_or(self.settings().game_speed))
    }

    /// Where the current game's records go, if it is ranked.
    pub fn board(&self) -> Option<Board> {
        self.board_shown().filter(|_| {
            !self.session().is_demo
                && !self.session().run.is_rewound
                && self.desk().guest.is_none()
                && self.session().is_standard()
        })
    }

    /// The best score on this game's board, leaving out the run being played.
    pub fn score_to_beat(&self) -> Option<Score> {
        let table = self.store.records().table(&self.board_shown()?);
        table.iter().find(|entry| entry.run != self.session().run.id).map(|entry| entry.score)
    }

    /// This run's entry and its place from 0, if it is in the table.
    pub fn own_entry(&self) -> Option<(usize, &HighScore)> {
        self.store
            .records()
            .table(&self.board()?)
            .iter()
            .enumerate()
            .find(|(_, entry)| entry.run == self.session().run.id)
    }

    pub(super) fn score_events(&mut self, events: &[Event]) {
        for &event in events {
            if let Event::Race(event) = event {
                self.score_race(event);
            }
        }
        if events.contains(&Event::Paddock(PaddockEvent::RushStarted)) {
            let (speed, id) = (self.settings().game_speed, self.store.new_run());
            let session = self.session_mut();
            (session.run, session.slowest) = (Run::new(id), Some(speed));
        }
        let is_final = events
            .iter()
            .any(|event| matches!(event, Event::Paddock(PaddockEvent::RushEnded { .. })));
        if is_final
            || self
                .session()
                .run
                .entered
                .as_ref()
                .is_none_or(|&(_, at)| self.now - at >= SAVE_INTERVAL)
        {
            self.enter_running_records();
        }
        if is_final {
            self.keep_replay();
            self.session_mut().run.is_finished = true;
        }
    }

    /// A rush that had ended keeps its record and its replay. One that had not loses both.
    pub(super) fn rewind(&mut self, ticks: Ticks) {
        if let Some(board) = self.board() {
            let fresh = Run { is_rewound: true, ..Run::new(self.store.new_run()) };
            let run = std::mem::replace(&mut self.session_mut().run, fresh);
            if !run.is_finished {
                self.store.change_records(|records| {
                    records.withdraw(run.id);
                    run.displaced.iter().for_each(|entry| records.enter(&board, entry.clone()));
                });
                self.store.discard_replay(run.id);
            }
        }
        self.session_mut().rewind(ticks);
    }

    /// Saves the game so far as a replay, if there is more of it than last time.
    pub(super) fn keep_replay(&mut self) {
        let Session { game, run, timeline, position, plan, is_demo, .. } = self.session();
        let length = match game {
            // A rush that is over was saved as it ended.
            Game::Paddock(paddock) => paddock
                .rush
                .or(paddock.last_rush.filter(|_| paddock.flag.age.is_zero()))
                .map_or(Ticks::ZERO, |rush| rush.elapsed()),
            _ => game.tick(),
        };
        let is_worth_it = length != run.kept && length >= SHORTEST_REPLAY && length <= *position;
        if is_worth_it && !is_demo && self.desk().guest.is_none() {
            let drawer = if run.has_set_record { Drawer::Records } else { Drawer::Recent };
            let inputs = timeline.inputs_from(position.since(length)).to_vec();
            let (id, level, game) = (run.id, plan.level_name(), game.clone());
            self.store.keep_replay(id, drawer, level, game, inputs);
            self.session_mut().run.kept = length;
        }
    }

    /// Enters a lap or a place, and says whether it was a new best.
    fn enter_best(&mut self, enter: impl Fn(&mut Records)) -> bool {
        let is_new = self.store.change_records(enter);
        self.session_mut().run.has_set_record |= is_new;
        is_new
    }

    /// The record lap, in a time trial.
    pub fn best_lap(&self) -> Option<Splits> {
        self.store.records().lap(&self.board_shown()?)
    }

    fn score_race(&mut self, event: RaceEvent) {
        let session = self.session();
        let (Plan::Race(RacePlan { contest, .. }), Game::Race(race), Some(board)) =
            (&session.plan, &session.game, self.board())
        else {
            return;
        };
        match (event, *contest) {
            (RaceEvent::Split { sector, time, .. }, Contest::Trial) => {
                let at = race.time();
                self.session_mut().split =
                    self.best_lap().map(|best| Split { time, to_beat: best.0[sector], at });
            }
            (RaceEvent::Lapped { splits, .. }, Contest::Trial) => {
                {
                    if self.enter_best(|records| records.enter_lap(board.clone(), splits)) {
                        // At once, so that a kill never leaves a best lap without its ghost.
                        self.keep_replay();
                    }
                    self.improve_ghost(splits.lap());
                }
            }
            (RaceEvent::Finished(id), Contest::Race) if id.0 < race.options.people => {
                let place = race.place(id);
                self.enter_best(|records| records.enter_place(board.clone(), place));
            }
            _ => {}
        }
    }

    /// A cup is won on every rival's result, so leaving its last race early runs that race out first.
    fn enter_cup(&mut self) {
        let session = self.session_mut();
        let Plan::Race(RacePlan { contest: Contest::Cup { standings, .. }, .. }) = session.plan
        else {
            return;
        };
        if standings.rounds_run + 1 < ROUNDS
            || !matches!(&session.game, Game::Race(race) if race.people_finished().is_some())
        {
            return;
        }
        session.run_to_the_flag();
        if let (Game::Race(race), Some(board)) = (&self.session().game, self.board())
            && let Some(place) =
                standings.after(race).order.iter().position(|id| id.0 < race.options.people)
        {
            self.enter_best(|records| records.enter_place(board.clone(), place));
        }
    }

    /// Call it before the current game is paused, left or closed.
    pub fn save_progress(&mut self) {
        self.enter_cup();
        self.enter_running_records();
    }

    fn enter_running_records(&mut self) {
        self.enter_score(None);
        let session = self.session();
        if let (Plan::Maze(MazePlan { route, .. }), Game::Maze(game)) =
            (&session.plan, &session.game)
            && !(session.is_demo || session.plan.is_practice())
            && game.level > self.store.records().classic_level
            && *route == Route::classic(&self.store.library)
        {
            let level = game.level;
            self.store.change_records(|records| records.classic_level = level);
        }
    }

    pub(super) fn enter_score(&mut self, new_initials: Option<Initials>) {
        let (Some(board), Some((score, reached))) = (self.board(), self.session().standing())
        else {
            return;
        };
        let run = &self.session().run;
        let last = run.entered.as_ref().map(|(entry, _)| entry);
        if new_initials.is_none()
            && last.is_some_and(|last| (last.score, last.reached) == (score, reached))
        {
            return;
        }
        let initials =
            new_initials.or(last.map(|last| last.initials)).unwrap_or(Initials::UNSIGNED);
        let entry = HighScore {
            run: run.id,
            revision: last.map_or(0, |last| last.revision + 1),
            score,
            reached,
            initials,
        };
        self.session_mut().run.entered = Some((entry.clone(), self.now));
        if self.own_entry().is_none() {
            let last_place = self.store.records().table(&board).get(TABLE_LENGTH - 1).cloned();
            self.session_mut().run.displaced = last_place;
        }
        self.store.change_records(|records| records.enter(&board, entry.clone()));
        self.session_mut().run.has_set_record |=
            self.own_entry().is_some_and(|(place, _)| place == 0);
    }
}
