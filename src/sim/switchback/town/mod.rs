//! A town: streets and alleys on a grid whose opposite edges meet.

mod check;
mod design;
mod format;
pub mod generator;
mod plot;
mod routes;

use std::sync::Arc;

pub use check::{Fault, Flaw};
pub use design::{Design, GHOST_SPEEDS, LARGEST, SMALLEST, Theme};
pub use format::{BUILT_IN, FORMAT, named};
use glam::{DVec2, IVec2};
pub use plot::{Mover, Plan, Plot};
pub use routes::UNREACHABLE;

use self::routes::Routes;
use crate::sim::{
    Direction,
    driving::Torus,
    maze::{Corridors, Position, Tile, TileMap, TileSet, grid::STEPS_PER_TILE},
};

/// The side of a tile, in the car's pixels.
pub const TILE: f64 = 40.0;

/// The middle of a tile, in pixels.
pub fn centre(tile: Tile) -> DVec2 {
    (tile.0.as_dvec2() + 0.5) * TILE
}

/// A place on the muncher's centre lines, in pixels.
pub fn in_pixels(position: Position) -> DVec2 {
    (position.in_tiles() + 0.5) * TILE
}

/// A design that passed its checks.
#[derive(Debug)]
pub struct Town {
    pub design: Design,
    /// The same for two towns that play the same.
    pub fingerprint: u32,
    pub start: Tile,
    pub food: TileSet,
    /// Where a flag may stand: at the south-east corner of each of these.
    pub posts: Vec<Tile>,
    /// The street nearest on foot to each tile.
    kerbs: TileMap<Option<Tile>>,
    pub(super) routes: Routes,
}

impl PartialEq for Town {
    fn eq(&self, other: &Self) -> bool {
        self.design == other.design
    }
}

impl Town {
    pub fn new(design: Design) -> Result<Arc<Self>, Fault> {
        let plan = &design.plan;
        let (start, kerbs) = (check::start(plan)?, routes::kerbs(plan));
        let posts = Vec::from_iter(plan.tiles().filter(|&tile| plan.is_post(tile)));
        let town = Self {
            fingerprint: crc32fast::hash(
                format!("{plan}{} {}", design.ghost_speed, design.is_lesson).as_bytes(),
            ),
            food: plan.tiles().filter(|&tile| plan.at(tile).is_food()).collect(),
            routes: Routes::default(),
            design,
            start,
            posts,
            kerbs,
        };
        check::layout(&town)?;
        Ok(Arc::new(town))
    }

    pub fn plan(&self) -> &Plan {
        &self.design.plan
    }

    pub fn at(&self, tile: Tile) -> Plot {
        self.plan().at(tile)
    }

    pub fn plays_like(&self, other: &Self) -> bool {
        let pace = |town: &Self| (town.design.ghost_speed, town.design.is_lesson);
        self.plan() == other.plan() && pace(self) == pace(other)
    }

    pub fn torus(&self) -> Torus {
        let size = self.plan().size().as_uvec2() * TILE as u32;
        Torus::new(size.x, size.y)
    }

    /// The tile under a place in pixels.
    pub fn tile_at(&self, place: DVec2) -> Tile {
        self.plan().wrap(Tile((place / TILE).floor().as_ivec2()))
    }

    /// The same place, named within the town.
    pub fn wrap(&self, position: Position) -> Position {
        Position(position.0.rem_euclid(self.plan().size() * STEPS_PER_TILE))
    }

    /// The street nearest on foot, if any can be reached.
    pub fn kerb(&self, tile: Tile) -> Option<Tile> {
        self.kerbs[self.plan().wrap(tile)]
    }

    /// Tiles along the shortest way, or `UNREACHABLE`.
    pub fn distance(&self, mover: Mover, from: Tile, to: Tile) -> u16 {
        self.routes.distance(self.plan(), mover, from, to)
    }

    /// The first step of a shortest way, which is `straight_on` if that is as good as any.
    pub fn way_to(&self, mover: Mover, from: Tile, to: Tile, straight_on: Direction) -> Direction {
        let cost =
            |way: &Direction| (self.distance(mover, from.next(*way), to), *way != straight_on);
        Direction::ALL.into_iter().min_by_key(cost).unwrap_or(straight_on)
    }

    /// How many of the next `most` tiles `mover` can pass, going straight.
    pub fn run(&self, mover: Mover, from: Tile, way: Direction, most: i32) -> i32 {
        let tile = |step: i32| Tile(from.0 + way.unit() * step);
        (1..=most).take_while(|&step| mover.can_enter(self.at(tile(step)))).count() as i32
    }

    /// The way that the car can go furthest.
    pub fn longest_street(&self, from: Tile) -> Direction {
        let run = |&way: &Direction| self.run(Mover::Car, from, way, self.plan().size().x);
        Direction::ALL.into_iter().max_by_key(run).unwrap_or(Direction::East)
    }
}

/// On foot, every row and column of open ground has a centre line.
impl Corridors for Town {
    fn can_move(&self, from: Position, direction: Direction) -> bool {
        let (tile, unit) = (from.tile(), direction.unit());
        let off_centre: IVec2 = from.0 - tile.centre().0;
        let ahead = if off_centre.dot(unit) < 0 { tile } else { tile.next(direction) };
        off_centre.perp_dot(unit) == 0 && Mover::Walker.can_enter(self.at(ahead))
    }

    /// A town has no tunnels: every edge is a seam, and `wrap` crosses it.
    fn warp(&self, _: Position, _: Direction) -> Option<Position> {
        None
    }
}
