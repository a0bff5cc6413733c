//! A game of Switchback: its state, its events, and how one town leads to the next.

use std::sync::Arc;

use glam::DVec2;

use super::{
    Flag, Ghost, Player, Rally, Stampede, play,
    town::{Plot, Town, generator},
};
use crate::sim::{
    Direction, Inputs, Rng, Score, Seed, Ticks,
    digest::{digest_as, digest_fields},
    maze::{Tile, TileSet},
};

pub const LIVES: u32 = 3;
const MOST_LIVES: u32 = 5;
pub const DAILY_TOWNS: u32 = 3;
/// Each later town's ghosts are this many percent faster, up to the most.
const SPEED_TO_A_TOWN: u32 = 6;
const MOST_SPEED: u32 = 140;
const READY: Ticks = Ticks(80);
const CELEBRATION: Ticks = Ticks(200);
const LAST_FALL: Ticks = Ticks(110);

/// Which towns a game is played in.
#[derive(Clone, Debug, PartialEq)]
pub enum Itinerary {
    One(Arc<Town>),
    /// Generated ones, for as long as the lives last.
    Endless,
    /// The first few of those.
    Daily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A look at each town after the first.
    Ready,
    Running,
    Cleared,
    Lost,
    Over,
}

digest_as!(Phase, |&phase| phase as u32);

/// Places are in pixels, and `ghost` is an index into the game's ghosts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SwitchbackEvent {
    TownBegan,
    Changed {
        seat: usize,
    },
    CleanChange {
        seat: usize,
    },
    /// A line of sleepers has bolted.
    Stampeded {
        seat: usize,
    },
    /// `count` is its place among those bowled over.
    SleeperBowled {
        at: DVec2,
        count: u32,
        is_last: bool,
        score: Score,
    },
    ChangeRefused {
        seat: usize,
    },
    WallHit {
        seat: usize,
    },
    Jumped {
        seat: usize,
    },
    DotEaten {
        at: DVec2,
    },
    EnergizerEaten {
        at: DVec2,
    },
    CrateSmashed {
        at: DVec2,
        score: Score,
    },
    Charged {
        seat: usize,
    },
    RallyBegan,
    /// `number` is its place in the rally.
    FlagTaken {
        at: DVec2,
        number: u32,
    },
    FlagMissed {
        at: DVec2,
    },
    FinishRaised,
    GhostKnocked {
        ghost: usize,
        from: DVec2,
        score: Score,
    },
    /// `chain` counts those run down on this energizer, and is zero for one eaten on foot.
    GhostEaten {
        ghost: usize,
        at: DVec2,
        chain: u32,
        score: Score,
    },
    Crashed {
        seat: usize,
    },
    Caught {
        seat: usize,
    },
    Cleared {
        at: DVec2,
    },
}

/// What a cleared town adds to the score.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bonus {
    pub time: Score,
    pub lives: Score,
}

digest_fields!(Bonus { time, lives });

/// Counts for the results, over the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub changes: u32,
    pub flags: u32,
    pub flags_missed: u32,
    pub run_down: u32,
    /// While it was running.
    pub time: Ticks,
}

digest_fields!(Tally { changes, flags, flags_missed, run_down, time });

#[derive(Clone, Debug, PartialEq)]
pub struct Switchback {
    pub itinerary: Itinerary,
    pub seed: Seed,
    pub town: Arc<Town>,
    pub tick: Ticks,
    pub phase: Phase,
    pub phase_began: Ticks,
    pub players: Vec<Player>,
    pub ghosts: Vec<Ghost>,
    pub food: TileSet,
    pub crates: TileSet,
    pub rally: Rally,
    pub stampede: Stampede,
    /// The players share this, and all that follows.
    pub boost_left: Ticks,
    /// What each dot's score is multiplied by.
    pub multiplier: u32,
    pub fright_left: Ticks,
    /// Ghosts run down on this energizer.
    pub chain: u32,
    pub lives: u32,
    pub score: Score,
    pub towns_cleared: u32,
    pub bonus: Bonus,
    pub tally: Tally,
    pub(super) rng: Rng,
}

digest_fields!(Switchback { seed, tick, phase, phase_began, players, ghosts, food, crates, rally, stampede, boost_left, multiplier, fright_left, chain, lives, score, towns_cleared, bonus, tally, rng } except { itinerary, town });

impl Switchback {
    pub fn new(itinerary: Itinerary, players: usize, seed: Seed) -> Self {
        let town = itinerary.town(seed, 0).expect("every itinerary has a first town");
        Self::in_town(town, itinerary, players, seed)
    }

