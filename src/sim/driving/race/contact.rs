//! Cars against each other, against walls and against the barrier.

use glam::DVec2;

use super::{RaceEvent, Racer, Tuning};
use crate::sim::{
    MAX_SEATS, Ticks,
    driving::{
        Torus,
        car::RADIUS,
        collision::{self, Impact},
        torus,
        track::{
            Course, Place, Track,
            course::{WALL_RADIUS, away_from},
        },
    },
};

pub const SLIPSTREAM_LENGTH: f64 = 110.0;
pub const SLIPSTREAM_WIDTH: f64 = 15.0;
/// A knock softer than this is not worth an event.
const NOTICED: f64 = 0.35;
/// A harder one spills a drift's charge.
const JARRING: f64 = 1.2;

/// Bumps and slipstreams.
pub fn between_cars(
    racers: &mut [Racer],
    course: &Course,
    tuning: &Tuning,
    report: &mut dyn FnMut(RaceEvent),
) {
    let mut is_towed = [false; MAX_SEATS];
    for split in 1..racers.len() {
        let (earlier, [second, ..]) = racers.split_at_mut(split) else { continue };
        for first in earlier {
            let gap = torus::between(first.car.position, second.car.position);
            if gap.length_squared() > SLIPSTREAM_LENGTH * SLIPSTREAM_LENGTH
                || !can_touch(first, second, course)
            {
                continue;
            }
            is_towed[first.id.0] |= follows(first, second, gap);
            is_towed[second.id.0] |= follows(second, first, -gap);
            let impact = collision::bump(&mut first.car, &mut second.car, Torus::STANDARD, tuning);
            if let Some(Impact { at, force }) = impact.filter(|impact| impact.force > NOTICED) {
                report(RaceEvent::Bumped { cars: [first.id, second.id], at, force });
            }
        }
    }
    for (racer, is_towed) in racers.iter_mut().zip(is_towed) {
        racer.slipstream = if is_towed {
            (racer.slipstream + Ticks::ONE).min(tuning.slipstream_build)
        } else {
            racer.slipstream.since(Ticks::ONE)
        };
    }
}

/// Cars that are done, spun or fallen touch nobody, and nor does one that passes over another.
fn can_touch(first: &Racer, second: &Racer, course: &Course) -> bool {
    let is_out = |racer: &Racer| !racer.is_racing() || racer.mishap.is_some();
    let is_on_one_road = || {
        course.gain(course.along(first.place), course.along(second.place)).abs() < SLIPSTREAM_LENGTH
    };
    !is_out(first)
        && !is_out(second)
        && (first.span.is_aloft() == second.span.is_aloft() || is_on_one_road())
}

fn follows(follower: &Racer, leader: &Racer, gap: DVec2) -> bool {
    let forward = follower.car.forward();
    gap.dot(forward) > 0.0
        && gap.perp_dot(forward).abs() < SLIPSTREAM_WIDTH
        && leader.car.velocity.dot(forward) > 2.0
}

/// Keeps a car out of the walls and inside the barrier, and finds its place on the course.
pub fn with_track(
    racer: &mut Racer,
    track: &Track,
    now: Ticks,
    tuning: &Tuning,
    report: &mut dyn FnMut(RaceEvent),
) {
    let course = &track.course;
    for wall in
        course.stations[racer.place.station].walls.iter().map(|&wall| &track.design.walls[wall])
    {
        let away = away_from(wall, racer.car.position);
        let depth = WALL_RADIUS + RADIUS - away.length();
        if depth > 0.0 && !wall.gate.is_some_and(|gate| gate.is_open(now)) {
            push(
                racer,
                away.try_normalize().unwrap_or(-racer.car.forward()),
                depth,
                tuning,
                report,
            );
        }
    }

    racer.place = course.follow(racer.place.station, racer.car.position);
    if beyond_barrier(course, racer.place) > -RADIUS {
        let places = course.others(racer.place, racer.car.position).chain([racer.place]);
        racer.place = places
            .min_by(|&a, &b| beyond_barrier(course, a).total_cmp(&beyond_barrier(course, b)))
            .unwrap_or(racer.place);
        let depth = beyond_barrier(course, racer.place) + RADIUS;
        let outward =
            course.stations[racer.place.station].forward.perp() * racer.place.aside.signum();
        // Where the car's flank is already over another road, there is no barrier.
        let flank = torus::shift(racer.car.position, outward * RADIUS);
        if depth > 0.0
            && !course.others(racer.place, flank).any(|other| beyond_barrier(course, other) < 0.0)
        {
            push(racer, -outward, depth, tuning, report);
            racer.place = course.follow(racer.place.station, racer.car.position);
        }
    }
    racer.surface = track.surface(racer.place, racer.car.position);
}

pub fn beyond_barrier(course: &Course, place: Place) -> f64 {
    course.off_centre(place) - course.stations[place.station].reach
}

fn push(
    racer: &mut Racer,
    normal: DVec2,
    depth: f64,
    tuning: &Tuning,
    report: &mut dyn FnMut(RaceEvent),
) {
    let Impact { at, force } =
        collision::scrape(&mut racer.car, normal, depth, Torus::STANDARD, tuning);
    if force > JARRING {
        racer.drift.cancel();
    }
    if force > NOTICED {
        report(RaceEvent::Scraped { car: racer.id, at, force });
    }
}
