//! Windows: the layout, the input method, and full screen that returns to what was there.

use std::{ptr, time::Duration};

use macroquad::miniquad;
use windows_sys::Win32::{
    Foundation::{HWND, RECT, WAIT_TIMEOUT},
    Graphics::{
        Gdi::{
            GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC,
        },
        OpenGL::wglGetCurrentDC,
    },
    System::Power::{ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState},
    UI::{
        Input::KeyboardAndMouse::{
            GetAsyncKeyState, GetKeyboardLayout, HKL, MAPVK_VSC_TO_VK, MapVirtualKeyExW,
            ToUnicodeEx, VK_LBUTTON, VK_RBUTTON,
        },
        WindowsAndMessaging::{
            GWL_STYLE, GetWindowLongW, GetWindowPlacement, HWND_TOP, MWMO_INPUTAVAILABLE,
            MsgWaitForMultipleObjectsEx, QS_KEY, QS_MOUSE, SWP_FRAMECHANGED, SWP_NOMOVE,
            SWP_NOSIZE, SetWindowLongW, SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT,
            WS_OVERLAPPEDWINDOW,
        },
    },
};

use super::{WindowSystem, scancodes::symbol_keys};
use crate::ui::input::{Keyboard, Layout};

/// Tells `ToUnicodeEx` to leave a pending dead key alone.
const KEEP_KEYBOARD_STATE: u32 = 1 << 2;

pub struct Windows {
    window: HWND,
    layout: Option<(HKL, Layout)>,
    is_typing: bool,
    /// Where the window was before it went full screen, while it is.
    windowed: Option<WINDOWPLACEMENT>,
}

impl Windows {
    pub fn connect() -> Option<Self> {
        // SAFETY: both only look handles up.
        let window = unsafe { WindowFromDC(wglGetCurrentDC()) };
        miniquad::window::set_ime_enabled(false);
        (!window.is_null()).then_some(Self {
            window,
            layout: None,
            is_typing: false,
            windowed: None,
        })
    }

    fn enter_fullscreen(&mut self) {
        let mut placement =
            WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        let mut monitor =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: the window is this thread's, and each structure carries its own size.
        unsafe {
            GetWindowPlacement(self.window, &mut placement);
            GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &mut monitor);
            let style = GetWindowLongW(self.window, GWL_STYLE);
            SetWindowLongW(self.window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
            let RECT { left, top, right, bottom } = monitor.rcMonitor;
            let (width, height) = (right - left, bottom - top);
            SetWindowPos(self.window, HWND_TOP, left, top, width, height, SWP_FRAMECHANGED);
        }
        self.windowed = Some(placement);
    }

    fn leave_fullscreen(&mut self) {
        let Some(placement) = self.windowed.take() else { return };
        // SAFETY: the window is this thread's, and the placement is one that it had.
        unsafe {
            let style = GetWindowLongW(self.window, GWL_STYLE);
            SetWindowLongW(self.window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW as i32);
            SetWindowPlacement(self.window, &placement);
            let frame_only = SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED;
            SetWindowPos(self.window, HWND_TOP, 0, 0, 0, 0, frame_only);
        }
    }
}

/// What a key types with no other held. A dead key gives its accent.
fn symbol(scancode: u8, layout: HKL) -> Option<char> {
    let (scancode, nothing_held, mut text) = (u32::from(scancode), [0; 256], [0; 4]);
    // SAFETY: the key state has the 256 bytes that it must, and the text goes with its length.
    let length = unsafe {
        let key = MapVirtualKeyExW(scancode, MAPVK_VSC_TO_VK, layout);
        let (held, room) = (nothing_held.as_ptr(), text.len() as i32);
        ToUnicodeEx(key, scancode, held, text.as_mut_ptr(), room, KEEP_KEYBOARD_STATE, layout)
    };
    char::from_u32(text[0].into()).filter(|symbol| length != 0 && !symbol.is_control())
}

impl WindowSystem for Windows {
    fn wait(&mut self, limit: Duration) -> bool {
        let (millis, input) = (limit.as_millis() as u32, QS_KEY | QS_MOUSE);
        // SAFETY: it is given no handles, and leaves the messages in the queue.
        let cause = unsafe {
            MsgWaitForMultipleObjectsEx(0, ptr::null(), millis, input, MWMO_INPUTAVAILABLE)
        };
        cause != WAIT_TIMEOUT
    }

    fn keyboard(&mut self) -> Option<Keyboard> {
        // SAFETY: it only looks up this thread's layout.
        let handle = unsafe { GetKeyboardLayout(0) };
        self.layout.take_if(|(known, _)| *known != handle);
        let (_, layout) = self.layout.get_or_insert_with(|| {
            let typed = |(scancode, key)| Some((key, symbol(scancode, handle)?));
            (handle, symbol_keys().filter_map(typed).collect())
        });
        Some(Keyboard { layout: layout.clone(), ..Keyboard::default() })
    }

    fn set_typing(&mut self, is_typing: bool) {
        if is_typing != self.is_typing {
            self.is_typing = is_typing;
            miniquad::window::set_ime_enabled(is_typing);
        }
    }

    fn is_button_down(&self) -> Option<bool> {
        // SAFETY: it only reads a button's state.
        let is_down = |button: u16| unsafe { GetAsyncKeyState(button.into()) } < 0;
        Some(is_down(VK_LBUTTON) || is_down(VK_RBUTTON))
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        if !is_on {
            self.leave_fullscreen();
        } else if self.windowed.is_none() {
            self.enter_fullscreen();
        }
    }

    fn keep_awake(&mut self) {
        // SAFETY: without `ES_CONTINUOUS` it only restarts the idle timers.
        unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED) };
    }
}
