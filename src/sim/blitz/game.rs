//! A game of Blitz from start to finish: the clock, the falls and the rebuilding of the wings.
//! What happens as the player runs is in `play`.

use std::sync::Arc;

use super::{Gear, Side, Train, Wing, course::Course, hunters::Hunters, layout};
use crate::sim::{
    Button, Input, Rng, Score, Seed, Ticks,
    digest::{digest_as, digest_fields},
    maze::{GhostName, Level, Maze, Pacman, Player, Position, Prize, TileSet, Tuning},
};

pub const LENGTH: Ticks = Ticks::seconds(300);
/// In this last part of the game, dots and ghosts count double.
pub const OVERDRIVE: Ticks = Ticks::seconds(60);
/// The chart has the score this often.
pub const CHART_INTERVAL: Ticks = Ticks::seconds(3);
/// The clock runs on through a fall.
const FALL: Ticks = Ticks(100);
const CLOSING: Ticks = Ticks(130);
/// The share of its usual speed at which the game is shown in a near miss.
pub const SLOW_MOTION: f64 = 0.25;
pub const MOST_BLASTS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlitzEvent {
    DotEaten,
    CrumbEaten,
    GearRose,
    /// Its prize lies here, in the other wing.
    WingCleared {
        prize: Position,
    },
    PrizeTaken {
        at: Position,
        score: Score,
        rebuilt: Side,
    },
    Woke {
        at: Position,
    },
    TrainFilled,
    EnergizerEaten {
        at: Position,
    },
    /// The `chain`th since the energizer.
    GhostEaten {
        at: Position,
        chain: u32,
    },
    /// The last of a train has been eaten. The score is the whole chain's.
    TrainEaten {
        chain: u32,
        score: Score,
    },
    BlastEarned,
    Blast,
    SentHome {
        name: GhostName,
        from: Position,
    },
    NearMiss,
    Caught,
    BackUp,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Running,
    Fallen,
    TimeUp,
    Over,
}

digest_as!(Phase, |&phase| phase as u32);

/// The ghosts eaten on one energizer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chain {
    pub length: u32,
    pub score: Score,
    /// One of the train has been bitten, and the rest are drawn in after it.
    pub is_reeling: bool,
}

digest_fields!(Chain { length, score, is_reeling });

#[derive(Clone, Debug, PartialEq)]
pub struct Blitz {
    pub(super) course: Arc<Course>,
    /// As it was before it was made a course.
    pub level: Arc<Maze>,
    pub seed: Seed,
    pub tick: Ticks,
    pub phase: Phase,
    pub phase_began: Ticks,
    pub score: Score,
    pub chart: Vec<Score>,
    /// With both wings as they now are.
    pub maze: Arc<Maze>,
    pub wings: [Wing; 2],
    pub player: Player,
    pub gear: Gear,
    pub hunters: Hunters,
    pub train: Train,
    pub fright_left: Ticks,
    pub chain: Chain,
    pub longest_chain: u32,
    pub falls: u32,
    pub blasts: u32,
    /// A line of small dots that leads to the next trail.
    pub crumbs: TileSet,
    /// How much longer a near miss may slow time. The clock slows with all else.
    pub slowed: Ticks,
    /// When the last near miss was.
    pub near_miss: Option<Ticks>,
    pub(super) was_action_held: bool,
    pub(super) rng: Rng,
}

// The exceptions never change, or follow from the wings.
digest_fields!(Blitz {
    tick, phase, phase_began, score, chart, wings, player, gear, hunters, train, fright_left, chain,
    longest_chain, falls, blasts, crumbs, slowed, near_miss, was_action_held, rng
} except { course, level, seed, maze });

/// Turns are forgiven for longer than in the classic game, since they come faster.
pub(super) fn handling() -> Tuning {
    Tuning { late_turn_steps: 4, cornering_steps: 0, ..Tuning::default() }
}

impl Blitz {
    pub fn new(level: Arc<Maze>, seed: Seed) -> Self {
        let course = Arc::new(Course::new(&level));
        let maze = Arc::clone(&course.maze);
        let mut game = Self {
            course,
            level,
            seed,
            tick: Ticks::ZERO,
            phase: Phase::Running,
            phase_began: Ticks::ZERO,
            score: Score(0),
            chart: vec![Score(0)],
            wings: Default::default(),
            player: Player::new(Pacman::at_home(&maze), Score(0)),
            gear: Gear::default(),
            hunters: Hunters::new(&maze),
            train: Train::default(),
            fright_left: Ticks::ZERO,
            chain: Chain::default(),
            longest_chain: 0,
            falls: 0,
            blasts: MOST_BLASTS,
            crumbs: TileSet::EMPTY,
            slowed: Ticks::ZERO,
            near_miss: None,
            was_action_held: false,
            rng: Rng::new(seed),
            maze,
        };
        Side::BOTH.into_iter().for_each(|side| game.build(side));
        game.lay_crumbs(Side::Left);
        game
    }

