//! What each signal does, on whichever screen is showing.

use std::time::Duration;

use glam::Vec2;

use super::{
    Action, Hold, Mode, Rate, Shell,
    menus::{Menu, initials, step_through},
    page::{Step, Widget},
};
use crate::{
    app::audio::{Cue, Sound},
    app::input::{Command, Control, KeyCode, Modifiers, MouseButton, Signal, Source, key_names},
    sim::Direction,
};

/// A menu that opens by itself ignores arrows for this long, since they were meant for the game.
const STARTLE: Duration = Duration::from_millis(500);

impl Shell {
    pub fn handle(&mut self, signal: Signal) {
        // A resting stick jitters, so a pad counts as stirring only once it does something.
        if !matches!(signal, Signal::Pad(..)) {
            self.last_signal = self.now;
        }
        match signal {
            Signal::Pad(id, event) => self.handle_pad(id, event),
            Signal::KeyDown(key, modifiers) => self.key_down(key, modifiers),
            Signal::KeyUp(key) => {
                self.keys_down.retain(|&down| down != key);
                if let Some(Control::Steer(set, arrow)) = self.bindings.control(key) {
                    self.arrows.release(Source::Keys(set), arrow);
                }
            }
            Signal::Typed(character) => self.type_character(character),
            Signal::PointerMoved(at) => drop(self.point_at(at)),
            Signal::PointerDown(MouseButton::Left, at) => self.click(at),
            Signal::PointerDown(MouseButton::Right, _) => self.command(Command::Pause),
            Signal::PointerDown(..) => {}
            Signal::Wheel(step) => self.flip_page(step),
            // Desktops shuffle the focus while a window opens, before there is any play to protect.
            Signal::FocusGained if !self.has_steered || self.session().is_demo => self.carry_on(),
            Signal::FocusGained => {}
            Signal::FocusLost => {
                // Releases go to whoever has the focus, so every key is taken as released now.
                self.keys_down.clear();
                self.arrows.release_keys();
                if self.is_playing() {
                    self.session_mut().hold = Some(Hold::ForAnyKey);
                }
            }
        }
    }

    fn is_in(&self, menu: &Menu) -> bool {
        self.menu().is_some_and(|open| open.menu == *menu)
    }

    fn key_down(&mut self, key: KeyCode, modifiers: Modifiers) {
        let is_typed = self.is_in(&Menu::Initials) && key_names::is_printing(key);
        let control = self.bindings.control(key).filter(|_| !is_typed);
        // Whatever they are bound to, the arrows and Enter work every menu.
        let menu_arrow = match control {
            _ if self.menu().is_none() => None,
            Some(Control::Steer(_, arrow)) if !matches!(key, KeyCode::Enter | KeyCode::KpEnter) => {
                key_names::arrow(key).or(Some(arrow))
            }
            _ => key_names::arrow(key),
        };
        if self.keys_down.contains(&key) {
            return menu_arrow.into_iter().for_each(|arrow| self.navigate(arrow));
        }
        self.keys_down.push(key);
        self.pads.were_last_used = false;
        if let Some(&Menu::Rebind(control)) =
            self.menu().map(|open| &open.menu).filter(|_| key != KeyCode::Escape)
        {
            self.rebind(control, key);
            return self.refresh_menu();
        }
        if let Some(arrow) = menu_arrow {
            // It counts as held, so that the car can leave a pause at full throttle.
            if let Some(Control::Steer(set, bound)) = control {
                self.arrows.press(Source::Keys(set), bound);
                self.arrows.forget_presses();
            }
            return self.navigate(arrow);
        }
        match (key, control) {
            (KeyCode::Enter, _) if modifiers.alt => self.act(Action::ToggleFullscreen),
            // Alt+Tab and its kind belong to the desktop.
            (
                KeyCode::LeftAlt | KeyCode::RightAlt | KeyCode::LeftSuper | KeyCode::RightSuper,
                _,
            ) => {}
            (_, Some(Control::Command(_)))
                if modifiers.alt || modifiers.control && self.is_control_free() => {}
            (KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space, _)
                if self.menu().is_some() && !is_typed =>
            {
                self.confirm()
            }
            (KeyCode::Backspace, _) if self.is_in(&Menu::Initials) => {
                self.navigate(Direction::West)
            }
            (KeyCode::Escape, _) => self.command(Command::Pause),
            (_, Some(Control::Steer(set, arrow))) => self.steer(Source::Keys(set), arrow),
            (_, Some(Control::Command(command))) => self.command(command),
            _ => self.carry_on(),
        }
    }

