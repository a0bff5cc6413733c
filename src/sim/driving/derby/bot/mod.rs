//! The bots. Every so often each makes an `Intent`, and in between it only steers and dashes.

mod tactics;

use glam::DVec2;

use super::{Derby, Vehicle};
use crate::sim::{
    Button, Difficulty, Direction, Input, Inputs, Rng, Seed, Ticks,
    driving::{Degrees, torus},
};

/// A car that has been this slow for this long backs away.
const STUCK_SPEED: f64 = 0.7;
const STUCK_AFTER: Ticks = Ticks(40);
const BACKING: Ticks = Ticks(26);
/// It steers when it is more than this many degrees off.
const AIM: f64 = 3.0;
/// The radius of a turn, for each px a tick of speed.
const TURN_RADIUS: f64 = 20.0;

/// What makes one difficulty better than another. None has a faster car.
#[derive(Clone, Copy)]
struct Ability {
    /// From one intent to the next.
    reaction: Ticks,
    /// It lifts off above this speed.
    speed: f64,
    /// The share of a target's movement that it allows for.
    lead: f64,
    /// The chance that it is ready to dash.
    alertness: f64,
    /// How far it may misplace its goal.
    error: f64,
}

impl Ability {
    fn of(difficulty: Difficulty) -> Self {
        let (reaction, speed, lead, alertness, error) = match difficulty {
            Difficulty::Easy => (26, 2.9, 0.0, 0.12, 26.0),
            Difficulty::Normal => (18, 3.5, 0.4, 0.35, 16.0),
            Difficulty::Tough => (12, 4.1, 0.7, 0.65, 8.0),
            Difficulty::Hard => (7, f64::MAX, 0.9, 1.0, 3.0),
        };
        Self { reaction: Ticks(reaction), speed, lead, alertness, error }
    }
}

#[derive(Clone, Copy, Default)]
struct Intent {
    head_for: DVec2,
    wants_dash: bool,
}

#[derive(Clone)]
struct Bot {
    ability: Ability,
    rng: Rng,
    intent: Intent,
    think_in: Ticks,
    slow_for: Ticks,
    backing_left: Ticks,
}

#[derive(Clone)]
pub struct Bots(Vec<Bot>);

impl Bots {
    /// One for each seat.
    pub fn new(difficulties: Vec<Difficulty>, seed: Seed) -> Self {
        let mut rng = Rng::new(seed.plus(1));
        let bot = |difficulty| Bot {
            ability: Ability::of(difficulty),
            rng: Rng::new(rng.seed()),
            intent: Intent::default(),
            think_in: Ticks::ONE,
            slow_for: Ticks::ZERO,
            backing_left: Ticks::ZERO,
        };
        Self(difficulties.into_iter().map(bot).collect())
    }

    pub fn drive(&mut self, derby: &Derby, people: usize, inputs: &mut Inputs) {
        let is_on = derby.has_started() && derby.ended.is_none();
        for (bot, vehicle) in self.0.iter_mut().zip(&derby.vehicles).skip(people) {
            inputs[vehicle.seat.0] = if is_on { bot.input(derby, vehicle) } else { Input::NONE };
        }
    }
}

impl Bot {
    fn input(&mut self, derby: &Derby, me: &Vehicle) -> Input {
        if self.think_in.count_down() {
            self.think(derby, me);
        }
        let way = torus::between(me.car.position, self.intent.head_for);
        let turn = me.car.heading().turn_to(Degrees::of(way));
        let steering = if turn > 0.0 { Direction::East } else { Direction::West };
        let input = Input::holding((turn.abs() > AIM).then_some(steering));
        if self.is_backing(me) {
            return input.and_holding(Direction::South);
        }
        if std::mem::take(&mut self.intent.wants_dash) {
            return input.and_holding(Direction::North).with_button(Button::Action);
        }
        // A place inside its turning circle can only be reached by slowing down.
        let speed = me.car.speed();
        let (aside, radius) = (way.perp_dot(me.car.forward()).abs(), TURN_RADIUS * speed);
        if speed > 1.5 && way.length_squared() < 2.0 * radius * (aside - 12.0) {
            input.and_holding(Direction::South)
        } else if speed < self.ability.speed {
            input.and_holding(Direction::North)
        } else {
            input
        }
    }

    fn think(&mut self, derby: &Derby, me: &Vehicle) {
        let Ability { reaction, error, alertness, lead, .. } = self.ability;
        let Intent { head_for, wants_dash } = tactics::choose(derby, me, lead);
        let waypoint = derby.arena.grid.waypoint(me.car.position, head_for, derby.time());
        let slip = DVec2::new(self.rng.between(-error, error), self.rng.between(-error, error));
        self.intent = Intent {
            head_for: torus::shift(waypoint, slip),
            wants_dash: wants_dash && self.rng.chance(alertness),
        };
        self.think_in = reaction + Ticks(self.rng.below(3) as u32);
    }

    fn is_backing(&mut self, me: &Vehicle) -> bool {
        let is_slow = me.car.velocity.length() < STUCK_SPEED && !me.is_spinning();
        self.slow_for = if is_slow { self.slow_for + Ticks::ONE } else { Ticks::ZERO };
        if self.slow_for > STUCK_AFTER {
            (self.slow_for, self.backing_left) = (Ticks::ZERO, BACKING);
        }
        self.backing_left.count_down();
        !self.backing_left.is_zero()
    }
}
