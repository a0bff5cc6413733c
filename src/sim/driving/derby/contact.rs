//! Cars against each other, and against all that is in the arena.

use super::{DerbyEvent, Options, Vehicle};
use crate::sim::{
    SeatId, Ticks,
    driving::{
        Arena, Degrees, Torus, arena::SolidKind, car::RADIUS, collision, torus, track::Hazard,
    },
};

/// A knock softer than this is not worth an event.
const NOTICED: f64 = 0.35;
/// A dash hits a car whose centre is this near and ahead, which forgives a near miss.
const DASH_REACH: f64 = 34.0;

/// Two cars touched. `by` drove into `victim` harder than the other way round.
#[derive(Clone, Copy)]
pub struct Hit {
    pub by: SeatId,
    pub victim: SeatId,
    pub force: f64,
    /// A dash has spun the victim.
    pub is_ram: bool,
}

pub fn between_cars(
    vehicles: &mut [Vehicle],
    options: &Options,
    report: &mut dyn FnMut(DerbyEvent),
) -> Vec<Hit> {
    let mut hits = Vec::new();
    for split in 1..vehicles.len() {
        let (earlier, [second, ..]) = vehicles.split_at_mut(split) else { continue };
        for first in earlier.iter_mut().filter(|first| first.retired.is_none()) {
            if second.retired.is_none() {
                hits.extend(meet(first, second, options, report));
            }
        }
    }
    hits
}

fn meet(
    first: &mut Vehicle,
    second: &mut Vehicle,
    options: &Options,
    report: &mut dyn FnMut(DerbyEvent),
) -> Option<Hit> {
    let gap = torus::between(first.car.position, second.car.position);
    let is_firsts_doing = (first.car.velocity + second.car.velocity).dot(gap) > 0.0;
    let (by, victim, gap) =
        if is_firsts_doing { (first, second, gap) } else { (second, first, -gap) };
    // A dash of its own saves a car from another's.
    let is_ram = by.is_dashing()
        && !victim.is_dashing()
        && victim.is_exposed()
        && gap.length() < DASH_REACH
        && gap.dot(by.car.forward()) > 0.0;
    let impact = collision::bump(&mut by.car, &mut victim.car, Torus::STANDARD, &options.tuning);
    if is_ram {
        victim.spin(&options.derby);
        victim.car.velocity = gap.normalize_or_zero() * options.derby.dash_speed * 0.7;
        by.tally.rams += 1;
        report(DerbyEvent::Spun { seat: victim.seat, by: Some(by.seat) });
    } else if let Some(impact) = impact.filter(|impact| impact.force > NOTICED) {
        report(DerbyEvent::Bumped { seats: [by.seat, victim.seat], impact });
    }
    let force = impact.map_or(0.0, |impact| impact.force);
    (is_ram || impact.is_some()).then_some(Hit { by: by.seat, victim: victim.seat, force, is_ram })
}

pub fn with_arena(
    vehicle: &mut Vehicle,
    arena: &Arena,
    time: Ticks,
    options: &Options,
    report: &mut dyn FnMut(DerbyEvent),
) {
    let (seat, car, tuning) = (vehicle.seat, &mut vehicle.car, &options.tuning);
    if let Some(belt) = arena.design.conveyors.iter().rfind(|belt| belt.covers(car.position)) {
        car.position = torus::shift(car.position, belt.direction() * tuning.stunts.conveyor_speed);
    }
    for solid in &arena.solids {
        let depth = RADIUS - solid.gap(car.position);
        if depth <= 0.0 || solid.is_open(time) {
            continue;
        }
        let normal = solid.away(car.position).try_normalize().unwrap_or(-car.forward());
        let impact = collision::scrape(car, normal, depth, Torus::STANDARD, tuning);
        if let SolidKind::Bumper(bumper) = solid.kind {
            // It is turned too, or its own throttle would drive it straight back.
            let along = car.velocity.reject_from_normalized(normal);
            let away = (along + normal * options.derby.bumper_speed).normalize_or(normal);
            car.velocity = away * options.derby.bumper_speed;
            car.set_heading(Degrees::of(away));
            report(DerbyEvent::Bounced { seat, bumper });
        } else if impact.force > NOTICED {
            report(DerbyEvent::Scraped { seat, impact });
        }
    }
    let at = car.position;
    vehicle.surface = arena.surface(at);
    let touches = |hazard: &Hazard| {
        torus::distance(hazard.at(time.as_seconds()), at) < Hazard::RADIUS + RADIUS
    };
    if vehicle.is_exposed() && arena.design.hazards.iter().any(touches) {
        vehicle.spin(&options.derby);
        if std::mem::take(&mut vehicle.flags) > 0 {
            report(DerbyEvent::Spilled(seat));
        }
        report(DerbyEvent::Spun { seat, by: None });
    }
}
