//! Town files: text to a design and back.

use std::{fmt, ops::RangeInclusive, sync::Arc};

use glam::IVec2;
use serde::Deserialize;
use strum::VariantArray;
use toml::Spanned;

use super::{FORMAT, Plan, Plot, Town};
use crate::sim::{
    Sketch, TextError,
    driving::track::Landmark,
    text_file::{self, Document, MAX_ABOUT_CHARS, MAX_NAME_CHARS, TextGrid},
};

pub const SMALLEST: IVec2 = IVec2::new(16, 10);
pub const LARGEST: IVec2 = IVec2::new(44, 24);
/// In percent.
pub const GHOST_SPEEDS: RangeInclusive<u32> = 50..=130;

/// How a town's houses and streets look.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Brick,
    Blossom,
    Bazaar,
    Harbour,
    Snow,
    Neon,
}

/// What a town file says. `Town::new` decides whether it can be played.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    pub name: String,
    pub about: String,
    pub theme: Theme,
    /// What stands on its landmark plots. None leaves that to the theme.
    pub landmark: Option<Landmark>,
    /// In percent.
    pub ghost_speed: u32,
    /// Its first flags wait, and its ghosts wait for the first dot.
    pub is_lesson: bool,
    pub plan: Plan,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(default, deserialize_with = "text_file::line::<_, MAX_NAME_CHARS>")]
    name: String,
    #[serde(default, deserialize_with = "text_file::line::<_, MAX_ABOUT_CHARS>")]
    about: String,
    #[serde(default, deserialize_with = "text_file::word")]
    theme: Theme,
    #[serde(default, deserialize_with = "text_file::some_word")]
    landmark: Option<Landmark>,
    ghost_speed: Option<u32>,
    #[serde(default)]
    lesson: bool,
    grid: Spanned<String>,
}

impl Design {
    pub fn read(document: Document<'_>) -> Result<Self, TextError> {
        read(document).map(|(design, _)| design)
    }

    pub fn sketch(&self) -> Sketch {
        Sketch { kind: FORMAT.kind, name: self.name.clone(), text: self.to_string() }
    }
}

impl Town {
    pub fn read(document: Document<'_>) -> Result<Arc<Self>, TextError> {
        let (design, source) = read(document)?;
        Self::new(design)
            .map_err(|fault| source.error(fault.tiles.first().map(|tile| tile.0), fault.flaw))
    }

    pub fn parse(text: &str) -> Result<Arc<Self>, TextError> {
        Self::read(Document::parse(text)?)
    }
}

fn read(document: Document<'_>) -> Result<(Design, TextGrid<'_>), TextError> {
    let Fields { name, about, theme, landmark, ghost_speed, lesson, grid } = document.read()?;
    let ghost_speed = ghost_speed.unwrap_or(100);
    if !GHOST_SPEEDS.contains(&ghost_speed) {
        let (least, most) = GHOST_SPEEDS.into_inner();
        let cause = format!("ghost_speed must be from {least} to {most}");
        return Err(TextError::at(document.text, document.offset_of("ghost_speed", None), cause));
    }
    let symbols = Vec::from_iter(Plot::VARIANTS.iter().map(|plot| plot.symbol()));
    let (plots, source) =
        TextGrid::read(document.text, &grid, [SMALLEST, LARGEST], &symbols, Plot::from_symbol)?;
    let mut plan = Plan::filled(source.size, Plot::House);
    plan.tiles().zip(plots).for_each(|(tile, plot)| plan.set(tile, plot));
    Ok((Design { name, about, theme, landmark, ghost_speed, is_lesson: lesson, plan }, source))
}

/// The text of the town's file.
impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", text_file::header(FORMAT.kind, &self.name, &self.about))?;
        writeln!(f, "theme = \"{}\"", self.theme)?;
        if let Some(landmark) = self.landmark {
            writeln!(f, "landmark = \"{landmark}\"")?;
        }
        if self.is_lesson {
            writeln!(f, "lesson = true")?;
        }
        writeln!(f, "ghost_speed = {}\ngrid = '''\n{}'''", self.ghost_speed, self.plan)
    }
}
