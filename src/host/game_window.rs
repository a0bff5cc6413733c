//! The open window as the game sees it: miniquad's events, put right by the window system's own.

use std::time::Duration;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};

use super::{
    signals::{Moment, Signals, System},
    size_memory::SizeMemory,
    window::window_size,
    window_system::{self, WindowSystem},
};
use crate::{
    profile::settings::WindowSize,
    screens::App,
    ui::input::{Keyboard, Signal},
};

/// A pad cannot end a wait, so an idle game that has one looks at it this often.
const PAD_INTERVAL: Duration = Duration::from_millis(8);
/// How often at most the desktop is told that somebody is playing with a pad.
const AWAKE_INTERVAL: Duration = Duration::from_secs(10);

pub struct GameWindow {
    system: Box<dyn WindowSystem>,
    subscriber: usize,
    signals: Signals,
    sizes: SizeMemory,
    /// What the system last said, so that only its changes overrule the game.
    was_fullscreen: bool,
    has_pad: bool,
    last_kept_awake: Option<Duration>,
}

impl GameWindow {
    pub fn new(app: &mut App) -> Self {
        let system = window_system::connect();
        let mut window = Self {
            subscriber: register_input_subscriber(),
            signals: Signals::new(System::THIS),
            sizes: SizeMemory::new(system.size()),
            was_fullscreen: false,
            has_pad: false,
            last_kept_awake: None,
            system,
        };
        // It opens as a window, so that there is one to return to.
        if app.is_fullscreen() {
            window.set_fullscreen(true);
        }
        window.report(app);
        window
    }

    /// All that has happened since the last frame. If nothing has, it waits for up to `idle_pause`.
    /// Also returns whether something cut that pause short.
    pub fn gather(
        &mut self,
        mut pad_signals: impl FnMut() -> Vec<Signal>,
        idle_pause: Option<Duration>,
        now: Duration,
    ) -> (Vec<Signal>, bool) {
        let mut signals = self.miniquad_signals(now);
        let (mut left, mut is_stirred) = (idle_pause.unwrap_or_default(), false);
        loop {
            signals.extend(self.system.take_signals());
            signals.extend(pad_signals());
            is_stirred |= !signals.is_empty();
            if is_stirred || left.is_zero() {
                break;
            }
            let wait = if self.has_pad { left.min(PAD_INTERVAL) } else { left };
            is_stirred = self.system.wait(wait);
            left -= wait;
        }
        if signals.iter().any(|signal| matches!(signal, Signal::Pad(..))) {
            self.note_pad(now);
        }
        (signals, is_stirred && idle_pause.is_some())
    }

    fn miniquad_signals(&mut self, now: Duration) -> Vec<Signal> {
        let has_focus = self.system.has_focus();
        self.signals.moment = Moment { now, window_size: window_size(), has_focus };
        repeat_all_miniquad_input(&mut self.signals, self.subscriber);
        let mut signals = self.signals.take(|| self.system.is_button_down());
        signals.retain(|signal| !self.system.supplies(signal));
        signals
    }

    /// Desktops do not count a pad as activity, and would lock the screen in mid-race.
    fn note_pad(&mut self, now: Duration) {
        self.has_pad = true;
        if self.last_kept_awake.is_none_or(|last| now - last >= AWAKE_INTERVAL) {
            self.last_kept_awake = Some(now);
            self.system.keep_awake();
        }
    }

    /// Tells the game of a new layout, and of full screen that the desktop turned on or off.
    pub fn report(&mut self, app: &mut App) {
        let learned = || Keyboard { layout: self.signals.learned.clone(), ..Keyboard::default() };
        let keyboard = self.system.keyboard().unwrap_or_else(learned);
        if keyboard != *app.keyboard() {
            app.set_keyboard(&keyboard);
        }
        if let Some(is_on) = self.system.is_fullscreen()
            && is_on != self.was_fullscreen
        {
            self.was_fullscreen = is_on;
            app.note_fullscreen(is_on);
        }
        self.system.set_typing(app.is_typing());
    }

    /// Has the game remember the size once a change of it comes to rest. Returns whether one just has.
    pub fn follow_size(&mut self, app: &mut App, now: Duration) -> bool {
        let is_fullscreen = self.system.is_fullscreen().unwrap_or(app.is_fullscreen());
        let has_settled = self.sizes.observe(self.system.size(), is_fullscreen, now);
        if has_settled {
            self.remember_size(app);
        }
        has_settled
    }

    pub fn remember_size(&mut self, app: &mut App) {
        if let Some(size) = self.sizes.take_new_size() {
            app.note_window_size(size);
        }
    }

    pub fn set_fullscreen(&mut self, is_on: bool) {
        self.system.set_fullscreen(is_on);
    }

    pub fn resize(&mut self, size: WindowSize) {
        self.system.resize(size);
    }
}
