//! A playable maze: the CanMove tables and landmarks, built from a design that passed its checks.

use super::{
    Corridors, Design, TileMap, TileSet,
    fault::{Fault, Flaw, refuse},
    grid::{Cell, Grid, Position, STEPS_PER_TILE, Tile},
    ground::{Gates, Portal, checks},
    paths,
    places::{House, check_border, find_house, landmark},
};
use crate::sim::{Direction, Directions};

#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub design: Design,
    /// The same for two mazes that play the same.
    pub fingerprint: u32,
    pub start: Position,
    pub bonus_place: Option<Position>,
    pub house: House,
    pub food: TileSet,
    /// The tiles that hold new ground.
    pub ground: TileSet,
    /// The only part of a maze that changes in play.
    pub gates: Gates,
    pub portals: Vec<Portal>,
    /// The ways from each tile's centre to a corridor next to it, but for those against a door.
    corridors: TileMap<Directions>,
    /// The same, and the ways into tunnels and portals.
    exits: TileMap<Directions>,
    /// Only the ways into tunnels and portals.
    warps: TileMap<Directions>,
    /// Steps from each tile to the porch.
    home_distance: TileMap<u32>,
}

impl Maze {
    pub const UNREACHABLE: u32 = u32::MAX;

    pub fn new(design: Design) -> Result<Self, Fault> {
        let grid = &design.grid;
        check_border(grid)?;
        let start = landmark(grid, Cell::Start, Flaw::ScatteredStart)?.ok_or(Flaw::NoStart)?;
        checks::placement(grid)?;
        let bonus_place = landmark(grid, Cell::Bonus, Flaw::ScatteredBonus)?.or(landmark(
            grid,
            Cell::WanderingBonus,
            Flaw::ScatteredBonus,
        )?);
        let house = find_house(grid)?;
        let food: TileSet = grid.tiles().filter(|&tile| grid[tile].is_food()).collect();
        if food.count() == 0 {
            return Err(Flaw::NoFood.into());
        }

        let mut corridors = TileMap::filled(grid.size(), Directions::NONE);
        let (mut warps, mut exits) = (corridors.clone(), corridors.clone());
        let portals = Portal::all(grid);
        for portal in &portals {
            warps[portal.tile] = Directions::NONE.with(portal.inward);
        }
        for tile in grid.tiles().filter(|&tile| grid[tile].is_corridor()) {
            let (mut open, mut warping) = (Directions::NONE, warps[tile]);
            for way in Direction::ALL {
                match grid[tile.next(way)] {
                    Cell::Tunnel => warping = warping.with(way),
                    Cell::OneWay(along) if along == way.opposite() => {}
                    next if next.is_corridor() => open = open.with(way),
                    _ => {}
                }
            }
            (corridors[tile], warps[tile], exits[tile]) = (open, warping, open.union(warping));
        }
        let home_distance = TileMap::filled(grid.size(), 0);
        let mut maze = Self {
            fingerprint: fingerprint(&design),
            ground: grid.new_ground().collect(),
            gates: Gates::new(grid),
            portals,
            design,
            start,
            bonus_place,
            house,
            food,
            corridors,
            exits,
            warps,
            home_distance,
        };
        maze.home_distance = paths::distances_to(&maze, house.porch, |_, _| true);

        let from_start = maze.distances_from(start);
        checks::one_way_doors(&maze, &from_start)?;
        let is_cut_off = |tile: &Tile| from_start[*tile] == Self::UNREACHABLE;
        refuse(Flaw::UnreachableFood, maze.food.iter().filter(is_cut_off))?;
        refuse(Flaw::UnreachableDoor, Some(house.porch.tile()).filter(is_cut_off))?;
        refuse(Flaw::UnreachableBonus, bonus_place.map(Position::tile).filter(is_cut_off))?;
        checks::gates(&maze, &from_start)?;
        checks::wandering_bonus(&maze)?;
        Ok(maze)
    }

    pub fn grid(&self) -> &Grid {
        &self.design.grid
    }

    /// With plain corridor for its new ground, but for the portals, which may be the only way to a part.
    pub fn levelled(&self) -> Self {
        let mut design = self.design.clone();
        for tile in self.ground.iter().filter(|&tile| self.portal_at(tile).is_none()) {
            design.grid.set(tile, Cell::Empty);
        }
        Self::new(design).expect("opening a way cuts nothing off")
    }

