//! What the keys and the pointer do, on whichever screen is showing.

use glam::Vec2;

use super::{
    Action, Hold, Mode, Rate, Shell,
    editor::{Edit, Editor},
    menus::{Menu, initials, step_through},
    page::Step,
    viewer::Transport,
};
use crate::{
    app::input::{Command, Control, KeyCode, Modifiers, MouseButton, Signal, Source, key_names},
    sim::Direction,
};

/// What the player's input goes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listener {
    Menu,
    Editor,
    Viewer,
    Game,
}

impl Shell {
    pub(super) fn listener(&self) -> Listener {
        match (self.menu(), self.editor(), self.viewer()) {
            (Some(_), ..) => Listener::Menu,
            (_, Some(_), _) => Listener::Editor,
            (.., Some(_)) => Listener::Viewer,
            _ => Listener::Game,
        }
    }

    pub fn handle(&mut self, signal: Signal) {
        // A resting stick jitters, so a pad counts as stirring only once it does something.
        if !matches!(signal, Signal::Pad(..)) {
            self.last_signal = self.now;
        }
        match (signal, self.listener()) {
            (Signal::Pad(id, event), _) => self.handle_pad(id, event),
            (Signal::KeyDown(key, modifiers), _) if self.keys_down.contains(&key) => {
                self.key_repeat(key, modifiers)
            }
            (Signal::KeyDown(key, modifiers), _) => self.key_down(key, modifiers),
            (Signal::KeyUp(key), _) => self.key_up(key),
            (Signal::Typed(character), _) => self.type_character(character),
            (Signal::PointerMoved(at), Listener::Menu) => drop(self.point_at(at)),
            (Signal::PointerMoved(at), Listener::Editor) => {
                self.with_editor(|editor| editor.move_pointer(at))
            }
            (Signal::PointerMoved(at), _) => self.viewer_drag(at),
            (Signal::PointerDown(button, at), _) => self.click(button, at),
            (Signal::PointerUp, _) => self.let_go(),
            (Signal::Wheel(step), Listener::Editor) => {
                self.act(Action::Edit(Edit::Widen(step.opposite())))
            }
            (Signal::Wheel(step), _) => self.flip_page(step),
            // Desktops shuffle the focus while a window opens, before there is any play to protect.
            (Signal::FocusGained, _) if !self.has_steered || self.session().is_demo => {
                self.carry_on()
            }
            (Signal::FocusGained, _) => {}
            (Signal::FocusLost, _) => {
                // Releases go to whoever has the focus, so every key is taken as released now.
                self.keys_down.clear();
                self.arrows.release_keys();
                self.let_go();
                if self.is_playing() {
                    self.session_mut().hold = Some(Hold::ForAnyKey);
                }
            }
        }
    }

    fn is_typing(&self) -> bool {
        self.is_in(&Menu::Initials) || self.is_in(&Menu::Rename)
    }

    fn control(&self, key: KeyCode) -> Option<Control> {
        self.bindings.control(key).filter(|_| !(self.is_typing() && key_names::is_printing(key)))
    }

    /// Outside play, the arrows and Enter are themselves whatever they are bound to.
    fn navigation_arrow(&self, key: KeyCode) -> Option<Direction> {
        match (self.listener(), self.control(key)) {
            (Listener::Game, _) => None,
            (Listener::Menu | Listener::Viewer, Some(Control::Steer(_, arrow)))
                if !is_enter(key) =>
            {
                key_names::arrow(key).or(Some(arrow))
            }
            _ => key_names::arrow(key),
        }
    }

    fn key_repeat(&mut self, key: KeyCode, modifiers: Modifiers) {
        match (self.navigation_arrow(key), key) {
            (Some(arrow), _) => self.navigate(arrow),
            (_, KeyCode::Backspace) if self.is_in(&Menu::Rename) => self.type_name(None),
            (_, KeyCode::Z | KeyCode::Y) if self.listener() == Listener::Editor => {
                _ = self.editor_key(key, modifiers)
            }
            _ => {}
        }
    }

    fn key_down(&mut self, key: KeyCode, modifiers: Modifiers) {
        self.keys_down.push(key);
        self.pads.were_last_used = false;
        let (listener, control) = (self.listener(), self.control(key));
        if let Some(&Menu::Rebind(control)) =
            self.menu().map(|open| &open.menu).filter(|_| key != KeyCode::Escape)
        {
            self.rebind(control, key);
            return self.refresh_menu();
        }
        if let Some(arrow) = self.navigation_arrow(key) {
            // It counts as held, so that the car can leave a pause at full throttle.
            if let Some(Control::Steer(set, bound)) = control {
                self.arrows.press(Source::Keys(set), bound);
                self.arrows.forget_presses();
            }
            return self.navigate(arrow);
        }
        let is_accepting = is_enter(key) || key == KeyCode::Space && !self.is_typing();
        match (key, control) {
            (KeyCode::Enter, _) if modifiers.alt => self.act(Action::ToggleFullscreen),
            // Alt+Tab and its kind belong to the desktop.
            (
                KeyCode::LeftAlt | KeyCode::RightAlt | KeyCode::LeftSuper | KeyCode::RightSuper,
                _,
            ) => {}
            (KeyCode::Escape, _) => self.command(Command::Pause),
            _ if listener == Listener::Editor
                && !modifiers.alt
                && self.editor_key(key, modifiers) => {}
            (KeyCode::F5 | KeyCode::F6, _) if self.is_testing() => self.choose(Action::Dismiss),
            (_, Some(Control::Command(_)))
                if modifiers.alt || modifiers.control && self.is_control_free() => {}
            _ if is_accepting && listener != Listener::Game => self.accept(),
            (KeyCode::Backspace, _) if self.is_in(&Menu::Initials) => {
                self.navigate(Direction::West)
            }
            (KeyCode::Backspace, _) if self.is_in(&Menu::Rename) => self.type_name(None),
            (_, Some(Control::Steer(set, arrow))) if listener == Listener::Game => {
                self.steer(Source::Keys(set), arrow)
            }
            (_, Some(Control::Command(command))) => self.command(command),
            _ => self.carry_on(),
        }
    }

