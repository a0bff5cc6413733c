//! New ground: gates, one-way doors, conveyors, portals and the wandering bonus.
//!
//! Doors and portals are part of a maze's exits, so they bind everyone who follows those. Gates
//! stop only ghosts, and conveyors carry only players.

pub(super) mod checks;
pub mod conveyor;
mod gates;
pub(super) mod generator;
mod portal;
mod route;

use std::sync::Arc;

pub use gates::{Gate, Gates};
pub use portal::Portal;
pub use route::BonusRoute;

use super::{Cell, Maze, Tile};
use crate::sim::Ticks;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GroundEvent {
    GateSwung(Gate),
    OneWayPassed(Tile),
    ConveyorBoarded(Tile),
    /// This is the portal that was gone into.
    PlayerWarped(Portal),
    GhostWarped(Portal),
}

/// What the ground does as a player moves from one tile to the next. A gate that swings makes
/// `maze` the game's own copy.
pub fn cross(maze: &mut Arc<Maze>, [from, to]: [Tile; 2], now: Ticks) -> Option<GroundEvent> {
    match (maze.grid().get(from)?, maze.grid().get(to)?) {
        (Cell::Gate, _) => {
            Arc::make_mut(maze).gates.swing(from, from.way_to(to)?, now).map(GroundEvent::GateSwung)
        }
        (Cell::Conveyor(_), Cell::Conveyor(_)) => None,
        (_, Cell::Conveyor(_)) => Some(GroundEvent::ConveyorBoarded(to)),
        (_, Cell::OneWay(_)) => Some(GroundEvent::OneWayPassed(to)),
        _ => portal_between(maze, [from, to]).map(GroundEvent::PlayerWarped),
    }
}

/// The portal that took someone from one tile to the other, if one did.
pub fn portal_between(maze: &Maze, [from, to]: [Tile; 2]) -> Option<Portal> {
    maze.portal_at(from).copied().filter(|portal| portal.partner == to)
}
