//! What the host and the screens tell each other about the window and the keyboard.

use super::App;
use crate::{
    profile::settings::{Settings, WindowSize},
    ui::input::{InputMode, Keyboard},
};

impl App {
    pub fn keyboard(&self) -> &Keyboard {
        self.context.controls.bindings().keyboard()
    }

    pub fn set_keyboard(&mut self, keyboard: &Keyboard) {
        self.context.set_keyboard(keyboard);
        self.refresh();
    }

    pub fn is_typing(&self) -> bool {
        self.front().top().input_mode() == InputMode::Typing
    }

    pub fn is_fullscreen(&self) -> bool {
        self.context.preferences.is_fullscreen
    }

    /// The window has entered or left full screen, perhaps by the desktop's own key or button.
    pub fn note_fullscreen(&mut self, is_on: bool) {
        if is_on != self.is_fullscreen() {
            self.context.preferences.is_fullscreen = is_on;
            self.context.configure(|settings| settings.fullscreen = is_on);
            self.refresh();
        }
    }

    /// The window has been given this size, and is to open with it next time.
    pub fn note_window_size(&mut self, window: WindowSize) {
        let settings = self.context.settings();
        if window != settings.window {
            let resized = Settings { window, ..settings.clone() };
            self.context.profile.change_settings(resized);
            self.refresh();
        }
    }

    fn refresh(&mut self) {
        self.stacks[0].top_mut().refresh(&self.context);
    }
}
