//! A bot at the wheel. It sees what a player sees, and presses the same four arrows.

use glam::DVec2;

use super::{
    car::RADIUS,
    race::{CarId, Race, Racer},
    torus,
    track::{
        Hazard, SPACING, Span, Surface, Track,
        course::{Branch, away_from},
    },
};
use crate::sim::{Direction, Input, Rng, Seed, Ticks};

/// Stations before a fork at which it chooses its road.
const FORK_NOTICE: usize = 22;
const STUCK_AFTER: Ticks = Ticks(45);
const SEEN_AHEAD: f64 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrivingStyle {
    /// It lifts off above this share of the top speed. Boosts go past 1.
    pub pace: f64,
    /// It aims this many ticks of travel ahead.
    pub foresight: f64,
    /// The share of the tightest turn that it dares to count on.
    pub cornering: f64,
    /// How far off its aim, as a sine, it lets the nose get before a corner, so that the turn is one long drift.
    pub late: f64,
    /// Ticks that it holds a turn beyond need to finish charging a boost.
    pub hold_out: u32,
    /// How far it strays from the racing line.
    pub wander: f64,
    /// The room that it leaves when passing.
    pub berth: f64,
    /// The chance that it takes a shortcut.
    pub daring: f64,
}

impl DrivingStyle {
    pub const ACE: Self = Self {
        pace: 2.0,
        foresight: 11.0,
        cornering: 1.15,
        late: 0.3,
        hold_out: 6,
        wander: 0.0,
        berth: 25.0,
        daring: 1.0,
    };
}

#[derive(Clone, Debug)]
pub struct Driver {
    id: CarId,
    style: DrivingStyle,
    rng: Rng,
    /// Its station on the road that it means to follow, which at a fork is not yet the one that it is on.
    station: Option<usize>,
    /// The last fork considered, and whether to take it.
    fork: Option<(usize, bool)>,
    /// Its offset from the racing line, and the one that it drifts towards.
    lane: f64,
    whim: f64,
    /// Its pace just now, as a share of its usual pace. Good and bad spells make for duels.
    form: f64,
    steering: i8,
    slow_for: Ticks,
    reversing: Ticks,
}

impl Driver {
    pub fn new(id: CarId, style: DrivingStyle, seed: Seed) -> Self {
        Self {
            id,
            style,
            rng: Rng::new(seed),
            station: None,
            fork: None,
            lane: 0.0,
            whim: 0.0,
            form: 1.0,
            steering: 0,
            slow_for: Ticks::ZERO,
            reversing: Ticks::ZERO,
        }
    }

    pub fn input(&mut self, race: &Race) -> Input {
        if !race.has_started() {
            return Input::holding([Direction::North]);
        }
        let (me, track) = (race.racer(self.id), &*race.track);
        let speed = me.car.velocity.length();
        let here = self.find_itself(race, me);
        let slipperiness = 1.0 / race.options.tuning.footing(me.surface).grip.max(0.3);
        let reach = 22.0 + speed * (self.style.foresight + 2.0 * (slipperiness - 1.0));
        let target = self.ahead(track, here, (reach / SPACING) as usize);
        let bend = self.ahead(track, target, 3);

        let offset = self.choose_lane(race, me, target);
        let offset = self.round_hazards(race, me, here, target).unwrap_or(offset);
        let aim = torus::between(me.car.position, track.course.stations[target].beside(offset))
            .normalize_or_zero();
        // Aim inside a slide, as a driver does.
        let aim = (aim + (aim * speed - me.car.velocity) * 0.05 * slipperiness).normalize_or_zero();
        self.steer(race, me, aim, track.guides[bend].radius);

        let safe_speed = self.safe_speed(race, target).min(self.safe_speed(race, bend));
        let is_facing_away = me.car.forward().dot(aim) < 0.2 && speed > 2.0;
        let throttle = match speed - safe_speed {
            _ if self.is_backing_out(me, speed) => Some(Direction::South),
            _ if track.course.stations[target].span == Span::Jump && !is_facing_away => {
                Some(Direction::North)
            }
            excess if (excess > 0.7 || is_facing_away) && me.car.speed() > 1.0 => {
                Some(Direction::South)
            }
            excess if excess > 0.0 => None,
            _ => Some(Direction::North),
        };
        let turn = match self.steering {
            ..0 => Some(Direction::West),
            0 => None,
            1.. => Some(Direction::East),
        };
        Input::holding(throttle.into_iter().chain(turn))
    }

    fn find_itself(&mut self, race: &Race, me: &Racer) -> usize {
        let course = &race.track.course;
        let on_own_road = self.station.map(|station| course.follow(station, me.car.position));
        let on_own_road = on_own_road
            .filter(|&place| course.off_centre(place) < course.stations[place.station].reach + 6.0);
        let mut here = on_own_road.unwrap_or(me.lap.anchor).station;
        for (index, branch) in course.branches.iter().enumerate() {
            let is_decided = self.fork.is_some_and(|(fork, _)| fork == index);
            if !is_decided && here < branch.fork && here + FORK_NOTICE >= branch.fork {
                self.fork = Some((
                    index,
                    self.rng.chance(self.style.daring)
                        && is_worth_taking(race, branch, self.style.pace),
                ));
            } else if is_decided && (branch.fork..branch.fork + 12).contains(&here) {
                here = if self.fork == Some((index, true)) { branch.stations.start } else { here };
                self.fork = None;
            }
        }
        *self.station.insert(here)
    }

