//! The keys that can be bound, and what they are called on screen and in the settings file.

use super::KeyCode::{self, *};
use crate::sim::Direction;

/// Escape always goes back, and Alt and the logo key belong to the desktop.
#[rustfmt::skip]
const BINDABLE: &[KeyCode] = &[
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
    Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9, KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Up, Left, Down, Right, Space, Enter, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown, Pause,
    LeftShift, RightShift, LeftControl, RightControl,
    Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, RightBracket, Backslash, GraveAccent,
];

pub fn is_bindable(key: KeyCode) -> bool {
    BINDABLE.contains(&key)
}

pub fn name(key: KeyCode) -> String {
    let short = match key {
        PageUp => "PgUp",
        PageDown => "PgDn",
        LeftShift => "LShift",
        RightShift => "RShift",
        LeftControl => "LCtrl",
        RightControl => "RCtrl",
        KpDecimal => "Kp.",
        KpDivide => "Kp/",
        KpMultiply => "Kp*",
        KpSubtract => "Kp-",
        KpAdd => "Kp+",
        // A printing key's code is its character.
        _ if is_printing(key) && key != Space => return char::from(key as u8).into(),
        _ => return format!("{key:?}"),
    };
    short.to_owned()
}

pub fn is_printing(key: KeyCode) -> bool {
    (key as u16) < 0x80
}

/// By its short name or its full one, in any case.
pub fn find(wanted: &str) -> Option<KeyCode> {
    BINDABLE.iter().copied().find(|&key| {
        [name(key), format!("{key:?}")].iter().any(|name| name.eq_ignore_ascii_case(wanted.trim()))
    })
}

pub fn arrow(key: KeyCode) -> Option<Direction> {
    [Up, Left, Down, Right]
        .iter()
        .position(|&arrow| arrow == key)
        .map(|index| Direction::ALL[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_by_its_name() {
        assert!(BINDABLE.iter().all(|&key| find(&name(key).to_lowercase()) == Some(key)));
    }
}