    fn in_town(town: Arc<Town>, itinerary: Itinerary, players: usize, seed: Seed) -> Self {
        let grid = grid(&town);
        Self {
            itinerary,
            seed,
            tick: Ticks::ZERO,
            phase: Phase::Running,
            phase_began: Ticks::ZERO,
            players: grid.into_iter().take(players).collect(),
            ghosts: Ghost::all(&town),
            food: town.food.clone(),
            crates: town.plan().tiles_of(Plot::Crate).collect(),
            rally: Rally { flag: Some(Flag::first(&town, grid[0].course)), dots: 0 },
            stampede: Stampede::default(),
            boost_left: Ticks::ZERO,
            multiplier: 1,
            fright_left: Ticks::ZERO,
            chain: 0,
            lives: LIVES,
            score: Score(0),
            towns_cleared: 0,
            bonus: Bonus::default(),
            tally: Tally::default(),
            town,
            rng: Rng::new(seed),
        }
    }

    pub fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(SwitchbackEvent)) {
        if self.phase == Phase::Over {
            return;
        }
        self.tick += Ticks::ONE;
        match (self.phase, self.phase_age()) {
            (Phase::Running, _) => play::step(self, inputs, report),
            (Phase::Ready, READY) => self.enter(Phase::Running),
            (Phase::Cleared, CELEBRATION) => self.move_on(report),
            (Phase::Lost, LAST_FALL) => self.enter(Phase::Over),
            _ => {}
        }
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_began) = (phase, self.tick);
    }

    pub fn phase_age(&self) -> Ticks {
        self.tick.since(self.phase_began)
    }

    fn move_on(&mut self, report: &mut dyn FnMut(SwitchbackEvent)) {
        let Some(town) = self.itinerary.town(self.seed, self.towns_cleared) else {
            return self.enter(Phase::Over);
        };
        // The game's replay keeps every town, and the routes are nearly all of a town's memory.
        self.town.routes.forget();
        let Self { tick, score, towns_cleared, tally, seed, .. } = *self;
        let fresh = Self::in_town(town, self.itinerary.clone(), self.players.len(), seed);
        let lives = (self.lives + 1).min(MOST_LIVES);
        *self = Self { tick, score, towns_cleared, tally, lives, ..fresh };
        self.enter(Phase::Ready);
        report(SwitchbackEvent::TownBegan);
    }

    /// In percent.
    pub(super) fn ghost_speed(&self) -> u32 {
        (self.town.design.ghost_speed + SPEED_TO_A_TOWN * self.towns_cleared).min(MOST_SPEED)
    }

    /// Whether the town in view has been cleared.
    pub fn is_won(&self) -> bool {
        self.lives > 0 && matches!(self.phase, Phase::Cleared | Phase::Over)
    }

    /// The number of the town in view, from 1.
    pub fn town_number(&self) -> u32 {
        self.towns_cleared + u32::from(!self.is_won())
    }

    /// Whether it is a lesson, in which nothing has been eaten yet.
    pub fn is_teaching(&self) -> bool {
        self.town.design.is_lesson && self.food == self.town.food
    }

    pub fn nearest_player(&self, place: DVec2) -> &Player {
        let gap = |player: &Player| self.town.torus().distance(player.place(), place);
        self.players.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).expect("a game has a player")
    }

    pub fn is_boosting(&self, player: &Player) -> bool {
        player.is_driving() && !self.boost_left.is_zero()
    }
}

impl Itinerary {
    /// The town after `cleared` others.
    pub fn town(&self, seed: Seed, cleared: u32) -> Option<Arc<Town>> {
        match self {
            Self::One(town) => (cleared == 0).then(|| Arc::clone(town)),
            Self::Daily if cleared >= DAILY_TOWNS => None,
            Self::Endless | Self::Daily => Some(generator::generate(seed.plus(cleared.into()))),
        }
    }
}

/// Two cars side by side, facing down the longest street from the start.
fn grid(town: &Town) -> [Player; 2] {
    let course = town.longest_street(town.start);
    let is_street = |way: &Direction| town.at(town.start.next(*way)).is_street();
    let side = Direction::ALL.into_iter().filter(is_street).max_by_key(|way| way.is_across(course));
    let beside: Tile = side.map_or(town.start, |side| town.plan().wrap(town.start.next(side)));
    [town.start, beside].map(|tile| Player::parked(tile, course))
}
