//! What only Windows needs.

use windows_sys::{
    Win32::{
        Foundation::{FALSE, HWND, LPARAM, TRUE},
        System::{
            Console::{ATTACH_PARENT_PROCESS, AttachConsole},
            Threading::GetCurrentThreadId,
        },
        UI::{Shell::DragAcceptFiles, WindowsAndMessaging::EnumThreadWindows},
    },
    core::BOOL,
};

/// The program has no console of its own, so it prints to the one that started it, if one did.
pub fn attach_console() {
    // SAFETY: it takes no pointer, and fails harmlessly after a double-click.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// miniquad reports no drop on Windows, yet reads whatever is dropped, and aborts if that is a
/// folder. Call this on the window's thread.
pub fn refuse_drops() {
    unsafe extern "system" fn refuse(window: HWND, _: LPARAM) -> BOOL {
        // SAFETY: the handle is one that Windows has just listed.
        unsafe { DragAcceptFiles(window, FALSE) };
        TRUE
    }
    // SAFETY: the callback has the documented signature, and ignores its parameter.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(refuse), 0) };
}
