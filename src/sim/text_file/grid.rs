//! A field that draws a level as rows of characters.

use std::fmt;

use glam::IVec2;
use toml::Spanned;

use super::TextError;

/// Where a grid stands in its file, so that a fault can be pointed at.
pub struct TextGrid<'a> {
    pub size: IVec2,
    text: &'a str,
    start: usize,
    rows: Vec<usize>,
}

impl<'a> TextGrid<'a> {
    /// Its cells in reading order. The space around a row is only ever indentation.
    pub fn read<T>(
        text: &'a str,
        field: &Spanned<String>,
        [least, most]: [IVec2; 2],
        symbols: &[char],
        cell: fn(char) -> Option<T>,
    ) -> Result<(Vec<T>, Self), TextError> {
        let rows: Vec<&str> =
            field.get_ref().lines().map(str::trim).filter(|row| !row.is_empty()).collect();
        let mut widths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
        widths.sort_unstable();
        // The median, so that the odd row is the one blamed even when it comes first.
        let width = widths.get(rows.len() / 2).copied().unwrap_or(0);
        let size = IVec2::new(width as i32, rows.len() as i32);
        if size.clamp(least, most) != size {
            let [size, least, most] =
                [size, least, most].map(|size| format!("{}x{}", size.x, size.y));
            let cause = format!("the grid is {size}; it must be from {least} to {most}");
            return Err(TextError::at(text, field.span().start, cause));
        }

        let (grid, mut cells) = (Self::locate(text, field.span().start, &rows, size), Vec::new());
        for (y, row) in (0..).zip(&rows) {
            for (x, symbol) in (0..).zip(row.chars()) {
                cells.push(cell(symbol).ok_or_else(|| {
                    let symbols = Vec::from_iter(symbols.iter().map(char::to_string)).join(" ");
                    let cause = format!("unknown character {symbol:?}; a grid holds {symbols}");
                    grid.error(Some(IVec2::new(x, y)), cause)
                })?);
            }
            let length = row.chars().count();
            if length != width {
                let cause =
                    format!("ragged row: it has {length} characters where others have {width}");
                return Err(grid.error(Some(IVec2::new(length.min(width) as i32, y)), cause));
            }
        }
        Ok((cells, grid))
    }

    fn locate(text: &'a str, start: usize, rows: &[&str], size: IVec2) -> Self {
        let mut cursor = start;
        let find = |row: &&str| {
            let found = text[cursor..].find(row).map(|gap| cursor + gap);
            cursor = found.map_or(cursor, |offset| offset + row.len());
            found.unwrap_or(start)
        };
        Self { size, text, start, rows: rows.iter().map(find).collect() }
    }

    /// At a column and row counted from 0, or else at the start of the grid.
    pub fn error(&self, cell: Option<IVec2>, cause: impl fmt::Display) -> TextError {
        let offset = |cell: IVec2| self.rows[cell.y as usize] + cell.x as usize;
        TextError::at(self.text, cell.map_or(self.start, offset), cause)
    }
}
