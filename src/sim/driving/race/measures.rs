//! What the first car has done, for a goal to count.

use super::{CarId, Race, RaceEvent};
use crate::sim::{Measure, Meter};

const ME: CarId = CarId(0);
const PIXELS_PER_METRE: f64 = 8.0;
/// A knock against a wall that is softer than this is only a brush.
const CRASH_FORCE: f64 = 1.0;
/// A car that is slower than this is only being passed.
const ROLLING: f64 = 1.0;

pub fn take(before: &Race, race: &Race, events: &[RaceEvent], meter: &mut Meter) {
    let (was, me, tuning) = (before.racer(ME), race.racer(ME), race.tuning_of(ME));
    let metres = |pixels: f64| (pixels / PIXELS_PER_METRE).ceil() as i64;
    let rivals = race.racers()[1..].iter().map(|rival| rival.lap.progress);
    meter.set(Measure::Time, race.time().0);
    meter.set(Measure::Place, race.place(ME) + 1);
    meter.set(Measure::Laps, me.lap.completed);
    meter.set(Measure::Distance, meter[Measure::Distance].max(metres(me.lap.progress)));
    meter.set(
        Measure::Lead,
        rivals.reduce(f64::max).map_or(0, |best| metres(me.lap.progress - best)),
    );
    let has_let_go = was.drift.charge(tuning) > 0 && me.drift.turn_held.is_zero();
    meter.count_if(Measure::Drifts, has_let_go && me.is_boosting());
    meter.count_if(Measure::Slipstream, !me.slipstream.is_zero() && me.car.speed() > ROLLING);
    for &event in events {
        match event {
            RaceEvent::Landed(ME) => meter.count(Measure::Jumps),
            RaceEvent::Used { car: ME, .. } => meter.count(Measure::Items),
            RaceEvent::Scraped { car: ME, force, .. } => {
                meter.count_if(Measure::Crashes, force >= CRASH_FORCE)
            }
            RaceEvent::Struck { car: ME, .. } | RaceEvent::Fell(ME) => {
                meter.count(Measure::Crashes)
            }
            RaceEvent::Left { car: ME, .. } => meter.count(Measure::Caught),
            _ => {}
        }
    }
}
