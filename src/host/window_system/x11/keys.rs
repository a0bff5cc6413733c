//! From X11's key and focus events to signals.

use anyhow::Result;
use x11rb::{
    protocol::{
        Event,
        xkb::{
            BoolCtrl, ConnectionExt as _, EventType, MapPart, PerClientFlag, SelectEventsAux,
            SelectEventsAuxStateNotify, StatePart,
        },
        xproto::{KeyButMask, KeyPressEvent},
    },
    rust_connection::RustConnection,
};

use super::{
    compose::Composer,
    keymap::{Group, Keymap, core_keyboard},
};
use crate::ui::input::{Keyboard, Modifiers, Signal};

pub struct Keys {
    keymap: Keymap,
    group: Group,
    keyboard: Keyboard,
    composer: Composer,
}

impl Keys {
    pub fn new(x: &RustConnection) -> Result<Self> {
        x.xkb_use_extension(1, 0)?.reply()?;
        // Otherwise a held key is released before each of its repeats.
        let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
        x.xkb_per_client_flags(core_keyboard(), flag, flag, none, none, none)?.reply()?;
        let group_changes = SelectEventsAux::new().state_notify(SelectEventsAuxStateNotify {
            affect_state: StatePart::GROUP_STATE,
            state_details: StatePart::GROUP_STATE,
        });
        let (map_changes, parts) = (
            EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY,
            MapPart::KEY_TYPES | MapPart::KEY_SYMS,
        );
        let keep = EventType::default();
        x.xkb_select_events(core_keyboard(), keep, map_changes, parts, parts, &group_changes)?;
        let mut keys = Self {
            keymap: Keymap::read(x)?,
            group: x.xkb_get_state(core_keyboard())?.reply()?.group.into(),
            keyboard: Keyboard::default(),
            composer: Composer::default(),
        };
        keys.follow_layout();
        Ok(keys)
    }

    pub fn keyboard(&self) -> &Keyboard {
        &self.keyboard
    }

    fn follow_layout(&mut self) {
        let [layout, naming] = [self.group, Group::FIRST].map(|group| self.keymap.layout(group));
        self.keyboard = Keyboard { layout, naming };
        if self.keymap.can_compose() {
            self.composer.prepare();
        }
    }

    pub fn signals(&mut self, event: &Event, x: &RustConnection) -> Vec<Signal> {
        match event {
            Event::KeyPress(press) => return self.press(press),
            Event::KeyRelease(release) => {
                return vec![Signal::KeyUp(self.keymap.key(release.detail))];
            }
            Event::FocusIn(_) => return vec![Signal::FocusGained],
            Event::FocusOut(_) => return vec![Signal::FocusLost],
            Event::XkbStateNotify(state) => {
                self.group = state.group.into();
                self.follow_layout();
            }
            Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) => {
                if let Ok(keymap) = Keymap::read(x) {
                    self.keymap = keymap;
                    self.follow_layout();
                }
            }
            _ => {}
        }
        Vec::new()
    }

    /// The text comes first, so that a key which opens a text field is not typed into it.
    fn press(&mut self, press: &KeyPressEvent) -> Vec<Signal> {
        let modifiers = Modifiers {
            alt: press.state.contains(KeyButMask::MOD1),
            control: press.state.intersects(KeyButMask::CONTROL | KeyButMask::MOD4),
            shift: press.state.contains(KeyButMask::SHIFT),
        };
        let text = match modifiers.control {
            true => String::new(),
            false => self.composer.feed(self.keymap.typed(press.detail, press.state)),
        };
        let typed = text.chars().filter(|character| !character.is_control()).map(Signal::Typed);
        typed.chain([Signal::KeyDown(self.keymap.key(press.detail), modifiers)]).collect()
    }
}
