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
