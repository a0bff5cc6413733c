//! Lays new ground in a generated maze. Each piece is tried in random places, mirrored, and kept
//! in the first where the maze still passes its checks.

use std::iter::successors;

use crate::sim::{
    Direction, Rng, Seed,
    maze::{Cell, Grid, Maze, Tile, generator, grid::Pair},
};

const SHORTEST_CONVEYOR: usize = 5;
/// Pieces keep this many tiles apart, which spreads them over the maze.
const SPACING: i32 = 4;

/// The cells that a piece would set if it were laid at a tile, facing a direction.
type Piece = fn(&Grid, Tile, Direction) -> Option<Vec<(Tile, Cell)>>;

/// The seed's usual maze, with every kind of new ground.
pub fn generate_with_ground(seed: Seed) -> Maze {
    let (mut maze, mut rng) = (generator::generate(seed), Rng::new(seed));
    let pieces: [Piece; 7] = [bonus, conveyor, portal, gate, one_way, gate, conveyor];
    for piece in pieces {
        maze = lay(piece, &maze, &mut rng).unwrap_or(maze);
    }
    maze
}

fn lay(piece: Piece, maze: &Maze, rng: &mut Rng) -> Option<Maze> {
    let grid = maze.grid();
    let is_in_left_half = |tile: Tile| tile.0.x < grid.mirrored(tile).0.x;
    let tiles = grid.tiles().filter(|&tile| grid.is_corridor(tile) && is_in_left_half(tile));
    let mut places: Vec<_> = tiles.flat_map(|tile| Direction::ALL.map(|way| (tile, way))).collect();
    rng.shuffle(&mut places);
    let has_room = |&(tile, _): &(Tile, Cell)| {
        let is_apart = |other: Tile| tile.distance_squared(other) >= SPACING * SPACING;
        is_in_left_half(tile) && maze.ground.iter().all(is_apart)
    };
    let mut fitting = (places.into_iter())
        .filter_map(|(tile, way)| piece(grid, tile, way))
        .filter(|cells| cells.iter().all(has_room));
    fitting.find_map(|cells| {
        let mut design = maze.design.clone();
        cells.into_iter().for_each(|(tile, cell)| design.grid.set_mirrored(tile, cell));
        Maze::new(design).ok()
    })
}

fn bonus(grid: &Grid, tile: Tile, _: Direction) -> Option<Vec<(Tile, Cell)>> {
    (grid[tile] == Cell::Bonus).then(|| vec![(tile, Cell::WanderingBonus)])
}

/// With no dots on the tiles that it swings across, where it would hide them.
fn gate(grid: &Grid, tile: Tile, _: Direction) -> Option<Vec<(Tile, Cell)>> {
    let sides: Vec<Tile> = grid.open_sides(tile).iter().map(|way| tile.next(way)).collect();
    let is_free = sides.iter().chain([&tile]).all(|&tile| grid[tile] == Cell::Dot);
    let bare_sides = sides.iter().map(|&side| (side, Cell::Empty));
    (sides.len() > 2 && is_free).then(|| bare_sides.chain([(tile, Cell::Gate)]).collect())
}

/// Just before a junction, where it shows to anyone who is about to turn in against it.
fn one_way(grid: &Grid, tile: Tile, way: Direction) -> Option<Vec<(Tile, Cell)>> {
    let is_before_junction = grid.open_sides(tile.next(way)).count() > 2;
    (grid[tile] == Cell::Dot && is_before_junction).then(|| vec![(tile, Cell::OneWay(way))])
}

/// The whole of a straight passage, from one corner or junction to the next.
fn conveyor(grid: &Grid, tile: Tile, way: Direction) -> Option<Vec<(Tile, Cell)>> {
    let is_passage = |&tile: &Tile| grid[tile] == Cell::Dot && grid.is_passage(tile, way);
    let run = successors(Some(tile.next(way)), |tile| Some(tile.next(way))).take_while(is_passage);
    let cells: Vec<_> = run.map(|tile| (tile, Cell::Conveyor(way))).collect();
    (!is_passage(&tile) && cells.len() >= SHORTEST_CONVEYOR).then_some(cells)
}

/// In a niche cut sideways into a wall, well away from its twin.
fn portal(grid: &Grid, tile: Tile, way: Direction) -> Option<Vec<(Tile, Cell)>> {
    let niche = tile.next(way);
    let is_solid = [niche, niche.next(way)].into_iter().all(|middle| {
        let column = [middle, middle.next(Direction::North), middle.next(Direction::South)];
        column.into_iter().all(|tile| grid.is_inside_border(tile) && grid[tile] == Cell::Wall)
    });
    let is_far_from_twin = niche.0.x < grid.size().x / 4;
    (way.is_horizontal() && is_solid && is_far_from_twin && grid[tile] == Cell::Dot)
        .then(|| vec![(niche, Cell::Portal(Pair::One))])
}
