//! Spins, falls and wedges: what takes a car out of its driver's hands, and how it gets going again.

use super::{RaceEvent, Racer, Tuning};
use crate::sim::{
    Direction, Ticks,
    digest::{digest_as, digest_fields},
    driving::{Car, Track, track::Course},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    /// Only the picture turns, so that the car comes out of it facing the way that it went in.
    Spin { left: Ticks },
    /// Into the gap of a jump. It is put back on the far side.
    Fall { left: Ticks },
}

digest_as!(Mishap, |&mishap| match mishap {
    Mishap::Spin { left } => (false, left),
    Mishap::Fall { left } => (true, left),
});

/// A car that covers less of the lap than this is getting nowhere.
const HEADWAY: f64 = 40.0;
/// So is one that goes the wrong way more slowly than this, in px a tick.
const CRAWL: f64 = 1.8;

/// How long a car has been driven without getting anywhere, and from what progress.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wedge {
    ticks: Ticks,
    progress: f64,
}

digest_fields!(Wedge { ticks, progress });

pub fn begin(racer: &mut Racer, mishap: Mishap) {
    racer.mishap = Some(mishap);
    racer.drift.cancel();
    racer.drift.boost_left = Ticks::ZERO;
}

pub fn recover(
    racer: &mut Racer,
    course: &Course,
    tuning: &Tuning,
    report: &mut dyn FnMut(RaceEvent),
) {
    racer.grace_left.count_down();
    let Some(Mishap::Spin { left } | Mishap::Fall { left }) = &mut racer.mishap else { return };
    left.count_down();
    if !left.is_zero() {
        return;
    }
    if let Some(Mishap::Fall { .. }) = racer.mishap.take() {
        let [_, last] = course.span_ends(racer.place.station);
        let landing = course.stations[course.stations[last].next].next;
        put_back(racer, course, landing, 0.0, report);
    }
    racer.grace_left = tuning.stunts.grace;
}

/// A car that is parked is left where it is.
pub fn free_if_wedged(
    racer: &mut Racer,
    track: &Track,
    tuning: &Tuning,
    report: &mut dyn FnMut(RaceEvent),
) {
    let Some(patience) = tuning.wedged_after else { return };
    let afresh = Wedge { ticks: Ticks::ZERO, progress: racer.lap.progress };
    let gained = racer.lap.progress - racer.wedge.progress;
    let is_going_back_on_purpose = gained < -HEADWAY && racer.car.velocity.length() > CRAWL;
    if gained > HEADWAY || is_going_back_on_purpose || racer.mishap.is_some() {
        racer.wedge = afresh;
    } else if racer.input.axis(Direction::North) != 0 {
        racer.wedge.ticks += Ticks::ONE;
    }
    if racer.wedge.ticks > patience {
        // A little way back, so that it is never carried through a shut gate.
        let stations = &track.course.stations;
        let station = (0..3).fold(racer.lap.anchor.station, |index, _| stations[index].previous);
        put_back(racer, &track.course, station, track.guides[station].offset, report);
        racer.wedge = afresh;
    }
}

/// Stands a car on the road, `aside` from the centre line.
fn put_back(
    racer: &mut Racer,
    course: &Course,
    station: usize,
    aside: f64,
    report: &mut dyn FnMut(RaceEvent),
) {
    racer.car = Car::at(course.stations[station].beside(aside), course.stations[station].heading);
    racer.place = course.follow(station, racer.car.position);
    racer.lap.progress += course.gain(course.along(racer.lap.anchor), course.along(racer.place));
    racer.lap.anchor = racer.place;
    report(RaceEvent::Rescued(racer.id));
}
