//! The player: the Pacman module, with forgiving turns and a speed.

use super::{
    Maze, Pacman, Tile, Tuning,
    pace::{Pace, Speed},
};
use crate::sim::{Direction, Input, Score, Ticks};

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
    cornering_owed: u32,
    /// Steps that it can take before there is anything to decide, to eat or to meet.
    clear_steps: u32,
}

impl Player {
    pub fn new(pacman: Pacman, score: Score) -> Self {
        Self {
            pacman,
            tile: pacman.position.tile(),
            pace: Pace::default(),
            score,
            chewing: Ticks::ZERO,
            cornering_owed: 0,
            clear_steps: 0,
        }
    }

    #[inline]
    pub fn steer(&mut self, input: Input, maze: &Maze, tuning: &Tuning) {
        let Some(turn) = input.latest() else { return };
        let is_fresh = input.pressed().is_some();
        // An arrow that has been down all along must not cancel a tap that is still waiting.
        if is_fresh || self.pacman.direct.is_none_or(|direct| direct == self.pacman.next_direct) {
            if std::mem::replace(&mut self.pacman.next_direct, turn) != turn {
                self.clear_steps = 0;
            }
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
            self.clear_steps = 0;
        }
    }

    /// Runs one tick, and returns the steps now due.
    pub fn steps_due(&mut self, speed: Speed) -> u32 {
        if !self.chewing.is_zero() {
            self.chewing.count_down();
            return 0;
        }
        let extra = self.cornering_owed.min(1);
        self.cornering_owed -= extra;
        self.pace.earn(speed);
        let steps = self.pace.steps();
        self.pace.spend(steps);
        steps + extra
    }

    /// Takes as many of `steps` as need no thought, which is most, and returns the rest.
    #[inline]
    pub fn glide(&mut self, steps: u32) -> u32 {
        let taken = steps.min(self.clear_steps);
        self.pacman.position = self.pacman.position.stepped(self.pacman.prev_direct, taken as i32);
        self.clear_steps -= taken;
        steps - taken
    }

    /// One step. Says whether it is now on another tile.
    pub fn step(&mut self, maze: &Maze, tuning: &Tuning) -> bool {
        let before = self.pacman.direct;
        self.pacman.step(maze);
        if before.zip(self.pacman.direct).is_some_and(|(from, to)| from.is_across(to)) {
            self.cornering_owed += u32::from(tuning.cornering_steps);
        }
        let Pacman { position, direct, next_direct, .. } = self.pacman;
        let tile = position.tile();
        self.clear_steps = direct.filter(|&way| next_direct != way.opposite()).map_or(0, |way| {
            let goes_straight_on = next_direct == way && maze.corridors(tile).contains(way);
            position.uneventful_steps(way, !goes_straight_on)
        });
        std::mem::replace(&mut self.tile, tile) != tile
    }
}
