//! What miniquad gets wrong or leaves out, asked of the window system itself.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(any(target_os = "linux", windows))]
mod scancodes;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::{env, thread, time::Duration};

use macroquad::miniquad;

#[cfg(target_family = "wasm")]
pub use super::tab::connect;
use super::window::window_size;
use crate::{
    profile::settings::WindowSize,
    ui::input::{Keyboard, Signal},
};

/// What Linux desktops know the window by.
pub const CLASS: &str = "wraparound";

/// Each method's default is all that miniquad alone can do. None means that there is no telling.
pub trait WindowSystem {
    /// Whether signals of this kind come from `take_signals`, so that miniquad's are to be dropped.
    fn supplies(&self, _signal: &Signal) -> bool {
        false
    }

    fn take_signals(&mut self) -> Vec<Signal> {
        Vec::new()
    }

    /// Sleeps for up to `limit`. Returns whether something that happened to the window woke it.
    fn wait(&mut self, limit: Duration) -> bool {
        thread::sleep(limit);
        false
    }

    fn keyboard(&mut self) -> Option<Keyboard> {
        None
    }

    /// An input method is wanted only while text is typed.
    fn set_typing(&mut self, _is_typing: bool) {}

    fn has_focus(&self) -> Option<bool> {
        None
    }

    /// The left or the right, wherever the pointer is.
    fn is_button_down(&self) -> Option<bool> {
        None
    }

    fn is_fullscreen(&self) -> Option<bool> {
        None
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        miniquad::window::set_fullscreen(is_on);
    }

    /// In the units that a window is opened in: points on macOS and Wayland, and pixels elsewhere.
    fn size(&self) -> WindowSize {
        let is_in_points = cfg!(target_os = "macos") || is_wayland();
        let scale = if is_in_points { miniquad::window::dpi_scale() } else { 1.0 };
        let size = (window_size() / scale).round().as_uvec2();
        WindowSize(size.x, size.y)
    }

    fn resize(&mut self, WindowSize(width, height): WindowSize) {
        miniquad::window::set_window_size(width, height);
    }

    /// Starts the screen saver's count again.
    fn keep_awake(&mut self) {}
}

#[cfg(not(target_family = "wasm"))]
struct MiniquadAlone;

#[cfg(not(target_family = "wasm"))]
impl WindowSystem for MiniquadAlone {}

/// X11 where there is a choice: it is miniquad's better worn path, and has the desktop's own frame.
pub fn is_wayland() -> bool {
    let has = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    has("WAYLAND_DISPLAY") && !has("DISPLAY")
}

/// Call it once miniquad has opened the window.
#[cfg(not(target_family = "wasm"))]
pub fn connect() -> Box<dyn WindowSystem> {
    #[cfg(target_os = "linux")]
    if let Ok(x11) = x11::X11::connect() {
        return Box::new(x11);
    }
    #[cfg(windows)]
    if let Some(windows) = windows::Windows::connect() {
        return Box::new(windows);
    }
    #[cfg(target_os = "macos")]
    if let Some(macos) = macos::MacOs::connect() {
        return Box::new(macos);
    }
    Box::new(MiniquadAlone)
}
