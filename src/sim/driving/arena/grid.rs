//! An arena in coarse cells, for finding the way round what is solid.

use std::collections::VecDeque;

use glam::{DVec2, IVec2, ivec2};

use super::{Solid, SolidKind};
use crate::sim::{
    Ticks,
    driving::{
        car,
        torus::{self, WORLD},
        track::Gate,
    },
};

const CELL: f64 = 20.0;
const SIZE: IVec2 = ivec2((WORLD.x / CELL) as i32, (WORLD.y / CELL) as i32);
pub const CELLS: usize = (SIZE.x * SIZE.y) as usize;
/// A cell is free if its centre is this far from all that is solid.
const ROOM: f64 = car::RADIUS + 5.0;
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// How many cells along a route a driver looks for a straight line to take.
const LOOK_AHEAD: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cell {
    Free,
    /// Its place in the grid's list.
    Gate(u8),
    Solid,
}

fn cell_at(at: DVec2) -> IVec2 {
    (at / CELL).floor().as_ivec2()
}

fn index(cell: IVec2) -> usize {
    let cell = cell.rem_euclid(SIZE);
    (cell.y * SIZE.x + cell.x) as usize
}

fn centre(cell: IVec2) -> DVec2 {
    (cell.rem_euclid(SIZE).as_dvec2() + 0.5) * CELL
}

/// Of every cell, row by row.
pub fn centres() -> impl Iterator<Item = DVec2> {
    (0..SIZE.y).flat_map(|y| (0..SIZE.x).map(move |x| centre(ivec2(x, y))))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    cells: Vec<Cell>,
    gates: Vec<Gate>,
}

/// The steps from each cell to one goal.
pub struct Distances(Vec<u16>);

impl Distances {
    const UNREACHED: u16 = u16::MAX;

    pub fn reaches(&self, at: DVec2) -> bool {
        self.0[index(cell_at(at))] != Self::UNREACHED
    }
}

impl Grid {
    pub fn around(solids: &[Solid]) -> Self {
        let mut grid = Self { cells: vec![Cell::Free; CELLS], gates: Vec::new() };
        for solid in solids {
            let covered = match solid.kind {
                SolidKind::Gate(gate) => {
                    grid.gates.push(gate);
                    Cell::Gate(grid.gates.len() as u8 - 1)
                }
                SolidKind::Fixed | SolidKind::Bumper(_) => Cell::Solid,
            };
            for (cell, at) in grid.cells.iter_mut().zip(centres()) {
                if *cell != Cell::Solid && solid.gap(at) < ROOM {
                    *cell = covered;
                }
            }
        }
        grid
    }

    /// With no time given, every gate counts as open.
    fn is_free(&self, cell: IVec2, time: Option<Ticks>) -> bool {
        match self.cells[index(cell)] {
            Cell::Free => true,
            Cell::Gate(gate) => time.is_none_or(|time| self.gates[usize::from(gate)].is_open(time)),
            Cell::Solid => false,
        }
    }

    pub fn distances_to(&self, goal: DVec2, time: Option<Ticks>) -> Distances {
        let mut steps = vec![Distances::UNREACHED; CELLS];
        let mut queue = VecDeque::from([cell_at(goal)]);
        steps[index(cell_at(goal))] = 0;
        while let Some(cell) = queue.pop_front() {
            let further = steps[index(cell)] + 1;
            for next in SIDES.map(|side| cell + side) {
                if steps[index(next)] == Distances::UNREACHED && self.is_free(next, time) {
                    steps[index(next)] = further;
                    queue.push_back(next);
                }
            }
        }
        Distances(steps)
    }

    /// How far a car can drive from `from` along a unit vector, up to `most`.
    pub fn free_run(&self, from: DVec2, along: DVec2, most: f64, time: Ticks) -> f64 {
        // The first cell is skipped, since a car may stand closer to a wall than a free cell does.
        let ahead = (2..).map(|step| f64::from(step) * CELL / 2.0);
        let mut within = ahead.take_while(|&run| run < most);
        within.find(|&run| !self.is_free(cell_at(from + along * run), Some(time))).unwrap_or(most)
    }

    pub fn is_in_sight(&self, from: DVec2, to: DVec2, time: Ticks) -> bool {
        let way = torus::between(from, to);
        self.free_run(from, way.normalize_or_zero(), way.length(), time) >= way.length()
    }

    /// The place to head for, on the way to `goal`.
    pub fn waypoint(&self, from: DVec2, goal: DVec2, time: Ticks) -> DVec2 {
        if self.is_in_sight(from, goal, time) {
            return goal;
        }
        let Distances(steps) = self.distances_to(goal, Some(time));
        let (mut cell, mut waypoint) = (cell_at(from), None);
        for _ in 0..LOOK_AHEAD {
            let around = SIDES.into_iter().flat_map(|side| [side, side + side.perp()]);
            let nearer = around.map(|step| cell + step).min_by_key(|&next| steps[index(next)]);
            let Some(next) = nearer.filter(|&next| steps[index(next)] < steps[index(cell)]) else {
                break;
            };
            if waypoint.is_none() || self.is_in_sight(from, centre(next), time) {
                waypoint = Some(centre(next));
            }
            cell = next;
        }
        waypoint.unwrap_or(goal)
    }
}
