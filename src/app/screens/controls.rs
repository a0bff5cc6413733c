//! What each signal does, on whichever screen is showing.

use super::{Action, Hold, Shell, menus::Menu};
use crate::{
    app::input::{Arrows, Command, Control, KeyCode, Modifiers, MouseButton, Signal, Source},
    sim::Direction,
};

impl Shell {
    pub fn handle(&mut self, signal: Signal) {
        self.last_signal = self.now;
        match signal {
            Signal::KeyDown(key, modifiers) => self.key_down(key, modifiers),
            Signal::KeyUp(key) => {
                self.keys_down.retain(|&down| down != key);
                if let Some(Control::Steer(set, arrow)) = self.bindings.control(key) {
                    self.arrows.release(Source::Keys(set), arrow);
                }
            }
            Signal::PointerMoved(at) => drop(self.point_at(at)),
            Signal::PointerDown(MouseButton::Left, at) if self.point_at(at) => self.confirm(),
            Signal::PointerDown(..) => {}
            // Desktops shuffle the focus while a window opens, before there is any play to protect.
            Signal::FocusGained if !self.has_steered || self.session().is_demo => self.carry_on(),
            Signal::FocusGained => {}
            Signal::FocusLost => {
                // Releases go to whoever has the focus, so every key is taken as released now.
                self.keys_down.clear();
                self.arrows = Arrows::default();
                if self.is_playing() {
                    self.session_mut().hold = Some(Hold::ForAnyKey);
                }
            }
        }
    }

    fn key_down(&mut self, key: KeyCode, modifiers: Modifiers) {
        let control = self.bindings.control(key);
        if self.keys_down.contains(&key) {
            if let Some(Control::Steer(_, arrow)) = control {
                self.move_focus(arrow);
            }
            return;
        }
        self.keys_down.push(key);
        match (key, control) {
            (KeyCode::Enter, _) if modifiers.alt => self.act(Action::ToggleFullscreen),
            // Alt+Tab and its kind belong to the desktop.
            (
                KeyCode::LeftAlt | KeyCode::RightAlt | KeyCode::LeftSuper | KeyCode::RightSuper,
                _,
            ) => {}
            (_, Some(Control::Command(_))) if modifiers.alt || modifiers.control => {}
            (_, Some(Control::Steer(set, arrow))) => self.steer(Source::Keys(set), arrow),
            (KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space, _) if self.menu().is_some() => {
                self.confirm()
            }
            (KeyCode::Escape, _) => self.command(Command::Pause),
            (_, Some(Control::Command(command))) => self.command(command),
            _ => self.carry_on(),
        }
    }

    fn steer(&mut self, source: Source, arrow: Direction) {
        self.has_steered = true;
        self.arrows.press(source, arrow);
        if self.menu().is_some() {
            self.arrows.forget_presses();
            self.move_focus(arrow);
        } else {
            self.session_mut().hold = None;
        }
    }

    fn carry_on(&mut self) {
        self.session_mut().hold.take_if(|&mut hold| hold == Hold::ForAnyKey);
    }

    fn command(&mut self, command: Command) {
        let open = self.menu().map(|open| &open.menu);
        let action = match (command, open) {
            (Command::Switch, _) => Action::Switch,
            (Command::Fullscreen, _) => Action::ToggleFullscreen,
            (Command::Pause, Some(_)) | (Command::Help, Some(Menu::Help)) => Action::Back,
            (Command::Pause, None) => Action::Open(Menu::Pause),
            (Command::Help, _) => Action::Open(Menu::Help),
            (Command::Retry, _) => Action::Restart,
            (Command::Pick, _) => return self.carry_on(),
        };
        self.carry_on();
        self.act(action);
    }

    fn move_focus(&mut self, arrow: Direction) {
        if let Some(open) = self.menus.last_mut() {
            open.move_focus(open.page.neighbour(open.focus, arrow), self.now);
        }
    }

    /// Focuses the item under the pointer, and says whether there is one.
    fn point_at(&mut self, at: glam::Vec2) -> bool {
        let Some(open) = self.menus.last_mut() else { return false };
        open.page.item_at(at).inspect(|&item| open.move_focus(item, self.now)).is_some()
    }

    fn confirm(&mut self) {
        if let Some(open) = self.menu() {
            self.act(open.page.items[open.focus].action.clone());
        }
    }
}
