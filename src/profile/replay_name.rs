//! What a replay file's name says: the run that it is of, and what the player calls it.
//!
//! | stem | is |
//! |---|---|
//! | `RUN-title` | named by the game |
//! | `RUN Any name` | a run that the player has named |
//! | `Any name` | any other file |

use std::path::Path;

use super::records::RunId;
use crate::sim::text_file::MAX_NAME_CHARS;

pub const EXTENSION: &str = "replay";
const RUN_DIGITS: usize = 20;
/// Some system or other refuses each of these in a file's name. The first begins an escape.
const ESCAPED: &str = "%<>:\"/\\|?*";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReplayName {
    pub run: Option<RunId>,
    pub text: String,
    /// The text is the player's, and not a title that the game chose.
    pub is_given: bool,
}

impl ReplayName {
    pub fn of(path: &Path) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        match split_run(&stem) {
            Some((run, mark, rest)) => {
                Self { run: Some(run), text: unescaped(rest), is_given: mark == ' ' }
            }
            None => Self { run: None, text: unescaped(&stem), is_given: true },
        }
    }

    pub fn given(run: Option<RunId>, text: &str) -> Self {
        Self { run, text: text.trim().chars().take(MAX_NAME_CHARS).collect(), is_given: true }
    }

    /// The first is as it is, and later ones are "Name 2" and so on.
    pub fn numbered(&self, number: u32) -> Self {
        let text = if number == 1 { self.text.clone() } else { format!("{} {number}", self.text) };
        Self { text, ..*self }
    }

    /// A name that any system takes, and that leads to no other folder.
    pub fn file(&self) -> String {
        let mark = if self.is_given { ' ' } else { '-' };
        let run = self.run.map(|RunId(run)| format!("{run:0RUN_DIGITS$}{mark}"));
        format!("{}{}.{EXTENSION}", run.unwrap_or_default(), escaped(&self.text))
    }
}

fn split_run(stem: &str) -> Option<(RunId, char, &str)> {
    let (digits, rest) = stem.split_at_checked(RUN_DIGITS)?;
    let mark = rest.chars().next().filter(|mark| "- ".contains(*mark))?;
    Some((RunId(digits.parse().ok()?), mark, &rest[1..]))
}

/// Whether a file that began like this would be hidden, be a device on Windows, or pass for a run.
fn begins_badly(text: &str) -> bool {
    let word = text.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let word = word.trim_end_matches(|last: char| last.is_ascii_digit());
    text.starts_with('.')
        || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&word)
        || split_run(text).is_some()
}

fn escaped(text: &str) -> String {
    let escape = |(index, character): (usize, char)| {
        let is_odd = character.is_ascii_control() || ESCAPED.contains(character);
        match is_odd || index == 0 && begins_badly(text) {
            true => format!("%{:02X}", u32::from(character)),
            false => character.to_string(),
        }
    };
    text.char_indices().map(escape).collect()
}

fn unescaped(text: &str) -> String {
    let unescape = |part: &str| {
        let code = part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        match code.filter(u8::is_ascii) {
            Some(code) => format!("{}{}", char::from(code), &part[2..]),
            None => format!("%{part}"),
        }
    };
    let mut parts = text.split('%');
    parts.next().map(String::from).into_iter().chain(parts.map(unescape)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_comes_back_as_it_was_from_a_file_name_that_every_system_takes() {
        let names =
            ["最速 🏁", "AC/DC?", "../up", ".hidden", "100%", "%41", "a.b.", "CON", "lpt1.x"];
        for text in names.into_iter().chain(["00000000000000000007-a", "a\\b:c\u{7}"]) {
            for run in [None, Some(RunId(7))] {
                let name = ReplayName::given(run, text);
                let file = name.file();
                assert_eq!(ReplayName::of(Path::new(&file)), name);
                assert!(!file.contains(|odd| "<>:\"/\\|?*\u{7}".contains(odd)), "{file}");
                assert!(![".", "CON.", "lpt1."].iter().any(|bad| file.starts_with(bad)), "{file}");
            }
        }
    }
}
