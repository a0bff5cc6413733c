//! Finding a grid's tunnels, marked places and ghost house, and refusing those that are misplaced.

use glam::IVec2;

use super::{
    fault::{Fault, Flaw, refuse},
    grid::{Cell, Grid, Position, STEPS_PER_TILE, Tile},
};
use crate::sim::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct House {
    /// On the corridor, just outside the door.
    pub porch: Position,
    /// The left, middle and right seats. The middle one is straight below the porch.
    pub seats: [Position; 3],
}

pub fn check_border(grid: &Grid) -> Result<(), Fault> {
    let border = grid.tiles().filter(|&tile| !grid.is_inside_border(tile));
    refuse(
        Flaw::OpenBorder,
        border.filter(|&tile| !matches!(grid[tile], Cell::Wall | Cell::Tunnel)),
    )?;

    let inward = |tunnel: Tile| {
        let way = Direction::ALL.into_iter().find(|&way| grid.is_corridor(tunnel.next(way)));
        way.filter(|_| !grid.is_inside_border(tunnel))
    };
    refuse(
        Flaw::MisplacedTunnel,
        grid.tiles_of(Cell::Tunnel).filter(|&tunnel| inward(tunnel).is_none()),
    )?;
    let is_paired = |tunnel: Tile| {
        inward(tunnel).is_some_and(|way| {
            grid[Tile(tunnel.0 + way.unit() * (grid.size() + 1))] == Cell::Tunnel
        })
    };
    refuse(Flaw::UnpairedTunnel, grid.tiles_of(Cell::Tunnel).filter(|&tunnel| !is_paired(tunnel)))
}

fn midway(first: Tile, last: Tile) -> Position {
    Position((first.centre().0 + last.centre().0) / 2)
}

/// The place marked by one cell, or between two neighbours.
pub fn landmark(grid: &Grid, cell: Cell, scattered: Flaw) -> Result<Option<Position>, Fault> {
    let tiles: Vec<Tile> = grid.tiles_of(cell).collect();
    match tiles[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.centre())),
        [first, second] if first.distance_squared(second) == 1 => Ok(Some(midway(first, second))),
        _ => Err(Fault { flaw: scattered, tiles }),
    }
}

pub fn find_house(grid: &Grid) -> Result<House, Fault> {
    use Direction::*;
    let first_room = grid.tiles_of(Cell::House).next().ok_or(Flaw::NoHouse)?;
    let door: Vec<Tile> = grid.tiles_of(Cell::Door).collect();
    let (Some(&left), Some(&right)) = (door.first(), door.last()) else {
        return Err(Fault { flaw: Flaw::NoDoor, tiles: vec![first_room] });
    };
    let misplaced = door.iter().zip(0..).filter(|&(&tile, offset)| {
        tile.0 != left.0 + IVec2::X * offset
            || grid[tile.next(South)] != Cell::House
            || !grid[tile.next(North)].is_corridor()
    });
    refuse(Flaw::MisplacedDoor, misplaced.map(|(&tile, _)| tile))?;

    let far_room = |from: Tile, way: Direction| {
        let rooms = std::iter::successors(Some(from), |room| Some(room.next(way)));
        rooms.take_while(|&room| grid[room] == Cell::House).last().unwrap_or(from)
    };
    let doorway = midway(left, right);
    let hall = doorway.tile().next(South);
    let middle = Position::new(doorway.0.x, midway(hall, far_room(hall, South)).0.y);
    let seat = |way: Direction| {
        let room = (far_room(middle.tile(), way).centre().0 - middle.0).dot(way.unit());
        middle.stepped(way, room.clamp(0, 2 * STEPS_PER_TILE))
    };
    Ok(House {
        porch: doorway.stepped(North, STEPS_PER_TILE),
        seats: [seat(West), middle, seat(East)],
    })
}
