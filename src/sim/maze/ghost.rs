//! One ghost's movement: out of the house, round the maze, and home again as eyes.

use std::cmp::Ordering;

use super::{
    Maze, Position, Tile,
    layout::touched_tiles,
    pace::Pace,
    places::House,
    targeting::{Surroundings, nearest_exit},
};
use crate::sim::{
    Direction, Directions, Rng,
    digest::{digest_as, digest_fields},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumCount)]
pub enum GhostName {
    Red,
    Pink,
    Cyan,
    Orange,
}

digest_as!(GhostName, |value| match value {
    Self::Red => 0u32,
    Self::Pink => 1,
    Self::Cyan => 2,
    Self::Orange => 3,
});

impl GhostName {
    pub const ALL: [Self; Self::COUNT] = [Self::Red, Self::Pink, Self::Cyan, Self::Orange];
    pub const COUNT: usize = <Self as strum::EnumCount>::COUNT;

    pub fn seat(self, maze: &Maze) -> Position {
        let [left, middle, right] = maze.house.seats;
        match self {
            Self::Red | Self::Pink => middle,
            Self::Cyan => left,
            Self::Orange => right,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GhostState {
    /// In its seat.
    Waiting,
    Leaving,
    Roaming,
    /// Eaten, and on the way to the door.
    Eyes,
    /// Eaten, and on the way from the door to its seat.
    Entering,
}

digest_as!(GhostState, |value| match value {
    Self::Waiting => 0u32,
    Self::Leaving => 1,
    Self::Roaming => 2,
    Self::Eyes => 3,
    Self::Entering => 4,
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub name: GhostName,
    pub state: GhostState,
    position: Position,
    /// The tile that it was on after its last step.
    pub tile: Tile,
    pub direction: Direction,
    pub pace: Pace,
    pub is_frightened: bool,
    /// The turn that its player wants, if a player steers it.
    pub wish: Option<Direction>,
    /// The turn already chosen for the next tile centre.
    planned: Direction,
    must_reverse: bool,
}

digest_fields!(Ghost {
    name,
    state,
    position,
    tile,
    direction,
    pace,
    is_frightened,
    wish,
    planned,
    must_reverse
});

impl Ghost {
    /// At the start of a life. Red begins on the porch, and sets off with its first step.
    pub fn at_home(name: GhostName, maze: &Maze) -> Self {
        let (state, position, direction) = match name {
            GhostName::Red => (GhostState::Leaving, maze.house.porch, Direction::West),
            _ => (GhostState::Waiting, name.seat(maze), Direction::South),
        };
        Self::placed(name, state, position, direction)
    }

    pub fn placed(
        name: GhostName,
        state: GhostState,
        position: Position,
        direction: Direction,
    ) -> Self {
        let (tile, pace) = (position.tile(), Pace::default());
        Self {
            name,
            state,
            position,
            tile,
            direction,
            pace,
            is_frightened: false,
            wish: None,
            planned: direction,
            must_reverse: false,
        }
    }

    pub fn is_eaten(&self) -> bool {
        matches!(self.state, GhostState::Eyes | GhostState::Entering)
    }

    /// It will turn round as it enters its next tile. A player's ghost is left alone.
    pub fn reverse_soon(&mut self) {
        self.must_reverse = self.state == GhostState::Roaming && self.wish.is_none();
    }

    pub fn be_eaten(&mut self, maze: &Maze) {
        (self.is_frightened, self.must_reverse) = (false, false);
        if self.state == GhostState::Leaving || self.position == maze.house.porch {
            self.state = GhostState::Entering;
            return;
        }
        self.state = GhostState::Eyes;
        if self.position.is_centre() {
            self.head_home(maze);
        } else {
            let [behind, ahead] = touched_tiles(self.position);
            let goal = match maze.home_distance(behind).cmp(&maze.home_distance(ahead)) {
                Ordering::Equal if maze.home_distance(ahead) == 0 => maze.house.porch,
                Ordering::Less => behind.centre(),
                _ => ahead.centre(),
            };
            self.direction = way_to(self.position, goal).unwrap_or(self.direction);
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// One step. Says whether it is now on another tile.
    pub fn step(&mut self, surroundings: &Surroundings<'_>, rng: &mut Rng) -> bool {
        let before = self.tile;
        match self.state {
            GhostState::Waiting => {}
            GhostState::Leaving => self.leave_house(surroundings, rng),
            GhostState::Roaming => self.follow_corridor(surroundings, rng),
            GhostState::Eyes => self.return_to_porch(surroundings.maze),
            GhostState::Entering => self.enter_house(surroundings.maze),
        }
        self.tile != before
    }

    fn move_to(&mut self, position: Position) {
        (self.position, self.tile) = (position, position.tile());
    }

    fn leave_house(&mut self, surroundings: &Surroundings<'_>, rng: &mut Rng) {
        let House { porch, seats: [_, middle, _] } = surroundings.maze.house;
        let is_under_door = self.position.0.x == porch.0.x;
        self.walk_to(if is_under_door { porch } else { middle });
        if self.position == porch {
            self.set_off(surroundings, rng);
        }
    }

    fn follow_corridor(&mut self, surroundings: &Surroundings<'_>, rng: &mut Rng) {
        let (maze, before, back) = (surroundings.maze, self.tile, self.direction.opposite());
        let ahead = self.position.stepped(self.direction, 1);
        if ahead.tile() != before && maze.stops_ghost(before, self.direction) {
            // A gate has shut in its face.
            return self.turn_back(before, surroundings, rng);
        }
        self.move_to(ahead);
        if self.position == self.tile.centre() {
            self.turn(surroundings, rng);
        } else if self.must_reverse && self.tile != before && !maze.stops_ghost(self.tile, back) {
            self.must_reverse = false;
            self.turn_back(before, surroundings, rng);
        }
    }

    fn turn_back(&mut self, towards: Tile, surroundings: &Surroundings<'_>, rng: &mut Rng) {
        self.direction = self.direction.opposite();
        self.plan_for(towards, surroundings, rng);
    }

    fn return_to_porch(&mut self, maze: &Maze) {
        self.position = self.position.stepped(self.direction, 1);
        if self.position.is_centre() {
            self.head_home(maze);
        }
        self.tile = self.position.tile();
        if self.position == maze.house.porch {
            self.state = GhostState::Entering;
        }
    }

    fn enter_house(&mut self, maze: &Maze) {
        let (seat, [_, middle, _]) = (self.name.seat(maze), maze.house.seats);
        let is_down = self.position.0.y == seat.0.y;
        self.walk_to(if is_down { seat } else { middle });
        if self.position == seat {
            self.state =
                if self.name == GhostName::Red { GhostState::Leaving } else { GhostState::Waiting };
        }
    }

    fn walk_to(&mut self, goal: Position) {
        if let Some(way) = way_to(self.position, goal) {
            self.direction = way;
            self.move_to(self.position.stepped(way, 1));
        }
    }

    /// Starts roaming from where it stands, heading west if the maze allows.
    pub fn set_off(&mut self, surroundings: &Surroundings<'_>, rng: &mut Rng) {
        self.roam(self.position, Direction::West, surroundings, rng);
    }

    pub fn roam(
        &mut self,
        from: Position,
        direction: Direction,
        surroundings: &Surroundings<'_>,
        rng: &mut Rng,
    ) {
        (self.state, self.direction, self.planned) = (GhostState::Roaming, direction, direction);
        self.move_to(from);
        if self.position.is_centre() {
            if !surroundings.maze.ghost_exits(self.tile).contains(direction) {
                self.plan_for(self.tile, surroundings, rng);
            }
            self.turn(surroundings, rng);
        } else {
            let is_centre_ahead = self.position.past_centre(direction) < 0;
            self.plan_for(
                if is_centre_ahead { self.tile } else { self.tile.next(direction) },
                surroundings,
                rng,
            );
        }
    }

    /// At a tile's centre: take the planned turn, and plan the next.
    fn turn(&mut self, surroundings: &Surroundings<'_>, rng: &mut Rng) {
        let maze = surroundings.maze;
        if maze.gates.bars(self.tile, self.planned) {
            self.plan_for(self.tile, surroundings, rng);
        }
        self.direction = self.steered(maze.ghost_exits(self.tile)).unwrap_or(self.planned);
        if let Some(far_end) = maze.far_end(self.tile, self.direction) {
            let corridors = |tile| maze.unbarred(tile, maze.corridors(tile));
            if corridors(far_end) == Directions::NONE {
                self.direction = self.direction.opposite();
            } else {
                self.move_to(far_end.centre());
            }
            let ways = corridors(self.tile);
            self.direction = self
                .steered(ways)
                .unwrap_or_else(|| self.choose(self.tile, ways, surroundings, rng));
        }
        self.plan_for(self.tile.next(self.direction), surroundings, rng);
    }

    /// The way that its player wants, or else straight on. No ghost may turn back.
    fn steered(&self, exits: Directions) -> Option<Direction> {
        let ways = exits.without(self.direction.opposite());
        [self.wish?, self.direction].into_iter().find(|&way| ways.contains(way))
    }

    fn plan_for(&mut self, tile: Tile, surroundings: &Surroundings<'_>, rng: &mut Rng) {
        self.planned = self.choose(tile, surroundings.maze.ghost_exits(tile), surroundings, rng);
    }

    fn choose(
        &self,
        tile: Tile,
        exits: Directions,
        surroundings: &Surroundings<'_>,
        rng: &mut Rng,
    ) -> Direction {
        let back = self.direction.opposite();
        let mut ways = exits.without(back);
        if surroundings.maze.design.no_up.contains(tile)
            && !self.is_frightened
            && self.direction.is_horizontal()
        {
            ways = ways.without(Direction::North);
        }
        let choice = match ways.first() {
            None => Some(back).filter(|&back| exits.contains(back)).or(exits.first()),
            Some(only) if ways.without(only) == Directions::NONE => Some(only),
            _ if self.is_frightened => ways.iter().nth(rng.below(ways.count())),
            _ => nearest_exit(tile, ways, surroundings.target(self.name, self.tile)),
        };
        choice.unwrap_or(back)
    }

    /// At a tile's centre: the shortest way to the porch, through any tunnels on it.
    fn head_home(&mut self, maze: &Maze) {
        loop {
            let tile = self.position.tile();
            if maze.home_distance(tile) == 0 {
                self.direction = way_to(self.position, maze.house.porch).unwrap_or(self.direction);
                return;
            }
            let cost = |&exit: &Direction| {
                let (next, length) = maze.hop(tile, exit);
                maze.home_distance(next) + length
            };
            self.direction = maze.exits(tile).iter().min_by_key(cost).unwrap_or(self.direction);
            let Some(far_end) = maze.warp(self.position, self.direction) else { return };
            self.position = far_end;
        }
    }
}

/// The direction of a goal that lies straight across or straight down from `from`.
fn way_to(from: Position, goal: Position) -> Option<Direction> {
    Direction::ALL.into_iter().find(|way| way.unit().dot(goal.0 - from.0) > 0)
}
