//! One player: two bodies, one set of arrows, and the change between them.

use crc32fast::Hasher;
use glam::DVec2;

use super::{
    driving,
    town::{Mover, Plot, TILE, Town, centre, in_pixels},
    walking::{self, Reach},
};
use crate::sim::{
    Button, Direction, Input, Ticks,
    digest::{Digest, digest_fields},
    driving::{Car, Degrees},
    maze::{
        Pacman, Tile,
        grid::STEPS_PER_TILE,
        pace::{Pace, Speed},
    },
};

const ALLEY_SPEED: Speed = Speed(70);
const STREET_SPEED: Speed = Speed(42);
const TUMBLING_SPEED: Speed = Speed(105);
/// The muncher keeps the car's speed for this long.
const TUMBLE: Ticks = Ticks(20);
/// A press where there is no room to change waits this long for some.
const EARLY_PRESS: Ticks = Ticks(72);
/// The car remembers a tapped arrow for this long. The muncher remembers it until the next.
const TAP_MEMORY: Ticks = Ticks(26);
/// After a turn, an arrow that was already down waits this long before it counts again.
const TURN_COMMITMENT: Ticks = Ticks(14);
/// After a crash there is no car for this long.
const REPAIR: Ticks = Ticks(120);
const CRASH_GRACE: Ticks = Ticks(80);
/// After a fall it waits for an arrow, but no longer than this.
const WAIT: Ticks = Ticks::seconds(4);
/// A change this soon after leaving an alley is a clean one.
const CLEAN_CHANGE: Ticks = Ticks(14);
const FALL_GRACE: Ticks = Ticks(120);
/// A wall that takes more speed than this has been hit, and not just brushed.
const HARD_KNOCK: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Car(Car),
    Muncher(Pacman),
}

impl Digest for Body {
    fn digest(&self, hasher: &mut Hasher) {
        match self {
            Self::Car(car) => (true, car).digest(hasher),
            Self::Muncher(pacman) => (false, pacman).digest(hasher),
        }
    }
}

/// What a tick's movement came to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moved {
    pub has_changed: bool,
    /// Into the car, just at an alley's mouth.
    pub is_clean: bool,
    /// A press has found no room to change in time.
    pub was_refused: bool,
    pub has_hit_wall: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub body: Body,
    /// The way that it is going along its street or alley.
    pub course: Direction,
    /// The way that the arrows last asked for.
    pub wish: Direction,
    wish_left: Ticks,
    commitment: Ticks,
    was_acting: bool,
    /// A change has been asked for, and waits for room.
    pub change_left: Ticks,
    pub tumble_left: Ticks,
    pub repair_left: Ticks,
    /// It has been caught, and lies where it fell.
    pub fall_left: Ticks,
    wait_left: Ticks,
    clean_left: Ticks,
    /// How many sleepers follow it.
    pub line: u32,
    /// No ghost can touch it.
    pub grace_left: Ticks,
    pace: Pace,
}

digest_fields!(Player {
    body,
    course,
    wish,
    wish_left,
    commitment,
    was_acting,
    change_left,
    tumble_left,
    repair_left,
    fall_left,
    wait_left,
    clean_left,
    line,
    grace_left,
    pace
});

impl Player {
    /// How long it lies where it is caught.
    pub const FALL: Ticks = Ticks(70);

    /// In the car, at rest.
    pub fn parked(tile: Tile, course: Direction) -> Self {
        let car = Car::at(centre(tile), Degrees::of(course.unit().as_dvec2()));
        Self::new(Body::Car(car), course)
    }

    pub fn new(body: Body, course: Direction) -> Self {
        let none = Ticks::ZERO;
        Self {
            body,
            course,
            wish: course,
            wish_left: none,
            commitment: none,
            was_acting: false,
            change_left: none,
            tumble_left: none,
            repair_left: none,
            fall_left: none,
            wait_left: none,
            clean_left: none,
            line: 0,
            grace_left: none,
            pace: Pace::default(),
        }
    }

    pub fn is_driving(&self) -> bool {
        matches!(self.body, Body::Car(_))
    }

    pub fn is_down(&self) -> bool {
        !self.fall_left.is_zero()
    }

    /// In pixels.
    pub fn place(&self) -> DVec2 {
        match self.body {
            Body::Car(car) => car.position,
            Body::Muncher(pacman) => {
                let way = pacman.direct.map_or(DVec2::ZERO, |way| way.unit().as_dvec2());
                let step = TILE / f64::from(STEPS_PER_TILE);
                in_pixels(pacman.position) + way * step * self.pace.remainder()
            }
        }
    }

    pub fn tile(&self, town: &Town) -> Tile {
        match self.body {
            Body::Car(car) => town.tile_at(car.position),
            Body::Muncher(pacman) => town.plan().wrap(pacman.position.tile()),
        }
    }

    /// Whether it is out of every ghost's reach, for good or ill.
    pub fn is_aloof(&self, town: &Town) -> bool {
        self.is_down() || !self.wait_left.is_zero() || town.at(self.tile(town)) == Plot::Jump
    }

