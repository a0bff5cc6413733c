//! X11, on a connection beside miniquad's: keys by position, dead keys, and the window's state.

mod compose;
mod find;
mod keymap;
mod keys;

use std::{
    os::fd::AsRawFd,
    time::{Duration, Instant},
};

use anyhow::Result;
use keys::Keys;
use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        xinput::{self, ConnectionExt as _, XIEventMask},
        xproto::{
            AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, EventMask,
            KeyButMask, NotifyMode, ScreenSaver, Window,
        },
    },
    rust_connection::RustConnection,
};

use super::WindowSystem;
use crate::ui::input::{Keyboard, Signal};

/// In a request to the window manager, this says that an application made it.
const FROM_APPLICATION: u32 = 1;
const MAX_STATES: u32 = 64;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

/// A request fails only when the server has gone, and then miniquad ends the game. So once
/// connected, failures are passed over.
pub struct X11 {
    x: RustConnection,
    root: Window,
    window: Window,
    atoms: Atoms,
    keys: Keys,
    signals: Vec<Signal>,
    is_fullscreen: bool,
    has_pointer: bool,
    /// Whether anything has happened to the window since the last wait.
    is_stirred: bool,
}

impl X11 {
    pub fn connect() -> Result<Self> {
        let (x, screen) = x11rb::connect(None)?;
        let root = x.setup().roots[screen].root;
        let (window, atoms) = (find::own_window(&x, root)?, Atoms::new(&x)?.reply()?);
        let keys = Keys::new(&x)?;
        let events = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::FOCUS_CHANGE
            | EventMask::PROPERTY_CHANGE
            | EventMask::POINTER_MOTION
            | EventMask::ENTER_WINDOW
            | EventMask::LEAVE_WINDOW
            | EventMask::STRUCTURE_NOTIFY;
        x.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?;
        // Only one connection may have a window's clicks, but any may hear that there was one.
        x.xinput_xi_query_version(2, 1)?.reply()?;
        let clicks = xinput::EventMask {
            deviceid: xinput::Device::ALL_MASTER.into(),
            mask: vec![XIEventMask::RAW_BUTTON_PRESS],
        };
        x.xinput_xi_select_events(root, &[clicks])?.check()?;
        Ok(Self {
            x,
            root,
            window,
            atoms,
            keys,
            signals: Vec::new(),
            is_fullscreen: false,
            has_pointer: true,
            is_stirred: false,
        })
    }

    fn read_events(&mut self) {
        while let Ok(Some(event)) = self.x.poll_for_event() {
            self.signals.extend(self.keys.signals(&event, &self.x));
            match event {
                Event::XinputRawButtonPress(_) if !self.has_pointer => continue,
                Event::EnterNotify(_) => self.has_pointer = true,
                Event::LeaveNotify(leave) if leave.mode == NotifyMode::NORMAL => {
                    self.has_pointer = false
                }
                Event::PropertyNotify(change) if change.atom == self.atoms._NET_WM_STATE => {
                    self.is_fullscreen = self.read_fullscreen().unwrap_or(self.is_fullscreen)
                }
                _ => {}
            }
            self.is_stirred = true;
        }
    }

    fn read_fullscreen(&self) -> Result<bool> {
        let Atoms { _NET_WM_STATE: state, _NET_WM_STATE_FULLSCREEN: fullscreen } = self.atoms;
        let states = self
            .x
            .get_property(false, self.window, state, AtomEnum::ATOM, 0, MAX_STATES)?
            .reply()?;
        Ok(states.value32().into_iter().flatten().any(|state| state == fullscreen))
    }
}

impl WindowSystem for X11 {
    fn supplies(&self, signal: &Signal) -> bool {
        // The focus too, since its order among the keys matters.
        use Signal::*;
        matches!(signal, KeyDown(..) | KeyUp(_) | Typed(_) | FocusLost | FocusGained)
    }

    fn take_signals(&mut self) -> Vec<Signal> {
        self.read_events();
        std::mem::take(&mut self.signals)
    }

    fn wait(&mut self, limit: Duration) -> bool {
        let (started, fd) = (Instant::now(), self.x.stream().as_raw_fd());
        self.read_events();
        while !self.is_stirred
            && let Some(left) = limit.checked_sub(started.elapsed())
        {
            let mut socket = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
            // SAFETY: it is given one descriptor, which is open.
            unsafe { libc::poll(&mut socket, 1, left.as_micros().div_ceil(1000) as i32) };
            self.read_events();
        }
        std::mem::take(&mut self.is_stirred)
    }

    fn keyboard(&mut self) -> Option<Keyboard> {
        Some(self.keys.keyboard().clone())
    }

    fn is_button_down(&self) -> Option<bool> {
        let pointer = self.x.query_pointer(self.window).ok()?.reply().ok()?;
        Some(pointer.mask.intersects(KeyButMask::BUTTON1 | KeyButMask::BUTTON3))
    }

    fn is_fullscreen(&self) -> Option<bool> {
        Some(self.is_fullscreen)
    }

    /// miniquad's own way unmaps the window, which loses the focus and the window's place.
    fn set_fullscreen(&mut self, is_on: bool) {
        let change = [is_on.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
        let request = ClientMessageEvent::new(32, self.window, self.atoms._NET_WM_STATE, change);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let _ = self.x.send_event(false, self.root, to_manager, request);
        let _ = self.x.flush();
    }

    fn keep_awake(&mut self) {
        let _ = self.x.force_screen_saver(ScreenSaver::RESET);
        let _ = self.x.flush();
    }
}
