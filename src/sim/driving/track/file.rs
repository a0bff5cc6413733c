//! Track files: text to a design and back.

use std::{fmt, sync::Arc};

use super::{Design, Fault, Fixtures, Hazard, Part, Span, Surface, Track};
use crate::sim::{
    TextError,
    text_file::{self, Document},
};

impl Part {
    /// Where it starts in its file.
    pub fn offset_in(self, document: &Document<'_>) -> usize {
        match self {
            Self::Field(key) => document.offset_of(key, None),
            Self::Point(index) => document.offset_of("points", Some(index)),
            Self::Shortcut(index) => document.offset_of("shortcuts", Some(index)),
            Self::Patch(index) => document.offset_of("patches", Some(index)),
            Self::Wall(index) => document.offset_of("walls", Some(index)),
            Self::Conveyor(index) => document.offset_of("conveyors", Some(index)),
            Self::Hazard(index) => document.offset_of("hazards", Some(index)),
            Self::Start(index) => document.offset_of("starts", Some(index)),
            Self::Island(index) => document.offset_of("islands", Some(index)),
            Self::Bumper(index) => document.offset_of("bumpers", Some(index)),
        }
    }
}

impl Fault {
    /// The same, pointing at its part of the file.
    pub fn in_file(self, document: &Document<'_>) -> TextError {
        TextError::at(document.text, self.part.offset_in(document), self)
    }
}

impl Track {
    pub fn read(document: Document<'_>) -> Result<Arc<Self>, TextError> {
        Self::new(document.read()?).map_err(|fault| fault.in_file(&document))
    }

    pub fn parse(text: &str) -> Result<Arc<Self>, TextError> {
        Self::read(Document::parse(text)?)
    }
}

/// The text of the track's file.
impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", text_file::header(super::FORMAT.kind, &self.name, &self.about))?;
        writeln!(f, "theme = \"{}\"", self.theme)?;
        if let Some(landmark) = self.landmark {
            writeln!(f, "landmark = \"{landmark}\"")?;
        }
        writeln!(f, "laps = {}\nwidth = {}\nverge = {}", self.laps, self.width, self.verge)?;
        if let Some(medals) = self.medals {
            writeln!(
                f,
                "medals = {{ gold = {}, silver = {}, bronze = {} }}",
                medals.gold, medals.silver, medals.bronze
            )?;
        }
        let number = |key: &str, value: Option<f64>| {
            value.map(|value| format!(", {key} = {value}")).unwrap_or_default()
        };
        let surface = |surface| {
            if surface == Surface::Road {
                String::new()
            } else {
                format!(", surface = \"{surface}\"")
            }
        };
        list(f, "points", &self.points, |point| {
            let sizes = [
                number("width", point.width),
                number("verge", point.verge),
                number("radius", point.radius),
            ];
            let span = (point.span != Span::Ground).then(|| format!(", span = \"{}\"", point.span));
            let stretch = surface(point.surface) + &span.unwrap_or_default();
            format!("at = {}{}{stretch}", point.at, sizes.concat())
        })?;
        list(f, "shortcuts", &self.shortcuts, |shortcut| {
            let points: Vec<String> = shortcut.points.iter().map(ToString::to_string).collect();
            format!(
                "points = [{}], width = {}{}",
                points.join(", "),
                shortcut.width,
                surface(shortcut.surface)
            )
        })?;
        self.fixtures().fmt(f)
    }
}

impl fmt::Display for Fixtures<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        list(f, "patches", self.patches, |patch| {
            format!("surface = \"{}\", at = {}, radius = {}", patch.surface, patch.at, patch.radius)
        })?;
        list(f, "walls", self.walls, |wall| {
            let gate = wall.gate.map(|gate| {
                format!(
                    ", gate = {{ open = {}, shut = {}, delay = {} }}",
                    gate.open, gate.shut, gate.delay
                )
            });
            format!("from = {}, to = {}{}", wall.from, wall.to, gate.unwrap_or_default())
        })?;
        list(f, "conveyors", self.conveyors, |belt| {
            format!("from = {}, to = {}, width = {}", belt.from, belt.to, belt.width)
        })?;
        list(f, "hazards", self.hazards, |Hazard { from, to, seconds, delay }| {
            format!("from = {from}, to = {to}, seconds = {seconds}, delay = {delay}")
        })
    }
}

/// Writes a list of tables, unless it is empty.
pub fn list<T>(
    f: &mut fmt::Formatter<'_>,
    key: &str,
    items: &[T],
    fields: impl Fn(&T) -> String,
) -> fmt::Result {
    if items.is_empty() {
        return Ok(());
    }
    writeln!(f, "{key} = [")?;
    items.iter().try_for_each(|item| writeln!(f, "  {{ {} }},", fields(item)))?;
    writeln!(f, "]")
}
