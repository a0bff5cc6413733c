//! The X server's table of what each key means.

use anyhow::{Context, Result};
use x11rb::{
    connection::RequestConnection,
    protocol::{
        xkb::{self, DeviceSpec, GetMapRequest, ID, KeySymMap, KeyType, MapPart},
        xproto::{KeyButMask, Keycode, Keysym},
    },
    rust_connection::RustConnection,
};
use xkbcommon_dl::keysyms;

use super::compose::{character, starts_sequence};
use crate::{
    host::window_system::scancodes::symbol_keys,
    ui::input::{Key, Layout},
};

/// A keycode is the key's scancode and this.
const KEYCODE_OFFSET: Keycode = 8;
/// The bits of a key's `group_info` that count its groups.
const GROUP_COUNT_BITS: u8 = 0x0f;

pub fn core_keyboard() -> DeviceSpec {
    ID::USE_CORE_KBD.into()
}

/// One of the up to four layouts that a player switches between.
#[derive(Clone, Copy)]
pub struct Group(usize);

impl Group {
    pub const FIRST: Self = Self(0);

    /// XKB keeps it in bits 13 and 14 of an event's state.
    fn of_state(state: KeyButMask) -> Self {
        Self(usize::from(u16::from(state) >> 13 & 0b11))
    }
}

impl From<xkb::Group> for Group {
    fn from(group: xkb::Group) -> Self {
        Self(u8::from(group).into())
    }
}

pub struct Keymap {
    first_keycode: Keycode,
    keys: Vec<KeySymMap>,
    types: Vec<KeyType>,
    positions: Vec<(Keycode, Key)>,
}

impl Keymap {
    pub fn read(x: &RustConnection) -> Result<Self> {
        let full = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
        let request = GetMapRequest { device_spec: core_keyboard(), full, ..Default::default() };
        let reply = x.send_trait_request_with_reply(request)?.reply()?;
        Ok(Self {
            first_keycode: reply.first_key_sym,
            keys: reply.map.syms_rtrn.context("the keymap has no symbols")?,
            types: reply.map.types_rtrn.context("the keymap has no types")?,
            positions: symbol_keys()
                .map(|(scancode, key)| (scancode + KEYCODE_OFFSET, key))
                .collect(),
        })
    }

    fn keysym(&self, keycode: Keycode, group: Group, held: KeyButMask) -> Option<Keysym> {
        let key = self.keys.get(usize::from(keycode.checked_sub(self.first_keycode)?))?;
        let group = group.0.checked_rem(usize::from(key.group_info & GROUP_COUNT_BITS))?;
        let kind = self.types.get(usize::from(*key.kt_index.get(group)?))?;
        let held = u16::from(held) & u16::from(kind.mods_mask);
        let entry =
            kind.map.iter().find(|entry| entry.active && u16::from(entry.mods_mask) == held);
        let level = entry.map_or(0, |entry| usize::from(entry.level));
        key.syms.get(group * usize::from(key.width) + level).copied()
    }

    /// What a press types, with the modifiers and the group in its `state`.
    pub fn typed(&self, keycode: Keycode, state: KeyButMask) -> Keysym {
        self.keysym(keycode, Group::of_state(state), state).unwrap_or(x11rb::NO_SYMBOL)
    }

    /// Keys that type no symbol go by their meaning, so that a Caps Lock made into Escape is Escape.
    pub fn key(&self, keycode: Keycode) -> Key {
        let position = self.positions.iter().find(|&&(known, _)| known == keycode);
        let meaning = self.keysym(keycode, Group::FIRST, KeyButMask::default()).and_then(named_key);
        meaning.or(position.map(|&(_, key)| key)).unwrap_or(Key::Unknown)
    }

    pub fn layout(&self, group: Group) -> Layout {
        let symbol = |&(keycode, key): &(Keycode, Key)| {
            let keysym = self.keysym(keycode, group, KeyButMask::default())?;
            Some((key, accent(keysym).or(character(keysym))?))
        };
        self.positions.iter().filter_map(symbol).collect()
    }

    pub fn can_compose(&self) -> bool {
        self.keys.iter().flat_map(|key| &key.syms).any(|&keysym| starts_sequence(keysym))
    }
}

/// What is printed on a dead key.
fn accent(keysym: Keysym) -> Option<char> {
    Some(match keysym {
        keysyms::dead_grave => '`',
        keysyms::dead_acute => '´',
        keysyms::dead_circumflex => '^',
        keysyms::dead_tilde => '~',
        keysyms::dead_macron => '¯',
        keysyms::dead_diaeresis => '¨',
        keysyms::dead_abovering => '°',
        keysyms::dead_caron => 'ˇ',
        keysyms::dead_cedilla => '¸',
        _ => return None,
    })
}

fn named_key(keysym: Keysym) -> Option<Key> {
    macro_rules! table {
        ($($keysym:ident: $key:ident,)*) => {
            match keysym {
                $(keysyms::$keysym => Some(Key::$key),)*
                _ => None,
            }
        };
    }
    table! {
        Up: Up, Left: Left, Down: Down, Right: Right,
        space: Space, Return: Enter, Tab: Tab, BackSpace: Backspace, Escape: Escape, Pause: Pause,
        Insert: Insert, Delete: Delete, Home: Home, End: End, Page_Up: PageUp, Page_Down: PageDown,
        F1: F1, F2: F2, F3: F3, F4: F4, F5: F5, F6: F6,
        F7: F7, F8: F8, F9: F9, F10: F10, F11: F11, F12: F12,
        Shift_L: LeftShift, Shift_R: RightShift, Control_L: LeftControl, Control_R: RightControl,
        Alt_L: LeftAlt, Meta_L: LeftAlt, Super_L: LeftSuper, Super_R: RightSuper,
        Alt_R: RightAlt, Meta_R: RightAlt, ISO_Level3_Shift: RightAlt, Mode_switch: RightAlt,
        KP_Insert: Kp0, KP_End: Kp1, KP_Down: Kp2, KP_Page_Down: Kp3, KP_Left: Kp4,
        KP_Begin: Kp5, KP_Right: Kp6, KP_Home: Kp7, KP_Up: Kp8, KP_Page_Up: Kp9,
        KP_Delete: KpDecimal, KP_Divide: KpDivide, KP_Multiply: KpMultiply,
        KP_Subtract: KpSubtract, KP_Add: KpAdd, KP_Enter: KpEnter,
    }
}
