//! The two movement modules against their reference traces and table.

use std::fmt::Write;

use assert_cmd::cargo::cargo_bin_cmd;
use glam::DVec2;
use wraparound::sim::{
    Direction::*,
    driving::torus,
    maze::{self, Position},
};

fn trace(module: &str) -> String {
    let script = format!("{}/tests/reference/{module}.keys", env!("CARGO_MANIFEST_DIR"));
    let run = cargo_bin_cmd!().args(["trace", module, &script]).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn the_car_follows_its_trace() {
    let states = |trace: &str| -> Vec<(DVec2, f64)> {
        let numbers: Vec<f64> =
            trace.split_whitespace().map(|number| number.parse().unwrap()).collect();
        numbers.chunks(3).map(|line| (DVec2::from_slice(line), line[2])).collect()
    };
    let (ours, reference) = (states(&trace("car")), states(include_str!("reference/car.trace")));
    assert_eq!(ours.len(), reference.len());
    for (tick, (ours, reference)) in ours.into_iter().zip(reference).enumerate() {
        assert!(
            torus::distance(ours.0, reference.0) <= 0.002 && ours.1 == reference.1,
            "tick {tick}: {ours:?}"
        );
    }
}

#[test]
fn pacman_follows_its_trace() {
    assert!(trace("pacman").lines().eq(include_str!("reference/pacman.trace").lines()));
}

#[test]
fn the_classic_can_move_table_is_the_reference() {
    let maze = maze::classic();
    let mut table = String::new();
    for at in (0..=290).flat_map(|y| (0..=260).map(move |x| Position::new(x, y))) {
        let ways = [(North, 'N'), (South, 'S'), (West, 'W'), (East, 'E')];
        let allowed: String = ways
            .iter()
            .filter(|(way, _)| maze.can_move(at, *way))
            .map(|(_, letter)| letter)
            .collect();
        if !allowed.is_empty() {
            writeln!(table, "{:.1} {:.1} {allowed}", at.in_tiles().x, at.in_tiles().y).unwrap();
        }
    }
    assert!(table.lines().eq(include_str!("reference/can-move.txt").lines()));
}
