//! The ghosts. The four of the maze go wherever the muncher can; cruisers are faster, and keep to
//! the streets. All of them move by the Pacman module.

use glam::DVec2;

use super::{
    Player,
    town::{Mover, Plot, TILE, Town, in_pixels},
};
use crate::sim::{
    Direction, Rng, Ticks,
    digest::digest_fields,
    maze::{
        GhostName, Pacman, Tile,
        grid::STEPS_PER_TILE,
        pace::{Pace, Speed},
    },
};

/// Speeds are in the maze's percent, before the town's own share of them.
const HUNTER_SPEED: u32 = 50;
const CRUISER_SPEED: u32 = 72;
/// A little faster than the muncher in the open, so that it takes the car to catch them.
const FLEEING_SPEED: u32 = 48;
/// Hunters go home for the start of each wave, and hunt for the rest.
const WAVE: Ticks = Ticks::seconds(18);
const SCATTER: Ticks = Ticks::seconds(4);
/// Pink aims this many tiles ahead of its prey.
const AMBUSH: i32 = 4;
/// Cyan and orange hunt only within this many tiles.
const INTEREST: u16 = 8;
const FIRST_WAKING: Ticks = Ticks::seconds(5);
/// In a lesson, unless a dot is eaten sooner.
const LESSON_WAKING: Ticks = Ticks::seconds(40);
const BETWEEN_WAKINGS: Ticks = Ticks(40);
const DAZE: Ticks = Ticks(170);
/// How many tiles a car throws it.
const THROW: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Hunter(GhostName),
    Cruiser,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub role: Role,
    pub home: Tile,
    pub pacman: Pacman,
    pub is_frightened: bool,
    /// It waits at home, out of play.
    pub away_left: Ticks,
    /// It lies where a car threw it, and harms nobody.
    pub daze_left: Ticks,
    /// It has been knocked since it left home, so a car on a charger cannot score by it for ever.
    pub is_bruised: bool,
    pace: Pace,
}

digest_fields!(Ghost { pacman, is_frightened, away_left, daze_left, is_bruised, pace } except { role, home });

/// All that a ghost knows when it chooses.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub town: &'a Town,
    pub players: &'a [Player],
    pub flag: Option<Tile>,
    /// Since the town began.
    pub time: Ticks,
    /// In percent.
    pub speed: u32,
}

impl Ghost {
    /// Those that live in a town, which wake one by one.
    pub fn all(town: &Town) -> Vec<Self> {
        let hunters = town.plan().tiles_of(Plot::Ghost).zip(GhostName::ALL.into_iter().cycle());
        let cruisers = town.plan().tiles_of(Plot::Cruiser).map(|home| (home, Role::Cruiser));
        let homes = cruisers.chain(hunters.map(|(home, name)| (home, Role::Hunter(name))));
        let first = if town.design.is_lesson { LESSON_WAKING } else { FIRST_WAKING };
        let ghost = |((home, role), index): ((Tile, Role), u32)| {
            Self::at_home(town, role, home, first + Ticks(BETWEEN_WAKINGS.0 * index))
        };
        homes.zip(0..).map(ghost).collect()
    }

    fn at_home(town: &Town, role: Role, home: Tile, away_left: Ticks) -> Self {
        let pacman = Pacman::facing(town, home.centre(), Direction::South);
        Self {
            role,
            home,
            pacman,
            is_frightened: false,
            away_left,
            daze_left: Ticks::ZERO,
            is_bruised: false,
            pace: Pace::default(),
        }
    }

    /// It comes out within this time.
    pub fn rouse(&mut self, within: Ticks) {
        self.away_left = self.away_left.min(within);
    }

    pub fn send_home(&mut self, town: &Town, stay: Ticks) {
        *self = Self::at_home(town, self.role, self.home, stay);
    }

    /// Throws it on ahead of a car and into the next lane, as far as there is room.
    pub fn knock(&mut self, town: &Town, course: Direction) {
        let tile = self.pacman.position.tile();
        let ahead = Tile(tile.0 + course.unit() * town.run(self.mover(), tile, course, THROW));
        let mut sides = Direction::ALL.into_iter().filter(|side| side.is_across(course));
        let side = sides.find(|&side| town.run(self.mover(), ahead, side, 1) == 1);
        let landing = town.plan().wrap(side.map_or(ahead, |side| ahead.next(side)));
        self.pacman = Pacman::facing(town, landing.centre(), self.pacman.prev_direct);
        (self.daze_left, self.is_bruised, self.pace) = (DAZE, true, Pace::default());
    }

