//! When a bot uses its item.

use super::lanes::{ON_ITS_TAIL, nearest_car};
use crate::sim::{
    Ticks,
    driving::{
        Item,
        race::{Race, Racer, items::Items},
        torus,
    },
};

/// It gives up waiting for a good moment after this long, to have room for the next item.
const PATIENCE: Ticks = Ticks::seconds(4);
const BOLT_RANGE: f64 = 300.0;

/// `held_for` is how long the item has been ready.
pub fn is_time_to_use(item: Item, held_for: Ticks, race: &Race, me: &Racer) -> bool {
    let Some(items) = &race.items else { return false };
    let is_overdue = held_for > PATIENCE;
    match item {
        Item::Turbo => {
            is_about_to_be_struck(items, race, me)
                || !me.is_boosting() && (is_overdue || is_on_a_straight(race, me))
        }
        Item::Shield => {
            is_overdue || is_about_to_be_struck(items, race, me) || is_shot_at(items, me)
        }
        Item::Bolt => is_overdue || has_a_shot(race, me),
        Item::Mine => {
            is_overdue
                || nearest_car(race, me, -2.0 * ON_ITS_TAIL)
                    .is_some_and(|other| (other.place.aside - me.place.aside).abs() < 14.0)
        }
        Item::Comet => race.place(me.id) > 0,
        Item::Fence => {
            let ahead = race.order()[..race.place(me.id)].iter().map(|&id| race.racer(id));
            is_overdue || ahead.filter(|other| crosses_seam(race, other, 220.0..560.0)).count() >= 2
        }
    }
}

/// Whether the road crosses an edge within this range of pixels ahead of a car.
fn crosses_seam(race: &Race, racer: &Racer, range: std::ops::Range<f64>) -> bool {
    let course = &race.track.course;
    let at = |ahead: f64| course.station_at(course.along(racer.place) + ahead).at;
    torus::is_across_seam(at(range.start), at(range.end))
}

fn is_about_to_be_struck(items: &Items, race: &Race, me: &Racer) -> bool {
    items.comet.is_some_and(|comet| comet.target == me.id && comet.locked_for > Ticks(20))
        || items
            .fence
            .is_some_and(|fence| fence.owner != me.id && crosses_seam(race, me, 0.0..80.0))
}

fn is_shot_at(items: &Items, me: &Racer) -> bool {
    items.bolts.iter().any(|bolt| {
        let gap = torus::between(bolt.at, me.car.position);
        gap.length() < BOLT_RANGE && gap.normalize_or_zero().dot(bolt.heading.unit()) > 0.9
    })
}

fn is_on_a_straight(race: &Race, me: &Racer) -> bool {
    let course = &race.track.course;
    [60.0, 140.0, 220.0].into_iter().all(|ahead| {
        course.station_at(course.along(me.place) + ahead).forward.dot(me.car.forward()) > 0.85
    })
}

/// Whether a car that is beating it will be in line, on whichever road.
fn has_a_shot(race: &Race, me: &Racer) -> bool {
    let speed = race.options.tuning.items.bolt_speed;
    race.order()[..race.place(me.id)].iter().map(|&id| race.racer(id)).any(|other| {
        let gap = torus::between(me.car.position, other.car.position);
        let on_arrival = gap + other.car.velocity * gap.length() / speed;
        other.is_exposed()
            && gap.length() < BOLT_RANGE
            && on_arrival.normalize_or_zero().dot(me.car.forward()) > 0.985
    })
}
