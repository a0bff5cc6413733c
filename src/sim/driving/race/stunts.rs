//! What jumps, conveyors and hazards do to a car.

use super::{Blow, Mishap, RaceEvent, Racer, Tuning, mishap};
use crate::sim::{
    Ticks,
    driving::{
        car::RADIUS,
        torus,
        track::{Hazard, Span, Track},
    },
};

/// Call it once the car has found its place on the course.
pub fn meet(
    racer: &mut Racer,
    track: &Track,
    now: Ticks,
    tuning: &Tuning,
    report: &mut dyn FnMut(RaceEvent),
) {
    let (station, at) = (&track.course.stations[racer.place.station], racer.car.position);
    fly(racer, station.span, tuning, report);
    let mut belts = station.conveyors.iter().map(|&belt| &track.design.conveyors[belt]);
    if let Some(belt) = belts.rfind(|belt| belt.covers(at)) {
        racer.car.position = torus::shift(at, belt.direction() * tuning.stunts.conveyor_speed);
    }
    let mut hazards = station.hazards.iter().map(|&hazard| track.design.hazards[hazard]);
    if hazards
        .any(|hazard| torus::distance(hazard.at(now.as_seconds()), at) < Hazard::RADIUS + RADIUS)
    {
        racer.strike(Blow::Hazard, tuning, report);
    }
}

fn fly(racer: &mut Racer, span: Span, tuning: &Tuning, report: &mut dyn FnMut(RaceEvent)) {
    let was_flying = std::mem::replace(&mut racer.span, span) == Span::Jump;
    match (span == Span::Jump, racer.mishap) {
        (_, Some(Mishap::Fall { .. })) => {}
        (true, _) if racer.car.velocity.length() < tuning.stunts.flying_speed => {
            mishap::begin(racer, Mishap::Fall { left: tuning.stunts.fall });
            report(RaceEvent::Fell(racer.id));
        }
        (true, _) if !was_flying => report(RaceEvent::TookOff(racer.id)),
        (false, None) if was_flying && racer.car.speed() > 0.0 => {
            report(RaceEvent::Landed(racer.id));
            racer.drift.boost(tuning.stunts.landing_boost, &mut |_| ());
        }
        _ => {}
    }
}
