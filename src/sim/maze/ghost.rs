//! One ghost's movement: out of the house, round the maze, and home again as eyes.

use std::cmp::Ordering;

use super::{
    Maze, Position, Tile,
    layout::touched_tiles,
    pace::{Pace, Speed},
    targeting::{Senses, nearest_exit},
};
use crate::sim::{Direction, Directions, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumCount)]
pub enum GhostName {
    Red,
    Pink,
    Cyan,
    Orange,
}

impl GhostName {
    pub const ALL: [Self; Self::COUNT] = [Self::Red, Self::Pink, Self::Cyan, Self::Orange];
    pub const COUNT: usize = <Self as strum::EnumCount>::COUNT;
    /// All but red begin in the house, and leave it in this order.
    pub const HOUSED: usize = Self::COUNT - 1;

    fn seat(self, maze: &Maze) -> Position {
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub name: GhostName,
    pub state: GhostState,
    /// As of its last step. `position()` adds those that it has earned since.
    position: Position,
    pub tile: Tile,
    pub direction: Direction,
    pub pace: Pace,
    /// Kept up to date by the game, which knows what it depends on.
    pub speed: Speed,
    pub is_frightened: bool,
    /// The turn that its player wants, if a player steers it.
    pub wish: Option<Direction>,
    /// The turn already chosen for the next tile centre.
    planned: Direction,
    must_reverse: bool,
    /// Steps that it can take before there is anything to decide or to meet.
    clear_steps: u32,
}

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
            speed: Speed(0),
            is_frightened: false,
            wish: None,
            planned: direction,
            must_reverse: false,
            clear_steps: 0,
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
        self.catch_up();
        (self.is_frightened, self.must_reverse, self.clear_steps) = (false, false, 0);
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
        self.position.stepped(self.direction, self.pace.steps().min(self.clear_steps) as i32)
    }

    /// Runs one tick. Most ticks end here, with steps earned that are too dull to take yet.
    #[inline]
    pub fn earn(&mut self) {
        self.pace.earn(self.speed);
    }

    #[inline]
    pub fn has_step_to_take(&self) -> bool {
        self.pace.exceeds(self.clear_steps)
    }

    /// Takes all at once the steps that need no thought.
    #[inline]
    pub fn catch_up(&mut self) {
        let steps = self.pace.steps().min(self.clear_steps);
        self.position = self.position();
        self.pace.spend(steps);
        self.clear_steps -= steps;
    }

    /// Catches up, and takes the step that needs thought. Says whether it is now on another tile.
    // In one piece, so that the position stays in registers: reading it back stalls the processor.
    #[inline]
    pub fn advance(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> bool {
        self.catch_up();
        self.pace.spend(1);
        self.step(senses, rng)
    }

    /// One step. Says whether it is now on another tile.
    #[inline(always)]
    pub fn step(&mut self, senses: &Senses<'_>, rng: &mut Rng) -> bool {
        let before = self.tile;
        if self.state != GhostState::Roaming {
            self.step_off_duty(senses, rng);
            self.tile = self.position.tile();
            return self.tile != before;
        }
        self.position = self.position.stepped(self.direction, 1);
        self.tile = self.position.tile();
        if self.position == self.tile.centre() {
            self.turn(senses, rng);
        } else if self.must_reverse && self.tile != before {
            self.must_reverse = false;
            self.direction = self.direction.opposite();
            self.plan_for(before, senses, rng);
        }
        self.clear_steps =
            self.position.uneventful_steps(self.direction, !self.goes_straight_on(senses.maze));
        self.tile != before
    }

    /// Whether it will neither turn at this tile's centre nor have a choice to make there.
    fn goes_straight_on(&self, maze: &Maze) -> bool {
        let way = self.direction;
        let ways_ahead = maze.exits(self.tile.next(way)).without(way.opposite());
        self.wish.is_none()
            & (self.planned == way)
            & maze.corridors(self.tile).contains(way)
            & (ways_ahead == Directions::from_iter([way]))
    }

    #[cold]
    fn step_off_duty(&mut self, senses: &Senses<'_>, rng: &mut Rng) {
        let maze = senses.maze;
        let (porch, seat) = (maze.house.porch, self.name.seat(maze));
        match self.state {
            GhostState::Waiting | GhostState::Roaming => {}
            GhostState::Leaving => {
                let is_under_door = self.position.0.x == porch.0.x;
                self.walk_to(if is_under_door { porch } else { maze.house.seats[1] });
                if self.position == porch {
                    self.set_off(senses, rng);
                }
            }
            GhostState::Eyes => {
                self.position = self.position.stepped(self.direction, 1);
                if self.position.is_centre() {
                    self.head_home(maze);
                }
                if self.position == porch {
                    self.state = GhostState::Entering;
                }
            }
            GhostState::Entering => {
                let is_down = self.position.0.y == seat.0.y;
                self.walk_to(if is_down { seat } else { maze.house.seats[1] });
                if self.position == seat {
                    self.state = if self.name == GhostName::Red {
                        GhostState::Leaving
                    } else {
                        GhostState::Waiting
                    };
                }
            }
        }
    }

    fn walk_to(&mut self, goal: Position) {
        if let Some(way) = way_to(self.position, goal) {
            self.direction = way;
            self.position = self.position.stepped(way, 1);
        }
    }

    /// Starts roaming from where it stands, heading west if the maze allows.
    pub fn set_off(&mut self, senses: &Senses<'_>, rng: &mut Rng) {
        self.roam(self.position, Direction::West, senses, rng);
    }

    pub fn roam(
        &mut self,
        from: Position,
        direction: Direction,
        senses: &Senses<'_>,
        rng: &mut Rng,
    ) {
        (self.state, self.direction, self.planned) = (GhostState::Roaming, direction, direction);
        (self.position, self.tile, self.clear_steps) = (from, from.tile(), 0);
        if self.position.is_centre() {
            if !senses.maze.exits(self.tile).contains(direction) {
                self.plan_for(self.tile, senses, rng);
            }
            self.turn(senses, rng);
        } else {
            let is_centre_ahead = self.position.past_centre(direction) < 0;
            self.plan_for(
                if is_centre_ahead { self.tile } else { self.tile.next(direction) },
                senses,
                rng,
            );
        }
    }

    /// At a tile's centre: take the planned turn, and plan the next.
    fn turn(&mut self, senses: &Senses<'_>, rng: &mut Rng) {
        let maze = senses.maze;
        self.direction = self.steered(maze.exits(self.tile)).unwrap_or(self.planned);
        if let Some(far_end) = maze.far_end(self.tile, self.direction) {
            if maze.corridors(far_end) == Directions::NONE {
                self.direction = self.direction.opposite();
            } else {
                (self.tile, self.position) = (far_end, far_end.centre());
            }
            let ways = maze.corridors(self.tile);
            self.direction =
                self.steered(ways).unwrap_or_else(|| self.choose(self.tile, ways, senses, rng));
        }
        self.plan_for(self.tile.next(self.direction), senses, rng);
    }

    /// The way that its player wants, or else straight on. No ghost may turn back.
    fn steered(&self, exits: Directions) -> Option<Direction> {
        let ways = exits.without(self.direction.opposite());
        [self.wish?, self.direction].into_iter().find(|&way| ways.contains(way))
    }

    fn plan_for(&mut self, tile: Tile, senses: &Senses<'_>, rng: &mut Rng) {
        self.planned = self.choose(tile, senses.maze.exits(tile), senses, rng);
    }

    fn choose(
        &self,
        tile: Tile,
        exits: Directions,
        senses: &Senses<'_>,
        rng: &mut Rng,
    ) -> Direction {
        let back = self.direction.opposite();
        let mut ways = exits.without(back);
        if senses.maze.design.no_up.contains(tile)
            && !self.is_frightened
            && self.direction.is_horizontal()
        {
            ways = ways.without(Direction::North);
        }
        let choice = match ways.first() {
            None => Some(back).filter(|&back| exits.contains(back)).or(exits.first()),
            Some(only) if ways.without(only) == Directions::NONE => Some(only),
            _ if self.is_frightened => ways.iter().nth(rng.below(ways.count())),
            _ => nearest_exit(tile, ways, senses.target(self.name, self.tile)),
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
                maze.home_distance(maze.through(tile, exit)) + maze.length(tile, exit)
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
