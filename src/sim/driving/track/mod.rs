//! Tracks: from a file's design to a course that is known to be drivable.

pub mod check;
pub mod course;
mod curve;
mod design;
mod features;
pub(super) mod file;
mod format;
mod furnishing;
pub mod generator;
mod landmark;
mod laying;
pub mod line;
pub mod outline;
mod surroundings;

use std::sync::Arc;

pub use check::{Fault, Flaw, Part};
pub use course::{Course, Place, Station};
pub use curve::SPACING;
pub use design::{Design, Fixtures, Gate, Medals, Patch, Point, Shortcut, Surface, Theme, Wall};
pub use features::{Conveyor, Hazard, Span};
pub use format::FORMAT;
use glam::DVec2;
pub use landmark::Landmark;

use super::{car, proving, torus};
use crate::sim::{MAX_SEATS, text_file};

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// With every place named inside the world.
    pub design: Design,
    /// The same for two tracks that drive the same.
    pub fingerprint: u32,
    pub course: Course,
    /// The racing line, station by station.
    pub guides: Vec<line::Guide>,
}

impl Track {
    pub fn new(design: Design) -> Result<Arc<Self>, Fault> {
        let track = Self::unproven(design)?;
        proving::stuck_at(&track).map_or(Ok(Arc::clone(&track)), |station| {
            Err(Fault::at_station(Flaw::BotStuck, &track.course, station))
        })
    }

    /// Passes every check but a lap by the bot.
    pub fn unproven(mut design: Design) -> Result<Arc<Self>, Fault> {
        check::prepare(&mut design)?;
        check::outline(&design)?;
        let course = Course::of(&design);
        check::shape(&design, &course)?;
        let guides = line::plan(&design, &course)
            .map_err(|station| Fault::at_station(Flaw::Blocked, &course, station))?;
        for at in (0..MAX_SEATS).map(|slot| course.grid_slot(slot).0.position) {
            let is_in_the_way = |wall: &Wall| {
                course::away_from(wall, at).length() < course::WALL_RADIUS + car::RADIUS
            };
            if let Some(wall) = design.walls.iter().position(is_in_the_way) {
                return Err(Fault {
                    flaw: Flaw::GridBlocked,
                    part: Part::Wall(wall),
                    at: Some(at),
                });
            }
        }
        let shape = Design {
            name: String::new(),
            about: String::new(),
            theme: Theme::default(),
            landmark: None,
            laps: 1,
            medals: None,
            ..design.clone()
        };
        Ok(Arc::new(Self {
            fingerprint: text_file::fingerprint(&shape.to_string()),
            design,
            course,
            guides,
        }))
    }

    /// What is under a car at `at`, which is at `place` on its own road.
    pub fn surface(&self, place: Place, at: DVec2) -> Surface {
        let course = &self.course;
        let patches = course.stations[place.station]
            .patches
            .iter()
            .rev()
            .map(|&patch| &self.design.patches[patch]);
        let paved = |place: Place| {
            let station = &course.stations[place.station];
            (course.off_centre(place) <= station.half_width).then_some(station.surface)
        };
        let mut covering = patches.filter(|patch| {
            torus::between(patch.at, at).length_squared() < patch.radius * patch.radius
        });
        (covering.next().map(|patch| patch.surface))
            .or_else(|| paved(place))
            .or_else(|| course.others(place, at).find_map(paved))
            .unwrap_or(Surface::Grass)
    }
}