    pub fn step(&mut self, town: &Town, input: Input, is_boosting: bool) -> Moved {
        self.listen(town, input);
        if self.is_down() {
            self.fall_left.count_down();
            return Moved::default();
        }
        self.wait_left.count_down();
        if !self.wait_left.is_zero() && input.latest().is_none() {
            return Moved::default();
        }
        self.wait_left = Ticks::ZERO;
        if town.at(self.tile(town)).is_alley() {
            self.clean_left = CLEAN_CHANGE;
        }
        let has_room = town.at(self.tile(town)).is_street() && self.repair_left.is_zero();
        let has_changed = !self.change_left.is_zero() && has_room;
        if has_changed {
            self.change(town);
        }
        let is_clean = has_changed && self.is_driving() && !self.clean_left.is_zero();
        let was_refused = self.change_left.count_down();
        for timer in [
            &mut self.commitment,
            &mut self.clean_left,
            &mut self.tumble_left,
            &mut self.repair_left,
            &mut self.grace_left,
        ] {
            timer.count_down();
        }
        let has_hit_wall = self.advance(town, is_boosting) > HARD_KNOCK;
        Moved { has_changed, is_clean, was_refused, has_hit_wall }
    }

    fn listen(&mut self, town: &Town, input: Input) {
        let is_acting = input.has_button(Button::Action);
        if is_acting && !self.was_acting {
            self.change_left = EARLY_PRESS;
        }
        self.was_acting = is_acting;

        let Some(arrow) = input.latest() else { return };
        let is_stopped = matches!(self.body, Body::Muncher(Pacman { direct: None, .. }));
        // An arrow that has been down all along must not cancel a tap that is still waiting.
        let is_free = is_stopped || self.wish == self.course && self.commitment.is_zero();
        if input.pressed().is_some() || arrow == self.wish || is_free {
            (self.wish, self.wish_left) = (arrow, TAP_MEMORY);
        }
        if let (Body::Muncher(pacman), Some(arrow)) = (&mut self.body, input.pressed()) {
            walking::forgive_late_turn(town, pacman, arrow);
        }
    }

    /// Returns the speed at which it hit a wall.
    fn advance(&mut self, town: &Town, is_boosting: bool) -> f64 {
        match &mut self.body {
            Body::Car(car) => {
                if self.wish != self.course && driving::can_turn(town, car, self.course, self.wish)
                {
                    (self.course, self.commitment) = (self.wish, TURN_COMMITMENT);
                }
                if self.wish_left.count_down() {
                    self.wish = self.course;
                }
                driving::step(town, car, self.course, self.wish, is_boosting)
            }
            Body::Muncher(pacman) => {
                let (speed, reach) = match town.at(pacman.position.tile()) {
                    _ if !self.tumble_left.is_zero() => (TUMBLING_SPEED, Reach::TUMBLING),
                    plot if plot.is_alley() => (ALLEY_SPEED, Reach::WALKING),
                    _ => (STREET_SPEED, Reach::WALKING),
                };
                for _ in 0..self.pace.steps_due(speed) {
                    walking::step(town, pacman, &mut self.course, self.wish, reach);
                }
                0.0
            }
        }
    }

    /// In place, but for what it takes to land on a centre line and clear of any wall.
    fn change(&mut self, town: &Town) {
        let tile = self.tile(town);
        if let Body::Muncher(pacman) = self.body {
            self.course = pacman.prev_direct;
        }
        let ahead = self.course.unit().as_dvec2();
        let offset = town.torus().between(centre(tile), self.place()).dot(ahead);
        let leaning = if offset > 0.0 { self.course } else { self.course.opposite() };
        let offset = if town.run(Mover::Cruiser, tile, leaning, 1) == 1 { offset } else { 0.0 };
        self.body = match self.body {
            Body::Car(_) => {
                let steps = (offset / TILE * f64::from(STEPS_PER_TILE)) as i32;
                let position = town.wrap(tile.centre().stepped(self.course, steps));
                self.tumble_left = TUMBLE;
                Body::Muncher(Pacman::facing(town, position, self.course))
            }
            Body::Muncher(pacman) => {
                let place = town.torus().shift(centre(tile), ahead * offset);
                (self.tumble_left, self.wish_left) = (Ticks::ZERO, TAP_MEMORY);
                // From a stop at the kerb it leaves along the street, and not into the wall.
                if pacman.direct.is_none() && self.wish == self.course {
                    self.course = town.longest_street(tile);
                    self.wish = self.course;
                }
                Body::Car(driving::launch(place, self.course))
            }
        };
        self.change_left = Ticks::ZERO;
    }

    /// A ghost throws it out of the car.
    pub fn crash(&mut self, town: &Town) {
        self.change(town);
        (self.repair_left, self.grace_left) = (REPAIR, CRASH_GRACE);
    }

    pub fn fall(&mut self) {
        (self.wait_left, self.line) = (WAIT, 0);
        (self.fall_left, self.grace_left, self.repair_left) = (Self::FALL, FALL_GRACE, Ticks::ZERO);
    }
}