    pub fn mover(&self) -> Mover {
        if self.role == Role::Cruiser { Mover::Cruiser } else { Mover::Walker }
    }

    pub fn is_out(&self) -> bool {
        self.away_left.is_zero()
    }

    pub fn is_dangerous(&self) -> bool {
        self.is_out() && self.daze_left.is_zero() && !self.is_frightened
    }

    /// In pixels.
    pub fn place(&self) -> DVec2 {
        let step = self.pacman.prev_direct.unit().as_dvec2() * TILE / f64::from(STEPS_PER_TILE);
        in_pixels(self.pacman.position) + step * self.pace.remainder()
    }

    fn step(&mut self, others: &[Self], around: Surroundings<'_>, rng: &mut Rng) {
        if !self.is_out() || !self.daze_left.is_zero() {
            self.away_left.count_down();
            self.daze_left.count_down();
            return;
        }
        let speed = match self.role {
            _ if self.is_frightened => FLEEING_SPEED,
            Role::Cruiser => CRUISER_SPEED * around.speed / 100,
            Role::Hunter(_) => HUNTER_SPEED * around.speed / 100,
        };
        for _ in 0..self.pace.steps_due(Speed(speed as u8)) {
            if self.pacman.position.is_centre() {
                let Some(way) = self.choose(others, around, rng) else { return };
                self.pacman.next_direct = way;
                self.pacman.turn(around.town);
            }
            self.pacman.step(around.town);
            self.pacman.position = around.town.wrap(self.pacman.position);
        }
    }

    /// It turns back only in a dead end, and leaves a tile that another has to that one.
    fn choose(
        &self,
        others: &[Self],
        around: Surroundings<'_>,
        rng: &mut Rng,
    ) -> Option<Direction> {
        let (town, here, facing) =
            (around.town, self.pacman.position.tile(), self.pacman.prev_direct);
        let prey = around.prey(self.mover(), here);
        let target = self.target(prey, around);
        let mut cost = |way: Direction| {
            let next = town.plan().wrap(here.next(way));
            let is_taken = |other: &Self| other.is_out() && other.pacman.position.tile() == next;
            let distance = match target {
                // Out of the alleys, and then away.
                _ if self.is_frightened => {
                    let out =
                        town.kerb(next).map_or(0, |kerb| town.distance(Mover::Walker, next, kerb));
                    4 * i32::from(out)
                        - i32::from(town.distance(Mover::Walker, next, prey.tile(town)))
                }
                Some(target) => town.distance(self.mover(), next, target).into(),
                None => {
                    let is_street = town.run(self.mover(), here, way, 3) == 3;
                    rng.below(2) as i32 + i32::from(way != facing && !is_street) * 2
                }
            };
            let crowding = 3 * i32::from(others.iter().any(is_taken));
            (way == facing.opposite(), distance + crowding, way != facing)
        };
        let exits =
            Direction::ALL.into_iter().filter(|&way| town.run(self.mover(), here, way, 1) == 1);
        exits.min_by_key(|&way| cost(way))
    }

    /// None while it only wanders.
    fn target(&self, prey: &Player, around: Surroundings<'_>) -> Option<Tile> {
        let (town, tile) = (around.town, prey.tile(around.town));
        let Role::Hunter(name) = self.role else {
            return Some(tile).filter(|&tile| !town.at(tile).is_alley());
        };
        let is_near = town.distance(Mover::Walker, self.pacman.position.tile(), tile) <= INTEREST;
        match name {
            _ if around.time.0 % WAVE.0 < SCATTER.0 => Some(self.home),
            GhostName::Red => Some(tile),
            GhostName::Pink => Some(Tile(
                tile.0 + prey.course.unit() * town.run(Mover::Walker, tile, prey.course, AMBUSH),
            )),
            GhostName::Cyan | GhostName::Orange if is_near => Some(tile),
            GhostName::Cyan => around.flag,
            GhostName::Orange => None,
        }
    }
}

impl Surroundings<'_> {
    /// The nearest player who is not down.
    fn prey(&self, mover: Mover, from: Tile) -> &Player {
        let distance = |player: &Player| self.town.distance(mover, from, player.tile(self.town));
        self.players
            .iter()
            .min_by_key(|player| (player.is_down(), distance(player)))
            .expect("a game has a player")
    }
}

/// One tick for them all.
pub fn advance(ghosts: &mut [Ghost], around: Surroundings<'_>, rng: &mut Rng) {
    for index in 0..ghosts.len() {
        let mut ghost = ghosts[index];
        ghost.step(ghosts, around, rng);
        ghosts[index] = ghost;
    }
}