    /// Whether Control is a modifier, and not somebody's pedal.
    fn is_control_free(&self) -> bool {
        [KeyCode::LeftControl, KeyCode::RightControl]
            .into_iter()
            .all(|key| self.bindings.control(key).is_none())
    }

    pub(super) fn steer(&mut self, source: Source, arrow: Direction) {
        self.has_steered = true;
        self.arrows.press(source, arrow);
        if self.menu().is_some() {
            self.navigate(arrow);
        } else {
            self.session_mut().hold = None;
        }
    }

    pub(super) fn carry_on(&mut self) {
        self.session_mut().hold.take_if(|&mut hold| hold == Hold::ForAnyKey);
    }

    pub(super) fn command(&mut self, command: Command) {
        let session = self.session();
        let rate = |step| Action::SetRate(step_through(&Rate::PRACTICE, session.rate, step));
        let action = match (command, self.menu().map(|open| &open.menu)) {
            (Command::Switch, _) => Action::Switch,
            (Command::Mute, _) => Action::ToggleMute,
            (Command::Fullscreen, _) => Action::ToggleFullscreen,
            (Command::Pause, Some(_)) | (Command::Help, Some(Menu::Keys)) => Action::Back,
            (Command::Pause, None) => Action::Open(Menu::Pause),
            (Command::Help, _) => Action::Open(Menu::Keys),
            (Command::Pick, None) if session.hold != Some(Hold::ForAnyKey) => {
                Action::Open(Menu::Picker)
            }
            // A maze game can be an hour long, so one stray key must not end it.
            (Command::Retry, None) if self.mode == Mode::Car => Action::Restart,
            (Command::Retry, Some(Menu::Pause | Menu::Results)) => Action::Restart,
            (Command::Slower, None) if session.plan.is_practice() => rate(Step::Less),
            (Command::Faster, None) if session.plan.is_practice() => rate(Step::More),
            (Command::Faster, Some(_)) => return self.flip_page(Step::Less),
            (Command::Slower, Some(_)) => return self.flip_page(Step::More),
            _ => return self.carry_on(),
        };
        self.carry_on();
        self.choose(action);
    }

    /// Does what the player chose, with a sound to say so.
    fn choose(&mut self, action: Action) {
        self.cues.push(if action == Action::Back { Sound::Back } else { Sound::Confirm }.into());
        self.act(action);
    }

    fn is_startled(&self) -> bool {
        self.menu()
            .is_some_and(|open| open.menu.opens_by_itself() && self.now - open.opened < STARTLE)
    }

    pub(super) fn navigate(&mut self, arrow: Direction) {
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
        let flips =
            is_off_the_edge && arrow.is_horizontal() && matches!(item.widget, Widget::Card(_));
        open.move_focus(next, self.now);
        if flips {
            self.flip_page(Step::towards(arrow));
        }
    }

    fn flip_page(&mut self, step: Step) {
        if let Some(action) = self
            .menu()
            .and_then(|open| open.page.flips.as_ref())
            .map(|flips| flips[step as usize].clone())
        {
            self.act(action);
        }
    }

    /// Focuses the item under the pointer, and says whether there is one.
    fn point_at(&mut self, at: Vec2) -> bool {
        let Some(open) = self.menus.last_mut() else { return false };
        let Some(item) = open.page.item_at(at) else { return false };
        self.cues.extend((item != open.focus).then_some(Cue::from(Sound::Tick)));
        open.move_focus(item, self.now);
        true
    }

    fn click(&mut self, at: Vec2) {
        let is_on_item = self.point_at(at);
        match self.menu() {
            Some(open) if is_on_item => {
                self.choose(open.page.items[open.focus].clicked_at(at).clone())
            }
            Some(_) => {}
            None if self.session().hold == Some(Hold::ForAnyKey) => self.carry_on(),
            None => self.command(Command::Pause),
        }
    }

    pub(super) fn confirm(&mut self) {
        if let Some(open) =
            self.menu().filter(|_| !(self.pads.were_last_used && self.is_startled()))
        {
            self.choose(open.page.items[open.focus].action.clone());
        }
    }

    fn type_character(&mut self, character: char) {
        let slot = self
            .menu()
            .filter(|open| open.menu == Menu::Initials && !self.is_startled())
            .map(|open| open.focus);
        if let Some(action) = slot.and_then(|slot| initials::typed(self, slot, character)) {
            self.act(action);
            self.navigate(Direction::East);
        }
    }
}
