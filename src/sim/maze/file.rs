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
    text_file::{self, Document, MAX_ABOUT_CHARS, MAX_NAME_CHARS},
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

/// Where the grid stands in the file, so that a fault can be pointed at.
struct GridSource<'a> {
    text: &'a str,
    start: usize,
    rows: Vec<usize>,
}

impl<'a> GridSource<'a> {
    fn locate(text: &'a str, start: usize, rows: &[&str]) -> Self {
        let mut cursor = start;
        let find = |row: &&str| {
            let found = text[cursor..].find(row).map(|gap| cursor + gap);
            cursor = found.map_or(cursor, |offset| offset + row.len());
            found.unwrap_or(start)
        };
        Self { text, start, rows: rows.iter().map(find).collect() }
    }

    fn error(&self, tile: Option<Tile>, cause: impl fmt::Display) -> TextError {
        let offset = |tile: Tile| self.rows[(tile.0.y + 1) as usize] + (tile.0.x + 1) as usize;
        TextError::at(self.text, tile.map_or(self.start, offset), cause)
    }
}

impl Design {
    pub fn read(document: Document<'_>) -> Result<Self, TextError> {
        read_design(document).map(|(design, _)| design)
    }

    /// With its new ground as plain corridor. A part that only a portal led to is then cut off.
    pub fn flattened(&self) -> Self {
        let mut flat = self.clone();
        self.grid.new_ground().for_each(|tile| flat.grid.set(tile, self.grid[tile].flattened()));
        flat
    }
}

impl Maze {
    pub fn read(document: Document<'_>) -> Result<Self, TextError> {
        let (design, source) = read_design(document)?;
        Self::new(design).map_err(|fault| source.error(fault.tiles.first().copied(), fault.flaw))
    }

    pub fn parse(text: &str) -> Result<Self, TextError> {
        Self::read(Document::parse(text)?)
    }
}

fn read_design(document: Document<'_>) -> Result<(Design, GridSource<'_>), TextError> {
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

fn symbols() -> String {
    Cell::all().map(|cell| cell.symbol().to_string()).collect::<Vec<_>>().join(" ")
}

fn read_grid<'a>(
    text: &'a str,
    field: &Spanned<String>,
) -> Result<(Grid, GridSource<'a>), TextError> {
    // A row starts and ends with the border, so the space around it is only ever indentation.
    let rows: Vec<&str> =
        field.get_ref().lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    let widths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
    let mut sorted = widths.clone();
    sorted.sort_unstable();
    // The median, so that the odd row is the one blamed even when it comes first.
    let width = sorted.get(rows.len() / 2).copied().unwrap_or(0);
    let size = IVec2::new(width as i32, rows.len() as i32);
    if !SIDES.contains(&size.x) || !SIDES.contains(&size.y) {
        let (min, max) = SIDES.into_inner();
        let cause = format!(
            "the grid is {}x{}; it must be from {min}x{min} to {max}x{max}",
            size.x, size.y
        );
        return Err(TextError::at(text, field.span().start, cause));
    }

    let source = GridSource::locate(text, field.span().start, &rows);
    let mut grid = Grid::solid(size - 2);
    for ((y, row), &length) in (-1..).zip(&rows).zip(&widths) {
        for (x, symbol) in (-1..).zip(row.chars()) {
            let tile = Tile::new(x, y);
            let unknown = || {
                source.error(
                    Some(tile),
                    format!("unknown character {symbol:?}; a grid holds {}", symbols()),
                )
            };
            grid.set(tile, Cell::from_symbol(symbol).ok_or_else(unknown)?);
        }
        if length != width {
            let cause = format!("ragged row: it has {length} characters where others have {width}");
            return Err(source.error(Some(Tile::new(length.min(width) as i32 - 1, y)), cause));
        }
    }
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
