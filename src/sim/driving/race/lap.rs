//! Counting laps. There are no checkpoints to miss: a car earns exactly the road that it follows.

use super::{RaceEvent, Racer, contact::beyond_barrier};
use crate::sim::{
    SECTORS, Splits, Ticks,
    digest::digest_fields,
    driving::{
        Car,
        track::{Course, Place},
    },
};

/// A car that jumps further than this along the lap has turned onto the wrong road.
const LONGEST_CUT: f64 = 220.0;
const ASTRAY_WARNING: Ticks = Ticks(12);
const ASTRAY_RESCUE: Ticks = Ticks(90);
const WRONG_WAY_WARNING: Ticks = Ticks(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Warning {
    WrongWay,
    /// On another part of the lap. It is soon put back.
    Astray,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lap {
    /// Pixels of the race covered; negative on the grid.
    pub progress: f64,
    pub completed: u32,
    /// In race time, as are the rest.
    pub began: Ticks,
    pub last: Option<Splits>,
    pub best: Option<Splits>,
    pub finished: Option<Ticks>,
    /// Where it last was on its own part of the lap.
    pub anchor: Place,
    splits: Splits,
    sector: usize,
    astray_for: Ticks,
    backwards_for: Ticks,
}

digest_fields!(Lap {
    progress,
    completed,
    began,
    last,
    best,
    finished,
    anchor,
    splits,
    sector,
    astray_for,
    backwards_for
});

impl Lap {
    pub fn new(course: &Course, place: Place) -> Self {
        let (began, astray_for, backwards_for) = Default::default();
        let progress = course.gain(0.0, course.along(place));
        Self {
            progress,
            completed: 0,
            began,
            last: None,
            best: None,
            finished: None,
            anchor: place,
            splits: Splits::default(),
            sector: 0,
            astray_for,
            backwards_for,
        }
    }

    pub fn warning(&self) -> Option<Warning> {
        let astray = (self.astray_for >= ASTRAY_WARNING).then_some(Warning::Astray);
        astray.or((self.backwards_for >= WRONG_WAY_WARNING).then_some(Warning::WrongWay))
    }
}

pub fn follow(
    racer: &mut Racer,
    course: &Course,
    laps: u32,
    now: Ticks,
    report: &mut dyn FnMut(RaceEvent),
) {
    let anchor = racer.lap.anchor;
    let gain = |place: Place| course.gain(course.along(anchor), course.along(place));
    if gain(racer.place).abs() > LONGEST_CUT {
        let own = course.follow(anchor.station, racer.car.position);
        if beyond_barrier(course, own) > 0.0 || gain(own).abs() > LONGEST_CUT {
            return stray(racer, course, report);
        }
        racer.place = own;
    }
    let lap = &mut racer.lap;
    lap.progress += gain(racer.place);
    (lap.anchor, lap.astray_for) = (racer.place, Ticks::ZERO);
    let is_backwards = racer.car.forward().dot(course.stations[racer.place.station].forward) < -0.3;
    let is_reversing = gain(racer.place) < -0.5;
    lap.backwards_for =
        if is_backwards || is_reversing { lap.backwards_for + Ticks::ONE } else { Ticks::ZERO };

    let into_lap = lap.progress / course.lap_length - f64::from(lap.completed);
    if into_lap < -1.0 {
        // A whole lap driven backwards is forgiven, not owed.
        lap.progress += course.lap_length;
    } else if lap.finished.is_none() && into_lap * SECTORS as f64 >= (lap.sector + 1) as f64 {
        end_sector(racer, laps, now, report);
    }
}

fn end_sector(racer: &mut Racer, laps: u32, now: Ticks, report: &mut dyn FnMut(RaceEvent)) {
    let (lap, car) = (&mut racer.lap, racer.id);
    let time = now.since(lap.began);
    lap.splits.0[lap.sector] = time;
    report(RaceEvent::Split { car, sector: lap.sector, time });
    lap.sector = (lap.sector + 1) % SECTORS;
    if lap.sector == 0 {
        (lap.completed, lap.began, lap.last) = (lap.completed + 1, now, Some(lap.splits));
        lap.best = lap.best.filter(|best| best.lap() <= time).or(lap.last);
        lap.finished = (lap.completed >= laps).then_some(now);
        report(RaceEvent::Lapped { car, splits: lap.splits });
    }
}

fn stray(racer: &mut Racer, course: &Course, report: &mut dyn FnMut(RaceEvent)) {
    racer.lap.astray_for += Ticks::ONE;
    if racer.lap.astray_for >= ASTRAY_RESCUE {
        let station = &course.stations[racer.lap.anchor.station];
        racer.car = Car::at(station.at, station.heading);
        racer.place = course.follow(racer.lap.anchor.station, station.at);
        report(RaceEvent::Rescued(racer.id));
    }
}