    /// The station `count` further along its chosen road.
    fn ahead(&self, track: &Track, from: usize, count: usize) -> usize {
        let chosen = self
            .fork
            .filter(|&(_, is_taken)| is_taken)
            .map(|(index, _)| &track.course.branches[index]);
        (0..count).fold(from, |station, _| match chosen {
            Some(branch) if branch.fork == station => branch.stations.start,
            _ => track.course.stations[station].next,
        })
    }

    /// The offset to aim for at `target`: near the line, round slower cars, and past shut gates.
    fn choose_lane(&mut self, race: &Race, me: &Racer, target: usize) -> f64 {
        let (guide, station) = (&race.track.guides[target], &race.track.course.stations[target]);
        if (race.tick.0 + 11 * self.id.0 as u32).is_multiple_of(90) {
            self.whim = self.rng.between(-1.0, 1.0) * self.style.wander;
            self.form = (self.form + self.rng.between(-0.035, 0.035)).clamp(0.94, 1.04);
        }
        let mut wanted = guide.offset + self.whim;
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
    fn round_hazards(&self, race: &Race, me: &Racer, here: usize, target: usize) -> Option<f64> {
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
                let place = track.course.follow(here, hazard.at(arrival));
                let (guide, edge) = (
                    &track.guides[place.station],
                    track.course.stations[place.station].half_width - RADIUS / 2.0,
                );
                let wanted = guide.offset + self.lane;
                let sides = [-clearance, clearance].map(|side| place.aside + side);
                let cost = |offset: f64| {
                    (offset - me.place.aside).abs() + 9.0 * (offset.abs() - edge).max(0.0)
                };
                (arrival > now && (place.aside - wanted).abs() < clearance)
                    .then(|| if cost(sides[0]) < cost(sides[1]) { sides[0] } else { sides[1] })
            },
        )
    }

    fn steer(&mut self, race: &Race, me: &Racer, aim: DVec2, radius_ahead: f64) {
        let forward = me.car.forward();
        let error = if forward.dot(aim) < 0.0 {
            forward.perp_dot(aim).signum()
        } else {
            forward.perp_dot(aim)
        };
        let to_charge = race
            .options
            .tuning
            .charges
            .iter()
            .map(|&(held, _)| held.since(me.drift.turn_held).0)
            .find(|&left| left > 0);
        let is_holding_out = to_charge.is_some_and(|left| left <= self.style.hold_out);
        if error * f64::from(self.steering) > 0.02 || is_holding_out {
            return;
        }
        // Turning in late needs road on the outside to run on to.
        let station = &race.track.course.stations[me.place.station];
        let has_room = station.half_width + me.place.aside * error.signum() > 34.0
            && station.walls.is_empty()
            && me.surface == Surface::Road;
        let slack = if radius_ahead < 170.0 && has_room { self.style.late } else { 0.0 };
        self.steering = if error.abs() > slack.max(0.05) { error.signum() as i8 } else { 0 };
    }

    fn safe_speed(&self, race: &Race, station: usize) -> f64 {
        let tuning = &race.options.tuning;
        let grip = tuning.footing(race.track.course.stations[station].surface).grip;
        let turning = race.track.guides[station].radius
            * tuning.handling.turn_degrees.to_radians()
            * self.style.cornering;
        (turning * (0.45 + 0.55 * grip))
            .min(tuning.handling.top_speed * self.style.pace * self.form)
            .max(1.6)
    }

    /// When it has got nowhere for a while, it reverses briefly and tries another lane.
    fn is_backing_out(&mut self, me: &Racer, speed: f64) -> bool {
        self.reversing.count_down();
        self.slow_for = if speed < 0.7 && self.reversing.is_zero() {
            self.slow_for + Ticks::ONE
        } else {
            Ticks::ZERO
        };
        if self.slow_for > STUCK_AFTER {
            self.reversing = Ticks(25 + self.rng.below(30) as u32);
            (self.lane, self.station) =
                (self.rng.between(-30.0, 30.0), Some(me.lap.anchor.station));
        }
        !self.reversing.is_zero()
    }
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
        (is_near && (lead < 38.0 || other.car.speed() < me.car.speed() - 0.1))
            .then_some((lead, other))
    });
    in_the_way.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
}

/// Whether every gate on a branch should be open on arrival.
fn is_worth_taking(race: &Race, branch: &Branch, pace: f64) -> bool {
    let speed = race.options.tuning.handling.top_speed * pace.min(1.0);
    race.track.course.stations[branch.stations.clone()].iter().zip(FORK_NOTICE..).all(
        |(station, count)| {
            let arrival = race.time() + Ticks((count as f64 * SPACING / speed) as u32);
            station
                .walls
                .iter()
                .filter_map(|&wall| race.track.design.walls[wall].gate)
                .all(|gate| gate.is_open(arrival))
        },
    )
}
