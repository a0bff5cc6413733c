//! The muncher in a town. In an alley it is the Pacman module and nothing more. In the open it is
//! helped into the mouth that the arrow points at.

use super::{
    driving::SIDE_STREET,
    town::{Mover, Town},
};
use crate::sim::{
    Direction,
    maze::{Corridors, Pacman, Tile, grid::STEPS_PER_TILE},
};

/// A turn is still taken this many steps past its junction.
const LATE_TURN: i32 = 4;

/// How many steps along the street a mouth may be, and still be found.
#[derive(Clone, Copy)]
pub struct Reach {
    behind: i32,
    ahead: i32,
}

impl Reach {
    pub const WALKING: Self = Self { behind: 12, ahead: 25 };
    /// Straight at a wall, a mouth in the next lane will do.
    const HEAD_ON: Self = Self { behind: 12, ahead: 12 };
    /// Just out of the car, which covers a tile in five ticks.
    pub const TUMBLING: Self = Self { behind: 25, ahead: 45 };
}

pub fn forgive_late_turn(town: &Town, pacman: &mut Pacman, wish: Direction) {
    let (facing, junction) = (pacman.prev_direct, pacman.position.tile().centre());
    let is_just_past = (1..=LATE_TURN).contains(&pacman.position.past_centre(facing));
    if wish.is_across(facing)
        && is_just_past
        && town.at(junction.tile()).is_alley()
        && town.can_move(junction, wish)
    {
        pacman.position = town.wrap(junction);
    }
}

/// One step. `course` is the way that it keeps to along a street, while `wish` leads nowhere.
pub fn step(
    town: &Town,
    pacman: &mut Pacman,
    course: &mut Direction,
    wish: Direction,
    reach: Reach,
) {
    let here = pacman.position.tile();
    let is_in_street = town.at(here).is_street();
    let is_open = town.run(Mover::Cruiser, here, wish, SIDE_STREET) == SIDE_STREET;
    pacman.next_direct = if !is_in_street || is_open {
        wish
    } else if let Some(way) = towards_mouth(town, pacman, *course, wish, reach) {
        way
    } else if wish.is_across(*course) && !town.can_move(pacman.position, wish) {
        *course
    } else {
        wish
    };
    pacman.turn(town);
    if !is_in_street || pacman.prev_direct == wish && (is_open || !wish.is_across(*course)) {
        *course = pacman.prev_direct;
    }
    pacman.step(town);
    pacman.position = town.wrap(pacman.position);
}

/// The way to go now, to enter the nearest alley that opens towards `wish`.
fn towards_mouth(
    town: &Town,
    pacman: &Pacman,
    course: Direction,
    wish: Direction,
    reach: Reach,
) -> Option<Direction> {
    let (along, Reach { behind, ahead }) = match wish {
        _ if wish.is_across(course) => (course, reach),
        Direction::North | Direction::South => (Direction::East, Reach::HEAD_ON),
        Direction::West | Direction::East => (Direction::South, Reach::HEAD_ON),
    };
    let (here, past) = (pacman.position.tile(), pacman.position.past_centre(along));
    let street = |way, steps: i32| town.run(Mover::Cruiser, here, way, steps / STEPS_PER_TILE + 1);
    let faces_mouth = |&tiles: &i32| {
        let tile = Tile(here.0 + along.unit() * tiles);
        let width = town.run(Mover::Cruiser, tile, wish, SIDE_STREET - 1);
        town.at(Tile(tile.0 + wish.unit() * (width + 1))).is_alley()
    };
    let steps = (-street(along.opposite(), behind)..=street(along, ahead))
        .filter(faces_mouth)
        .map(|tiles| tiles * STEPS_PER_TILE - past)
        .filter(|steps| (-behind..=ahead).contains(steps))
        .min_by_key(|steps| steps.abs())?;
    Some(match steps {
        0 => wish,
        1.. => along,
        _ => along.opposite(),
    })
}
