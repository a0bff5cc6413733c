//! What a town needs before it can be played.

use glam::IVec2;

use super::{Mover, Plan, Plot, Town, UNREACHABLE};
use crate::sim::maze::Tile;

pub const MOST_GHOSTS: usize = 12;
/// Some flag must be at least this many tiles' drive from the start.
const SHORTEST_DRIVE: u16 = 6;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(prefix = "Town")]
pub enum Flaw {
    #[error("there is no start (P)")]
    NoStart,
    #[error("a town has only one start (P)")]
    SecondStart,
    #[error("this street is too narrow: the car needs two tiles, side by side")]
    NarrowStreet,
    #[error("the car cannot reach this street from the start")]
    UnreachableStreet,
    #[error("the streets are too short for flags: they must lead 6 tiles from the start")]
    ShortStreets,
    #[error("there is no food (. or o)")]
    NoFood,
    #[error("no street leads to this alley")]
    UnreachableAlley,
    #[error("there is no ghost (G)")]
    NoGhost,
    #[error("a town has at most 12 ghosts (G and C)")]
    TooManyGhosts,
}

/// A flaw and the tiles that show it, if any do.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub flaw: Flaw,
    pub tiles: Vec<Tile>,
}

fn refuse(flaw: Flaw, tiles: impl Iterator<Item = Tile>) -> Result<(), Fault> {
    let tiles = Vec::from_iter(tiles);
    require(flaw, tiles.is_empty()).map_err(|fault| Fault { tiles, ..fault })
}

fn require(flaw: Flaw, holds: bool) -> Result<(), Fault> {
    holds.then_some(()).ok_or(Fault { flaw, tiles: Vec::new() })
}

pub fn start(plan: &Plan) -> Result<Tile, Fault> {
    let mut starts = plan.tiles_of(Plot::Start);
    let start = starts.next().ok_or(Fault { flaw: Flaw::NoStart, tiles: Vec::new() })?;
    refuse(Flaw::SecondStart, starts).map(|()| start)
}

pub fn layout(town: &Town) -> Result<(), Fault> {
    let plan = town.plan();
    let roads = || plan.tiles().filter(|&tile| Mover::Car.can_enter(plan.at(tile)));
    let is_wide = |tile: Tile| {
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].into_iter().any(|back| {
            plan.square(Tile(tile.0 - back)).into_iter().all(|plot| Mover::Car.can_enter(plot))
        })
    };
    let drive = |tile: Tile| town.distance(Mover::Car, tile, town.start);
    refuse(Flaw::NarrowStreet, roads().filter(|&tile| !is_wide(tile)))?;
    refuse(Flaw::UnreachableStreet, roads().filter(|&tile| drive(tile) == UNREACHABLE))?;
    require(Flaw::ShortStreets, town.posts.iter().any(|&post| drive(post) >= SHORTEST_DRIVE))?;

    require(Flaw::NoFood, town.food.count() > 0)?;
    let is_cut_off = |&tile: &Tile| plan.at(tile).is_alley() && town.kerb(tile).is_none();
    refuse(Flaw::UnreachableAlley, plan.tiles().filter(is_cut_off))?;

    require(Flaw::NoGhost, plan.tiles_of(Plot::Ghost).next().is_some())?;
    let homes = plan.tiles().filter(|&tile| matches!(plan.at(tile), Plot::Ghost | Plot::Cruiser));
    refuse(Flaw::TooManyGhosts, homes.skip(MOST_GHOSTS))
}
