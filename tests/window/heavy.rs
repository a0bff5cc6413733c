//! A backdrop that takes the GPU several frames.

use std::fs;

use crate::desktop::{Desktop, Key, Shot};

const NEXT_THEME: Key = Key(b'c' as u32);

fn heavy_track(theme: &str) -> String {
    let point =
        |index: u32| format!("{{ at = [{}, {}] }}", index * 48 % 1280, f64::from(index) * 1.8);
    let points: Vec<String> = (0..400).map(point).collect();
    let head = "format = 1\nkind = \"track\"\nname = \"Heavy\"\nwidth = 44\nverge = 60";
    format!("{head}\ntheme = \"{theme}\"\npoints = [{}]\n", points.join(", "))
}

fn editor(theme: &str) -> Desktop {
    Desktop::launch_after(&["edit", "heavy.toml"], |_, home| {
        fs::write(home.join("heavy.toml"), heavy_track(theme)).unwrap()
    })
}

/// The middle of the editor's board, clear of its pointer.
fn board(shot: &Shot) -> Vec<u8> {
    shot.crop(250..600, 150..550)
}

#[test]
#[ignore = "needs Xvfb"]
fn quick_edits_end_in_the_picture_that_is_drawn_at_once() {
    const FROST_ROAD: u32 = 0x1f2949;
    const FROST_VERGE: u32 = 0x7391c2;
    let is_frost =
        |shot: &Shot| [FROST_ROAD, FROST_VERGE].iter().all(|&rgb| shot.find(rgb).len() > 2000);
    let wanted = board(&editor("frost").see("a frosty track", is_frost));
    let desktop = editor("meadow");
    desktop.see("the editor", |shot| shot.find(crate::INK).len() > 2000);
    desktop.tap(NEXT_THEME);
    desktop.tap(NEXT_THEME);
    desktop.see("the same frosty track", |shot| board(shot) == wanted);
}
