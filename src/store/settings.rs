//! The settings file. Each line is read and written on its own, so a mistake costs only its own
//! setting, and saving keeps the player's comments and another running copy's changes.

use std::{collections::BTreeMap, fmt, io, path::Path, str::FromStr};

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Notice, files};
use crate::sim::{driving::Difficulty, text_file};

const FORMAT: i64 = 1;

/// A whole percentage, no less than `MIN`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    derive_more::Display,
    Serialize,
    Deserialize,
)]
#[display("{_0}%")]
#[serde(try_from = "i64")]
pub struct Percent<const MIN: u8>(u8);

impl<const MIN: u8> Percent<MIN> {
    pub const FULL: Self = Self(100);

    /// Every tenth that it can be.
    pub fn tenths() -> Vec<Self> {
        (MIN..=100).step_by(10).map(Self).collect()
    }

    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const MIN: u8> TryFrom<i64> for Percent<MIN> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        (i64::from(MIN)..=100)
            .contains(&value)
            .then_some(Self(value as u8))
            .ok_or(format!("expected {MIN} to 100"))
    }
}

pub type Volume = Percent<0>;
pub type GameSpeed = Percent<50>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct WindowSize(pub u32, pub u32);

impl FromStr for WindowSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=8192).contains(side));
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self(side(width)?, side(height)?)));
        size.ok_or("expected WxH, each from 1 to 8192, such as 1280x720")
    }
}

impl fmt::Display for WindowSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

impl TryFrom<String> for WindowSize {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<WindowSize> for String {
    fn from(size: WindowSize) -> Self {
        size.to_string()
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Language {
    System,
    English,
    Japanese,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub music_volume: Volume,
    pub effects_volume: Volume,
    pub fullscreen: bool,
    pub window: WindowSize,
    pub show_frame_rate: bool,
    #[serde(deserialize_with = "text_file::word")]
    pub language: Language,
    pub turn_memory: bool,
    pub auto_throttle: bool,
    pub game_speed: GameSpeed,
    pub color_blind_safe: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    #[serde(deserialize_with = "text_file::word")]
    pub difficulty: Difficulty,
    /// Key names by control name. Only the app knows which of either exist.
    pub key: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: Percent(70),
            effects_volume: Percent(90),
            fullscreen: false,
            window: WindowSize(1280, 720),
            show_frame_rate: false,
            language: Language::System,
            turn_memory: true,
            auto_throttle: false,
            game_speed: Percent::FULL,
            color_blind_safe: false,
            high_contrast: false,
            reduced_motion: false,
            difficulty: Difficulty::default(),
            key: BTreeMap::new(),
        }
    }
}

/// The name and value on a line, with `key.` before the name of a key. None if it has neither.
fn assignment(line: &str) -> Result<Option<(String, Value)>, String> {
    let line = line.to_lowercase();
    // A word means the same with its quotes left off.
    let quoted = || {
        let (name, value) = line.split('#').next()?.split_once('=')?;
        format!("{name}= {}", Value::from(value.trim())).parse().ok()
    };
    let table: Table = line
        .parse()
        .or_else(|error: toml::de::Error| quoted().ok_or(error.message().to_owned()))?;
    Ok(flatten(table).next())
}

fn flatten(table: Table) -> impl Iterator<Item = (String, Value)> {
    table.into_iter().flat_map(|(name, value)| match value {
        Value::Table(inner) => {
            inner.into_iter().map(|(inner, value)| (format!("{name}.{inner}"), value)).collect()
        }
        value => vec![(name, value)],
    })
}

fn is_from_newer_release(text: &str) -> bool {
    text.lines().any(|line| matches!(assignment(line), Ok(Some((name, Value::Integer(format)))) if name == "format" && format > FORMAT))
}

impl Settings {
    fn table(&self) -> Table {
        Table::try_from(self).expect("settings are plain values")
    }

    fn with_line(&self, line: &str) -> Result<Self, String> {
        let mut table = self.table();
        match assignment(line)? {
            Some((name, Value::String(key))) if name.starts_with("key.") => {
                let mut settings = self.clone();
                settings.key.insert(name["key.".len()..].to_owned(), key);
                return Ok(settings);
            }
            Some((name, Value::Integer(_))) if name == "format" => {}
            Some((name, _)) if !table.contains_key(&name) => return Err("no such setting".into()),
            Some((name, value)) => drop(table.insert(name, value)),
            None => {}
        }
        table.try_into().map_err(|error: toml::de::Error| error.message().to_owned())
    }

    /// Every good line of a settings file. Each bad one is told to `complain`, with its number and cause.
    pub fn parse(text: &str, mut complain: impl FnMut(usize, &str, String)) -> Self {
        /// Past this many, it is no settings file and the rest is not worth reading.
        const MAX_SETTINGS: usize = 200;
        let lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        lines.take(MAX_SETTINGS).fold(Self::default(), |settings, (number, line)| {
            settings
                .with_line(line)
                .map_err(|cause| complain(number, line, cause))
                .unwrap_or(settings)
        })
    }

    pub fn load(path: &Path, notify: &mut dyn FnMut(Notice)) -> Self {
        let text = read(path, notify).map_err(&mut *notify).ok().flatten().unwrap_or_default();
        if is_from_newer_release(&text) {
            notify(Notice::FromNewerRelease(path.to_owned()));
            return Self::parse(&text, |_, _, _| ());
        }
        Self::parse(&text, |line, text, cause| {
            notify(Notice::BadSetting { line, text: text.chars().take(40).collect(), cause })
        })
    }
}

/// None if there is no file, or no longer one.
fn read(path: &Path, notify: &mut dyn FnMut(Notice)) -> Result<Option<String>, Notice> {
    match files::read_text(path) {
        Ok(text) => Ok(Some(text)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            notify(Notice::SetAside(files::set_aside(path).map_err(Notice::cannot_save(path))?));
            Ok(None)
        }
        Err(error) => Err(Notice::CannotRead { path: path.to_owned(), cause: error.to_string() }),
    }
}

/// Writes the settings that differ from `before`, and adds any that the file lacks.
pub(super) fn save(
    path: &Path,
    before: &Settings,
    after: &Settings,
    notify: &mut dyn FnMut(Notice),
) -> Result<(), Notice> {
    let _lock = files::lock(path).map_err(Notice::cannot_save(path))?;
    let text =
        read(path, notify)?.unwrap_or_else(|| "# Wraparound's settings, one to a line.".to_owned());
    if is_from_newer_release(&text) {
        return Err(Notice::FromNewerRelease(path.to_owned()));
    }
    let format = || ("format".to_owned(), Value::Integer(FORMAT));
    let old: Vec<_> = flatten(before.table()).chain([format()]).collect();
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for setting in [format()].into_iter().chain(flatten(after.table())) {
        let (name, value) = &setting;
        let is_its_line = |line: &&mut String| {
            line.split('=').next().is_some_and(|start| start.trim().eq_ignore_ascii_case(name))
        };
        match lines.iter_mut().rfind(is_its_line) {
            Some(_) if old.contains(&setting) => {}
            Some(line) => {
                *line = format!(
                    "{name} = {value}{}",
                    line.find('#')
                        .map_or(String::new(), |comment| format!(" {}", &line[comment..]))
                )
            }
            None => lines.push(format!("{name} = {value}")),
        }
    }
    files::write(path, (lines.join("\n") + "\n").as_bytes()).map_err(Notice::cannot_save(path))
}
