//! What an arena file says. `Arena::new` decides whether it can be played.

use std::fmt;

use glam::{DVec2, dvec2};
use serde::Deserialize;

use crate::sim::{
    Ticks,
    driving::{
        Car, Degrees,
        torus::WORLD,
        track::{
            Conveyor, Fixtures, Gate, Hazard, Landmark, Patch, Surface, Theme, Wall,
            course::{WALL_RADIUS, away_from_line},
            file::list,
        },
    },
    text_file::{self, MAX_ABOUT_CHARS, MAX_NAME_CHARS},
};

pub const STARTS: usize = 4;
pub const BUMPER_RADIUS: f64 = 24.0;

/// Raised ground, which holds the scenery. It is round if its ends are one place.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Island {
    pub from: DVec2,
    pub to: DVec2,
    pub radius: f64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Design {
    #[serde(deserialize_with = "text_file::line::<_, MAX_NAME_CHARS>")]
    pub name: String,
    #[serde(deserialize_with = "text_file::line::<_, MAX_ABOUT_CHARS>")]
    pub about: String,
    /// With none, it is laid out in the paddock.
    #[serde(deserialize_with = "text_file::some_word")]
    pub theme: Option<Theme>,
    #[serde(deserialize_with = "text_file::some_word")]
    pub landmark: Option<Landmark>,
    #[serde(deserialize_with = "text_file::word")]
    pub floor: Surface,
    pub starts: Vec<DVec2>,
    pub islands: Vec<Island>,
    /// They throw back any car that touches them.
    pub bumpers: Vec<DVec2>,
    pub patches: Vec<Patch>,
    pub walls: Vec<Wall>,
    pub conveyors: Vec<Conveyor>,
    pub hazards: Vec<Hazard>,
}

impl Default for Design {
    fn default() -> Self {
        let starts = [(400.0, 200.0), (880.0, 520.0), (880.0, 200.0), (400.0, 520.0)];
        Self {
            name: String::new(),
            about: String::new(),
            theme: None,
            landmark: None,
            floor: Surface::Road,
            starts: starts.map(|(x, y)| dvec2(x, y)).into(),
            islands: Vec::new(),
            bumpers: Vec::new(),
            patches: Vec::new(),
            walls: Vec::new(),
            conveyors: Vec::new(),
            hazards: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolidKind {
    Fixed,
    Gate(Gate),
    /// Its place in the design's list.
    Bumper(usize),
}

/// An island, a bumper or a wall, as a car meets it: a capsule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    pub from: DVec2,
    pub to: DVec2,
    pub radius: f64,
    pub kind: SolidKind,
}

impl Solid {
    /// From the nearest point of its centre line to `at`.
    pub fn away(&self, at: DVec2) -> DVec2 {
        away_from_line(self.from, self.to, at)
    }

    /// From its outline to `at`. It is negative inside.
    pub fn gap(&self, at: DVec2) -> f64 {
        self.away(at).length() - self.radius
    }

    pub fn is_open(&self, now: Ticks) -> bool {
        matches!(self.kind, SolidKind::Gate(gate) if gate.is_open(now))
    }
}

impl Design {
    pub fn fixtures(&self) -> Fixtures<'_> {
        let Self { patches, walls, conveyors, hazards, .. } = self;
        Fixtures { patches, walls, conveyors, hazards }
    }

    pub fn solids(&self) -> Vec<Solid> {
        let islands = self.islands.iter().map(|&Island { from, to, radius }| Solid {
            from,
            to,
            radius,
            kind: SolidKind::Fixed,
        });
        let bumpers = self.bumpers.iter().enumerate().map(|(index, &at)| Solid {
            from: at,
            to: at,
            radius: BUMPER_RADIUS,
            kind: SolidKind::Bumper(index),
        });
        let walls = self.walls.iter().map(|&Wall { from, to, gate }| {
            let kind = gate.map_or(SolidKind::Fixed, SolidKind::Gate);
            Solid { from, to, radius: WALL_RADIUS, kind }
        });
        islands.chain(bumpers).chain(walls).collect()
    }

    /// A car at one of the starts. It faces the nearer side of the screen, away from the others.
    pub fn car_at(&self, start: usize) -> Car {
        let at = self.starts[start];
        Car::at(at, Degrees::new(if at.x < WORLD.x / 2.0 { 180.0 } else { 0.0 }))
    }

    /// Every place that it names.
    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut DVec2> {
        let islands = self.islands.iter_mut().flat_map(|island| [&mut island.from, &mut island.to]);
        let patches = self.patches.iter_mut().map(|patch| &mut patch.at);
        let walls = self.walls.iter_mut().flat_map(|wall| [&mut wall.from, &mut wall.to]);
        let conveyors = self.conveyors.iter_mut().flat_map(|belt| [&mut belt.from, &mut belt.to]);
        let hazards = self.hazards.iter_mut().flat_map(|hazard| [&mut hazard.from, &mut hazard.to]);
        let points = self.starts.iter_mut().chain(&mut self.bumpers).chain(patches);
        points.chain(islands).chain(walls).chain(conveyors).chain(hazards)
    }
}

/// The text of the arena's file.
impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", text_file::header(super::FORMAT.kind, &self.name, &self.about))?;
        if let Some(theme) = self.theme {
            writeln!(f, "theme = \"{theme}\"")?;
        }
        if let Some(landmark) = self.landmark {
            writeln!(f, "landmark = \"{landmark}\"")?;
        }
        writeln!(f, "floor = \"{}\"", self.floor)?;
        for (key, places) in [("starts", &self.starts), ("bumpers", &self.bumpers)] {
            let places: Vec<String> = places.iter().map(ToString::to_string).collect();
            if !places.is_empty() {
                writeln!(f, "{key} = [{}]", places.join(", "))?;
            }
        }
        list(f, "islands", &self.islands, |Island { from, to, radius }| {
            format!("from = {from}, to = {to}, radius = {radius}")
        })?;
        self.fixtures().fmt(f)
    }
}
