//! Small mazes for the tests.

use std::sync::Arc;

use super::Maze;

pub fn text_of(grid: &str) -> String {
    format!("format = 1\nkind = \"maze\"\nname = \"Test\"\ngrid = '''\n{grid}\n'''\n")
}

/// The smallest size, with tunnels both ways whose mouths are junctions.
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
