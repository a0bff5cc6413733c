//! What the player's keyboard prints on its keys.

use std::collections::BTreeMap;

use super::Key;

/// In the settings, it marks a key's name as a position.
const POSITION_MARK: char = '@';

/// What each key types unshifted. It holds only what differs from a US keyboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout(BTreeMap<Key, char>);

impl FromIterator<(Key, char)> for Layout {
    fn from_iter<I: IntoIterator<Item = (Key, char)>>(symbols: I) -> Self {
        let mut layout = Self::default();
        symbols.into_iter().for_each(|(key, symbol)| layout.set(key, symbol));
        layout
    }
}

impl Layout {
    pub fn set(&mut self, key: Key, symbol: char) {
        let symbol = symbol.to_lowercase().next().unwrap_or(symbol);
        match key.us_symbol() {
            Some(usual) if usual != symbol => self.0.insert(key, symbol),
            _ => self.0.remove(&key),
        };
    }

    fn symbol(&self, key: Key) -> Option<char> {
        self.0.get(&key).copied().or(key.us_symbol())
    }

    fn key_that_types(&self, symbol: char) -> Option<Key> {
        let moved = self.0.iter().find(|&(_, &typed)| typed == symbol).map(|(&key, _)| key);
        moved.or(Key::with_us_symbol(symbol).filter(|key| !self.0.contains_key(key)))
    }

    /// Where a US keyboard's key has moved to. One that the layout lacks stays where it was.
    pub fn position_of(&self, us_key: Key) -> Key {
        us_key.us_symbol().and_then(|symbol| self.key_that_types(symbol)).unwrap_or(us_key)
    }

    /// The letter that a key stands for in shortcuts: its own, or on a layout without Latin
    /// letters, that of its position.
    pub fn letter(&self, key: Key) -> Key {
        let own = self.symbol(key).filter(char::is_ascii_lowercase).and_then(Key::with_us_symbol);
        own.unwrap_or(if self.position_of(key) == key { key } else { Key::Unknown })
    }

    /// What is printed on a key that types a symbol.
    pub fn printed(&self, key: Key) -> Option<char> {
        // The capital of ß is two letters.
        self.symbol(key).map(|symbol| symbol.to_uppercase().to_string().parse().unwrap_or(symbol))
    }

    pub fn label(&self, key: Key) -> String {
        self.printed(key).map_or(key.name().to_owned(), String::from)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keyboard {
    /// The one in use.
    pub layout: Layout,
    /// The one whose symbols name keys in the settings, as they did in release 0.1.0: the first
    /// layout on X11, and the US one elsewhere.
    pub naming: Layout,
}

impl Keyboard {
    /// The key that a name in the settings stands for.
    pub fn key_named(&self, name: &str) -> Option<Key> {
        let by_position = name.strip_prefix(POSITION_MARK).and_then(Key::named);
        by_position
            .or_else(|| Key::named(name).map(|key| self.naming.position_of(key)))
            .or_else(|| self.naming.key_that_types(name.parse().ok()?))
            .or_else(|| self.layout.key_that_types(name.parse().ok()?))
    }

    /// A name that stands for this position on every layout.
    pub fn saved_name(key: Key) -> String {
        match key.us_symbol() {
            Some(symbol) => format!("{POSITION_MARK}{symbol}"),
            None => key.name().to_lowercase(),
        }
    }
}

#[cfg(test)]
pub(super) mod samples {
    use super::*;

    pub const US: &str = "qwertyuiop[] asdfghjkl;' zxcvbnm,./";
    pub const FRENCH: &str = "azertyuiop^$ qsdfghjklmù wxcvbn,;:!";
    pub const GERMAN: &str = "qwertzuiopü+ asdfghjklöä yxcvbnm,.-";
    pub const DVORAK: &str = "',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz";
    pub const COLEMAK: &str = "qwfpgjluy;[] arstdhneio' zxcvbkm,./";
    pub const RUSSIAN: &str = "йцукенгшщзхъ фывапролджэ ячсмитьбю.";

    pub fn layout(rows: &str) -> Layout {
        let keys = US.chars().map(Key::with_us_symbol);
        keys.zip(rows.chars()).filter_map(|(key, symbol)| Some((key?, symbol))).collect()
    }

    pub fn on_linux(rows: &str) -> Keyboard {
        Keyboard { layout: layout(rows), naming: layout(rows) }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::{samples::*, *};

    #[test]
    fn a_shortcut_follows_its_letter_or_else_its_position() {
        assert_eq!([Key::Y, Key::Z].map(|key| layout(GERMAN).letter(key)), [Key::Z, Key::Y]);
        assert_eq!(layout(FRENCH).letter(Key::Semicolon), Key::M);
        assert_eq!(layout(RUSSIAN).letter(Key::Z), Key::Z);
        assert_eq!(layout(RUSSIAN).letter(Key::F5), Key::F5);
    }

    #[test]
    fn every_letter_is_on_exactly_one_key() {
        for layout in [US, FRENCH, GERMAN, DVORAK, COLEMAK, RUSSIAN].map(layout) {
            for letter in ('a'..='z').filter_map(Key::with_us_symbol) {
                let keys = Key::VARIANTS.iter().filter(|&&key| layout.letter(key) == letter);
                assert_eq!(Vec::from_iter(keys), [&layout.position_of(letter)]);
            }
        }
    }

    #[test]
    fn a_key_is_named_by_its_symbol_or_its_position() {
        let keys = ["z", "@z", "ù", "Semicolon", "space", "@", "ü"];
        assert_eq!(
            keys.map(|name| on_linux(FRENCH).key_named(name).unwrap_or(Key::Unknown)),
            [Key::W, Key::Z, Key::Apostrophe, Key::Comma, Key::Space, Key::Unknown, Key::Unknown]
        );
    }
}
