//! Painting a maze.

use glam::{IVec2, ivec2};

use super::ground::brush as ground;
use crate::sim::maze::{Cell, Design, Grid, Theme, Tile, TileSet, grid::SIDES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Brush {
    Dot,
    Wall,
    Empty,
    Energizer,
    Slow,
    Tunnel,
    Start,
    Bonus,
    House,
    NoUp,
    Gate,
    OneWay,
    Conveyor,
    Portal,
    WanderingBonus,
}

/// Every tile from one to another, each beside the last, so that a quick stroke still makes a corridor.
fn line([from, to]: [Tile; 2]) -> impl Iterator<Item = Tile> {
    std::iter::successors(Some(from), move |tile| {
        let left = to.0 - tile.0;
        let step = if left.x.abs() >= left.y.abs() {
            ivec2(left.x.signum(), 0)
        } else {
            ivec2(0, left.y.signum())
        };
        (left != IVec2::ZERO).then_some(Tile(tile.0 + step))
    })
}

/// Solid wall, but for the house, the corridor round it and the start.
pub fn blank() -> Design {
    let grid = Grid::solid(IVec2::splat(28));
    let mut design = Design {
        name: String::new(),
        about: String::new(),
        theme: Theme::default(),
        no_up: TileSet::EMPTY,
        grid,
    };
    Brush::House.paint(&mut design, Tile::new(13, 12), true);
    Brush::Start.paint(&mut design, Tile::new(13, 15), true);
    design
}

impl Brush {
    /// What the other mouse button paints.
    pub fn opposite(self) -> Self {
        if self == Self::Wall { Self::Dot } else { Self::Wall }
    }

    /// A drag, whose first tile has been painted already.
    pub fn stroke(self, design: &mut Design, ends: [Tile; 2], is_mirroring: bool) {
        match self {
            Self::Gate | Self::OneWay | Self::Portal => {}
            Self::Conveyor => {
                for (from, to) in line(ends).zip(line(ends).skip(1)) {
                    let Some(way) = from.way_to(to) else { continue };
                    for tile in [from, to] {
                        lay(&mut design.grid, tile, Cell::Conveyor(way), is_mirroring);
                    }
                }
            }
            _ => line(ends).for_each(|tile| self.paint(design, tile, is_mirroring)),
        }
    }

    pub fn paint(self, design: &mut Design, tile: Tile, is_mirroring: bool) {
        let twin = if is_mirroring { design.grid.mirrored(tile) } else { tile };
        let grid = &mut design.grid;
        match self {
            _ if !grid.contains(tile) => {}
            Self::House => move_house(grid, tile),
            Self::Start => move_landmark(grid, [tile, twin], Cell::Start),
            Self::Bonus => move_landmark(grid, [tile, twin], Cell::Bonus),
            Self::WanderingBonus => move_landmark(grid, [tile, twin], Cell::WanderingBonus),
            Self::Gate if !grid.is_inside_border(tile) => {}
            Self::Gate => [tile, twin].into_iter().for_each(|tile| ground::gate(grid, tile)),
            Self::OneWay => lay(grid, tile, ground::turned(grid, tile, Cell::OneWay), is_mirroring),
            Self::Conveyor => {
                lay(grid, tile, ground::turned(grid, tile, Cell::Conveyor), is_mirroring)
            }
            Self::Portal => {
                for tile in [tile, twin] {
                    let is_free = !matches!(grid[tile], Cell::Portal(_));
                    if let Some(portal) = ground::next_portal(grid).filter(|_| is_free) {
                        lay(grid, tile, portal, false);
                    }
                }
            }
            Self::NoUp => design.no_up = design.no_up.iter().chain([tile, twin]).collect(),
            _ => {
                for tile in [tile, twin] {
                    design.no_up.remove(tile);
                    self.paint_cell(grid, tile);
                }
            }
        }
        design.no_up = design.no_up.iter().filter(|&tile| design.grid.is_corridor(tile)).collect();
    }

    fn paint_cell(self, grid: &mut Grid, tile: Tile) {
        let cell = match self {
            Self::Tunnel => return set_tunnel(grid, tile, Cell::Tunnel),
            Self::Wall if !grid.is_inside_border(tile) => {
                return set_tunnel(grid, tile, Cell::Wall);
            }
            Self::Wall => Cell::Wall,
            Self::Energizer => Cell::Energizer,
            Self::Slow => Cell::Slow,
            Self::Empty => Cell::Empty,
            _ => Cell::Dot,
        };
        // A stroke of dots runs through the landmarks without rubbing them out.
        let is_spared = cell == Cell::Dot
            && matches!(
                grid[tile],
                Cell::Start | Cell::Bonus | Cell::WanderingBonus | Cell::House | Cell::Door
            );
        if grid.is_inside_border(tile) && !is_spared {
            grid.set(tile, cell);
        }
    }
}

fn lay(grid: &mut Grid, tile: Tile, cell: Cell, is_mirroring: bool) {
    match is_mirroring {
        _ if !grid.is_inside_border(tile) => {}
        true => grid.set_mirrored(tile, cell),
        false => grid.set(tile, cell),
    }
}

/// It lies between a tile and its twin if they are side by side. Either bonus replaces the other.
fn move_landmark(grid: &mut Grid, [tile, twin]: [Tile; 2], cell: Cell) {
    if grid.is_inside_border(tile) {
        for old in Cell::all().filter(|old| old.flattened() == cell.flattened()) {
            replace_all(grid, old, Cell::Empty);
        }
        grid.set(tile, cell);
        grid.set(if tile.distance_squared(twin) == 1 { twin } else { tile }, cell);
    }
}

fn replace_all(grid: &mut Grid, from: Cell, to: Cell) {
    grid.tiles_of(from).collect::<Vec<_>>().into_iter().for_each(|tile| grid.set(tile, to));
}

/// Sets both ends of the tunnel through the border that is nearest to `tile`.
fn set_tunnel(grid: &mut Grid, tile: Tile, cell: Cell) {
    let size = grid.size();
    let to_edge = tile.0.min(size - 1 - tile.0);
    let axis = if to_edge.x <= to_edge.y { IVec2::X } else { IVec2::Y };
    let across = tile.0.clamp(IVec2::ZERO, size - 1) * (1 - axis);
    for (end, mouth) in
        [(across - axis, across), (across + axis * size, across + axis * (size - 1))]
    {
        grid.set(Tile(end), cell);
        if cell == Cell::Tunnel && !grid.is_corridor(Tile(mouth)) {
            grid.set(Tile(mouth), Cell::Slow);
        }
    }
}

/// Stamps the largest house that fits, with a corridor round it, and walls up the old one.
fn move_house(grid: &mut Grid, near: Tile) {
    const PLANS: [&[&str]; 3] = [
        &[
            "__________",
            "_###==###_",
            "_#HHHHHH#_",
            "_#HHHHHH#_",
            "_#HHHHHH#_",
            "_########_",
            "__________",
        ],
        &["_____", "_#=#_", "_#H#_", "_###_", "_____"],
        &["_", "=", "H"],
    ];
    let size = |plan: &[&str]| ivec2(plan[0].len() as i32, plan.len() as i32);
    let Some(plan) = PLANS.into_iter().find(|plan| size(plan).cmple(grid.size()).all()) else {
        return;
    };
    replace_all(grid, Cell::House, Cell::Wall);
    replace_all(grid, Cell::Door, Cell::Wall);
    let corner = (near.0 - (size(plan) - 1) / 2).clamp(IVec2::ZERO, grid.size() - size(plan));
    for (y, row) in (0..).zip(plan) {
        for (tile, cell) in
            (0..).map(|x| Tile(corner + ivec2(x, y))).zip(row.chars().filter_map(Cell::from_symbol))
        {
            if grid.is_inside_border(tile) && !(cell == Cell::Empty && grid.is_corridor(tile)) {
                grid.set(tile, cell);
            }
        }
    }
}

/// Moves two opposite borders out by `margin`, or in if it is negative. Tunnels stretch with them.
pub fn resize(design: &mut Design, margin: IVec2) {
    let (old, size) = (design.grid.clone(), design.grid.size() + 2 * margin);
    if !SIDES.contains(&(size.x + 2)) || !SIDES.contains(&(size.y + 2)) {
        return;
    }
    let mut grid = Grid::solid(size);
    for tile in grid.tiles() {
        let (was, is_inside) = (tile.0 - margin, grid.is_inside_border(tile));
        let on_old_border = IVec2::select(
            tile.0.cmplt(IVec2::ZERO),
            IVec2::NEG_ONE,
            IVec2::select(tile.0.cmpge(size), old.size(), was),
        );
        let cell = match old.get(Tile(if is_inside { was } else { on_old_border })) {
            Some(Cell::Tunnel) if is_inside => Cell::Slow,
            cell => cell.unwrap_or(Cell::Wall),
        };
        grid.set(tile, cell);
    }
    design.no_up = design
        .no_up
        .iter()
        .map(|tile| Tile(tile.0 + margin))
        .filter(|&tile| grid.is_corridor(tile))
        .collect();
    design.grid = grid;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::maze::{Maze, classic};

    #[test]
    fn resizing_stops_at_the_limits_and_every_brush_works_there() {
        for (margin, side) in [(-1, 2), (1, 126)] {
            let mut design = blank();
            (0..60).for_each(|_| resize(&mut design, IVec2::splat(margin)));
            assert_eq!(design.grid.size(), IVec2::splat(side));
            for brush in <Brush as strum::VariantArray>::VARIANTS {
                for at in [-2, -1, 0, side - 1, side, side + 1] {
                    brush.paint(&mut design, Tile::new(at, at), true);
                }
            }
            assert_eq!(crate::games::formats().sketch(&design.to_string()).err(), None);
        }
    }

    #[test]
    fn every_kind_of_new_ground_can_be_laid_mirrored_in_the_classic_maze() {
        let mut design = classic().design.clone();
        let clicks = [
            (Brush::Gate, 5, 4),
            (Brush::OneWay, 0, 5),
            (Brush::OneWay, 0, 5),
            (Brush::Portal, 4, 10),
            (Brush::WanderingBonus, 12, 16),
            (Brush::Conveyor, 1, 28),
        ];
        for (brush, x, y) in clicks {
            brush.paint(&mut design, Tile::new(x, y), true);
            // The pointer trembles.
            brush.stroke(&mut design, [Tile::new(x, y); 2], true);
        }
        Brush::Conveyor.stroke(&mut design, [Tile::new(1, 28), Tile::new(3, 28)], true);
        let maze = Maze::new(design).unwrap();
        let laid: String = maze.ground.iter().map(|tile| maze.grid()[tile].symbol()).collect();
        assert_eq!(laid, "GGvv11BBEEEWWW");
    }

    #[test]
    fn the_house_brush_makes_a_playable_house_in_a_small_grid() {
        for (width, height) in (2..12).flat_map(|width| (3..9).map(move |height| (width, height))) {
            let mut design = Design { grid: Grid::solid(ivec2(width, height)), ..blank() };
            Brush::House.paint(&mut design, Tile::new(0, 0), false);
            Brush::Start.paint(&mut design, Tile::new(0, 0), false);
            Brush::Dot.paint(&mut design, Tile::new(1, 0), false);
            assert_eq!(Maze::new(design).err(), None, "{width}x{height}");
        }
    }
}
