//! Reading maze files.

use super::{
    super::testing::{CROSSED_TUNNELS, text_of},
    *,
};

#[test]
fn every_built_in_maze_has_its_own_colour_in_its_tour_and_survives_being_written() {
    let mut themes = Vec::new();
    for maze in testing::built_in() {
        assert_eq!(Maze::parse(&maze.design.to_string()).as_ref(), Ok(&*maze));
    }
    for maze in testing::toured() {
        let theme_in_tour = (maze.design.theme, maze.ground.count() > 0);
        assert!(!themes.contains(&theme_in_tour));
        themes.push(theme_in_tour);
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_typed() {
    let clean = text_of(CROSSED_TUNNELS);
    let typed = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "  \n\n\t  "),
        clean.to_uppercase().replace("TEST", "Test"),
        clean.to_lowercase().replace("test", "Test"),
    ];
    for text in typed {
        assert_eq!(Maze::parse(&text), Maze::parse(&clean), "{text}");
    }
}

#[test]
fn a_refusal_names_the_line_the_column_and_the_cause() {
    let cases = [
        (
            "#.#.#.#.#\n#o..#..o#",
            "#.#.#.###\n#o..#.#o#",
            "line 12, column 8: this food cannot be reached",
        ),
        ("P", ".", "line 4, column 8: there is no player start"),
        ("HHH", "###", "there is no ghost house"),
        ("#=#", "###", "line 8, column 4: the ghost house has no door"),
        ("#.T", "#.#", "line 9, column 1: this tunnel has no T"),
        (".P.", "xP.", "line 10, column 4: unknown character 'x'"),
        ("#T#######\n#.", "#T######\n#.", "line 5, column 9: ragged row"),
        ("#...P", "....P", "line 10, column 1: the border"),
        ("#...P", "#P..P", "line 10, column 2: the player start is one P"),
        (CROSSED_TUNNELS, "##", "line 4, column 8: the grid is 2x1"),
        ("format = 1", "format = 2", "line 1, column 10: this is format 2"),
        ("name", "nmae", "line 3, column 1: unknown field `nmae`"),
        ("Test", "\\u001b[2J", "line 3, column 8: expected one line"),
        ("name", "no_up = [[9, 99]]\nname", "line 3, column 10: no_up tile [9, 99]"),
    ];
    for (from, to, expected) in cases {
        let text = text_of(CROSSED_TUNNELS).replace(from, to);
        let error = Maze::parse(&text).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn the_largest_grid_is_128_by_128() {
    assert_eq!(testing::field(128, |_, _| '.').unwrap().grid().size().x, 126);
    assert!(testing::field(129, |_, _| '.').unwrap_err().cause.contains("129x129"));
}

#[test]
fn one_corridor_may_wind_through_the_whole_of_the_largest_grid() {
    let is_gap = |x, y| x == if y % 4 == 0 { 126 } else { 1 };
    let is_wall = |x, y| y > 6 && y % 2 == 0 && !is_gap(x, y);
    let maze = testing::field(128, |x, y| if is_wall(x, y) { '#' } else { '.' }).unwrap();
    let farthest = maze.food.iter().map(|tile| maze.home_distance(tile)).max().unwrap();
    assert!((75_000..80_000).contains(&farthest), "{farthest}");
}
