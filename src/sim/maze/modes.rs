//! The timers that all ghosts share: scatter and chase, and fright.

use super::{level::LevelRules, targeting::Wave};
use crate::sim::{Score, Ticks, digest::digest_fields};

const FLASHING: Ticks = Ticks(128);
const FLASH_COLOUR: Ticks = Ticks(14);
/// For each ghost eaten on one energizer. The last holds for any more.
const GHOST_SCORES: [Score; 4] = [Score(200), Score(400), Score(800), Score(1600)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeChange {
    FrightEnded,
    NewWave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GhostModes {
    /// How many waves have ended.
    waves_over: usize,
    /// Zero in the last wave, which never ends.
    pub wave_left: Ticks,
    pub fright_left: Ticks,
    /// On this energizer.
    ghosts_eaten: usize,
    /// From a death until orange leaves the house.
    pub(super) is_rage_held_off: bool,
}

digest_fields!(GhostModes { waves_over, wave_left, fright_left, ghosts_eaten, is_rage_held_off });

impl GhostModes {
    pub fn new(rules: &LevelRules) -> Self {
        Self {
            waves_over: 0,
            wave_left: rules.waves[0],
            fright_left: Ticks::ZERO,
            ghosts_eaten: 0,
            is_rage_held_off: false,
        }
    }

    /// One tick. The waves stand still during a fright.
    pub fn tick(&mut self, rules: &LevelRules) -> Option<ModeChange> {
        if !self.fright_left.is_zero() {
            return self.fright_left.count_down().then_some(ModeChange::FrightEnded);
        }
        if !self.wave_left.count_down() {
            return None;
        }
        self.waves_over += 1;
        self.wave_left = rules.waves.get(self.waves_over).copied().unwrap_or_default();
        Some(ModeChange::NewWave)
    }

    pub fn start_fright(&mut self, rules: &LevelRules) {
        (self.fright_left, self.ghosts_eaten) = (rules.fright, 0);
    }

    /// Counts one more ghost eaten, and returns what it is worth.
    pub fn score_ghost(&mut self) -> Score {
        let score = GHOST_SCORES[self.ghosts_eaten.min(GHOST_SCORES.len() - 1)];
        self.ghosts_eaten += 1;
        score
    }

    pub fn wave(&self) -> Wave {
        if self.waves_over.is_multiple_of(2) { Wave::Scatter } else { Wave::Chase }
    }
}

pub fn is_fright_ending(fright_left: Ticks) -> bool {
    fright_left <= FLASHING
}

/// Whether frightened ghosts show their warning colour just now.
pub fn is_flashing(fright_left: Ticks) -> bool {
    is_fright_ending(fright_left)
        && (FLASHING.since(fright_left).0 / FLASH_COLOUR.0).is_multiple_of(2)
}
