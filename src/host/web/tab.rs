//! The browser's tab as a window system.

use std::time::Duration;

use super::{page, window_system::WindowSystem};
use crate::{
    profile::settings::{Settings, WindowSize},
    ui::input::{Key, Keyboard},
};

#[derive(Default)]
struct Tab {
    keyboard: Keyboard,
}

pub fn connect() -> Box<dyn WindowSystem> {
    Box::new(Tab::default())
}

impl WindowSystem for Tab {
    /// A page cannot sleep, so it is the next frame that waits.
    fn wait(&mut self, limit: Duration) -> bool {
        page::rest(limit);
        false
    }

    fn keyboard(&mut self) -> Option<Keyboard> {
        for (us_symbol, symbol) in page::new_key_symbols() {
            if let Some(key) = Key::with_us_symbol(us_symbol) {
                self.keyboard.layout.set(key, symbol);
            }
        }
        Some(self.keyboard.clone())
    }

    fn is_fullscreen(&self) -> Option<bool> {
        Some(page::is_fullscreen())
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        page::set_fullscreen(is_on);
    }

    /// A tab's size is not the game's to choose, so there is never a new one to remember.
    fn size(&self) -> WindowSize {
        Settings::default().window
    }
}
