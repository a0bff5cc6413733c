//! New ground in files: what `check` refuses, the built-in mazes, and the generator.

use super::{
    super::testing::{NEW_GROUND, text_of},
    *,
};

#[test]
fn a_refusal_names_the_piece_that_is_at_fault() {
    let cases = [
        (".G.", "G..", "line 10, column 5: a gate (G) belongs at a junction"),
        ("..>....P", ".#...#.P", "line 10, column 6: this gate can shut someone in"),
        (">..", "..>", "line 14, column 6: a one-way door needs"),
        ("EEEES", "EEEEE", "line 6, column 16: this conveyor runs into a wall"),
        ("#1..", "#.1.", "line 8, column 5: a portal belongs in a dead end"),
        ("#1..", "#2..", "line 8, column 4: this portal needs exactly one other"),
        ("#.#1..", "#..1#.", "line 8, column 4: the two portals of a pair must open"),
        ("P.", "PF", "line 10, column 11: a maze has a fixed bonus (F) or"),
        ("T", "#", "line 10, column 11: the wandering bonus (B) needs"),
    ];
    for (from, to, expected) in cases {
        let error = Maze::parse(&text_of(&NEW_GROUND.replace(from, to))).unwrap_err().to_string();
        assert!(error.contains(expected), "{to}: {error}");
    }
}

#[test]
fn a_one_way_door_may_strand_neither_the_player_nor_food() {
    let cases = [(">", "column 5: there is no way back"), ("<", "column 5: there is no way in")];
    for (door, expected) in cases {
        let grid = format!("########\n#.P.{door}..#\n#=######\n#H######\n########");
        let error = Maze::parse(&text_of(&grid)).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn its_letters_read_the_same_in_either_case() {
    assert_eq!(
        Maze::parse(&text_of(&NEW_GROUND.to_lowercase())).as_ref(),
        Ok(&*testing::new_ground())
    );
}

#[test]
fn only_the_second_tours_mazes_have_it_and_they_can_be_played_without() {
    let mut open_on_every_edge = 0;
    for (index, maze) in testing::toured().enumerate() {
        assert_eq!(maze.ground.count() > 0, index >= 10, "{}", maze.design.name);
        let flat = Maze::new(maze.design.flattened()).unwrap();
        assert_eq!((flat.ground.count(), &flat.food), (0, &maze.food));
        let tunnels = || maze.grid().tiles_of(Cell::Tunnel).map(|tile| tile.0);
        let is_open = tunnels().any(|at| at.x < 0) && tunnels().any(|at| at.y < 0);
        open_on_every_edge += u32::from(index >= 10 && is_open);
    }
    assert_eq!(open_on_every_edge, 4);
}

#[test]
fn the_generator_lays_every_kind_mirrored_in_nearly_every_maze() {
    let mut complete = 0;
    for seed in (0..100).map(Seed) {
        let maze = generator::generate_with_ground(seed);
        let grid = maze.grid();
        assert!(grid.tiles().all(|tile| grid[tile].mirrored() == grid[grid.mirrored(tile)]));
        assert_eq!(Maze::parse(&maze.design.to_string()).as_ref(), Ok(&maze));
        let has = |kind: &str| maze.ground.iter().any(|tile| kind.contains(grid[tile].symbol()));
        complete += u32::from(["G", "^<v>", "NWSE", "1", "B"].into_iter().all(has));
    }
    assert!(complete >= 90, "{complete}");
}
