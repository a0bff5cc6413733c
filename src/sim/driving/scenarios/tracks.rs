//! Track files, the built-in tracks and the generator.

use strum::VariantArray;

use super::{
    track::{Span, Theme, generator},
    *,
};
use crate::sim::Difficulty;

#[test]
fn the_built_in_tracks_fill_six_cups_and_most_cross_a_seam() {
    let tracks: Vec<_> = built_in().collect();
    let themes = Theme::VARIANTS.iter().flat_map(|&theme| [theme; cup::ROUNDS]);
    assert!(tracks.iter().map(|track| track.design.theme).eq(themes));
    let crossing = |axes| {
        tracks
            .iter()
            .filter(|track| {
                track.course.seam_crossings().iter().filter(|&&count| count > 0).count() >= axes
            })
            .count()
    };
    assert!(crossing(1) >= 20 && crossing(2) >= 12);
    for track in tracks {
        assert_eq!(Track::parse(&track.design.to_string()).as_ref(), Ok(&track));
    }
}

#[test]
fn every_built_in_track_can_be_driven_the_other_way() {
    for track in built_in() {
        let mut reversed = track.design.clone();
        reversed.reverse();
        assert_eq!(Track::new(reversed).err(), None, "{}", track.design.name);
    }
}

#[test]
fn shifting_a_whole_track_changes_nothing_in_the_result() {
    for (track, offset) in built_in().zip(
        [dvec2(1.0, 0.0), dvec2(640.0, 360.0), dvec2(-333.25, 517.5), dvec2(1279.0, -3.0)]
            .into_iter()
            .cycle(),
    ) {
        let mut shifted = track.design.clone();
        shifted.places_mut().for_each(|place| *place += offset);
        let [here, there] = [Arc::clone(&track), Track::new(shifted).unwrap()]
            .map(|track| bots::without_items(&track));
        assert_eq!(here.order(), there.order());
        for (here, there) in here.racers().iter().zip(there.racers()) {
            assert_eq!(
                (here.lap, torus::shift(here.car.position, offset)),
                (there.lap, there.car.position),
                "{}",
                track.design.name
            );
        }
    }
}

const OVAL: &str = "format = 1\nkind = \"track\"\npoints = [
{ at = [600, 200] },
{ at = [900, 200] },
{ at = [900, 500] },
{ at = [300, 500], surface = \"ice\" },
{ at = [300, 200] },
]\n";

#[test]
fn a_file_reads_the_same_however_it_was_typed() {
    for text in [
        OVAL.replace('\n', "\r\n"),
        OVAL.replace('\n', " \n\n\t"),
        OVAL.to_uppercase(),
        OVAL.replace("600", "600.0"),
        OVAL.replace("600", "1880"),
    ] {
        assert_eq!(Track::parse(&text), Ok(Track::parse(OVAL).unwrap()), "{text}");
    }
}

#[test]
fn a_track_that_cannot_be_driven_is_refused_with_the_place() {
    let with = |more: &str| format!("{OVAL}{more}");
    let cases = [
        (
            OVAL.replace("[900, 500]", "[890, 230] },\n{ at = [700, 240]"),
            "line 5, column 1: at (900, 200) this corner is too tight",
        ),
        (
            OVAL.replace("900, 500", "900, 201"),
            "line 5, column 1: at (900, 200) this point is on top of the next",
        ),
        (
            OVAL.replace("500]", "290]").replace("points", "width = 100\npoints"),
            "the road runs on top of itself",
        ),
        (OVAL.replace("600, 200", "nan, 200"), "line 4, column 1: a coordinate must be from"),
        (OVAL.replace("ice", "lava"), "line 7, column 30: \"lava\" is not one of: road, grass"),
        (with("width = 10"), "line 10, column 9: the width must be from 44 to 200"),
        (with("walls = [{ from = [600, 420], to = [600, 580] }]"), "walls leave no room for a car"),
        (
            with("walls = [{ from = [565, 182], to = [565, 182] }]"),
            "line 10, column 10: at (568, 182) a wall stands on the starting grid",
        ),
        (
            with("shortcuts = [{ points = [[600, 350], [600, 500]] }]"),
            "at (600, 350) a shortcut starts and ends on the road",
        ),
        (with("shortcuts = [{ points = [[620, 200], [400, 500]] }]"), "at most a fifth of the lap"),
        ("format = 1\nkind = \"track\"".to_owned(), "the number of points must be from 3 to 400"),
    ];
    for (text, expected) in cases {
        let error = Track::parse(&text).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn two_hundred_generated_tracks_pass_their_checks_and_every_rival_finishes_them() {
    let (mut fingerprints, mut tracks) = (Vec::new(), Vec::new());
    for seed in (0..199).chain([u64::MAX]) {
        let track = Track::parse(&generator::generate(Seed(seed)).design.to_string()).unwrap();
        assert!((8.0..=25.0).contains(&track.design.medals.unwrap().gold), "seed {seed}");
        assert!(
            bots::run(&track, Difficulty::Hard, seed, |_| ())
                .racers()
                .iter()
                .all(|racer| racer.lap.finished.is_some()),
            "seed {seed}"
        );
        let mut reversed = track.design.clone();
        reversed.reverse();
        assert_eq!(Track::new(reversed).err(), None, "seed {seed}");
        fingerprints.push(track.fingerprint);
        tracks.push(track);
    }
    let with = |has: fn(&Track) -> bool| tracks.iter().filter(|track| has(track)).count();
    let kinds = [
        with(|track| track.course.runs(Span::Bridge).next().is_some()),
        with(|track| track.course.runs(Span::Jump).next().is_some()),
        with(|track| !track.design.conveyors.is_empty()),
        with(|track| !track.design.hazards.is_empty()),
    ];
    println!("tracks with bridges, jumps, conveyors and hazards: {kinds:?}");
    assert!(kinds.iter().all(|&count| count >= 20), "{kinds:?}");
    fingerprints.sort_unstable();
    fingerprints.dedup();
    assert_eq!(fingerprints.len(), 200);
}
