//! Maze files: text to a design and back.

use std::fmt;

use glam::IVec2;
use serde::Deserialize;
use toml::Spanned;

use super::{
    Maze, TileSet,
    grid::{Cell, Grid, SIDES, Tile},
};
use crate::sim::{
    TextError,
    text_file::{self, Document, MAX_ABOUT_CHARS, MAX_NAME_CHARS, TextGrid},
};

/// The colour scheme of a maze's walls.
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
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Blue,
    Teal,
    Violet,
    Amber,
    Green,
    Rose,
    Ice,
    Ember,
    Lime,
    Orchid,
}

/// What a maze file says. `Maze::new` decides whether it can be played.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    pub name: String,
    pub about: String,
    pub theme: Theme,
    /// Tiles on which a hunting ghost may not turn north.
    pub no_up: TileSet,
    pub grid: Grid,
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
    #[serde(default)]
    no_up: Vec<Spanned<[i32; 2]>>,
    grid: Spanned<String>,
}

impl Design {
    pub fn read(document: Document<'_>) -> Result<Self, TextError> {
        read_design(document).map(|(design, _)| design)
    }

    /// With its new ground as plain corridor. A part that only a portal led to is then cut off.
    #[cfg(test)]
    pub fn flattened(&self) -> Self {
        let mut flat = self.clone();
        self.grid.new_ground().for_each(|tile| flat.grid.set(tile, self.grid[tile].flattened()));
        flat
    }
}

impl Maze {
    pub fn read(document: Document<'_>) -> Result<Self, TextError> {
        let (design, source) = read_design(document)?;
        // Tiles are counted from inside the border.
        Self::new(design)
            .map_err(|fault| source.error(fault.tiles.first().map(|tile| tile.0 + 1), fault.flaw))
    }

    pub fn parse(text: &str) -> Result<Self, TextError> {
        Self::read(Document::parse(text)?)
    }
}

fn read_design(document: Document<'_>) -> Result<(Design, TextGrid<'_>), TextError> {
    let text = document.text;
    let fields: Fields = document.read()?;
    let (grid, source) = read_grid(text, &fields.grid)?;
    let no_up = fields.no_up.iter().map(|entry| {
        let tile = Tile(IVec2::from(*entry.get_ref()));
        let cause = || format!("no_up tile {} is not a corridor", tile.0);
        grid.is_corridor(tile)
            .then_some(tile)
            .ok_or_else(|| TextError::at(text, entry.span().start, cause()))
    });
    let no_up = no_up.collect::<Result<_, _>>()?;
    Ok((
        Design { name: fields.name, about: fields.about, theme: fields.theme, no_up, grid },
        source,
    ))
}

fn read_grid<'a>(
    text: &'a str,
    field: &Spanned<String>,
) -> Result<(Grid, TextGrid<'a>), TextError> {
    let sides = [*SIDES.start(), *SIDES.end()].map(IVec2::splat);
    let symbols = Vec::from_iter(Cell::all().map(Cell::symbol));
    let (cells, source) = TextGrid::read(text, field, sides, &symbols, Cell::from_symbol)?;
    let mut grid = Grid::solid(source.size - 2);
    grid.tiles().zip(cells).for_each(|(tile, cell)| grid.set(tile, cell));
    Ok((grid, source))
}

/// The text of the maze's file.
impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", text_file::header(super::FORMAT.kind, &self.name, &self.about))?;
        writeln!(f, "theme = \"{}\"", self.theme)?;
        let no_up: Vec<String> = self.no_up.iter().map(|tile| tile.0.to_string()).collect();
        if !no_up.is_empty() {
            writeln!(f, "no_up = [{}]", no_up.join(", "))?;
        }
        writeln!(f, "grid = '''")?;
        for tile in self.grid.tiles() {
            let line_end = if tile.0.x == self.grid.size().x { "\n" } else { "" };
            write!(f, "{}{line_end}", self.grid[tile].symbol())?;
        }
        writeln!(f, "'''")
    }
}
