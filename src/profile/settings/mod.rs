//! The settings. A mistake in their file costs only its own setting, and saving changes only what
//! the player changed in the game.

mod entries;
mod file;
mod outfit;
#[cfg(test)]
mod tests;
pub mod text;

use std::{collections::BTreeMap, fmt, str::FromStr};

pub use file::peek;
pub(super) use file::{load, save};
pub use outfit::{Costume, Livery, Outfit, Trail};
use serde::{Deserialize, Serialize};

use crate::sim::{Difficulty, text_file};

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
    pub steer_off_walls: bool,
    pub game_speed: GameSpeed,
    pub color_blind_safe: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    #[serde(deserialize_with = "text_file::word")]
    pub difficulty: Difficulty,
    pub close_camera: bool,
    #[serde(deserialize_with = "text_file::word")]
    pub livery: Livery,
    #[serde(deserialize_with = "text_file::word")]
    pub trail: Trail,
    #[serde(deserialize_with = "text_file::word")]
    pub costume: Costume,
    /// The options of the ways to play, by name. Only the games know which exist.
    pub option: BTreeMap<String, String>,
    /// Key names by control name. Only the app knows which of either exist.
    pub key: BTreeMap<String, String>,
    /// A list of rebound buttons, by model of gamepad.
    pub pad: BTreeMap<String, String>,
    /// Who last played together, by device. Only the lobby knows what the entries mean.
    pub lobby: BTreeMap<String, String>,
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
            steer_off_walls: true,
            game_speed: Percent::FULL,
            color_blind_safe: false,
            high_contrast: false,
            reduced_motion: false,
            difficulty: Difficulty::default(),
            close_camera: false,
            livery: Livery::Plain,
            trail: Trail::Plain,
            costume: Costume::Plain,
            option: BTreeMap::new(),
            key: BTreeMap::new(),
            pad: BTreeMap::new(),
            lobby: BTreeMap::new(),
        }
    }
}

/// The settings that change a person's input before the rules see it.
#[derive(Clone, Copy)]
pub struct Assists {
    pub turn_memory: bool,
    pub auto_throttle: bool,
    pub steer_off_walls: bool,
}

impl Assists {
    pub fn of(&Settings { turn_memory, auto_throttle, steer_off_walls, .. }: &Settings) -> Self {
        Self { turn_memory, auto_throttle, steer_off_walls }
    }
}
