//! Finds room for scenes between the roads.

use std::iter::successors;

use glam::{Affine2, Vec2, vec2};

use crate::{
    gfx::{LAYOUT, towards},
    sim::driving::{torus, track::Course},
};

/// Every scene lies within this many of its own units of its spine, a line along its x axis.
pub const RADIUS: f32 = 100.0;
/// What is left clear beyond a barrier.
const MARGIN: f32 = 8.0;
const CELL: f32 = 16.0;
const COLUMNS: usize = (LAYOUT.w / CELL) as usize;
const ROWS: usize = (LAYOUT.h / CELL) as usize;
/// Room across an edge of the screen counts for this share, since a scene there is seen in halves.
const ACROSS_EDGE: f32 = 0.6;
/// The ways that a long scene may lie, in degrees. The first with room enough is taken.
const BEARINGS: [f32; 8] = [0.0, 90.0, 20.0, -20.0, 70.0, 110.0, 45.0, -45.0];
/// Scales are tried in steps of this ratio.
const STEP: f32 = 1.03;

/// A capsule of ground that holds a scene.
#[derive(Clone, Copy, Debug)]
pub struct Clearing {
    pub centre: Vec2,
    pub along: Vec2,
    pub scale: f32,
    /// From the middle of the spine to its end, in the scene's units.
    pub spine: f32,
}

impl Clearing {
    pub fn radius(&self) -> f32 {
        RADIUS * self.scale
    }

    pub fn reach(&self) -> f32 {
        (RADIUS + self.spine) * self.scale
    }

    pub fn ends(&self) -> [Vec2; 2] {
        [-1.0, 1.0].map(|end| self.centre + self.along * end * self.spine * self.scale)
    }

    /// A scene that runs down the screen is mirrored, so that its shadows still fall to the right.
    pub fn is_mirrored(&self) -> bool {
        self.along.y > self.along.x
    }

    /// From the scene's units to the world's.
    pub fn transform(&self) -> Affine2 {
        let across = if self.is_mirrored() { -self.along.perp() } else { self.along.perp() };
        Affine2::from_cols(self.along * self.scale, across * self.scale, self.centre)
    }

    /// From its outline to a place, the shortest way round the torus. It is negative inside.
    pub fn distance(&self, at: Vec2) -> f32 {
        let offset = torus::between(self.centre.as_dvec2(), at.as_dvec2()).as_vec2();
        let half = self.spine * self.scale;
        offset.distance(self.along * offset.dot(self.along).clamp(-half, half)) - self.radius()
    }
}

/// How much room there is at each cell of a grid over the world.
pub struct Survey<'a> {
    course: &'a Course,
    room: Vec<f32>,
    taken: Vec<Clearing>,
}

fn cell_centre(cell: usize) -> Vec2 {
    (vec2((cell % COLUMNS) as f32, (cell / COLUMNS) as f32) + 0.5) * CELL
}

fn to_edge(cell: usize) -> f32 {
    cell_centre(cell).min(LAYOUT.size() - cell_centre(cell)).min_element()
}

/// The square of the shortest way round from `place` to each cell along one axis.
fn squared_gaps<const CELLS: usize>(place: f64) -> [f32; CELLS] {
    std::array::from_fn(|cell| {
        let gap = ((cell as f32 + 0.5) * CELL - place as f32).abs();
        gap.min(CELLS as f32 * CELL - gap).powi(2)
    })
}

impl<'a> Survey<'a> {
    pub fn of(course: &'a Course) -> Self {
        let mut room = vec![f32::MAX; COLUMNS * ROWS];
        for station in course.stations.iter().step_by(5) {
            let across = squared_gaps::<COLUMNS>(station.at.x);
            let kept_clear = station.reach as f32 + MARGIN;
            for (row, down) in room.chunks_mut(COLUMNS).zip(squared_gaps::<ROWS>(station.at.y)) {
                for (room, across) in row.iter_mut().zip(across) {
                    *room = room.min((across + down).sqrt() - kept_clear);
                }
            }
        }
        for (cell, room) in room.iter_mut().enumerate() {
            *room = room.min(to_edge(cell).max(*room * ACROSS_EDGE));
        }
        Self { course, room, taken: Vec::new() }
    }

    /// From now on, no clearing lies across an edge of the screen.
    pub fn keep_off_edges(&mut self) {
        for (cell, room) in self.room.iter_mut().enumerate() {
            *room = room.min(to_edge(cell) - MARGIN);
        }
    }

    /// The largest clearing left for a scene, unless its scale would be under `least`.
    pub fn take(&mut self, spine: f32, least: f32, most: f32) -> Option<Clearing> {
        let guess = self.roomiest(spine, least, most)?;
        // The grid is coarse, so the last word goes to the roads themselves.
        let scales = successors(Some(most.min(guess.scale)), |scale| Some(scale / STEP));
        let clearing = (scales.take_while(|&scale| scale >= least))
            .map(|scale| Clearing { scale, ..guess })
            .find(|clearing| self.is_clear(clearing))?;
        for (cell, room) in self.room.iter_mut().enumerate().filter(|(_, room)| **room > 0.0) {
            *room = room.min(clearing.distance(cell_centre(cell)) - MARGIN);
        }
        self.taken.push(clearing);
        Some(clearing)
    }

    fn roomiest(&self, spine: f32, least: f32, most: f32) -> Option<Clearing> {
        let bearings = if spine == 0.0 { &BEARINGS[..1] } else { &BEARINGS };
        let (mut best, mut scale) = (None, least);
        for along in bearings.iter().copied().map(towards) {
            for (cell, &room) in self.room.iter().enumerate() {
                while room >= RADIUS * scale {
                    let clearing = Clearing { centre: cell_centre(cell), along, scale, spine };
                    if !self.seems_clear(&clearing) {
                        break;
                    }
                    (best, scale) = (Some(clearing), scale * STEP);
                }
            }
            if scale > most * STEP {
                break;
            }
        }
        best
    }

    fn seems_clear(&self, clearing: &Clearing) -> bool {
        let [from, to] = clearing.ends();
        [0.0, 1.0, 0.25, 0.75].into_iter().all(|share| {
            let cell = (from.lerp(to, share).rem_euclid(LAYOUT.size()) / CELL).as_uvec2();
            self.room[cell.y as usize % ROWS * COLUMNS + cell.x as usize % COLUMNS]
                >= clearing.radius()
        })
    }

    fn is_clear(&self, clearing: &Clearing) -> bool {
        let [from, to] = clearing.ends();
        let is_off = |other: &Clearing| {
            (0..=4).all(|step| other.distance(from.lerp(to, step as f32 / 4.0)) > clearing.radius())
        };
        self.taken.iter().all(is_off)
            && self.course.stations.iter().all(|station| {
                clearing.distance(station.at.as_vec2()) >= station.reach as f32 + MARGIN
            })
    }
}
