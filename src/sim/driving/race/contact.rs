//! Cars against each other, against walls and against the barrier.

use glam::DVec2;

use super::{RaceEvent, Racer, Tuning};
use crate::sim::{
    MAX_ACTORS, Ticks,
    driving::{
        car::RADIUS,
        torus,
        track::{
            Course, Place, Track,
            course::{WALL_RADIUS, away_from},
        },
    },
};

/// For bumps a car is a capsule: a line this far each way from its centre, `RADIUS` thick.
const HALF_LENGTH: f64 = 5.5;
const SLIPSTREAM_LENGTH: f64 = 110.0;
const SLIPSTREAM_WIDTH: f64 = 15.0;
/// A knock softer than this is not worth an event.
const NOTICED: f64 = 0.35;
/// A harder one spills a drift's charge.
const JARRING: f64 = 1.2;

/// Bumps and slipstreams. Cars that have finished touch nobody.
pub fn between_cars(racers: &mut [Racer], tuning: &Tuning, report: &mut impl FnMut(RaceEvent)) {
    let mut is_towed = [false; MAX_ACTORS];
    for split in 1..racers.len() {
        let (earlier, [second, ..]) = racers.split_at_mut(split) else { continue };
        for first in earlier {
            let gap = torus::between(first.car.position, second.car.position);
            let distance_squared = gap.length_squared();
            if distance_squared > SLIPSTREAM_LENGTH * SLIPSTREAM_LENGTH
                || first.lap.finished.or(second.lap.finished).is_some()
            {
                continue;
            }
            is_towed[first.id.0] |= follows(first, second, gap);
            is_towed[second.id.0] |= follows(second, first, -gap);
            if distance_squared < 4.0 * (RADIUS + HALF_LENGTH) * (RADIUS + HALF_LENGTH) {
                bump(first, second, gap, tuning, report);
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

fn follows(follower: &Racer, leader: &Racer, gap: DVec2) -> bool {
    let forward = follower.car.forward();
    gap.dot(forward) > 0.0
        && gap.perp_dot(forward).abs() < SLIPSTREAM_WIDTH
        && leader.car.velocity.dot(forward) > 2.0
}

fn bump(
    first: &mut Racer,
    second: &mut Racer,
    gap: DVec2,
    tuning: &Tuning,
    report: &mut impl FnMut(RaceEvent),
) {
    let nearest = |racer: &Racer, to: DVec2| {
        racer.car.forward() * to.dot(racer.car.forward()).clamp(-HALF_LENGTH, HALF_LENGTH)
    };
    let on_second = gap + nearest(second, nearest(first, gap) - gap);
    let on_first = nearest(first, on_second);
    let overlap = 2.0 * RADIUS - on_first.distance(on_second);
    if overlap <= 0.0 {
        return;
    }
    let normal = (on_second - on_first).try_normalize().unwrap_or(first.car.forward().perp());
    let closing = (first.car.velocity - second.car.velocity).dot(normal).max(0.0);
    for (car, way) in [(&mut first.car, -normal), (&mut second.car, normal)] {
        // Parted gently, so that a crowd can never shove a car through a wall.
        car.position = torus::shift(car.position, way * (overlap / 2.0).min(2.0));
        car.velocity += way * closing * (1.0 + tuning.car_bounce) / 2.0;
    }
    if closing > NOTICED {
        report(RaceEvent::Bumped {
            cars: [first.id, second.id],
            at: torus::shift(first.car.position, gap / 2.0),
            force: closing,
        });
    }
}

/// Keeps a car out of the walls and inside the barrier, and finds its place on the course.
pub fn with_track(
    racer: &mut Racer,
    track: &Track,
    now: Ticks,
    tuning: &Tuning,
    report: &mut impl FnMut(RaceEvent),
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

/// Slides a car along a wall. Its heading is left alone.
fn push(
    racer: &mut Racer,
    normal: DVec2,
    depth: f64,
    tuning: &Tuning,
    report: &mut impl FnMut(RaceEvent),
) {
    let car = &mut racer.car;
    let force = (-car.velocity.dot(normal)).max(0.0);
    car.position = torus::shift(car.position, normal * depth);
    car.velocity =
        (car.velocity + normal * force * (1.0 + tuning.wall_bounce)) * (1.0 - tuning.wall_friction);
    if force > JARRING {
        racer.turn_held = Ticks::ZERO;
    }
    if force > NOTICED {
        report(RaceEvent::Scraped {
            car: racer.id,
            at: torus::shift(car.position, -normal * RADIUS),
            force,
        });
    }
}