    fn key_up(&mut self, key: KeyCode) {
        self.keys_down.retain(|&down| down != key);
        if let Some(Control::Steer(set, arrow)) = self.bindings.control(key) {
            self.arrows.release(Source::Keys(set), arrow);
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
        self.navigate(arrow);
    }

    pub(super) fn navigate(&mut self, arrow: Direction) {
        match self.listener() {
            Listener::Menu => self.move_focus(arrow),
            Listener::Editor => self.with_editor(|editor| editor.nudge(arrow)),
            Listener::Viewer if self.session().hold.is_none() => self.viewer_arrow(arrow),
            Listener::Viewer | Listener::Game => self.session_mut().hold = None,
        }
    }

    /// Enter, or a pad's bottom button.
    pub(super) fn accept(&mut self) {
        match self.listener() {
            Listener::Menu => self.confirm(),
            Listener::Editor => self.with_editor(Editor::press_or_release),
            Listener::Viewer if self.session().hold.is_none() => {
                self.transport(Transport::PlayOrPause)
            }
            Listener::Viewer | Listener::Game => self.carry_on(),
        }
    }

    pub(super) fn carry_on(&mut self) {
        self.session_mut().hold.take_if(|&mut hold| hold == Hold::ForAnyKey);
    }

    pub(super) fn command(&mut self, command: Command) {
        let session = self.session();
        let rate = |step| Action::SetRate(step_through(&Rate::PRACTICE, session.rate, step));
        let action = match (command, self.listener()) {
            (Command::Switch, _) => Action::Switch,
            (Command::Mute, _) => Action::ToggleMute,
            (Command::Fullscreen, _) => Action::ToggleFullscreen,
            (Command::Pause, Listener::Menu) => Action::Back,
            (Command::Pause | Command::Pick, Listener::Editor) => Action::Open(Menu::Tools),
            (Command::Pause, _) => Action::Open(Menu::Pause),
            (Command::Help, _) if self.is_in(&Menu::Keys) => Action::Back,
            (Command::Help, _) => Action::Open(Menu::Keys),
            (Command::Pick, Listener::Game | Listener::Viewer)
                if session.hold != Some(Hold::ForAnyKey) =>
            {
                Action::Open(Menu::Picker)
            }
            // A maze game can be an hour long, so one stray key must not end it.
            (Command::Retry, Listener::Game) if self.mode == Mode::Car => Action::Restart,
            (Command::Retry, _) if self.is_in(&Menu::Pause) || self.is_in(&Menu::Results) => {
                Action::Restart
            }
            (Command::Slower, Listener::Game) if session.plan.is_practice() => rate(Step::Less),
            (Command::Faster, Listener::Game) if session.plan.is_practice() => rate(Step::More),
            (Command::Faster, Listener::Menu) => return self.flip_page(Step::Less),
            (Command::Slower, Listener::Menu) => return self.flip_page(Step::More),
            _ => return self.carry_on(),
        };
        self.carry_on();
        self.choose(action);
    }

    fn click(&mut self, button: MouseButton, at: Vec2) {
        match (button, self.listener()) {
            (MouseButton::Left | MouseButton::Right, Listener::Editor) => {
                self.editor_click(at, button == MouseButton::Right)
            }
            (MouseButton::Left, Listener::Menu) => self.click_menu(at),
            (MouseButton::Left, _) if self.session().hold == Some(Hold::ForAnyKey) => {
                self.carry_on()
            }
            (MouseButton::Left, Listener::Viewer) => self.viewer_press(at),
            (MouseButton::Left | MouseButton::Right, _) => self.command(Command::Pause),
            _ => {}
        }
    }

    fn let_go(&mut self) {
        self.with_editor(Editor::release);
        self.set_scrubbing(false);
    }

    fn type_character(&mut self, character: char) {
        let slot = self
            .menu()
            .filter(|open| open.menu == Menu::Initials && !self.is_startled())
            .map(|open| open.focus);
        if let Some(action) = slot.and_then(|slot| initials::typed(self, slot, character)) {
            self.act(action);
            self.navigate(Direction::East);
        } else if self.is_in(&Menu::Rename) {
            self.type_name(Some(character));
        }
    }
}

fn is_enter(key: KeyCode) -> bool {
    matches!(key, KeyCode::Enter | KeyCode::KpEnter)
}
