//! One tick of play: the timers, then the players, then the ghosts.

use super::{
    Cell, Ghost, GhostName, GhostState, MazeEvent, MazeGame, Phase, Position,
    layout::touched_tiles,
    level::LevelRules,
    pace::Speed,
    targeting::{Senses, Wave},
};
use crate::sim::{Rng, Score, Ticks};

const EYES_SPEED: Speed = Speed(160);
const HOUSE_SPEED: Speed = Speed(40);
const RAGE_GAIN: u8 = 5;
const FLASHING: Ticks = Ticks(128);
const FLASH_COLOUR: Ticks = Ticks(14);

/// The ghosts' shared state of mind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moods {
    /// How many waves have ended.
    waves_over: usize,
    /// Zero in the last wave, which never ends.
    pub wave_left: Ticks,
    pub fright_left: Ticks,
    /// Ghosts eaten on this energizer.
    ladder: u32,
    /// How far red has sped up: 0, 1 or 2 stages.
    pub rage: u8,
    /// From a death until orange leaves the house.
    pub(super) is_rage_held_off: bool,
}

impl Moods {
    pub fn new(rules: &LevelRules) -> Self {
        Self {
            waves_over: 0,
            wave_left: rules.waves[0],
            fright_left: Ticks::ZERO,
            ladder: 0,
            rage: 0,
            is_rage_held_off: false,
        }
    }

    pub fn wave(&self) -> Wave {
        if self.waves_over.is_multiple_of(2) { Wave::Scatter } else { Wave::Chase }
    }

    pub fn is_fright_ending(&self) -> bool {
        self.fright_left <= FLASHING
    }

    /// Whether frightened ghosts show their warning colour just now.
    pub fn is_flashing(&self) -> bool {
        self.is_fright_ending()
            && (FLASHING.since(self.fright_left).0 / FLASH_COLOUR.0).is_multiple_of(2)
    }
}

impl MazeGame {
    pub(super) fn chase(&mut self, report: &mut impl FnMut(MazeEvent)) {
        self.run_timers();
        if self.doorkeeper.tick(&mut self.ghosts, &self.rules) {
            self.update_speeds();
        }
        for seat in 0..self.player_count() {
            self.move_player(seat, report);
        }
        for name in GhostName::ALL {
            let ghost = &mut self.ghosts[name as usize];
            if self.phase != Phase::Playing {
                ghost.catch_up();
            }
            ghost.earn();
            if ghost.has_step_to_take() || self.phase != Phase::Playing {
                self.move_ghost(name, report);
            }
        }
    }

    pub(super) fn begin_play(&mut self) {
        self.enter(Phase::Playing);
        self.update_speeds();
        self.with_ghost(GhostName::Red, Ghost::set_off);
    }

    pub(super) fn resume_play(&mut self, report: &mut impl FnMut(MazeEvent)) {
        self.enter(Phase::Playing);
        // A second ghost may have been on the same tile all along.
        self.meet(report);
    }

    fn run_timers(&mut self) {
        self.bonus_left.count_down();
        let moods = &mut self.moods;
        if !moods.fright_left.is_zero() {
            if moods.fright_left.count_down() {
                self.ghosts.iter_mut().for_each(|ghost| ghost.is_frightened = false);
                self.update_speeds();
            }
        } else if moods.wave_left.count_down() {
            moods.waves_over += 1;
            moods.wave_left = self.rules.waves.get(moods.waves_over).copied().unwrap_or_default();
            self.ghosts.iter_mut().for_each(Ghost::reverse_soon);
        }
        if self.moods.is_rage_held_off
            && self.ghosts[GhostName::Orange as usize].state != GhostState::Waiting
        {
            self.moods.is_rage_held_off = false;
            self.update_speeds();
        }
    }

    fn move_player(&mut self, seat: usize, report: &mut impl FnMut(MazeEvent)) {
        let speed = if self.moods.fright_left.is_zero() {
            self.rules.player
        } else {
            self.rules.player_in_fright
        };
        let mut steps = self.players[seat].steps_due(speed);
        while self.phase == Phase::Playing {
            let Some(rest) = self.players[seat].glide(steps).checked_sub(1) else { break };
            steps = rest;
            if self.players[seat].step(&self.maze, &self.options.tuning) {
                self.eat(seat, report);
                self.meet(report);
            }
        }
    }

    // Out of line, so that the usual tick, in which no ghost has to think, stays tiny.
    #[inline(never)]
    fn move_ghost(&mut self, name: GhostName, report: &mut impl FnMut(MazeEvent)) {
        let index = name as usize;
        while self.phase == Phase::Playing && self.ghosts[index].has_step_to_take() {
            if self.with_ghost(name, Ghost::advance) {
                self.meet(report);
            }
        }
        if self.phase != Phase::Playing {
            // Steps that fall due once play has stopped are lost.
            let pace = &mut self.ghosts[index].pace;
            pace.spend(pace.steps());
        }
    }

