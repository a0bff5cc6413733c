//! Track files: text to a design and back.

use std::{fmt, sync::Arc};

use super::{Design, Fault, Hazard, Part, Span, Surface, Track};
use crate::sim::{
    TextError,
    text_file::{self, Document},
};

impl Fault {
    /// The same, pointing at its part of the file.
    pub fn in_file(self, document: &Document<'_>) -> TextError {
        let offset = match self.part {
            Part::Field(key) => document.offset_of(key, None),
            Part::Point(index) => document.offset_of("points", Some(index)),
            Part::Shortcut(index) => document.offset_of("shortcuts", Some(index)),
            Part::Patch(index) => document.offset_of("patches", Some(index)),
            Part::Wall(index) => document.offset_of("walls", Some(index)),
            Part::Conveyor(index) => document.offset_of("conveyors", Some(index)),
            Part::Hazard(index) => document.offset_of("hazards", Some(index)),
        };
        TextError::at(document.text, offset, self)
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
        list(f, "patches", &self.patches, |patch| {
            format!("surface = \"{}\", at = {}, radius = {}", patch.surface, patch.at, patch.radius)
        })?;
        list(f, "walls", &self.walls, |wall| {
            let gate = wall.gate.map(|gate| {
                format!(
                    ", gate = {{ open = {}, shut = {}, delay = {} }}",
                    gate.open, gate.shut, gate.delay
                )
            });
            format!("from = {}, to = {}{}", wall.from, wall.to, gate.unwrap_or_default())
        })?;
        list(f, "conveyors", &self.conveyors, |belt| {
            format!("from = {}, to = {}, width = {}", belt.from, belt.to, belt.width)
        })?;
        list(f, "hazards", &self.hazards, |Hazard { from, to, seconds, delay }| {
            format!("from = {from}, to = {to}, seconds = {seconds}, delay = {delay}")
        })
    }
}

fn list<T>(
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
