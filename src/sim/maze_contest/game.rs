//! A contest from start to finish: its phases, who retires, and who wins. What happens while
//! everyone runs is in `play`, and what differs between the two kinds in `versus` and `royale`.

use std::{cmp::Reverse, ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Contender, Role, Zone, play, royale, versus};
use crate::sim::{
    Button, Direction, Handicap, Input, Rng, Score, SeatId, Seed, Ticks,
    digest::{digest_as, digest_fields},
    maze::{Maze, Pacman, Player, Position, TileSet},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Versus,
    Royale,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub kind: Kind,
    pub seed: Seed,
    /// One for each seat.
    pub handicaps: Vec<Handicap>,
    /// How far the starting places are rotated.
    pub turn: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ContestEvent {
    Go,
    DotEaten {
        seat: usize,
    },
    DotsRefilled,
    EnergizerShown {
        at: Position,
    },
    EnergizerEaten {
        seat: usize,
    },
    Dashed {
        seat: usize,
    },
    LeftHouse {
        seat: usize,
    },
    Bumped {
        at: Position,
    },
    /// A ghost has taken a runner's role, and this many of their points.
    Caught {
        ghost: usize,
        runner: usize,
        at: Position,
        stolen: u32,
    },
    Eaten {
        eater: usize,
        prey: usize,
        at: Position,
    },
    GhostsSpedUp,
    ZoneWarned,
    ZoneClosed,
    /// They stayed too long on closed ground.
    ShutOut {
        seat: usize,
        at: Position,
    },
    Retired {
        seat: usize,
        at: Position,
    },
    RoundEnded {
        winner: Option<usize>,
    },
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    /// All stand still, to see who runs next.
    Swapping,
    BetweenRounds,
    Celebrating,
    Over,
}

digest_as!(Phase, |&phase| phase as u32);

impl Phase {
    /// None for one that the clock does not end.
    pub fn length(self) -> Option<Ticks> {
        match self {
            Self::Ready | Self::BetweenRounds => Some(Ticks(90)),
            Self::Swapping => Some(Ticks(60)),
            Self::Celebrating => Some(Ticks(150)),
            Self::Playing | Self::Over => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MazeContest {
    /// As it was before it was levelled.
    pub level: Arc<Maze>,
    pub maze: Arc<Maze>,
    pub options: Options,
    pub tick: Ticks,
    pub phase: Phase,
    pub phase_began: Ticks,
    /// From 1.
    pub round: u32,
    /// These two are by seat.
    pub players: Vec<Player>,
    pub contenders: Vec<Contender>,
    /// The earliest first.
    pub retired: Vec<usize>,
    pub dots: TileSet,
    pub energizers: TileSet,
    /// Only in royale.
    pub zone: Option<Zone>,
    pub(super) rng: Rng,
}

// The exceptions never change.
digest_fields!(MazeContest {
    tick, phase, phase_began, round, players, contenders, retired, dots, energizers, zone, rng
} except { level, maze, options });

impl MazeContest {
    pub const SEATS: RangeInclusive<usize> = 2..=4;
    /// The most times that the ghosts speed up in one run.
    pub const TOP_GEAR: u32 = 3;

    pub fn new(level: Arc<Maze>, options: Options) -> Self {
        let (maze, seats) = (Arc::new(level.levelled()), options.handicaps.len());
        let mut game = Self {
            tick: Ticks::ZERO,
            phase: Phase::Ready,
            phase_began: Ticks::ZERO,
            round: 0,
            players: vec![Player::new(Pacman::at_home(&maze), Score(0)); seats],
            contenders: vec![Contender::default(); seats],
            retired: Vec::new(),
            dots: TileSet::EMPTY,
            energizers: TileSet::EMPTY,
            zone: None,
            rng: Rng::new(options.seed),
            level,
            maze,
            options,
        };
        game.begin_round();
        game
    }

    pub fn phase_age(&self) -> Ticks {
        self.tick.since(self.phase_began)
    }

    /// The score that wins.
    pub fn target(&self) -> u32 {
        match self.options.kind {
            Kind::Versus => versus::target(self.contenders.len()),
            Kind::Royale => royale::target(self.contenders.len()),
        }
    }

    /// Until the leader wins without reaching the target. Royale finishes its round first.
    pub fn time_left(&self) -> Ticks {
        match self.options.kind {
            Kind::Versus => versus::LONGEST.since(self.tick),
            Kind::Royale => royale::LONGEST.since(self.tick),
        }
    }

    /// How many times the ghosts have sped up in this run.
    pub fn ghost_gear(&self) -> u32 {
        match (self.options.kind, self.phase) {
            (Kind::Versus, Phase::Playing) => versus::gear(self.phase_age()),
            _ => 0,
        }
    }

    pub fn seats_of(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.contenders.len()).filter(move |&seat| self.contenders[seat].role == role)
    }

    pub fn position(&self, seat: usize) -> Position {
        self.players[seat].pacman.position
    }

    /// What is left of the longest energizer.
    pub fn fright_left(&self) -> Ticks {
        self.contenders.iter().map(|contender| contender.power).max().unwrap_or_default()
    }

    /// In royale a ghost can still catch those who have no energizer, so it never looks harmless.
    pub fn are_ghosts_frightened(&self) -> bool {
        self.options.kind == Kind::Versus && !self.fright_left().is_zero()
    }

    /// Greater is better. Whoever retires later is ahead of whoever retired before.
    fn standing(&self, seat: usize) -> (usize, u32, u32) {
        let Contender { score, tally, .. } = self.contenders[seat];
        let stayed = self.retired.iter().position(|&other| other == seat).unwrap_or(usize::MAX);
        (stayed, score, tally.catches + tally.bites)
    }

    pub fn ranking(&self) -> Vec<SeatId> {
        let mut order: Vec<_> = (0..self.contenders.len()).map(SeatId).collect();
        order.sort_by_key(|seat| Reverse(self.standing(seat.0)));
        order
    }

    /// None in a draw, and until the game is decided.
    pub fn winner(&self) -> Option<SeatId> {
        let order = self.ranking();
        let is_clear = self.standing(order[0].0) != self.standing(order[1].0);
        (self.is_decided() && is_clear).then_some(order[0])
    }

    pub fn is_decided(&self) -> bool {
        matches!(self.phase, Phase::Celebrating | Phase::Over)
    }

    pub(super) fn advance(&mut self, inputs: &[Input], report: &mut dyn FnMut(ContestEvent)) {
        if self.phase == Phase::Over {
            return;
        }
        self.tick += Ticks::ONE;
        for (seat, input) in inputs.iter().enumerate() {
            if input.has_button(Button::Retire) {
                self.retire(seat, report);
            }
        }
        if self.phase == Phase::Playing {
            play::tick(self, inputs, report);
            return match self.options.kind {
                Kind::Versus => versus::judge(self, report),
                Kind::Royale => royale::judge(self, report),
            };
        }
        (0..inputs.len()).for_each(|seat| play::aim(self, seat, inputs[seat]));
        if Some(self.phase_age()) == self.phase.length() {
            match self.phase {
                Phase::BetweenRounds => self.begin_round(),
                Phase::Celebrating => self.enter(Phase::Over),
                _ => {
                    self.enter(Phase::Playing);
                    report(ContestEvent::Go);
                }
            }
        }
    }

    fn begin_round(&mut self) {
        self.round += 1;
        self.enter(Phase::Ready);
        match self.options.kind {
            Kind::Versus => versus::set_up(self),
            Kind::Royale => royale::set_up(self),
        }
    }

    fn retire(&mut self, seat: usize, report: &mut dyn FnMut(ContestEvent)) {
        if self.is_decided() || self.retired.contains(&seat) {
            return;
        }
        self.retired.push(seat);
        self.contenders[seat].take_role(Role::Retired);
        report(ContestEvent::Retired { seat, at: self.position(seat) });
        if self.retired.len() + 1 == self.contenders.len() {
            self.end(report);
        }
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_began) = (phase, self.tick);
    }

    pub(super) fn end(&mut self, report: &mut dyn FnMut(ContestEvent)) {
        self.enter(Phase::Celebrating);
        report(ContestEvent::Ended);
    }

    pub(super) fn is_target_reached(&self) -> bool {
        self.contenders.iter().any(|contender| contender.score >= self.target())
    }

    /// Those who have not retired, beginning with the one whose turn it is.
    pub(super) fn seats_in_turn(&self) -> Vec<usize> {
        let count = self.contenders.len();
        let first = self.options.turn % count + self.round as usize - 1;
        let seats = (first..first + count).map(|seat| seat % count);
        seats.filter(|seat| !self.retired.contains(seat)).collect()
    }

    pub(super) fn place(&mut self, seat: usize, role: Role, pacman: Pacman) {
        self.contenders[seat].take_role(role);
        self.players[seat] = Player::new(pacman, Score(0));
    }

    /// As a ghost, who comes out on the porch after a while.
    pub(super) fn send_home(&mut self, seat: usize, wait: Ticks) {
        let way = self.rng.pick(&[Direction::West, Direction::East]);
        self.place(seat, Role::Ghost, Pacman::facing(&self.maze, self.maze.house.porch, way));
        self.contenders[seat].waiting = wait;
    }
}
