//! macOS: the window's real focus, full screen and size.

use macroquad::miniquad::{
    self,
    native::apple::frameworks::{BOOL, NO, NSRect, ObjcId, class, msg_send, sel, sel_impl},
};

use super::WindowSystem;
use crate::profile::settings::WindowSize;

/// `NSWindowStyleMaskFullScreen`
const FULL_SCREEN_STYLE: usize = 1 << 14;
/// `kIOPMUserActiveLocal`
const LOCAL_USER: u32 = 0;

#[link(name = "IOKit", kind = "framework")]
unsafe extern "C" {
    fn IOPMAssertionDeclareUserActivity(name: ObjcId, user: u32, assertion: *mut u32) -> i32;
}

pub struct MacOs {
    /// An `NSWindow`, which outlives the game.
    window: ObjcId,
    activity: u32,
}

impl MacOs {
    pub fn connect() -> Option<Self> {
        // SAFETY: the view is miniquad's `NSView`.
        let window: ObjcId = unsafe { msg_send![miniquad::window::apple_view(), window] };
        (!window.is_null()).then_some(Self { window, activity: 0 })
    }
}

impl WindowSystem for MacOs {
    fn has_focus(&self) -> Option<bool> {
        // SAFETY: it reads a property of the window.
        let is_key: BOOL = unsafe { msg_send![self.window, isKeyWindow] };
        Some(is_key != NO)
    }

    fn is_fullscreen(&self) -> Option<bool> {
        // SAFETY: it reads a property of the window.
        let style: usize = unsafe { msg_send![self.window, styleMask] };
        Some(style & FULL_SCREEN_STYLE != 0)
    }

    /// miniquad sizes the frame, so the title bar is added to what it is asked for.
    fn resize(&mut self, WindowSize(width, height): WindowSize) {
        // SAFETY: it reads a property of the window.
        let frame: NSRect = unsafe { msg_send![self.window, frame] };
        let title_bar = (frame.size.height as u32).saturating_sub(self.size().1);
        miniquad::window::set_window_size(width, height + title_bar);
    }

    fn keep_awake(&mut self) {
        // SAFETY: an `NSString` is a `CFString`, and the assertion's number outlives the call.
        unsafe {
            let name: ObjcId =
                msg_send![class!(NSString), stringWithUTF8String: c"Gamepad".as_ptr()];
            IOPMAssertionDeclareUserActivity(name, LOCAL_USER, &mut self.activity);
        }
    }
}
