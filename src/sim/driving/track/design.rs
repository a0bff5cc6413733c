//! What a track file says. `Track::new` decides whether it can be driven.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Conveyor, Hazard, Landmark, Span};
use crate::sim::{
    Medal, Ticks,
    digest::digest_as,
    text_file::{self, MAX_ABOUT_CHARS, MAX_NAME_CHARS},
};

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
    Meadow,
    Dunes,
    Frost,
    Neon,
    Coast,
    Works,
}

/// What is under a car. Replays list each one's handling in this order, so add new ones last.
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
pub enum Surface {
    #[default]
    Road,
    Grass,
    Sand,
    Ice,
    Oil,
    Boost,
}

impl Surface {
    /// Its place in a replay's list of footings.
    pub fn index(self) -> usize {
        match self {
            Self::Road => 0,
            Self::Grass => 1,
            Self::Sand => 2,
            Self::Ice => 3,
            Self::Oil => 4,
            Self::Boost => 5,
        }
    }
}

digest_as!(Surface, |surface| surface.index());

/// A corner of the centre line. It joins the next by the shortest way round the torus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    pub at: DVec2,
    pub width: Option<f64>,
    pub verge: Option<f64>,
    /// The widest that the corner is rounded.
    pub radius: Option<f64>,
    /// From here to the next point.
    #[serde(default, deserialize_with = "text_file::word")]
    pub surface: Surface,
    /// From here to the next point.
    #[serde(default, deserialize_with = "text_file::word")]
    pub span: Span,
}

/// A second road that leaves the first and joins it again further on.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shortcut {
    pub points: Vec<DVec2>,
    #[serde(default = "Shortcut::usual_width")]
    pub width: f64,
    #[serde(default, deserialize_with = "text_file::word")]
    pub surface: Surface,
}

impl Shortcut {
    pub fn usual_width() -> f64 {
        50.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    #[serde(deserialize_with = "text_file::word")]
    pub surface: Surface,
    pub at: DVec2,
    #[serde(default = "Patch::usual_radius")]
    pub radius: f64,
}

impl Patch {
    pub fn usual_radius() -> f64 {
        20.0
    }
}

/// A post if its ends are one place.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    pub from: DVec2,
    pub to: DVec2,
    pub gate: Option<Gate>,
}

/// A wall's timetable, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    pub open: f64,
    pub shut: f64,
    #[serde(default)]
    pub delay: f64,
}

impl Gate {
    /// Seconds since it last opened. It is shut from `open` seconds on.
    pub fn clock(self, seconds: f64) -> f64 {
        (seconds - self.delay).rem_euclid(self.open + self.shut)
    }

    pub fn is_open(self, now: Ticks) -> bool {
        self.clock(now.as_seconds()) < self.open
    }
}

/// The lap times to match, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medals {
    pub gold: f64,
    pub silver: f64,
    pub bronze: f64,
}

impl Medals {
    pub fn time(self, medal: Medal) -> Ticks {
        let seconds = match medal {
            Medal::Gold => self.gold,
            Medal::Silver => self.silver,
            Medal::Bronze => self.bronze,
        };
        Ticks::from_seconds(seconds)
    }

    pub fn earned_by(self, lap: Ticks) -> Option<Medal> {
        [Medal::Gold, Medal::Silver, Medal::Bronze]
            .into_iter()
            .find(|&medal| lap <= self.time(medal))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Design {
    #[serde(deserialize_with = "text_file::line::<_, MAX_NAME_CHARS>")]
    pub name: String,
    #[serde(deserialize_with = "text_file::line::<_, MAX_ABOUT_CHARS>")]
    pub about: String,
    #[serde(deserialize_with = "text_file::word")]
    pub theme: Theme,
    #[serde(deserialize_with = "text_file::some_word")]
    pub landmark: Option<Landmark>,
    pub laps: u32,
    pub width: f64,
    /// The rough ground between the road and the barrier.
    pub verge: f64,
    pub medals: Option<Medals>,
    /// The first is the start line.
    pub points: Vec<Point>,
    pub shortcuts: Vec<Shortcut>,
    pub patches: Vec<Patch>,
    pub walls: Vec<Wall>,
    pub conveyors: Vec<Conveyor>,
    pub hazards: Vec<Hazard>,
}

impl Default for Design {
    fn default() -> Self {
        Self {
            name: String::new(),
            about: String::new(),
            theme: Theme::default(),
            landmark: None,
            laps: 4,
            width: 84.0,
            verge: 16.0,
            medals: None,
            points: Vec::new(),
            shortcuts: Vec::new(),
            patches: Vec::new(),
            walls: Vec::new(),
            conveyors: Vec::new(),
            hazards: Vec::new(),
        }
    }
}

/// What stands or lies on the ground, on a track or in an arena.
#[derive(Clone, Copy)]
pub struct Fixtures<'a> {
    pub patches: &'a [Patch],
    pub walls: &'a [Wall],
    pub conveyors: &'a [Conveyor],
    pub hazards: &'a [Hazard],
}

impl Design {
    pub fn fixtures(&self) -> Fixtures<'_> {
        let Self { patches, walls, conveyors, hazards, .. } = self;
        Fixtures { patches, walls, conveyors, hazards }
    }

    /// Every place that it names.
    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut DVec2> {
        let points = self.points.iter_mut().map(|point| &mut point.at);
        let shortcuts = self.shortcuts.iter_mut().flat_map(|shortcut| &mut shortcut.points);
        let patches = self.patches.iter_mut().map(|patch| &mut patch.at);
        let walls = self.walls.iter_mut().flat_map(|wall| [&mut wall.from, &mut wall.to]);
        let conveyors = self.conveyors.iter_mut().flat_map(|belt| [&mut belt.from, &mut belt.to]);
        let hazards = self.hazards.iter_mut().flat_map(|hazard| [&mut hazard.from, &mut hazard.to]);
        points.chain(shortcuts).chain(patches).chain(walls).chain(conveyors).chain(hazards)
    }

    /// The same road, driven the other way from the same line.
    pub fn reverse(&mut self) {
        let stretches: Vec<_> =
            self.points.iter().rev().map(|point| (point.surface, point.span)).collect();
        self.points[1..].reverse();
        for (point, stretch) in self.points.iter_mut().zip(stretches) {
            (point.surface, point.span) = stretch;
        }
        self.shortcuts.iter_mut().for_each(|shortcut| shortcut.points.reverse());
        self.conveyors.iter_mut().for_each(|belt| std::mem::swap(&mut belt.from, &mut belt.to));
    }
}