    pub fn wing(&self, side: Side) -> &Wing {
        &self.wings[side as usize]
    }

    pub fn time_left(&self) -> Ticks {
        LENGTH.since(self.tick)
    }

    pub fn is_in_overdrive(&self) -> bool {
        self.time_left() <= OVERDRIVE
    }

    /// Of what dots and ghosts are worth.
    pub fn multiplier(&self) -> u32 {
        self.gear.number() * if self.is_in_overdrive() { 2 } else { 1 }
    }

    pub fn phase_age(&self) -> Ticks {
        self.tick.since(self.phase_began)
    }

    pub fn is_slowed(&self) -> bool {
        self.phase == Phase::Running && !self.slowed.is_zero()
    }

    pub fn prizes_taken(&self) -> u32 {
        self.wings.iter().map(|wing| wing.round).sum()
    }

    /// What the next prize is. They get better in the order of the classic game's.
    pub fn prize(&self) -> Prize {
        Level(1 + self.prizes_taken() / 3).prize()
    }

    pub fn step(&mut self, input: Input, report: &mut dyn FnMut(BlitzEvent)) {
        if self.phase == Phase::Over {
            return;
        }
        self.tick += Ticks::ONE;
        let is_action_held = input.has_button(Button::Action);
        let is_action_pressed = is_action_held && !self.was_action_held;
        self.was_action_held = is_action_held;
        match self.phase {
            Phase::Running => self.play(input, is_action_pressed, report),
            Phase::Fallen => self.lie(input, report),
            Phase::TimeUp if self.phase_age() >= CLOSING => self.enter(Phase::Over),
            Phase::TimeUp | Phase::Over => {}
        }
        if self.tick == LENGTH {
            // A train that was bitten in time counts in full.
            while self.chain.is_reeling {
                self.reel(report);
            }
            self.enter(Phase::TimeUp);
            report(BlitzEvent::TimeUp);
        }
        if self.tick <= LENGTH && self.tick.0.is_multiple_of(CHART_INTERVAL.0) {
            self.chart.push(self.score);
        }
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_began) = (phase, self.tick);
    }

    /// The player gets up where they fell, facing the way that they last asked for.
    fn lie(&mut self, input: Input, report: &mut dyn FnMut(BlitzEvent)) {
        self.player.pacman.next_direct = input.latest().unwrap_or(self.player.pacman.next_direct);
        if self.phase_age() >= FALL {
            self.hunters.send_home(&self.maze, |_| true);
            (self.train, self.fright_left, self.slowed) = Default::default();
            self.enter(Phase::Running);
            report(BlitzEvent::BackUp);
        }
    }

    pub(super) fn rebuild(&mut self, side: Side, report: &mut dyn FnMut(BlitzEvent)) {
        self.wings[side as usize].round += 1;
        self.build(side);
        self.crumbs = TileSet::EMPTY;
        let wing = self.course.wing(side);
        for (name, from) in
            self.hunters.send_home(&self.maze, |ghost| Hunters::is_near(ghost, wing))
        {
            report(BlitzEvent::SentHome { name, from });
        }
    }

    /// A wing's rounds follow from the seed alone, so that a course can be learned.
    fn build(&mut self, side: Side) {
        let turn = 2 * self.wing(side).round + side as u32;
        let mut rng = Rng::new(Rng::new(self.seed).seed().plus(turn.into()));
        self.wings[side as usize].closed = layout::choose(&self.course, side, &mut rng);
        let closed = self.wings.each_ref().map(|wing| &wing.closed);
        self.maze = Arc::new(layout::build(&self.course, closed));
        let wing = &mut self.wings[side as usize];
        wing.built_at = self.tick;
        // Every other layout, and the two wings by turns.
        let is_charged = (wing.round + side as u32) % 2 == 1;
        wing.furnish(&self.maze, self.course.wing(side), is_charged, &mut rng);
    }
}
