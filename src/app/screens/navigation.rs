//! The stack of menus, and moving about the top one.

use std::time::Duration;

use glam::Vec2;

use super::{
    Action, Shell,
    menus::{Menu, OpenMenu},
    page::{Form, Step, Widget},
};
use crate::{
    app::audio::{Cue, Sound},
    sim::Direction,
};

/// A menu that opens by itself ignores arrows for this long, since they were meant for the game.
const STARTLE: Duration = Duration::from_millis(500);

impl Shell {
    pub(super) fn is_in(&self, menu: &Menu) -> bool {
        self.menu().is_some_and(|open| open.menu == *menu)
    }

    pub(super) fn open(&mut self, menu: Menu) {
        match menu {
            Menu::Picker => self.store.scan(),
            // The game in progress is listed too.
            Menu::Replays(_) => self.keep_replay(),
            _ => {}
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
            // A list that was still loading takes the focus when it comes.
            let is_untouched =
                open.focus_left.is_none() && open.page.first_focus != page.first_focus;
            open.focus =
                if is_untouched { page.first_focus } else { open.focus.min(page.items.len() - 1) };
            (open.page, open.revision) = (page, self.revision);
        }
    }

    pub(super) fn back(&mut self) {
        match self.menus.pop() {
            Some(OpenMenu { menu: Menu::Initials, .. }) => self.open(Menu::Results),
            Some(OpenMenu { menu: Menu::Results, .. }) if self.is_testing() => {
                self.act(Action::Dismiss)
            }
            Some(OpenMenu { menu: Menu::Results, .. }) => {
                self.open(Menu::Results);
                self.open(Menu::Picker);
            }
            Some(closed) if closed.page.form == Form::Screen => self.slide_in(false),
            _ => {}
        }
    }

    /// Does what the player chose, with a sound to say so.
    pub(super) fn choose(&mut self, action: Action) {
        self.cues.push(if action == Action::Back { Sound::Back } else { Sound::Confirm }.into());
        self.act(action);
    }

    pub(super) fn is_startled(&self) -> bool {
        self.menu()
            .is_some_and(|open| open.menu.opens_by_itself() && self.now - open.opened < STARTLE)
    }

    pub(super) fn move_focus(&mut self, arrow: Direction) {
        let is_startled = self.is_startled();
        let Some(open) = self.menus.last_mut().filter(|_| !is_startled) else { return };
        let item = &open.page.items[open.focus];
        self.cues.push(Sound::Tick.into());
        if let Some(action) = item.adjusted_by(arrow).cloned() {
            return self.act(action);
        }
        let next = open.page.neighbour(open.focus, arrow);
        let is_off_the_edge = (open.page.items[next].area.center() - item.area.center())
            .dot(arrow.unit().as_vec2())
            <= 0.0;
        let flips = is_off_the_edge
            && arrow.is_horizontal()
            && matches!(item.widget, Widget::Card(_) | Widget::Line { .. });
        open.move_focus(next, self.now);
        if flips {
            self.flip_page(Step::towards(arrow));
        }
    }

    pub(super) fn flip_page(&mut self, step: Step) {
        if let Some(action) = self
            .menu()
            .and_then(|open| open.page.flips.as_ref())
            .map(|flips| flips[step as usize].clone())
        {
            self.act(action);
        }
    }

    /// Focuses the item under the pointer, and says whether there is one.
    pub(super) fn point_at(&mut self, at: Vec2) -> bool {
        let Some(open) = self.menus.last_mut() else { return false };
        let Some(item) = open.page.item_at(at) else { return false };
        self.cues.extend((item != open.focus).then_some(Cue::from(Sound::Tick)));
        open.move_focus(item, self.now);
        true
    }

    pub(super) fn click_menu(&mut self, at: Vec2) {
        let is_on_item = self.point_at(at);
        match self.menu() {
            Some(open) if is_on_item => {
                self.choose(open.page.items[open.focus].clicked_at(at).clone())
            }
            Some(open) if open.page.form == Form::Beside => self.back(),
            _ => {}
        }
    }

    pub(super) fn confirm(&mut self) {
        // On a pad, the button that confirms was the throttle a moment ago.
        if let Some(open) =
            self.menu().filter(|_| !(self.pads.were_last_used && self.is_startled()))
        {
            self.choose(open.page.items[open.focus].action.clone());
        }
    }
}
