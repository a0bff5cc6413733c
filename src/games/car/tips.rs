//! The car's lessons.

use crate::{
    games::{Lesson, Tip, TipMsg},
    sim::{
        Direction::{self, East, North, South, West},
        driving::{CarId, Degrees, Paddock, Race, torus},
    },
};

/// Slower than this, a driver has not found the throttle.
const CRAWL: f64 = 0.5;
/// In degrees: a flag, or the road ahead, that is this far round needs a turn.
const WIDE_OF_FLAG: f64 = 40.0;
const WIDE_OF_ROAD: f64 = 22.0;
/// A corner turns this many degrees.
const CORNER: f64 = 40.0;
/// How many pixels ahead a corner and its exit are looked for, to allow for a person's delay.
const CORNER_NOTICE: f64 = 170.0;
const EXIT_NOTICE: f64 = 60.0;

fn side_of(turn: f64) -> Direction {
    if turn > 0.0 { East } else { West }
}

pub fn in_paddock(Paddock { car, flag, .. }: &Paddock, lesson: Lesson) -> Option<Tip> {
    let turn = car.heading().turn_to(Degrees::of(torus::between(car.position, flag.position)));
    match lesson {
        Lesson::Throttle => (car.speed().abs() < CRAWL).then(|| TipMsg::TipDrive.with_arrow(North)),
        Lesson::Seam if turn.abs() > WIDE_OF_FLAG => {
            Some(TipMsg::TipTurn.with_arrow(side_of(turn)))
        }
        Lesson::Seam => {
            torus::is_across_seam(car.position, flag.position).then(|| TipMsg::TipSeam.alone())
        }
        _ => None,
    }
}

pub fn in_race(race: &Race, lesson: Lesson) -> Option<Tip> {
    let (me, tuning) = (race.racer(CarId(0)), race.tuning_of(CarId(0)));
    match lesson {
        Lesson::Launch if !race.has_started() => {
            let is_green = race.tick + tuning.launch?.window >= tuning.countdown;
            Some(if is_green {
                TipMsg::TipLaunch.with_arrow(North)
            } else {
                TipMsg::TipWait.alone()
            })
        }
        _ if !race.has_started() => None,
        Lesson::Throttle if me.car.speed().abs() >= CRAWL => None,
        // It is against a barrier.
        Lesson::Throttle if me.input.held().contains(North) => seam(race),
        Lesson::Throttle => Some(TipMsg::TipDrive.with_arrow(North)),
        Lesson::Seam => seam(race),
        Lesson::Drift => drift(race),
        Lesson::Slipstream if !me.slipstream.is_zero() => Some(TipMsg::TipInTow.alone()),
        Lesson::Slipstream if race.place(me.id) == 0 => Some(TipMsg::TipDropBack.with_arrow(South)),
        Lesson::Slipstream => Some(TipMsg::TipTuckIn.alone()),
        Lesson::Item => me.held?.unwrapping.is_zero().then(|| TipMsg::TipItem.with_action()),
        _ => None,
    }
}

/// Steer for the road ahead, and keep going where it leaves the screen.
fn seam(race: &Race) -> Option<Tip> {
    let (me, course) = (race.racer(CarId(0)), &race.track.course);
    let (at, ahead) =
        (me.car.position, course.station_at(course.along(me.place) + CORNER_NOTICE).at);
    let turn = me.car.heading().turn_to(Degrees::of(torus::between(at, ahead)));
    match turn.abs() > WIDE_OF_ROAD {
        true => Some(TipMsg::TipTurn.with_arrow(side_of(turn))),
        false => torus::is_across_seam(at, ahead).then(|| TipMsg::TipSeam.alone()),
    }
}

/// Hold the turn from just before a corner, until the car is charged and points out of it.
fn drift(race: &Race) -> Option<Tip> {
    let (me, tuning, course) = (race.racer(CarId(0)), race.tuning_of(CarId(0)), &race.track.course);
    let road = |ahead: f64| course.station_at(course.along(me.place) + ahead).heading;
    let is_charged = me.drift.charge(tuning) > 0;
    let turn = match is_charged {
        true => me.car.heading().turn_to(road(EXIT_NOTICE)),
        false => road(0.0).turn_to(road(CORNER_NOTICE)),
    };
    match turn.abs() > CORNER {
        true if is_charged && me.input.held().contains(side_of(turn)) => {
            Some(TipMsg::TipKeepHolding.with_arrow(side_of(turn)))
        }
        _ if is_charged => Some(TipMsg::TipLetGo.alone()),
        true => Some(TipMsg::TipDrift.with_arrow(side_of(turn))),
        false => None,
    }
}
