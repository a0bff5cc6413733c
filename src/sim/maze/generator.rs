//! Mazes from a seed.
//!
//! The board is a lattice of blocks. Blocks are grouped into mirrored pieces, each piece becomes
//! one wall, and corridors run wherever two pieces meet. A corridor between pieces can never be a
//! dead end or two tiles wide, so only the look and the connection are left to check.

use glam::{IVec2, ivec2};

pub use super::ground::generator::generate_with_ground;
use super::{Cell, Design, Grid, Maze, Theme, Tile, TileSet};
use crate::sim::{Direction, Rng, Seed};

const BLOCKS: i32 = 9;
const MIDDLE: i32 = BLOCKS / 2;
/// Tiles from one corridor to the next: two of wall and one of corridor.
const PITCH: i32 = 3;
const SIDE: i32 = BLOCKS * PITCH + 1;
const HOUSE_ROWS: [i32; 2] = [3, 4];
/// The lattice line that the player starts on.
const START_LINE: i32 = 7;
/// The longest run of corridor without a junction that is still fair.
const LONGEST_PASSAGE: usize = 17;

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    /// Joined to the border.
    Outside,
    House,
    Wall(u8),
}

/// The left half and the middle column. The right half is their mirror image.
struct Lattice {
    pieces: [[Option<Piece>; MIDDLE as usize + 1]; BLOCKS as usize],
    /// A tile on the left or top border for each tunnel, and the way in from it.
    tunnels: Vec<(Tile, Direction)>,
}

pub fn generate(seed: Seed) -> Maze {
    let mut rng = Rng::new(seed);
    let themes = <Theme as strum::VariantArray>::VARIANTS;
    let theme = themes[(seed.0 % themes.len() as u64) as usize];
    loop {
        let Some(grid) =
            Lattice::random(&mut rng).map(|lattice| lattice.grid()).filter(has_short_passages)
        else {
            continue;
        };
        let design = Design {
            name: format!("Maze {seed}"),
            about: String::new(),
            theme,
            no_up: TileSet::EMPTY,
            grid,
        };
        if let Ok(maze) = Maze::new(design) {
            return maze;
        }
    }
}

impl Lattice {
    fn random(rng: &mut Rng) -> Option<Self> {
        let mut lattice = Self { pieces: Default::default(), tunnels: Vec::new() };
        for row in HOUSE_ROWS {
            lattice.claim([ivec2(MIDDLE - 1, row), ivec2(MIDDLE, row)], Piece::House);
        }
        lattice.dig_tunnels(rng);
        // A stub from the top or the bottom, which breaks up the long run round the edge.
        for row in [0, BLOCKS - 1] {
            let column = rng.pick(&[MIDDLE, MIDDLE, 2, 3]);
            if rng.chance(0.6) && lattice.piece(ivec2(column - 1, row)).is_none() {
                lattice.claim([ivec2(column, row)], Piece::Outside);
            }
        }
        let lone_blocks = lattice.grow_walls(rng);
        let is_start_open = lattice.piece(ivec2(MIDDLE, START_LINE - 1))
            != lattice.piece(ivec2(MIDDLE, START_LINE));
        (lone_blocks <= 2 && is_start_open).then_some(lattice)
    }

    /// Each tunnel runs between two blocks that are joined to the border.
    fn dig_tunnels(&mut self, rng: &mut Rng) {
        let lines: &[i32] =
            rng.pick(&[&[4][..], &[4], &[3], &[5], &[6], &[2, 6], &[3, 7], &[2, 7]]);
        for &line in lines {
            self.claim([ivec2(0, line - 1), ivec2(0, line)], Piece::Outside);
            self.tunnels.push((Tile::new(-1, line * PITCH), Direction::East));
        }
        if lines.len() == 1 && rng.chance(0.45) {
            let line = 3;
            for row in [0, BLOCKS - 1] {
                self.claim([ivec2(line - 1, row), ivec2(line, row)], Piece::Outside);
                self.claim([ivec2(MIDDLE, row)], Piece::Outside);
            }
            self.tunnels.push((Tile::new(line * PITCH, -1), Direction::South));
        }
    }

    /// Groups the free blocks into pieces, and returns how many had to stand alone.
    fn grow_walls(&mut self, rng: &mut Rng) -> usize {
        let mut blocks: Vec<IVec2> =
            (0..=MIDDLE).rev().flat_map(|x| (0..BLOCKS).map(move |y| ivec2(x, y))).collect();
        blocks.chunks_mut(BLOCKS as usize).for_each(|column| rng.shuffle(column));
        let mut lone_blocks = 0;
        for (id, first) in (0..).zip(blocks) {
            if self.piece(first).is_some() {
                continue;
            }
            let (mut piece, size) = (vec![first], rng.pick(&[2, 3, 3, 3, 4, 4]));
            // A piece on the middle column shows its other blocks twice.
            let shown = |piece: &[IVec2]| {
                piece
                    .iter()
                    .map(|block| if first.x == MIDDLE && block.x < MIDDLE { 2 } else { 1 })
                    .sum::<usize>()
            };
            self.claim([first], Piece::Wall(id));
            while shown(&piece) < size {
                let beside =
                    piece.iter().flat_map(|&block| Direction::ALL.map(|way| block + way.unit()));
                let free: Vec<IVec2> = beside
                    .filter(|&block| block.x <= MIDDLE && self.piece(block).is_none())
                    .collect();
                if free.is_empty() {
                    break;
                }
                piece.push(rng.pick(&free));
                self.claim(piece.last().copied(), Piece::Wall(id));
            }
            lone_blocks += usize::from(piece.len() == 1);
        }
        lone_blocks
    }

