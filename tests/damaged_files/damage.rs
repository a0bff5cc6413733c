//! Seeded damage to a file. The screens' tests use it too.

use std::{
    ops::Range,
    panic::{self, RefUnwindSafe},
};

use super::{Rng, Seed};

const NUMBERS: &str = "nan inf -inf 1e308 -1e308 1e-308 -1 0 -0.0 1 2 0.001 9 64 255 256 720 1280 \
    99999 -99999 2147483647 -2147483648 4294967295 4294967296 9223372036854775807 \
    18446744073709551615 999999999999999999999999999999";
const SCRAPS: [&str; 26] = [
    "迷路", "🏁", "İ", "e\u{301}", "\u{feff}", "\u{3000}", "\u{202e}", "\0", "\r", "\n", "\"",
    "'''", "\\", "[", "{", "#", "=", "T", "P", "H", "G", "B", "1", ">", "v", "N",
];

pub fn numbers_in(bytes: &[u8]) -> Vec<Range<usize>> {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b".-".contains(byte);
    let mut end = 0;
    let runs = bytes.chunk_by(|a, b| is_numeric(a) == is_numeric(b)).filter_map(|run| {
        end += run.len();
        run.iter().any(u8::is_ascii_digit).then(|| end - run.len()..end)
    });
    runs.collect()
}

fn damage_lines(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
    let (one, other) = (rng.below(lines.len()), rng.below(lines.len()));
    match rng.below(4) {
        0 => lines.insert(one, lines[one]),
        1 => drop(lines.remove(one)),
        2 => lines.swap(one, other),
        _ => rng.shuffle(&mut lines[one.min(other)..=one.max(other)]),
    }
    lines.join(&b'\n')
}

fn damage(sound: &[u8], rng: &mut Rng) -> Vec<u8> {
    let extremes: Vec<&str> = NUMBERS.split_whitespace().collect();
    let mut bytes = sound.to_vec();
    for _ in 0..rng.pick(&[1, 1, 2, 5]) {
        if bytes.is_empty() {
            break;
        }
        let (at, numbers) = (rng.below(bytes.len()), numbers_in(&bytes));
        match rng.below(10) {
            0 => bytes[at] ^= 1 << rng.below(8),
            1 => bytes.truncate(at),
            2 => drop(bytes.splice(at..at + rng.below(2), rng.pick(&SCRAPS).bytes())),
            3 | 4 => bytes = damage_lines(&bytes, rng),
            5..=7 if !numbers.is_empty() => {
                let number = numbers[rng.below(numbers.len())].clone();
                bytes.splice(number, rng.pick(&extremes).bytes());
            }
            _ => bytes[at] = bytes[rng.below(bytes.len())],
        }
    }
    bytes
}

/// `accepts` reads one file and checks what it read. Both answers must come up, or the damage is
/// too heavy or too light to test anything.
pub fn try_damaged(
    count: u64,
    sound: &[impl AsRef<[u8]>],
    accepts: impl Fn(&[u8]) -> bool + RefUnwindSafe,
) {
    let is_accepted = |&seed: &u64| {
        let bytes = damage(sound[seed as usize % sound.len()].as_ref(), &mut Rng::new(Seed(seed)));
        panic::catch_unwind(|| accepts(&bytes))
            .unwrap_or_else(|_| panic!("seed {seed}:\n{:.6000}", String::from_utf8_lossy(&bytes)))
    };
    let accepted = (0..count).filter(is_accepted).count() as u64;
    assert!((1..count).contains(&accepted), "{accepted} of {count} accepted");
}
