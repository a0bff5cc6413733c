//! A bot at the wheel. It sees what a player sees, and presses the same keys.

mod items;
mod lanes;
mod style;

use glam::DVec2;
use lanes::{ON_ITS_TAIL, nearest_car};
pub use style::DrivingStyle;

use super::{
    race::{CarId, Race, Racer},
    torus,
    track::{SPACING, Span, Surface, Track, course::Branch},
};
use crate::sim::{Button, Direction, Input, Rng, Seed, Ticks};

/// Stations before a fork at which it chooses its road.
const FORK_NOTICE: usize = 22;
const STUCK_AFTER: Ticks = Ticks(45);
/// A line that is tighter than this is a corner.
const CORNER: f64 = 170.0;

/// A circle to keep out of, which the race itself does not know of.
#[derive(Clone, Copy, Debug)]
pub struct Danger {
    pub at: DVec2,
    pub radius: f64,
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
    is_alert: bool,
    is_defending: bool,
    is_in_corner: bool,
    /// While this runs, it has missed its turning point and goes straight on.
    lapse: Ticks,
    held_for: Ticks,
}

impl Driver {
    pub fn new(id: CarId, style: DrivingStyle, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            id,
            style,
            is_alert: rng.chance(style.alertness),
            is_defending: false,
            is_in_corner: false,
            lapse: Ticks::ZERO,
            held_for: Ticks::ZERO,
            rng,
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
        self.input_avoiding(race, &[])
    }

    pub fn input_avoiding(&mut self, race: &Race, dangers: &[Danger]) -> Input {
        let (me, tuning) = (race.racer(self.id), &race.options.tuning);
        if !race.has_started() {
            let window = tuning
                .launch
                .filter(|_| self.is_alert)
                .map_or(tuning.countdown, |launch| launch.window);
            return Input::holding(
                (race.tick + window >= tuning.countdown).then_some(Direction::North),
            );
        }
        let (arrows, ready) =
            (self.arrows(race, dangers), me.held.filter(|held| held.unwrapping.is_zero()));
        self.held_for = if ready.is_some() { self.held_for + Ticks::ONE } else { Ticks::ZERO };
        let is_time =
            ready.is_some_and(|held| items::is_time_to_use(held.item, self.held_for, race, me));
        if is_time { arrows.with_button(Button::Action) } else { arrows }
    }

    fn arrows(&mut self, race: &Race, dangers: &[Danger]) -> Input {
        let (me, track) = (race.racer(self.id), &*race.track);
        let speed = me.car.velocity.length();
        let here = self.find_itself(race, me);
        let slipperiness = 1.0 / race.tuning_of(self.id).footing(me.surface).grip.max(0.3);
        let reach = 22.0 + speed * (self.style.foresight + 2.0 * (slipperiness - 1.0));
        let target = self.ahead(track, here, (reach / SPACING) as usize);
        let bend = self.ahead(track, target, 3);

        let offset = self.choose_lane(race, me, target);
        let offset = self
            .round_hazards(race, me, here, target)
            .or_else(|| self.round_dangers(race, me, here, dangers))
            .or_else(|| self.round_mines(race, me, here))
            .unwrap_or(offset);
        let aim = torus::between(me.car.position, track.course.stations[target].beside(offset))
            .normalize_or_zero();
        // Aim inside a slide, as a driver does.
        let aim = (aim + (aim * speed - me.car.velocity) * 0.05 * slipperiness).normalize_or_zero();
        self.steer(race, me, aim, track.guides[bend].radius);
        if self.is_in_a_lapse(race, me, track.guides[target].radius) {
            return Input::holding([Direction::North]);
        }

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

    fn steer(&mut self, race: &Race, me: &Racer, aim: DVec2, radius_ahead: f64) {
        let forward = me.car.forward();
        let error = if forward.dot(aim) < 0.0 {
            forward.perp_dot(aim).signum()
        } else {
            forward.perp_dot(aim)
        };
        let to_charge = race
            .tuning_of(self.id)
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
        let slack = if radius_ahead < CORNER && has_room { self.style.late } else { 0.0 };
        self.steering = if error.abs() > slack.max(0.05) { error.signum() as i8 } else { 0 };
    }

    fn safe_speed(&self, race: &Race, station: usize) -> f64 {
        let (me, tuning) = (race.racer(self.id), race.tuning_of(self.id));
        let grip = tuning.footing(race.track.course.stations[station].surface).grip;
        let turning = race.track.guides[station].radius
            * tuning.handling.turn_degrees.to_radians()
            * self.style.cornering;

        let boost = if me.is_boosting() { tuning.boost_speed } else { 1.0 };
        // How fast it dares to go owes as much to the driver as to the car, and it takes
        // whatever a slipstream or a boost adds.
        let usual = race.options.tuning.handling.top_speed.midpoint(tuning.handling.top_speed);
        let top_speed = usual * boost * (1.0 + tuning.slipstream_speed * me.tow(tuning));
        (turning * (0.45 + 0.55 * grip)).min(top_speed * self.style.pace * self.form).max(1.6)
    }

    fn is_in_a_lapse(&mut self, race: &Race, me: &Racer, radius_ahead: f64) -> bool {
        let was_in_corner = std::mem::replace(&mut self.is_in_corner, radius_ahead < CORNER);
        if self.is_in_corner && !was_in_corner {
            let pressure = if nearest_car(race, me, -ON_ITS_TAIL).is_some() { 2.0 } else { 1.0 };
            if self.rng.chance(self.style.fallibility * pressure) {
                self.lapse = Ticks(24 + self.rng.below(10) as u32);
            }
        }
        self.lapse.count_down();
        !self.lapse.is_zero()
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
