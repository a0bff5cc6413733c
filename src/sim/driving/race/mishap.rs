//! Spins and falls: what takes a car out of its driver's hands, and how it gets going again.

use super::{RaceEvent, Racer, Tuning};
use crate::sim::{
    Ticks,
    digest::digest_as,
    driving::{Car, track::Course},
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

/// Whether anything can hit it just now.
pub fn is_exposed(racer: &Racer) -> bool {
    racer.mishap.is_none() && racer.grace_left.is_zero() && racer.lap.finished.is_none()
}

pub fn begin(racer: &mut Racer, mishap: Mishap) {
    racer.mishap = Some(mishap);
    racer.drift.cancel();
    racer.drift.boost_left = Ticks::ZERO;
}

pub fn recover(
    racer: &mut Racer,
    course: &Course,
    tuning: &Tuning,
    report: &mut impl FnMut(RaceEvent),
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

/// Stands a car on the road, `aside` from the centre line.
pub fn put_back(
    racer: &mut Racer,
    course: &Course,
    station: usize,
    aside: f64,
    report: &mut impl FnMut(RaceEvent),
) {
    racer.car = Car::at(course.stations[station].beside(aside), course.stations[station].heading);
    racer.place = course.follow(station, racer.car.position);
    racer.lap.progress += course.gain(course.along(racer.lap.anchor), course.along(racer.place));
    racer.lap.anchor = racer.place;
    report(RaceEvent::Rescued(racer.id));
}