    fn claim(&mut self, blocks: impl IntoIterator<Item = IVec2>, piece: Piece) {
        for block in blocks {
            self.pieces[block.y as usize][block.x as usize] = Some(piece);
        }
    }

    fn piece(&self, block: IVec2) -> Option<Piece> {
        if block.min_element() < 0 || block.max_element() >= BLOCKS {
            return Some(Piece::Outside);
        }
        self.pieces[block.y as usize][block.x.min(BLOCKS - 1 - block.x) as usize]
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::solid(IVec2::splat(SIDE));
        for tile in grid.tiles() {
            // The blocks that a tile touches: one inside a block, two on a line, four at a crossing.
            let (low, high) = (
                (tile.0 - 1).div_euclid(IVec2::splat(PITCH)),
                tile.0.div_euclid(IVec2::splat(PITCH)),
            );
            let touched = [low, ivec2(low.x, high.y), ivec2(high.x, low.y), high]
                .map(|block| self.piece(block));
            if touched.iter().any(|&piece| piece != touched[0]) {
                grid.set(
                    tile,
                    if touched.contains(&Some(Piece::House)) { Cell::Empty } else { Cell::Dot },
                );
            }
        }
        let mut both_halves = |x: i32, y: i32, cell| grid.set_mirrored(Tile::new(x, y), cell);
        let (centre, top) = (SIDE / 2 - 1, HOUSE_ROWS[0] * PITCH);
        (0..9).for_each(|room| both_halves(centre - room % 3, top + 2 + room / 3, Cell::House));
        both_halves(centre, top + 1, Cell::Door);
        both_halves(centre, top + 2 * PITCH, Cell::Bonus);
        both_halves(centre, START_LINE * PITCH, Cell::Start);
        for &(mouth, inward) in &self.tunnels {
            for (depth, cell) in (0..).zip([Cell::Tunnel, Cell::Slow, Cell::Slow, Cell::Slow]) {
                let at = mouth.0 + inward.unit() * depth;
                both_halves(at.x, at.y, cell);
                both_halves(
                    at.x,
                    if inward.is_horizontal() { at.y } else { SIDE - 1 - at.y },
                    cell,
                );
            }
        }
        for corner in [Tile::new(0, 2), Tile::new(0, SIDE - 3)] {
            let nearest = grid.tiles_of(Cell::Dot).min_by_key(|tile| tile.distance_squared(corner));
            grid.set_mirrored(nearest.unwrap_or(corner), Cell::Energizer);
        }
        grid
    }
}

fn has_short_passages(grid: &Grid) -> bool {
    let onward = |tile: Tile| {
        Direction::ALL.map(|way| tile.next(way)).into_iter().filter(|&next| grid.is_corridor(next))
    };
    let mut unwalked: TileSet =
        grid.tiles().filter(|&tile| grid.is_corridor(tile) && onward(tile).count() == 2).collect();
    grid.tiles().all(|start| {
        let (mut length, mut frontier) = (0, vec![start]);
        while let Some(tile) = frontier.pop() {
            if unwalked.remove(tile) {
                length += 1;
                frontier.extend(onward(tile));
            }
        }
        length <= LONGEST_PASSAGE
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thousand_mazes_all_look_designed() {
        let mut distinct = Vec::new();
        for seed in (0..999).chain([u64::MAX]).map(Seed) {
            let maze = generate(seed);
            let (grid, reach) = (maze.grid(), maze.distances_from(maze.start));
            for tile in grid.tiles() {
                assert_eq!(grid[tile], grid[grid.mirrored(tile)], "seed {seed} is not mirrored");
                if grid.is_corridor(tile) {
                    assert_ne!(reach[tile], Maze::UNREACHABLE, "seed {seed} is not connected");
                    assert!(maze.exits(tile).count() >= 2, "seed {seed} has a dead end");
                    let square =
                        [IVec2::X, IVec2::Y, IVec2::ONE].map(|offset| Tile(tile.0 + offset));
                    assert!(
                        !square.iter().all(|&tile| grid.is_corridor(tile)),
                        "seed {seed} has an open area"
                    );
                }
            }
            assert_eq!(
                [Cell::Energizer, Cell::House].map(|cell| grid.tiles_of(cell).count()),
                [4, 18]
            );
            assert!(grid.tiles_of(Cell::Tunnel).count() >= 2);
            assert_eq!(Maze::parse(&maze.design.to_string()).as_ref(), Ok(&maze));
            distinct.push(maze.food.iter().map(|tile| tile.0.to_array()).collect::<Vec<_>>());
        }
        distinct.sort_unstable();
        distinct.dedup();
        assert!(distinct.len() > 980, "{} distinct", distinct.len());
    }
}
