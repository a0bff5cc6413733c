//! Where across the road a bot drives: on the line, in a slipstream, past a car or in its way.

use glam::DVec2;

use super::{Danger, Driver};
use crate::sim::{
    Ticks,
    driving::{
        car::RADIUS,
        race::{Race, Racer},
        torus,
        track::{Hazard, course::away_from},
    },
};

/// Along the road, in pixels: how far ahead it minds a slower car, follows one for its
/// slipstream, and looks for mines and other dangers; and how close behind a car is on its tail.
const SEEN_AHEAD: f64 = 64.0;
const TOW_RANGE: f64 = 130.0;
const MINES_SEEN: f64 = 130.0;
const DANGER_SEEN: f64 = 200.0;
pub const ON_ITS_TAIL: f64 = 70.0;
/// It keeps to the line in any corner tighter than this.
const STRAIGHT: f64 = 260.0;

impl Driver {
    /// The offset to aim for at `target`: near the line, round slower cars, and past shut gates.
    pub(super) fn choose_lane(&mut self, race: &Race, me: &Racer, target: usize) -> f64 {
        let (guide, station) = (&race.track.guides[target], &race.track.course.stations[target]);
        if (race.tick.0 + 11 * self.id.0 as u32).is_multiple_of(90) {
            self.whim = (1.5 * self.style.side + self.rng.between(-1.0, 1.0)) * self.style.wander;
            self.form = (self.form + self.rng.between(-0.035, 0.035)).clamp(0.94, 1.04);
            self.is_alert = self.rng.chance(self.style.alertness);
            self.is_defending = self.rng.chance(self.style.defiance);
        }
        let duel = nearest_car(race, me, TOW_RANGE)
            .filter(|_| self.is_alert)
            .or_else(|| nearest_car(race, me, -ON_ITS_TAIL).filter(|_| self.is_defending));
        let mut wanted = duel
            .filter(|_| guide.radius > STRAIGHT)
            .map_or(guide.offset + self.whim, |other| other.place.aside);
        if let Some(blocker) = blocker(race, me) {
            let sides = [-1.0, 1.0].map(|side| blocker.place.aside + side * self.style.berth);
            let cost = |offset: f64| {
                (offset - me.place.aside).abs()
                    + 3.0 * (offset - offset.clamp(guide.room.start, guide.room.end)).abs()
            };
            wanted = if cost(sides[0]) < cost(sides[1]) { sides[0] } else { sides[1] };
        }
        self.lane += (wanted - guide.offset - self.lane).clamp(-1.2, 1.2);
        let offset = (guide.offset + self.lane).clamp(guide.room.start, guide.room.end);

        let beyond = &race.track.course.stations[self.ahead(&race.track, target, 4)];
        let gates = beyond.walls.iter().map(|&wall| &race.track.design.walls[wall]);
        let mut shut = gates
            .filter(|wall| wall.gate.is_some_and(|gate| !gate.is_open(race.time() + Ticks(24))));
        let Some(gate) =
            shut.next().filter(|gate| away_from(gate, me.car.position).dot(station.forward) < 0.0)
        else {
            return offset;
        };
        let middle = station.forward.perp_dot(
            torus::between(station.at, gate.from) + torus::between(gate.from, gate.to) / 2.0,
        );
        if middle.abs() < 8.0 { offset } else { (-middle).clamp(guide.room.start, guide.room.end) }
    }

    /// The offset that misses the next hazard, where that will be on arrival, if it is in the way.
    pub(super) fn round_hazards(
        &self,
        race: &Race,
        me: &Racer,
        here: usize,
        target: usize,
    ) -> Option<f64> {
        let (track, speed) = (&*race.track, me.car.speed().max(2.0));
        let near = &track.course.stations[target].hazards;
        let clearance = Hazard::RADIUS + 2.0 * RADIUS;
        near.iter().chain(&track.course.stations[self.ahead(track, target, 6)].hazards).find_map(
            |&hazard| {
                let (hazard, now) = (&track.design.hazards[hazard], race.time().as_seconds());
                let lead = |at| {
                    track.course.gain(
                        track.course.along(me.place),
                        track.course.along(track.course.follow(here, at)),
                    )
                };
                let arrival = now + lead(hazard.at(now)) / speed / f64::from(Ticks::PER_SECOND);
                self.round(race, me, here, hazard.at(arrival), clearance).filter(|_| arrival > now)
            },
        )
    }

    /// The offset that misses the nearest mine, if one is in the way.
    pub(super) fn round_mines(&self, race: &Race, me: &Racer, here: usize) -> Option<f64> {
        let mines = &race.items.as_ref().filter(|_| self.is_alert)?.mines;
        let near = mines.iter().filter(|mine| is_ahead(me, mine.at, MINES_SEEN));
        near.filter_map(|mine| self.round(race, me, here, mine.at, 2.8 * RADIUS)).next()
    }

    /// The offset that misses the first of these that is in the way.
    pub(super) fn round_dangers(
        &self,
        race: &Race,
        me: &Racer,
        here: usize,
        dangers: &[Danger],
    ) -> Option<f64> {
        let mut seen =
            dangers.iter().filter(|danger| self.is_alert && is_ahead(me, danger.at, DANGER_SEEN));
        seen.find_map(|danger| self.round(race, me, here, danger.at, danger.radius + RADIUS))
    }

    /// The nearer offset that clears something by `clearance`, if its lane does not.
    fn round(
        &self,
        race: &Race,
        me: &Racer,
        here: usize,
        at: DVec2,
        clearance: f64,
    ) -> Option<f64> {
        let (track, place) = (&*race.track, race.track.course.follow(here, at));
        let edge = track.course.stations[place.station].half_width - RADIUS / 2.0;
        let wanted = track.guides[place.station].offset + self.lane;
        let cost =
            |offset: f64| (offset - me.place.aside).abs() + 9.0 * (offset.abs() - edge).max(0.0);
        let [left, right] = [place.aside - clearance, place.aside + clearance];
        ((place.aside - wanted).abs() < clearance)
            .then(|| if cost(left) < cost(right) { left } else { right })
    }
}

fn is_ahead(me: &Racer, at: DVec2, range: f64) -> bool {
    let gap = torus::between(me.car.position, at);
    gap.length() < range && gap.dot(me.car.forward()) > 0.0
}

/// The nearest car that is racing within `range` along the road. A negative range looks behind.
pub fn nearest_car<'a>(race: &'a Race, me: &Racer, range: f64) -> Option<&'a Racer> {
    let course = &race.track.course;
    let others = race.racers().iter().filter(|other| other.id != me.id && other.is_racing());
    let shares = others.map(|other| {
        (course.gain(course.along(me.place), course.along(other.place)) / range, other)
    });
    let within = shares.filter(|(share, _)| (0.0..1.0).contains(share));
    within.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
}

/// The nearest car ahead that it is catching, or is about to touch.
fn blocker<'a>(race: &'a Race, me: &Racer) -> Option<&'a Racer> {
    let in_the_way = race.racers().iter().filter_map(|other| {
        let lead = other.lap.progress - me.lap.progress;
        let lead = if lead < -race.track.course.lap_length / 2.0 {
            lead + race.track.course.lap_length
        } else {
            lead
        };
        let is_near =
            lead > 0.0 && lead < SEEN_AHEAD && (other.place.aside - me.place.aside).abs() < 30.0;
        (is_near
            && other.exit.is_none()
            && (lead < 38.0 || other.car.speed() < me.car.speed() - 0.1))
            .then_some((lead, other))
    });
    in_the_way.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
}
