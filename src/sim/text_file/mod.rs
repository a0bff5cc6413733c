//! What level files and scripts share: the header, and errors that say where.

mod grid;
mod strict;

use std::fmt;

pub use grid::TextGrid;
use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

/// The version of the level file format that this release writes.
pub const FORMAT: u32 = 1;
pub const MAX_NAME_CHARS: usize = 40;
pub const MAX_ABOUT_CHARS: usize = 120;

/// Why a text was refused, and where.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct TextError {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

impl TextError {
    pub fn at(text: &str, offset: usize, cause: impl fmt::Display) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        Self {
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
            cause: cause.to_string(),
        }
    }

    /// An error at `part`, which is a slice of `text`.
    pub fn at_part(text: &str, part: &str, cause: impl fmt::Display) -> Self {
        Self::at(text, part.as_ptr().addr() - text.as_ptr().addr(), cause)
    }

    pub fn from_toml(text: &str, error: &toml::de::Error) -> Self {
        Self::at(text, error.span().map_or(0, |span| span.start), error.message().trim_end())
    }
}

/// The word by which a file says which game's level it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
pub struct Kind(pub &'static str);

impl Kind {
    /// Such as "a track".
    pub fn with_article(self) -> String {
        let article = if self.0.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        format!("{article} {self}")
    }
}

/// A level file, read as far as its header.
pub struct Document<'a> {
    pub text: &'a str,
    kind: Spanned<String>,
    body: Spanned<DeTable<'a>>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, TextError> {
        #[derive(Deserialize)]
        struct Header {
            format: Spanned<u32>,
            kind: Spanned<String>,
        }
        let mut body = parse_toml(text)?;
        let mut header = DeTable::new();
        header
            .extend(["format", "kind"].iter().filter_map(|&key| body.get_mut().remove_entry(key)));
        let Header { format, kind } = read_table(text, Spanned::new(0..0, header))?;
        if *format.get_ref() != FORMAT {
            let cause = format!(
                "this is format {}, and this release reads format {FORMAT}",
                format.get_ref()
            );
            return Err(TextError::at(text, format.span().start, cause));
        }
        Ok(Self { text, kind, body })
    }

    /// Which of `kinds` it says that it is.
    pub fn kind_among(&self, kinds: &[Kind]) -> Result<usize, TextError> {
        let word = self.kind.get_ref();
        kinds.iter().position(|kind| kind.0.eq_ignore_ascii_case(word.trim())).ok_or_else(|| {
            let known: Vec<&str> = kinds.iter().map(|kind| kind.0).collect();
            let cause = format!("{word:?} is not one of: {}", known.join(", "));
            TextError::at(self.text, self.kind.span().start, cause)
        })
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, TextError> {
        read_table(self.text, self.body.clone())
    }

    /// Where a field, or one item of it, starts in the text.
    pub fn offset_of(&self, key: &str, item: Option<usize>) -> usize {
        let field = self.body.get_ref().get(key);
        item.and_then(|item| field?.get_ref().get(item))
            .or(field)
            .map_or(0, |value| value.span().start)
    }
}

/// Parses TOML with its keys in lower case, however they were typed.
pub fn parse_toml(text: &str) -> Result<Spanned<DeTable<'_>>, TextError> {
    fn lower_table(table: &mut DeTable<'_>, text: &str) -> Result<(), TextError> {
        for (key, mut value) in std::mem::take(table) {
            lower_value(value.get_mut(), text)?;
            let lower = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
            if table.insert(lower, value).is_some() {
                let cause = format!("{:?} is given twice", key.get_ref());
                return Err(TextError::at(text, key.span().start, cause));
            }
        }
        Ok(())
    }
    fn lower_value(value: &mut DeValue<'_>, text: &str) -> Result<(), TextError> {
        match value {
            DeValue::Table(table) => lower_table(table, text),
            DeValue::Array(items) => {
                items.iter_mut().try_for_each(|item| lower_value(item.get_mut(), text))
            }
            _ => Ok(()),
        }
    }
    let mut table = DeTable::parse(text).map_err(|error| TextError::from_toml(text, &error))?;
    lower_table(table.get_mut(), text)?;
    Ok(table)
}

fn read_table<T: DeserializeOwned>(
    text: &str,
    table: Spanned<DeTable<'_>>,
) -> Result<T, TextError> {
    T::deserialize(strict::Strict(toml::de::Deserializer::from(table)))
        .map_err(|error| TextError::from_toml(text, &error))
}

/// Reads one of an enum's words, in any letter case.
pub fn word<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: std::str::FromStr + strum::VariantNames,
{
    let word = String::deserialize(deserializer)?;
    word.trim().to_lowercase().parse().map_err(|_| {
        serde::de::Error::custom(format!("{word:?} is not one of: {}", T::VARIANTS.join(", ")))
    })
}

/// The same, for a field that may be left out.
pub fn some_word<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: std::str::FromStr + strum::VariantNames,
{
    word(deserializer).map(Some)
}

/// Reads one line of at most `MAX` characters, which is safe to show anywhere.
pub fn line<'de, D: Deserializer<'de>, const MAX: usize>(
    deserializer: D,
) -> Result<String, D::Error> {
    let line = String::deserialize(deserializer)?.trim().to_owned();
    if line.chars().count() > MAX || line.contains(char::is_control) {
        return Err(serde::de::Error::custom(format!(
            "expected one line of at most {MAX} characters"
        )));
    }
    Ok(line)
}

/// Of a level's text. Minus zero is written `-0`, which is read back as zero, so the two must agree.
pub fn fingerprint(text: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for word in text.split_inclusive([' ', ',', '[', ']', '\n']) {
        let is_minus_zero = word.trim_end_matches([' ', ',', ']', '\n']) == "-0";
        hasher.update(&word.as_bytes()[usize::from(is_minus_zero)..]);
    }
    hasher.finalize()
}

/// The opening lines of a level file.
pub fn header(kind: Kind, name: &str, about: &str) -> String {
    let quoted = |text: &str| toml::Value::from(text).to_string();
    let mut header = format!("format = {FORMAT}\nkind = \"{kind}\"\nname = {}\n", quoted(name));
    if !about.is_empty() {
        header += &format!("about = {}\n", quoted(about));
    }
    header
}

/// Embeds level files as pairs of name and text. The folder is relative to the caller's file.
macro_rules! built_in {
    ($folder:literal: $($name:literal)*) => {
        [$(($name, include_str!(concat!($folder, "/", $name, ".toml")))),*]
    };
}
pub(super) use built_in;
