//! Every landmark, on built-in and generated tracks.

use std::sync::Arc;

use glam::{DVec2, UVec2};
use strum::VariantArray;

use super::*;
use crate::{
    gfx::{LAYOUT, Look},
    sim::{
        Seed,
        driving::{BUILT_IN, torus, track::generator::generate},
    },
};

fn built_in() -> impl Iterator<Item = Arc<Track>> {
    BUILT_IN.iter().map(|(_, text)| Track::parse(text).unwrap())
}

fn with_landmark(track: &Track, landmark: Landmark) -> Site {
    Site::beside(&Design { landmark: Some(landmark), ..track.design.clone() }, &track.course)
}

/// The corners of all that is drawn, in layout units.
fn vertices(look: Look, draw: impl Fn(&mut Canvas)) -> Vec<Vec2> {
    let mut canvas = Canvas::default();
    canvas.paint(UVec2::new(1280, 720), look, draw);
    canvas.frame.vertices.iter().map(|vertex| vertex.pixel.into()).collect()
}

#[test]
fn every_landmark_moves_and_high_contrast_shows_none() {
    let track = built_in().next().unwrap();
    for &landmark in Landmark::VARIANTS {
        let site = with_landmark(&track, landmark);
        let at = |look, time| vertices(look, |canvas| site.draw(canvas, time));
        assert_ne!(at(Look::default(), 1.0), at(Look::default(), 1.3), "{landmark}");
        assert_eq!(at(Look { is_high_contrast: true, ..Look::default() }, 1.0), []);
    }
}

#[test]
fn what_moves_is_few_and_small_even_with_room_to_spare() {
    for track in built_in().take(4) {
        for &landmark in Landmark::VARIANTS {
            let Site { scenes, .. } = with_landmark(&track, landmark);
            let actors = scenes.iter().flat_map(|(scene, _)| scene.actors);
            let areas = scenes.iter().map(|(scene, at)| scene.moving_area() * at.scale.powi(2));
            assert!(actors.map(|actor| actor.copies).sum::<usize>() <= 15, "{landmark}");
            assert!(areas.sum::<f32>() < 6500.0, "{landmark}");
        }
    }
}

#[test]
fn every_scene_keeps_within_its_clearing() {
    let mut strays = Vec::new();
    for scene in Landmark::VARIANTS.iter().flat_map(|&landmark| scenes::of(landmark)) {
        let (centre, spine) = (LAYOUT.center(), scene.spine);
        let clearing = Clearing { centre, along: Vec2::X, scale: 1.0, spine };
        let still = vertices(Look::default(), |canvas| {
            drawing::draw(canvas, scene.drawing, clearing.transform())
        });
        let mut furthest = still.iter().map(|&at| clearing.distance(at)).fold(f32::MIN, f32::max);
        for (actor, step) in
            scene.actors.iter().flat_map(|actor| (0..400).map(move |step| (actor, step)))
        {
            for (at, _) in actor.stamps(&clearing, step as f32 / 10.0) {
                furthest = furthest.max(clearing.distance(at) + actor.size / 2.0);
            }
        }
        // A shape's soft edge may lie in the margin.
        strays.extend((furthest > 3.0).then_some((scene.drawing, furthest)));
    }
    assert_eq!(strays, []);
}

#[test]
fn a_site_is_found_on_every_track_and_never_overlaps_a_road() {
    let tracks = built_in().chain((0..12).map(|seed| generate(Seed(seed))));
    for (track, &other) in tracks.zip(Landmark::VARIANTS.iter().rev().cycle()) {
        for site in [Site::of(&track), with_landmark(&track, other)] {
            let (name, landmark) = (&track.design.name, site.landmark);
            let main = scenes::of(landmark)[0].drawing;
            assert_eq!(site.scenes[0].0.drawing, main, "{landmark} on {name}");
            for station in &track.course.stations {
                let gap = f64::from(site.distance(station.at.as_vec2())) - station.reach;
                assert!(gap > 4.0, "{landmark} is {gap} from the barrier on {name}");
            }
        }
    }
}

#[test]
fn a_track_that_names_no_landmark_keeps_its_own_when_renamed_and_moved() {
    for track in built_in() {
        let design = Design { landmark: None, ..track.design.clone() };
        let mut moved = Design { name: "Elsewhere".into(), ..design.clone() };
        moved.places_mut().for_each(|at| *at = torus::shift(*at, DVec2::new(333.0, 77.0)));
        assert_eq!(suiting(&design, &track.course), suiting(&moved, &Course::of(&moved)));
    }
}