    /// Lets a ghost act on what it can sense.
    #[inline(always)]
    pub(super) fn with_ghost<T>(
        &mut self,
        name: GhostName,
        act: impl FnOnce(&mut Ghost, &Senses<'_>, &mut Rng) -> T,
    ) -> T {
        let senses = Senses {
            maze: &self.maze,
            players: &self.players[..self.player_count()],
            red: self.ghosts[GhostName::Red as usize].tile,
            moods: &self.moods,
        };
        let outcome = act(&mut self.ghosts[name as usize], &senses, &mut self.rng);
        self.ghosts[name as usize].speed = self.ghost_speed(name);
        outcome
    }

    /// Call it when anything but a ghost's own step changes how fast one goes.
    pub(super) fn update_speeds(&mut self) {
        self.moods.rage = self.rage();
        GhostName::ALL
            .into_iter()
            .for_each(|name| self.ghosts[name as usize].speed = self.ghost_speed(name));
    }

    fn rage(&self) -> u8 {
        let stages = u8::from(self.food_left <= self.rules.rage_food)
            + u8::from(self.food_left <= self.rules.rage_food / 2);
        if self.moods.is_rage_held_off { 0 } else { stages }
    }

    fn ghost_speed(&self, name: GhostName) -> Speed {
        let ghost = &self.ghosts[name as usize];
        match ghost.state {
            GhostState::Eyes | GhostState::Entering => EYES_SPEED,
            GhostState::Waiting => Speed(0),
            GhostState::Leaving => HOUSE_SPEED,
            GhostState::Roaming if self.maze.grid()[ghost.tile] == Cell::Slow => {
                self.rules.ghost_slowed
            }
            GhostState::Roaming if ghost.is_frightened => self.rules.ghost_frightened,
            GhostState::Roaming if name == GhostName::Red => {
                Speed(self.rules.ghost.0 + RAGE_GAIN * self.moods.rage)
            }
            GhostState::Roaming => self.rules.ghost,
        }
    }

    fn eat(&mut self, seat: usize, report: &mut impl FnMut(MazeEvent)) {
        let tile = self.players[seat].tile;
        if let Some(at) = self.bonus().filter(|&at| touched_tiles(at).contains(&tile)) {
            let score = self.level.prize().score();
            self.bonus_left = Ticks::ZERO;
            self.award(seat, score, report);
            report(MazeEvent::BonusEaten { at, score });
        }
        if !self.food.remove(tile) {
            return;
        }
        self.food_left -= 1;
        self.doorkeeper.note_food(&self.ghosts);
        if self.rage() != self.moods.rage {
            self.update_speeds();
        }
        if self.maze.grid()[tile] == Cell::Energizer {
            self.players[seat].chewing = Ticks(3);
            self.award(seat, Score(50), report);
            self.frighten();
            report(MazeEvent::EnergizerEaten { at: tile.centre() });
        } else {
            self.players[seat].chewing = Ticks(1);
            self.award(seat, Score(10), report);
            report(MazeEvent::DotEaten);
        }
        if self.food_left == 0 {
            self.levels_cleared += 1;
            self.enter(Phase::Cleared);
            report(MazeEvent::LevelCleared);
        } else if let Some(at) =
            self.maze.bonus_place.filter(|_| self.rules.bonus_food.contains(&self.food_left))
        {
            self.bonus_left = Ticks::seconds(9) + Ticks(self.rng.below(61) as u32);
            report(MazeEvent::BonusShown { at });
        }
    }

    /// Where the bonus is, while there is one.
    pub fn bonus(&self) -> Option<Position> {
        self.maze.bonus_place.filter(|_| !self.bonus_left.is_zero())
    }

    pub(super) fn frighten(&mut self) {
        (self.moods.fright_left, self.moods.ladder) = (self.rules.fright, 0);
        for ghost in &mut self.ghosts {
            ghost.reverse_soon();
            ghost.is_frightened = !ghost.is_eaten() && !self.rules.fright.is_zero();
        }
        self.update_speeds();
    }

    /// Settles the first meeting of a player and a ghost on one tile, if there is one.
    fn meet(&mut self, report: &mut impl FnMut(MazeEvent)) {
        for seat in 0..self.player_count() {
            let tile = self.players[seat].tile;
            let met = self.ghosts.iter_mut().find(|ghost| ghost.tile == tile && !ghost.is_eaten());
            let Some(ghost) = met.filter(|_| self.phase == Phase::Playing) else { continue };
            if ghost.is_frightened {
                let (name, at, score) =
                    (ghost.name, ghost.position(), Score(200 << self.moods.ladder));
                ghost.be_eaten(&self.maze);
                self.moods.ladder += 1;
                self.update_speeds();
                self.enter(Phase::Eating(name));
                self.award(seat, score, report);
                report(MazeEvent::GhostEaten { name, at, score });
            } else {
                self.enter(Phase::Dying(seat));
                report(MazeEvent::Caught);
            }
        }
    }

    fn award(&mut self, seat: usize, score: Score, report: &mut impl FnMut(MazeEvent)) {
        let threshold = self.options.tuning.extra_life_at;
        if self.score < threshold && self.score + score >= threshold {
            self.lives += 1;
            report(MazeEvent::ExtraLife);
        }
        self.score += score;
        self.players[seat].score += score;
    }
}
