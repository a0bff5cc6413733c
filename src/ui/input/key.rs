//! The keys. Each is a position, and is named after what a US keyboard has there.

use strum::VariantArray;

use crate::sim::Direction;

/// Hands the name of every key to another macro, so that the host's table cannot fall behind.
macro_rules! with_keys {
    ($then:ident) => {
        $then! {
            A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
            Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
            Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter
            F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
            Up Left Down Right Space Enter Tab Backspace Insert Delete Home End PageUp PageDown Pause
            LeftShift RightShift LeftControl RightControl
            Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket RightBracket Backslash GraveAccent
            World2
            Escape LeftAlt RightAlt LeftSuper RightSuper
        }
    };
}
pub(crate) use with_keys;

macro_rules! declare {
    ($($key:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray)]
        pub enum Key { $($key,)* Unknown }
    };
}
with_keys!(declare);

impl Key {
    /// Alt+Tab and its kind are not the game's.
    pub fn belongs_to_desktop(self) -> bool {
        matches!(self, Self::LeftAlt | Self::RightAlt | Self::LeftSuper | Self::RightSuper)
    }

    /// Escape always goes back.
    pub fn is_bindable(self) -> bool {
        !self.belongs_to_desktop() && !matches!(self, Self::Escape | Self::Unknown)
    }

    fn full_name(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            Self::LeftShift => "LShift",
            Self::RightShift => "RShift",
            Self::LeftControl => "LCtrl",
            Self::RightControl => "RCtrl",
            Self::KpDecimal => "Kp.",
            Self::KpDivide => "Kp/",
            Self::KpMultiply => "Kp*",
            Self::KpSubtract => "Kp-",
            Self::KpAdd => "Kp+",
            Self::Apostrophe => "'",
            Self::Comma => ",",
            Self::Minus => "-",
            Self::Period => ".",
            Self::Slash => "/",
            Self::Semicolon => ";",
            Self::Equal => "=",
            Self::LeftBracket => "[",
            Self::RightBracket => "]",
            Self::Backslash => "\\",
            Self::GraveAccent => "`",
            // Between the left Shift and Z, on keyboards that have it.
            Self::World2 => "<",
            Self::Escape => "Esc",
            _ => self.full_name().trim_start_matches("Key"),
        }
    }

    /// By its short name or its full one, in any case.
    pub fn named(wanted: &str) -> Option<Self> {
        let is_it = |key: &Self| {
            [key.name(), key.full_name()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(wanted.trim()))
        };
        Self::VARIANTS.iter().copied().find(is_it).filter(|key| key.is_bindable())
    }

    /// What it types on a US keyboard. None for the keys that are the same on every layout.
    pub fn us_symbol(self) -> Option<char> {
        self.name().parse().ok().map(|symbol: char| symbol.to_ascii_lowercase())
    }

    pub fn with_us_symbol(symbol: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|key| key.us_symbol() == Some(symbol))
    }

    /// Whether it types a character.
    pub fn is_printing(self) -> bool {
        self == Self::Space || self.us_symbol().is_some()
    }

    /// In the top row or on the keypad.
    pub fn digit(self) -> Option<usize> {
        self.name().trim_start_matches("Kp").parse().ok()
    }

    pub fn is_enter(self) -> bool {
        matches!(self, Self::Enter | Self::KpEnter)
    }

    pub fn arrow(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::North),
            Self::Left => Some(Direction::West),
            Self::Down => Some(Direction::South),
            Self::Right => Some(Direction::East),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bindable_key_is_found_by_its_name() {
        for &key in Key::VARIANTS {
            assert_eq!(Key::named(&key.name().to_lowercase()), key.is_bindable().then_some(key));
        }
    }
}
