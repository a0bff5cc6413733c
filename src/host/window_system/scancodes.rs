//! The PC keyboard's numbers for the keys that type symbols, which Linux and Windows share.

use crate::ui::input::Key;

/// Runs of keys, each with the number of its first.
const RUNS: [(u8, &str); 5] = [
    (0x02, "1234567890-="),
    (0x10, "qwertyuiop[]"),
    (0x1e, "asdfghjkl;'`"),
    (0x2b, "\\zxcvbnm,./"),
    (0x56, "<"),
];

pub fn symbol_keys() -> impl Iterator<Item = (u8, Key)> {
    let symbols = RUNS.into_iter().flat_map(|(first, symbols)| (first..).zip(symbols.chars()));
    symbols.filter_map(|(scancode, symbol)| Some((scancode, Key::with_us_symbol(symbol)?)))
}
