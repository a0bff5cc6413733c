//! Tracks from a seed: a random closed walk over a coarse lattice on the torus, with some of its
//! corners cut into diagonals, tried until one passes every check both ways round.

use std::sync::Arc;

use glam::{DVec2, IVec2};
use strum::VariantArray;

use super::{Design, Point, Theme, Track, furnishing::furnish};
use crate::sim::{
    Direction, Rng, Seed,
    driving::{
        proving,
        torus::{self, WORLD},
    },
};

const LAP_LENGTH: std::ops::Range<f64> = 2500.0..4300.0;
/// Room for two barriers between roads that do not cross.
const BARRIERS: f64 = 12.0;

pub fn generate(seed: Seed) -> Arc<Track> {
    let mut rng = Rng::new(seed);
    let theme = Theme::VARIANTS[(seed.0 % Theme::VARIANTS.len() as u64) as usize];
    let (width, verge) = match theme {
        Theme::Meadow | Theme::Coast => (92.0, 18.0),
        Theme::Dunes => (84.0, 16.0),
        Theme::Frost => (86.0, 16.0),
        Theme::Neon | Theme::Works => (78.0, 6.0),
    };
    loop {
        let lattice = IVec2::new(5 + rng.below(3) as i32, 3 + rng.below(2) as i32);
        let Some(cells) = closed_walk(lattice, &mut rng) else { continue };
        let points = corners(&cells, lattice, &mut rng);
        let design = Design {
            name: format!("Track {seed}"),
            theme,
            width,
            verge,
            points,
            ..Design::default()
        };
        let furnished = Track::unproven(design)
            .ok()
            .filter(|track| looks_good(track))
            .map(|track| furnish(&track, &mut rng));
        if let Some(track) = furnished
            .and_then(|design| Track::new(design).ok())
            .filter(|track| is_reversible(track))
        {
            let medals = Some(proving::medals_by_bot(&track));
            return Arc::new(Track {
                design: Design { medals, ..track.design.clone() },
                ..(*track).clone()
            });
        }
    }
}

fn is_reversible(track: &Track) -> bool {
    let mut design = track.design.clone();
    design.reverse();
    Track::new(design).is_ok()
}

/// The cells of a loop that starts with a straight, and may cross itself squarely.
fn closed_walk(lattice: IVec2, rng: &mut Rng) -> Option<Vec<IVec2>> {
    let start = IVec2::new(2, rng.below(lattice.y as usize) as i32);
    let setting_off = rng.pick(&[Direction::East, Direction::West]);
    let step = |cell: IVec2, way: Direction| (cell + way.unit()).rem_euclid(lattice);
    let (mut cells, mut heading) = (vec![start, step(start, setting_off)], setting_off);
    for _ in 0..40 {
        let here = cells[cells.len() - 1];
        if step(here, setting_off) == start && heading == setting_off && cells.len() > 10 {
            return Some(cells);
        }
        let turns =
            Direction::ALL.into_iter().filter(|&way| way != heading.opposite()).chain([heading]);
        let is_free = |cell: IVec2| !cells.contains(&cell);
        let may_cross = |way: Direction| {
            let is_straight = |trio: &[IVec2]| {
                trio[1] == step(here, way) && (trio[0] - trio[2]).dot(way.unit()) == 0
            };
            cells.windows(3).skip(2).any(is_straight) && is_free(step(step(here, way), way))
        };
        let ways: Vec<Direction> =
            turns.filter(|&way| is_free(step(here, way)) || may_cross(way)).collect();
        heading = *ways.get(rng.below(ways.len()))?;
        let is_crossing = !is_free(step(here, heading));
        cells.push(step(here, heading));
        cells.extend(is_crossing.then(|| step(step(here, heading), heading)));
    }
    None
}

fn corners(cells: &[IVec2], lattice: IVec2, rng: &mut Rng) -> Vec<Point> {
    let pitch = WORLD / lattice.as_dvec2();
    let mut places: Vec<DVec2> =
        cells.iter().map(|cell| ((cell.as_dvec2() + 0.5) * pitch).round()).collect();
    // Leaving a cell out turns its corner into a diagonal.
    let mut index = 2;
    while index + 2 < places.len() {
        let is_corner = torus::between(places[index - 1], places[index])
            .dot(torus::between(places[index], places[index + 1]))
            == 0.0;
        if is_corner && rng.chance(0.3) {
            places.remove(index);
        }
        index += 1;
    }
    places.into_iter().map(|at| Point { at, ..Point::default() }).collect()
}

/// It crosses a seam, fills the screen, and keeps its roads apart except where they cross.
fn looks_good(track: &Track) -> bool {
    let course = &track.course;
    let is_cramped = course.stations.iter().any(|station| {
        station.neighbours.iter().map(|&other| &course.stations[other]).any(|other| {
            station.forward.dot(other.forward).abs() > 0.6
                && torus::distance(station.at, other.at) < station.reach + other.reach + BARRIERS
        })
    });
    let is_covered = |x: f64, y: f64| {
        course
            .stations
            .iter()
            .any(|station| torus::distance(station.at, WORLD * DVec2::new(x, y)) < 190.0)
    };
    let is_spread =
        [0.15, 0.38, 0.62, 0.85].iter().all(|&x| is_covered(x, 0.27) && is_covered(x, 0.73));
    let seams: usize = course.seam_crossings().iter().sum();
    LAP_LENGTH.contains(&course.lap_length)
        && (1..=4).contains(&seams)
        && course.tightest.is_none_or(|(radius, _)| radius >= 65.0)
        && is_spread
        && !is_cramped
}
