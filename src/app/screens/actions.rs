//! Everything that a key, a button or a click can ask for, and how each is done.

use super::{
    Arrival, Hold, Rate, Request, Session, Shell, following,
    menus::{Menu, OpenMenu},
    page::Form,
    plan::{Contest, Lineup, Plan, RacePlan},
};
use crate::{
    app::{input::Bindings, messages::Msg},
    sim::Game,
    store::{records::Initials, settings::Settings},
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
    Configure(Settings),
    ResetKeys,
    ToggleMute,
    SetLineup(Lineup),
    SetRate(Rate),
    ShowIntents(bool),
    Sign(Initials),
    Tell(String),
    ToggleFullscreen,
    Quit,
}

impl Shell {
    pub(super) fn act(&mut self, action: Action) {
        self.save_progress();
        match action {
            Action::Open(menu) => self.open(menu),
            Action::Change(menu) => {
                if let Some(open) = self.menus.last_mut() {
                    open.menu = menu;
                }
            }
            Action::Proceed(menu) => {
                self.menus.pop();
                self.open(menu);
            }
            Action::Back => self.back(),
            Action::Switch => self.switch(),
            Action::Start(plan) => self.start(plan, false),
            Action::Restart => self.restart(),
            Action::Configure(settings) => self.configure(settings),
            Action::ResetKeys => self.use_bindings(Bindings::default()),
            Action::ToggleMute => {
                self.is_muted ^= true;
                self.toast(
                    self.text[if self.is_muted { Msg::SoundOff } else { Msg::SoundOn }].to_owned(),
                );
            }
            Action::SetLineup(lineup) if lineup.people > self.people.max(2 + self.pads.count()) => {
                self.toast(self.text[Msg::NeedsPads].to_owned())
            }
            Action::SetLineup(Lineup { difficulty, people }) => {
                self.people = people;
                self.configure(Settings { difficulty, ..self.settings().clone() });
            }
            Action::SetRate(rate) => {
                self.session_mut().rate = rate;
                if self.menus.is_empty() {
                    self.toast(format!("{} {rate}", &self.text[Msg::Speed]));
                }
            }
            Action::ShowIntents(is_shown) => self.session_mut().shows_intents = is_shown,
            Action::Sign(initials) => self.enter_score(Some(initials)),
            Action::Tell(text) => self.toast(text),
            Action::ToggleFullscreen => self.toggle_fullscreen(),
            Action::Quit => self.requests.push(Request::Quit),
        }
        self.refresh_menu();
    }

    fn open(&mut self, menu: Menu) {
        if menu == Menu::Picker {
            self.store.scan_levels();
        }
        let page = menu.page(self);
        if page.form == Form::Screen {
            self.slide_in(true);
        }
        self.arrows.forget_presses();
        self.revision += 1;
        self.last_signal = self.now;
        self.menus.push(OpenMenu {
            menu,
            focus: page.first_focus,
            page,
            revision: self.revision,
            opened: self.now,
            focus_left: None,
        });
    }

    /// Builds the top menu's page again, after anything that may have changed it.
    pub(super) fn refresh_menu(&mut self) {
        let Some(page) = self.menu().map(|open| open.menu.page(self)) else { return };
        if let Some(open) = self.menus.last_mut().filter(|open| open.page != page) {
            self.revision += 1;
            open.focus = open.focus.min(page.items.len() - 1);
            (open.page, open.revision) = (page, self.revision);
        }
    }

    fn slide_in(&mut self, is_from_right: bool) {
        self.arrival = Some(Arrival { at: self.now, is_from_right });
    }

    fn back(&mut self) {
        match self.menus.pop() {
            Some(OpenMenu { menu: Menu::Initials, .. }) => self.open(Menu::Results),
            Some(OpenMenu { menu: Menu::Results, .. }) => {
                self.open(Menu::Results);
                self.open(Menu::Picker);
            }
            Some(closed) if closed.page.form == Form::Screen => self.slide_in(false),
            _ => {}
        }
    }

    fn switch(&mut self) {
        let was_picking = self.menu().is_some_and(|open| open.menu == Menu::Picker);
        let leaving = self.session_mut();
        leaving.hold = (!leaving.is_demo && !leaving.is_over()).then_some(Hold::ForArrow);
        self.mode = self.mode.other();
        self.menus.clear();
        self.arrows.forget_presses();
        if was_picking {
            self.open(Menu::Picker);
        }
        self.slide_in(self.mode as usize == 1);
    }

    fn start(&mut self, plan: Plan, is_demo: bool) {
        self.mode = plan.mode();
        let is_mid_cup = matches!(&plan, Plan::Race(RacePlan { contest: Contest::Cup { standings, .. }, .. }) if standings.rounds_run > 0);
        let slowest = self.session().slowest.filter(|_| is_mid_cup);
        *self.session_mut() = Session::new(plan, self.next_seed, is_demo, &self.store.library);
        self.session_mut().slowest = slowest;
        self.next_seed = following(self.next_seed);
        self.menus.clear();
        self.slide_in(true);
    }

    fn restart(&mut self) {
        let Session { ref plan, is_demo, rate, shows_intents, .. } = *self.session();
        self.start(plan.clone(), is_demo);
        let session = self.session_mut();
        (session.rate, session.shows_intents) = (rate, shows_intents);
    }

    /// What follows the end of a game.
    pub(super) fn finish(&mut self) {
        self.session_mut().run_to_the_flag();
        self.save_progress();
        let session = self.session_mut();
        let is_first_time = !std::mem::replace(&mut session.run.is_finished, true);
        if session.is_demo {
            let next = match (&self.session().plan, &self.session().game) {
                (Plan::Race(plan), Game::Race(race)) => {
                    plan.following(race, &self.store.library).map(Plan::Race)
                }
                _ => None,
            };
            self.start(next.unwrap_or_else(|| self.session().plan.clone()), true);
        } else if is_first_time && self.own_entry().is_some() {
            self.open(Menu::Initials);
        } else {
            self.open(Menu::Results);
        }
    }
}
