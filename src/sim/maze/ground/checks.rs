//! What new ground must satisfy for a maze to be playable.

use super::BonusRoute;
use crate::sim::{
    Direction, Rng, Seed,
    maze::{
        Cell, Grid, Maze, Tile, TileMap,
        fault::{Fault, Flaw, refuse},
        paths,
    },
};

/// Each piece by itself. The fault holds every tile that has the first flaw found.
pub fn placement(grid: &Grid) -> Result<(), Fault> {
    let has_fixed_bonus = grid.tiles_of(Cell::Bonus).next().is_some();
    let flaw_at = |tile| flaw_at(grid, tile, has_fixed_bonus);
    let Some(flaw) = grid.new_ground().find_map(flaw_at) else { return Ok(()) };
    refuse(flaw, grid.new_ground().filter(|&tile| flaw_at(tile) == Some(flaw)))
}

fn flaw_at(grid: &Grid, tile: Tile, has_fixed_bonus: bool) -> Option<Flaw> {
    let (sides, beside) = (grid.open_sides(tile), |way: Direction| grid[tile.next(way)]);
    let is_at_tunnel = Direction::ALL.map(beside).contains(&Cell::Tunnel);
    match grid[tile] {
        Cell::Gate => {
            let has_room = sides.iter().all(|way| grid.is_passage(tile.next(way), way));
            (is_at_tunnel || sides.count() < 3 || !has_room).then_some(Flaw::MisplacedGate)
        }
        Cell::OneWay(way) => {
            (is_at_tunnel || !grid.is_passage(tile, way)).then_some(Flaw::MisplacedOneWay)
        }
        Cell::Conveyor(way) => {
            (!sides.contains(way) && beside(way) != Cell::Tunnel).then_some(Flaw::BlockedConveyor)
        }
        Cell::Portal(_) if is_at_tunnel || sides.count() != 1 => Some(Flaw::MisplacedPortal),
        Cell::Portal(_) => pairing_flaw(grid, tile),
        Cell::WanderingBonus => has_fixed_bonus.then_some(Flaw::TwoBonuses),
        _ => None,
    }
}

fn pairing_flaw(grid: &Grid, portal: Tile) -> Option<Flaw> {
    let mut others = grid.tiles_of(grid[portal]).filter(|&other| other != portal);
    let (Some(partner), None) = (others.next(), others.next()) else {
        return Some(Flaw::UnpairedPortal);
    };
    let inward = grid.open_sides(portal).first()?.opposite();
    (!grid.open_sides(partner).contains(inward)).then_some(Flaw::MisalignedPortals)
}

/// Whatever can be reached from the start must lead back to it, and the other way round.
pub fn one_way_doors(maze: &Maze, from_start: &TileMap<u32>) -> Result<(), Fault> {
    let doors: Vec<(Tile, Tile)> = (maze.ground.iter())
        .filter_map(|tile| match maze.grid()[tile] {
            Cell::OneWay(way) => Some((tile, tile.next(way))),
            _ => None,
        })
        .collect();
    if doors.is_empty() {
        return Ok(());
    }
    let to_start = paths::distances_to(maze, maze.start, |_, _| true);
    let is_reached = |tile: Tile| from_start[tile] != Maze::UNREACHABLE;
    let leads_back = |tile: Tile| to_start[tile] != Maze::UNREACHABLE;
    let stranding = doors.iter().filter(|&&(door, beyond)| is_reached(door) && !leads_back(beyond));
    refuse(Flaw::OneWayStrands, stranding.map(|&(door, _)| door))?;
    let shutting = doors.iter().filter(|&&(door, beyond)| !is_reached(door) && is_reached(beyond));
    refuse(Flaw::OneWayShutsOut, shutting.map(|&(door, _)| door))
}

/// However the gates stand, they must not pen a ghost or give a player a place that none can reach.
pub fn gates(maze: &Maze, from_start: &TileMap<u32>) -> Result<(), Fault> {
    if maze.gates.all().is_empty() {
        return Ok(());
    }
    let avoids_gates = |tile, way| maze.grid()[maze.through(tile, way)] != Cell::Gate;
    let there = paths::distances_from(maze, maze.start, avoids_gates);
    let back = paths::distances_to(maze, maze.start, avoids_gates);
    let is_shut_in = |tile: Tile| there[tile].max(back[tile]) == Maze::UNREACHABLE;
    let shuts_in = |&gate: &Tile| {
        from_start[gate] != Maze::UNREACHABLE
            && maze.exits(gate).iter().any(|way| is_shut_in(gate.next(way)))
    };
    refuse(Flaw::GateShutsIn, maze.gates.all().iter().map(|gate| gate.tile).filter(shuts_in))
}

pub fn wandering_bonus(maze: &Maze) -> Result<(), Fault> {
    // Chance picks among the routes, and has no say in whether there is one.
    match BonusRoute::choose(maze, &mut Rng::new(Seed(0))) {
        Some(_) => Ok(()),
        None => refuse(Flaw::StrandedBonus, maze.grid().tiles_of(Cell::WanderingBonus)),
    }
}
