use glam::dvec2;

use super::*;
use crate::sim::{Seed, Stage, Ticks};

fn arena(body: &str) -> Result<Arc<Arena>, String> {
    Arena::parse(&format!("format = 1\nkind = \"arena\"\n{body}"))
        .map_err(|error| error.to_string())
}

#[test]
fn built_in_and_generated_arenas_are_written_as_they_are_read() {
    let built_in = BUILT_IN.iter().map(|(_, text)| Arena::parse(text).unwrap());
    for arena in built_in.chain((0..30).map(Seed).map(generator::generate)) {
        assert_eq!(Arena::parse(&arena.text()).unwrap(), arena);
    }
}

#[test]
fn a_fault_names_its_line_and_its_place() {
    let pen = |x: u32| {
        let corners = [[x - 60, 460], [x + 60, 460], [x + 60, 580], [x - 60, 580]];
        let side =
            |i: usize| format!("{{ from = {:?}, to = {:?} }}", corners[i], corners[(i + 1) % 4]);
        format!("walls = [{}]", [0, 1, 2, 3].map(side).join(", "))
    };
    let starts = "starts = [[400, 200], [880, 520],\n[880, 200], [400, 520]]\n";
    let strips =
        (0..12).map(|i| format!("{{ from = [{0}, 0], to = [{0}, 60], radius = 160 }}", i * 106));
    for (body, wanted) in [
        (
            "starts = [[1, 2]]".to_owned(),
            "line 3, column 10: the number of starts must be from 4 to 4",
        ),
        (
            format!("{starts}bumpers = [[880, 240]]"),
            "line 4, column 1: at (880, 200) a car has no room",
        ),
        (
            format!("{starts}{}", pen(400)),
            "line 4, column 13: at (400, 520) this start is walled off",
        ),
        (
            "starts = [[10, 9], [1270, 9], [500, 9], [700, 9]]".into(),
            "at (1270, 9) this start is too near",
        ),
        (
            "islands = [{ from = [0, 0], to = [0, 0], radius = nan }]".into(),
            "an island's radius must be",
        ),
        (
            format!(
                "starts = [[0, 390], [200, 390], [400, 390], [600, 390]]\nislands = [{}]",
                Vec::from_iter(strips).join(", ")
            ),
            "at (0, 390) from here, cars can reach too little",
        ),
    ] {
        let error = arena(&body).unwrap_err();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn its_name_and_looks_are_no_part_of_its_fingerprint() {
    let fingerprint = |body| arena(body).unwrap().fingerprint;
    assert_eq!(fingerprint(""), fingerprint("name = \"A\"\ntheme = \"neon\""));
    assert_ne!(fingerprint(""), fingerprint("floor = \"ice\""));
}

#[test]
fn a_route_goes_round_a_gate_only_while_it_is_shut() {
    let gate = "walls = [{ from = [0, 260], to = [0, 460], gate = { open = 1, shut = 1 } }]";
    let (grid, from, goal) =
        (&arena(gate).unwrap().grid, dvec2(1180.0, 340.0), dvec2(100.0, 340.0));
    assert_eq!(grid.waypoint(from, goal, Ticks(30)), goal);
    assert!(grid.waypoint(from, goal, Ticks(90)).y < 260.0);
}
