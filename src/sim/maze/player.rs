//! The player: the Pacman module, with forgiving turns and a speed.

use super::{
    Condition, Maze, Pacman, Tile, Tuning,
    ground::conveyor,
    pace::{Pace, Speed},
};
use crate::sim::{Direction, Input, Score, Ticks, digest::digest_fields};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub pacman: Pacman,
    /// The tile that it was on after its last step.
    pub tile: Tile,
    pub pace: Pace,
    /// This player's share of the score.
    pub score: Score,
    /// Time left standing still to chew.
    pub chewing: Ticks,
    pub condition: Condition,
    /// How often it has been down in this life.
    pub falls: u32,
    cornering_owed: u32,
}

digest_fields!(Player { pacman, tile, pace, score, chewing, cornering_owed } when_set { condition, falls });

impl Player {
    pub fn new(pacman: Pacman, score: Score) -> Self {
        Self {
            pacman,
            tile: pacman.position.tile(),
            pace: Pace::default(),
            score,
            chewing: Ticks::ZERO,
            condition: Condition::Well,
            falls: 0,
            cornering_owed: 0,
        }
    }

    pub fn is_down(&self) -> bool {
        matches!(self.condition, Condition::Down { .. })
    }

    /// Whether it has just taken a turn that was waiting for its junction.
    pub fn has_cornered_since(&self, before: &Self) -> bool {
        let ways = before.pacman.direct.zip(self.pacman.direct);
        ways.is_some_and(|(from, to)| from.is_across(to) && to == before.pacman.next_direct)
    }

    pub fn steer(&mut self, input: Input, maze: &Maze, tuning: &Tuning) {
        let Some(turn) = input.latest() else { return };
        let is_fresh = input.pressed().is_some();
        // An arrow that has been down all along must not cancel a tap that is still waiting.
        if is_fresh || self.pacman.direct.is_none_or(|direct| direct == self.pacman.next_direct) {
            self.pacman.next_direct = turn;
            if is_fresh {
                self.forgive_late_turn(turn, maze, tuning);
            }
        }
    }

    fn forgive_late_turn(&mut self, turn: Direction, maze: &Maze, tuning: &Tuning) {
        let Pacman { position, direct: Some(direct), .. } = self.pacman else { return };
        if !turn.is_across(direct) {
            return;
        }
        let is_just_past =
            (0..=tuning.late_turn_steps.into()).contains(&position.past_centre(direct));
        if is_just_past && maze.exits(position.tile()).contains(turn) {
            self.pacman.position = position.tile().centre();
            self.pacman.turn(maze);
        }
    }

    /// Runs one tick, and returns the steps now due.
    pub fn steps_due(&mut self, speed: Speed) -> u32 {
        if self.is_down() || !self.chewing.is_zero() {
            self.chewing.count_down();
            return 0;
        }
        let extra = self.cornering_owed.min(1);
        self.cornering_owed -= extra;
        self.pace.steps_due(speed) + extra
    }

    /// One step. Says whether it is now on another tile.
    pub fn step(&mut self, maze: &Maze, tuning: &Tuning) -> bool {
        let before = self.pacman.direct;
        self.pacman.step(maze);
        conveyor::round_bend(maze, &mut self.pacman);
        if before.zip(self.pacman.direct).is_some_and(|(from, to)| from.is_across(to)) {
            self.cornering_owed += u32::from(tuning.cornering_steps);
        }
        let tile = self.pacman.position.tile();
        std::mem::replace(&mut self.tile, tile) != tile
    }
}
