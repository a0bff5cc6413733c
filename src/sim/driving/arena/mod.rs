//! Arenas: open ground with no road, from a file's design to a place that every car can get round.

mod check;
mod design;
mod format;
pub mod generator;
mod grid;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use check::{ISLAND_RADIUS, MAX_BUMPERS, MAX_ISLANDS};
pub use design::{BUMPER_RADIUS, Design, Island, STARTS, Solid, SolidKind};
pub use format::{BUILT_IN, FORMAT};
use glam::DVec2;
pub use grid::Grid;

use super::{
    torus,
    track::{Fault, Surface},
};
use crate::sim::text_file;

#[derive(Clone, Debug, PartialEq)]
pub struct Arena {
    /// With every place named inside the world.
    pub design: Design,
    /// The same for two arenas that play the same.
    pub fingerprint: u32,
    pub solids: Vec<Solid>,
    pub grid: Grid,
    /// Where a flag or a goal may be put: within reach, and well clear of all that is solid or hurts.
    pub clearings: Vec<DVec2>,
}

impl Arena {
    pub fn new(mut design: Design) -> Result<Arc<Self>, Fault> {
        check::prepare(&mut design)?;
        let solids = design.solids();
        let grid = Grid::around(&solids);
        check::starts(&design, &solids)?;
        let clearings = check::room(&design, &solids, &grid)?;
        let (name, about) = Default::default();
        let shape = Design { name, about, theme: None, landmark: None, ..design.clone() };
        let fingerprint = text_file::fingerprint(&shape.to_string());
        Ok(Arc::new(Self { design, fingerprint, solids, grid, clearings }))
    }

    /// What is under a car. Later patches lie on earlier ones.
    pub fn surface(&self, at: DVec2) -> Surface {
        let mut patches = self.design.patches.iter();
        let patch = patches.rfind(|patch| torus::distance(patch.at, at) < patch.radius);
        patch.map_or(self.design.floor, |patch| patch.surface)
    }
}