    /// It compares the grids themselves, since a fingerprint is easily matched on purpose.
    pub fn plays_like(&self, other: &Self) -> bool {
        (self.grid(), &self.design.no_up) == (other.grid(), &other.design.no_up)
    }

    /// The CanMove table: whether a step is allowed. Only corridor centre lines allow any.
    pub fn can_move(&self, from: Position, direction: Direction) -> bool {
        let tile = from.tile();
        let off_centre = from.0 - tile.centre().0;
        if off_centre.perp_dot(direction.unit()) != 0 {
            return false;
        }
        let is_returning = off_centre.dot(direction.unit()) < 0;
        if is_returning {
            self.grid().is_corridor(tile)
                && self.grid().is_corridor(tile.next(direction.opposite()))
        } else {
            self.corridors(tile).contains(direction)
        }
    }

    pub fn corridors(&self, tile: Tile) -> Directions {
        self.corridors.get(tile).unwrap_or_default()
    }

    /// The ways on from a tile's centre, tunnels and portals included.
    pub fn exits(&self, tile: Tile) -> Directions {
        self.exits.get(tile).unwrap_or_default()
    }

    pub(super) fn warps(&self, tile: Tile) -> Directions {
        self.warps.get(tile).unwrap_or_default()
    }

    /// Whether a gate or a one-way door keeps a ghost from leaving `tile` this way.
    pub fn stops_ghost(&self, tile: Tile, way: Direction) -> bool {
        self.grid().get(tile.next(way)) == Some(Cell::OneWay(way.opposite()))
            || self.gates.bars(tile, way)
    }

    /// Those of `ways` from a tile that no gate bars.
    pub fn unbarred(&self, tile: Tile, ways: Directions) -> Directions {
        if self.gates.all().is_empty() {
            return ways;
        }
        ways.iter().filter(|&way| !self.gates.bars(tile, way)).collect()
    }

    pub fn ghost_exits(&self, tile: Tile) -> Directions {
        self.unbarred(tile, self.exits(tile))
    }

    pub fn portal_at(&self, tile: Tile) -> Option<&Portal> {
        self.portals.iter().find(|portal| portal.tile == tile)
    }

    /// The far end of the tunnel or portal that starts at `tile` going `direction`, if one does.
    pub fn far_end(&self, tile: Tile, direction: Direction) -> Option<Tile> {
        self.warps(tile).contains(direction).then(|| match self.portal_at(tile) {
            Some(portal) => portal.partner,
            None => Tile(tile.0 - direction.unit() * (self.grid().size() - 1)),
        })
    }

    /// Where someone at `from` going `direction` is at once, if that is into a tunnel.
    pub fn warp(&self, from: Position, direction: Direction) -> Option<Position> {
        if !from.is_centre() {
            return None;
        }
        self.far_end(from.tile(), direction).map(Tile::centre)
    }

    /// The tile that an exit leads to.
    pub fn through(&self, tile: Tile, exit: Direction) -> Tile {
        self.far_end(tile, exit).unwrap_or(tile.next(exit))
    }

    /// The same, with the steps that it takes. A tunnel counts as one, so that every exit leads further.
    pub fn hop(&self, tile: Tile, exit: Direction) -> (Tile, u32) {
        match self.far_end(tile, exit) {
            Some(far_end) => (far_end, 1),
            None => (tile.next(exit), STEPS_PER_TILE as u32),
        }
    }

    pub fn home_distance(&self, tile: Tile) -> u32 {
        self.home_distance[tile]
    }

    /// Steps from `origin` to each tile, or `UNREACHABLE`.
    pub fn distances_from(&self, origin: Position) -> TileMap<u32> {
        paths::distances_from(self, origin, |_, _| true)
    }
}

impl Corridors for Maze {
    fn can_move(&self, from: Position, direction: Direction) -> bool {
        self.can_move(from, direction)
    }

    fn warp(&self, from: Position, direction: Direction) -> Option<Position> {
        self.warp(from, direction)
    }
}

fn fingerprint(design: &Design) -> u32 {
    let marks = design
        .grid
        .tiles()
        .map(|tile| design.grid[tile].symbol() as u8 | u8::from(design.no_up.contains(tile)) << 7);
    crc32fast::hash(&marks.chain([design.grid.size().x as u8]).collect::<Vec<u8>>())
}

/// The two tiles that a place lies between, or its one tile twice.
pub fn touched_tiles(place: Position) -> [Tile; 2] {
    [place.0, place.0 + (STEPS_PER_TILE - 1)].map(|tenths| Tile(tenths / STEPS_PER_TILE))
}
