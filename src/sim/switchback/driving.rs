//! The car under compass arrows. An arrow names the way to go, as it does on foot, and this turns
//! that into the Car module's throttle and steering.

use glam::{DVec2, IVec2};

use super::town::{Mover, Plot, TILE, Town, centre};
use crate::sim::{
    Direction, Input,
    driving::{Car, Degrees, Handling},
    maze::Tile,
};

/// The car is a disc of this radius against walls.
pub const RADIUS: f64 = 16.0;
/// A way with this many tiles of street is a street to turn into, and not just the next lane.
pub const SIDE_STREET: i32 = 3;
/// A turn starts this many ticks before its street, so that the drift ends in it.
const TURN_LEAD: f64 = 5.0;
/// A turn is still taken this many pixels past its street.
const LATE_TURN: f64 = 26.0;
/// It aims at its lane this many pixels ahead.
const LOOK_AHEAD: f64 = 52.0;
/// And allows for this many ticks of its slide, which stops it weaving.
const SLIDE_LEAD: f64 = 3.0;

const CRUISING: Handling = Handling {
    top_speed: 5.8,
    reverse_speed: 0.0,
    acceleration: 0.3,
    braking: 0.9,
    drag: 0.12,
    grip: 0.2,
    carry: 0.9,
    turn_degrees: 11.0,
};
const BOOSTING: Handling = Handling { top_speed: 8.0, acceleration: 0.55, ..CRUISING };
const ICE_GRIP: f64 = 0.045;
/// Further than this from its aim, it spins round on the handbrake.
const HANDBRAKE_ANGLE: f64 = 110.0;
const HANDBRAKE_TURN: f64 = 24.0;

/// A car that has just been a muncher, already at speed.
pub fn launch(place: DVec2, way: Direction) -> Car {
    let mut car = Car::at(place, Degrees::of(way.unit().as_dvec2()));
    car.velocity = car.forward() * CRUISING.top_speed;
    car
}

/// Whether the car should leave `course` for `wish` now. If not, it keeps going.
pub fn can_turn(town: &Town, car: &Car, course: Direction, wish: Direction) -> bool {
    let (ahead, here) = (course.unit().as_dvec2(), town.tile_at(car.position));
    if town.at(here) == Plot::Jump && car.speed() > CRUISING.top_speed / 2.0 {
        return false;
    }
    let is_opening = |along: f64| {
        let tile = town.tile_at(car.position + ahead * along);
        town.at(tile).is_street() && town.run(Mover::Car, tile, wish, SIDE_STREET) == SIDE_STREET
    };
    // A car that is changing lane has begun its turn, and would clip the corner.
    let lead = car.velocity.dot(ahead - wish.unit().as_dvec2()).max(0.0) * TURN_LEAD;
    let is_blocked = town.run(Mover::Car, here, course, 1) == 0;
    !wish.is_across(course)
        || [lead, 0.0, -LATE_TURN].into_iter().any(is_opening)
        || is_blocked && town.run(Mover::Car, here, wish, 1) == 1
}

/// One tick. Returns the speed at which it hit a wall, which is zero if it did not.
pub fn step(
    town: &Town,
    car: &mut Car,
    course: Direction,
    wish: Direction,
    is_boosting: bool,
) -> f64 {
    let (ahead, torus) = (course.unit().as_dvec2(), town.torus());
    let across = ahead.perp();
    let to_lane = torus.between(car.position, centre(lane(town, car, course, wish))).dot(across);
    let aim = ahead * LOOK_AHEAD + across * (to_lane - car.velocity.dot(across) * SLIDE_LEAD);
    let turn = car.heading().turn_to(Degrees::of(aim));

    let mut handling = if is_boosting { BOOSTING } else { CRUISING };
    if town.at(town.tile_at(car.position)) == Plot::Ice {
        handling.grip = ICE_GRIP;
    }
    let lock = if turn.abs() > HANDBRAKE_ANGLE { HANDBRAKE_TURN } else { handling.turn_degrees };
    handling.turn_degrees = turn.abs().min(lock);
    let wheel = if turn > 0.0 { Direction::East } else { Direction::West };
    car.step(Input::holding([Direction::North, wheel]), &handling, torus);
    keep_off_walls(town, car)
}

/// A tile in the lane to follow: the one wished for, its own, or one that leads past a wall.
fn lane(town: &Town, car: &Car, course: Direction, wish: Direction) -> Tile {
    let (here, right) = (town.tile_at(car.position), course.unit().perp());
    let is_right_nearer = (car.position - centre(here)).dot(right.as_dvec2()) > 0.0;
    let nearer = if is_right_nearer { right } else { -right };
    let wished = if wish.is_across(course) { wish.unit() } else { IVec2::ZERO };
    let is_clear = |&tile: &Tile| {
        Mover::Car.can_enter(town.at(tile)) && town.run(Mover::Car, tile, course, 2) == 2
    };
    let lanes = [wished, IVec2::ZERO, nearer, -nearer].map(|side| Tile(here.0 + side));
    lanes.into_iter().find(is_clear).unwrap_or(here)
}

/// Slides the car along whatever it overlaps, and returns the speed that this took from it.
fn keep_off_walls(town: &Town, car: &mut Car) -> f64 {
    // The sides before the corners, so that a flat wall has no joints to catch on.
    const AROUND: [[i32; 2]; 8] =
        [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];
    let (here, mut force) = (town.tile_at(car.position), 0.0);
    for wall in AROUND.map(|side| Tile(here.0 + IVec2::from(side))) {
        if Mover::Car.can_enter(town.at(wall)) {
            continue;
        }
        let from_middle = town.torus().between(centre(wall), car.position);
        let half = DVec2::splat(TILE / 2.0);
        let gap = from_middle - from_middle.clamp(-half, half);
        if let Some(normal) = gap.try_normalize().filter(|_| gap.length() < RADIUS) {
            let closing = (-car.velocity.dot(normal)).max(0.0);
            car.position = town.torus().shift(car.position, normal * (RADIUS - gap.length()));
            car.velocity += normal * closing;
            force += closing;
        }
    }
    force
}
