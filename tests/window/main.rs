//! The real window, under Xvfb: keys go in and pixels come out.
//! Run with `cargo test --test window -- --ignored`.
#![cfg(target_os = "linux")]

mod desktop;
mod drops;
mod heavy;
mod keyboards;
mod soak;
mod sound;
mod window_state;

use std::collections::HashSet;

use desktop::{Desktop, LEFT, Shot, TAB, UP};

const INK: u32 = 0xf3f6ff;
const PLAYER: u32 = 0xffc93c;
/// The invitation to the Journey is edged in the player's colour.
const INVITATION_ROWS: std::ops::Range<usize> = 605..665;
const CLASSIC_WALL: u32 = 0x4f86ff;

/// The rows that show the car's paint, in the column of the paddock that it starts in.
fn car_rows(shot: &Shot) -> Vec<usize> {
    let is_car = |(x, y): &(usize, usize)| (628..652).contains(x) && !INVITATION_ROWS.contains(y);
    shot.find(PLAYER).into_iter().filter(is_car).map(|(_, y)| y).collect()
}

fn is_maze(shot: &Shot) -> bool {
    shot.find(CLASSIC_WALL).len() > 8000
}

#[test]
#[ignore = "needs Xvfb"]
fn the_car_drives_through_a_seam_and_tab_goes_to_the_maze_and_back() {
    let desktop = Desktop::launch(&["--seed", "1"]);
    let is_within = |rows: &[usize], top, bottom| {
        rows.len() > 20 && rows.iter().all(|y| (top..bottom).contains(y))
    };
    desktop.see("the car in the middle", |shot| is_within(&car_rows(shot), 340, 380));
    assert!(desktop.class().starts_with("wraparound"));

    desktop.key(UP, true);
    desktop.see("the car further up", |shot| is_within(&car_rows(shot), 180, 320));
    desktop.see("the car on both sides of the seam", |shot| {
        let rows = car_rows(shot);
        rows.iter().any(|&y| y < 16) && rows.iter().any(|&y| y > 704)
    });
    desktop.key(UP, false);

    desktop.tap(TAB);
    desktop.see("the maze", is_maze);
    desktop.tap(LEFT);
    desktop.see("the player at the west end of its corridor", |shot| {
        shot.find(PLAYER)
            .iter()
            .filter(|(x, y)| (455..490).contains(x) && (520..560).contains(y))
            .count()
            > 300
    });
    desktop.tap(TAB);
    desktop.see("the paddock again", |shot| !is_maze(shot) && car_rows(shot).len() > 20);
}

#[test]
#[ignore = "needs Xvfb"]
fn it_survives_a_window_of_one_pixel() {
    let mut desktop = Desktop::launch(&["--mode", "maze", "--window", "1x1"]);
    desktop.see("a first frame", |shot| shot.find(0).is_empty());
    desktop.resize(1280, 720);
    desktop.see("the maze at full size", is_maze);
    assert_eq!(desktop.exit_status(), None);
}

#[test]
#[ignore = "needs Xvfb and DejaVu Sans"]
fn a_name_that_the_embedded_fonts_lack_is_drawn_with_the_systems() {
    // Full blocks join into one bar of ink, which the hollow boxes of missing glyphs never do.
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("track.toml");
    let track = r#"
        format = 1
        kind = "track"
        name = "██████"
        points = [{ at = [640, 360] }, { at = [1060, 360] }, { at = [220, 360] }]"#;
    std::fs::write(&path, track).unwrap();
    let desktop = Desktop::launch(&["--level", path.to_str().unwrap()]);
    desktop.see("a bar of ink", |shot| {
        let ink: HashSet<(usize, usize)> = shot.find(INK).into_iter().collect();
        let is_bar = |&(x, y): &(usize, usize)| {
            (0..12).all(|down| {
                (0..60).filter(|across| ink.contains(&(x + across, y + down))).count() > 54
            })
        };
        ink.iter().any(is_bar)
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_keeps_the_replay_of_a_record_game() {
    for signal in ["TERM", "INT", "HUP"] {
        let mut desktop = Desktop::launch(&["--mode", "maze"]);
        desktop.see("the maze", is_maze);
        desktop.tap(LEFT);
        // Caught while standing still, well after the shortest game that is kept.
        let is_waiting = |shot: &Shot| {
            shot.find(PLAYER).iter().any(|(x, y)| (455..490).contains(x) && (520..560).contains(y))
        };
        desktop.see("the player at the corridor's end", is_waiting);
        desktop.see("the player caught", |shot| !is_waiting(shot));
        assert!(desktop.end_with(signal).success());
        let records = desktop.home.path().join(".local/share/wraparound/replays/records");
        assert_eq!(records.read_dir().unwrap().count(), 1, "{signal}");
    }
}
