//! Small mazes for the tests.

use std::sync::Arc;

use glam::IVec2;

use super::{Cell, Design, Grid, Maze, Theme, Tile, TileSet};
use crate::sim::{Direction, Rng, Seed};

pub fn text_of(grid: &str) -> String {
    format!("format = 1\nkind = \"maze\"\nname = \"Test\"\ngrid = '''\n{grid}\n'''\n")
}

/// With tunnels both ways whose mouths are junctions.
pub const CROSSED_TUNNELS: &str = "\
#T#######
#.......#
#.##=##.#
#.#HHH#.#
T.#####.T
#...P...#
#.#.#.#.#
#o..#..o#
#T#######";

pub fn crossed_tunnels() -> Arc<Maze> {
    Arc::new(Maze::parse(&text_of(CROSSED_TUNNELS)).unwrap())
}

/// With a gate at (4, 4), a door at (2, 8), a conveyor round the top right corner, portals at
/// (2, 2) and (12, 6), and a wandering bonus.
pub const NEW_GROUND: &str = "\
#################
#..........EEEES#
#.###.##=##.###S#
#.#1..#HHH#.###.#
#.###.#####.###.#
T....G....B.....T
#.###.#####.#####
#.###.#####..1###
#.###.#####.#####
#..>....P...#####
#################";

pub fn new_ground() -> Arc<Maze> {
    Arc::new(Maze::parse(&text_of(NEW_GROUND)).unwrap())
}

/// Those of the two tours, which leaves out Blitz's courses.
pub fn toured() -> impl Iterator<Item = Arc<Maze>> {
    built_in().take(16)
}

pub fn built_in() -> impl Iterator<Item = Arc<Maze>> {
    super::BUILT_IN.iter().map(|(name, text)| Arc::new(Maze::parse(text).expect(name)))
}

/// A field of `side` by `side` with a house in a corner, whose other tiles `fill` chooses.
pub fn field(
    side: usize,
    mut fill: impl FnMut(usize, usize) -> char,
) -> Result<Maze, crate::sim::TextError> {
    let corner = ["######", "#.....", "#.#=#.", "#.#H#.", "#.###.", "#.....", "#....P"];
    let mut symbol = |x: usize, y: usize| match corner.get(y).and_then(|row| row.chars().nth(x)) {
        Some(fixed) => fixed,
        None if x == 0 || y == 0 || x == side - 1 || y == side - 1 => '#',
        None => fill(x, y),
    };
    let rows: Vec<String> = (0..side).map(|y| (0..side).map(|x| symbol(x, y)).collect()).collect();
    Maze::parse(&text_of(&rows.join("\n")))
}

/// The smallest mazes of each shape, with and without tunnels.
pub fn smallest() -> impl Iterator<Item = Arc<Maze>> {
    let grids = [
        "### #P# #.# #=# #H# ###",
        "### TPT T.T #=# #H# ###",
        "#### #.P# ##=# ##H# ####",
        "#T## T.PT #.=# #.H# #T##",
    ];
    let read = |grid: &str| Maze::parse(&text_of(&grid.replace(' ', "\n"))).expect(grid);
    grids.into_iter().map(read).map(Arc::new)
}

/// A jumble with as much new ground, dropped at random, as its checks let through.
pub fn jumble_with_ground(seed: Seed) -> Arc<Maze> {
    let (mut maze, mut rng) = (jumble(seed), Rng::new(seed));
    let tiles: Vec<Tile> = maze.grid().tiles().collect();
    let pieces: Vec<Cell> = Cell::all().filter(|&cell| cell != cell.flattened()).collect();
    for _ in 0..300 {
        let (mut design, piece) = (maze.design.clone(), rng.pick(&pieces));
        let tile = rng.pick(&tiles);
        design.grid.set(tile, piece);
        match piece {
            Cell::Portal(_) => design.grid.set(rng.pick(&tiles), piece),
            Cell::Gate => {
                let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(IVec2::from);
                corners
                    .into_iter()
                    .for_each(|corner| design.grid.set(Tile(tile.0 + corner), Cell::Wall));
            }
            _ => {}
        }
        maze = Maze::new(design).map_or(maze, Arc::new);
    }
    maze
}

/// A playable maze of up to 10 by 10 tiles, thrown together with no regard for looks.
pub fn jumble(seed: Seed) -> Arc<Maze> {
    use Cell::*;
    let mut rng = Rng::new(seed);
    loop {
        let size = IVec2::new(1 + rng.below(10) as i32, 3 + rng.below(8) as i32);
        let mut grid = Grid::solid(size);
        let inside: Vec<Tile> = grid.tiles().filter(|&tile| grid.is_inside_border(tile)).collect();
        for &tile in &inside {
            grid.set(tile, rng.pick(&[Wall, Wall, House, Dot, Dot, Energizer, Empty, Empty, Slow]));
        }
        let (door, door_width) = (rng.pick(&inside), rng.pick(&[1, 1, 2, 3]));
        for tile in (0..door_width).map(|x| Tile(door.0 + IVec2::X * x)) {
            grid.set(tile.next(Direction::North), Empty);
            grid.set(tile, Door);
            grid.set(tile.next(Direction::South), House);
        }
        grid.set(rng.pick(&inside), Start);
        for axis in [IVec2::X, IVec2::X, IVec2::Y] {
            let near = rng.pick(&inside).0 * (1 - axis);
            let far = near + axis * (size - 1);
            if grid.is_corridor(Tile(near)) && grid.is_corridor(Tile(far)) {
                grid.set(Tile(near - axis), Tunnel);
                grid.set(Tile(far + axis), Tunnel);
            }
        }
        let (name, about) = Default::default();
        let design = Design { name, about, theme: Theme::Blue, no_up: TileSet::EMPTY, grid };
        if let Ok(maze) = Maze::new(design) {
            return Arc::new(maze);
        }
    }
}
