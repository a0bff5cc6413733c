//! Everything that a key, a button or a click can ask for, and how each is done.

use std::path::PathBuf;

use super::{
    Arrival, Hold, Mode, Rate, Request, Session, Shell,
    editor::Edit,
    following,
    ghosts::GhostChoice,
    menus::{Menu, editing::Source},
    plan::{Contest, Lineup, Plan, RacePlan},
};
use crate::{
    app::{input::Bindings, messages::Msg},
    sim::Game,
    store::{
        records::{Initials, RunId},
        settings::Settings,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(Menu),
    /// Swaps the top menu for another state of itself, keeping the focus.
    Change(Menu),
    /// Swaps the top menu for a different one.
    Proceed(Menu),
    Back,
    Switch,
    Start(Plan),
    Restart,
    Watch(PathBuf),
    WatchThisGame,
    RaceThisReplay,
    /// Ends a replay or a test play.
    Dismiss,
    OpenEditor(Source),
    Edit(Edit),
    Discard(RunId),
    Configure(Settings),
    ResetKeys,
    SetLineup(Lineup),
    SetGhost(GhostChoice),
    SetRate(Rate),
    ShowIntents(bool),
    Sign(Initials),
    Tell(String),
    ToggleMute,
    ToggleFullscreen,
    Quit,
}

impl Shell {
    pub(super) fn act(&mut self, action: Action) {
        self.save_progress();
        match action {
            Action::Open(menu) => self.open(menu),
            Action::Change(menu) => {
                self.menus.last_mut().into_iter().for_each(|open| open.menu = menu.clone())
            }
            Action::Proceed(menu) => {
                self.menus.pop();
                self.open(menu);
            }
            Action::Back => self.back(),
            Action::Switch => self.switch(),
            Action::Start(plan) => self.start(plan, false),
            Action::Restart => self.restart(),
            Action::Watch(path) => self.watch_file(&path),
            Action::WatchThisGame => self.watch(self.session().timeline.clone(), None),
            Action::RaceThisReplay => {
                self.race_against(&self.session().timeline.clone(), self.session().is_standard())
            }
            Action::Dismiss => self.dismiss(),
            Action::OpenEditor(source) => self.open_editor(source.work(self)),
            Action::Edit(edit) => self.edit(edit),
            Action::Discard(id) => {
                self.store.discard_draft(id);
                self.back();
            }
            Action::Configure(settings) => self.configure(settings),
            Action::ResetKeys => self.use_bindings(Bindings::default()),
            Action::SetLineup(lineup) => self.set_lineup(lineup),
            Action::SetGhost(choice) => self.ghost_choice = choice,
            Action::SetRate(rate) => {
                self.session_mut().rate = rate;
                if self.menus.is_empty() {
                    self.toast(format!("{} {rate}", &self.text[Msg::Speed]));
                }
            }
            Action::ShowIntents(is_shown) => self.session_mut().shows_intents = is_shown,
            Action::Sign(initials) => self.enter_score(Some(initials)),
            Action::Tell(text) => self.toast(text),
            Action::ToggleMute => {
                self.is_muted ^= true;
                self.toast(
                    self.text[if self.is_muted { Msg::SoundOff } else { Msg::SoundOn }].to_owned(),
                );
            }
            Action::ToggleFullscreen => self.toggle_fullscreen(),
            Action::Quit => self.requests.push(Request::Quit),
        }
        self.refresh_menu();
    }

    pub(super) fn slide_in(&mut self, is_from_right: bool) {
        self.arrival = Some(Arrival { at: self.now, is_from_right });
    }

    /// Closes every menu on something new.
    pub(super) fn show_afresh(&mut self) {
        self.menus.clear();
        self.arrows.forget_presses();
        self.slide_in(true);
    }

    /// The game that is being left waits, on the player's return, for an arrow.
    fn freeze(&mut self) {
        self.with_editor(|editor| editor.release());
        let leaving = self.session_mut();
        leaving.hold = (!leaving.is_demo && !leaving.is_over() && leaving.viewer.is_none())
            .then_some(Hold::ForArrow);
    }

    fn switch(&mut self) {
        let twin = self
            .menu()
            .map(|open| open.menu.clone())
            .filter(|menu| matches!(menu, Menu::Picker | Menu::Sources(_)));
        self.freeze();
        self.mode = self.mode.other();
        self.show_afresh();
        twin.into_iter().for_each(|menu| self.open(menu));
        self.slide_in(self.mode == Mode::Maze);
    }

    /// Goes to the side of the window that something new is about to open on.
    pub(super) fn turn_to(&mut self, mode: Mode) {
        self.freeze();
        self.mode = mode;
        self.desk_mut().guest = None;
        self.freeze();
        self.show_afresh();
    }

    pub(super) fn start(&mut self, plan: Plan, is_demo: bool) {
        self.turn_to(plan.mode());
        self.keep_replay();
        let is_mid_cup = matches!(&plan, Plan::Race(RacePlan { contest: Contest::Cup { standings, .. }, .. }) if standings.rounds_run > 0);
        let slowest = self.session().slowest.filter(|_| is_mid_cup);
        self.desk_mut().session = self.new_session(plan, is_demo);
        self.desk_mut().editor = None;
        self.session_mut().slowest = slowest;
        self.summon_ghost();
    }

    pub(super) fn new_session(&mut self, plan: Plan, is_demo: bool) -> Session {
        let seed = self.next_seed;
        self.next_seed = following(seed);
        Session::new(plan, seed, is_demo, &mut self.store)
    }

    pub(super) fn invite(&mut self, guest: Session) {
        self.turn_to(guest.plan.mode());
        self.desk_mut().guest = Some(guest);
    }

    fn dismiss(&mut self) {
        self.turn_to(self.mode);
        if self.editor().is_none() && !self.session().is_over() {
            self.open(Menu::Picker);
            self.open(Menu::Replays(0));
        }
        self.slide_in(false);
    }

    fn restart(&mut self) {
        let Session { ref plan, ref ghost, is_demo, rate, shows_intents, .. } = *self.session();
        let (plan, ghost) = (plan.clone(), ghost.clone());
        if self.viewer().is_some() {
            self.watch(self.session().timeline.clone(), self.session().summary.clone());
        } else if self.is_testing() {
            let guest = self.new_session(plan, is_demo);
            self.invite(guest);
        } else {
            self.start(plan, is_demo);
        }
        let session = self.session_mut();
        (session.rate, session.shows_intents, session.ghost) = (rate, shows_intents, ghost);
    }

    /// What follows the end of a game.
    pub(super) fn finish(&mut self) {
        self.session_mut().run_to_the_flag();
        self.save_progress();
        self.keep_replay();
        let is_first_time = !std::mem::replace(&mut self.session_mut().run.is_finished, true);
        let session = self.session();
        match (&session.plan, &session.game) {
            _ if session.is_demo && self.is_testing() => self.dismiss(),
            (Plan::Race(plan), Game::Race(race)) if session.is_demo => self.start(
                Plan::Race(plan.following(race, &self.store.library).unwrap_or(plan.clone())),
                true,
            ),
            _ if session.is_demo => self.restart(),
            _ if is_first_time && self.own_entry().is_some() => {
                self.enter_score(Some(self.store.records().last_initials()));
                self.open(Menu::Initials);
            }
            _ => self.open(Menu::Results),
        }
    }

    /// Saves all that there is to save, before the window closes.
    pub fn close(&mut self) {
        for mode in [self.mode, self.mode.other()] {
            self.turn_to(mode);
            self.save_progress();
            self.keep_replay();
        }
    }
}
