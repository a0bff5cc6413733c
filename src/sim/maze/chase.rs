//! One tick of play: the timers, then the players, then the ghosts.

use super::{
    Cell, Condition, Ghost, GhostName, GhostState, MazeEvent, MazeGame, Phase, Position,
    ground::{self, BonusRoute, GroundEvent, conveyor},
    house::is_orange_waiting,
    layout::touched_tiles,
    modes::ModeChange,
    pace::Speed,
    revival,
    targeting::Surroundings,
};
use crate::sim::{Rng, Score, Ticks};

const EYES_SPEED: Speed = Speed(160);
const HOUSE_SPEED: Speed = Speed(40);
const RAGE_GAIN: u8 = 5;

impl MazeGame {
    /// A meeting or the last food stops play, and any steps still due on that tick are lost.
    pub(super) fn chase(&mut self, report: &mut dyn FnMut(MazeEvent)) {
        self.run_timers();
        self.house.tick(&mut self.ghosts, &self.rules);
        revival::tend_players(self, report);
        for seat in 0..self.players.len() {
            if self.phase == Phase::Playing
                && self.bonus_route.is_some()
                && !self.players[seat].is_down()
            {
                self.eat_bonus(seat, report);
            }
            let speed =
                conveyor::carried(&self.maze, &self.players[seat].pacman, self.player_speed());
            for _ in 0..self.players[seat].steps_due(speed) {
                if self.phase == Phase::Playing && self.step_player(seat, report) {
                    self.eat(seat, report);
                    self.meet(report);
                }
            }
        }
        for index in 0..self.ghosts.len() {
            let speed = self.ghost_speed(&self.ghosts[index]);
            for _ in 0..self.ghosts[index].pace.steps_due(speed) {
                if self.phase == Phase::Playing && self.step_ghost(index, report) {
                    self.meet(report);
                }
            }
        }
    }

    pub(super) fn begin_play(&mut self) {
        self.enter(Phase::Playing);
        for index in 0..self.ghosts.len() {
            let (ghost, surroundings, rng) = self.ghost_in_surroundings(index);
            if ghost.name == GhostName::Red {
                ghost.set_off(&surroundings, rng);
            }
        }
    }

    pub(super) fn resume_play(&mut self, report: &mut dyn FnMut(MazeEvent)) {
        self.enter(Phase::Playing);
        // A second ghost may have been on the same tile all along.
        self.meet(report);
    }

    fn run_timers(&mut self) {
        self.bonus_left.count_down();
        match self.modes.tick(&self.rules) {
            Some(ModeChange::FrightEnded) => {
                self.ghosts.iter_mut().for_each(|ghost| ghost.is_frightened = false);
            }
            Some(ModeChange::NewWave) => self.ghosts.iter_mut().for_each(Ghost::reverse_soon),
            None => {}
        }
        if self.modes.is_rage_held_off && !is_orange_waiting(&self.ghosts) {
            self.modes.is_rage_held_off = false;
        }
    }

    /// Says whether it is now on another tile.
    fn step_player(&mut self, seat: usize, report: &mut dyn FnMut(MazeEvent)) -> bool {
        let player = &mut self.players[seat];
        let from = player.tile;
        let has_moved = player.step(&self.maze, &self.options.tuning);
        if has_moved
            && let Some(event) = ground::cross(&mut self.maze, [from, player.tile], self.tick)
        {
            report(MazeEvent::Ground(event));
        }
        has_moved
    }

    /// Says whether it is now on another tile.
    fn step_ghost(&mut self, index: usize, report: &mut dyn FnMut(MazeEvent)) -> bool {
        let (ghost, surroundings, rng) = self.ghost_in_surroundings(index);
        let from = ghost.tile;
        let has_moved = ghost.step(&surroundings, rng);
        if has_moved
            && let Some(portal) = ground::portal_between(surroundings.maze, [from, ghost.tile])
        {
            report(MazeEvent::Ground(GroundEvent::GhostWarped(portal)));
        }
        has_moved
    }

    /// A ghost, and all that it needs in order to choose its way.
    pub(super) fn ghost_in_surroundings(
        &mut self,
        index: usize,
    ) -> (&mut Ghost, Surroundings<'_>, &mut Rng) {
        let red = self.ghosts.iter().find(|ghost| ghost.name == GhostName::Red);
        let surroundings = Surroundings {
            maze: &self.maze,
            players: &self.players,
            red: red.map(|red| red.tile),
            wave: self.modes.wave(),
            is_red_enraged: self.rage() > 0,
        };
        (&mut self.ghosts[index], surroundings, &mut self.rng)
    }

    /// How far red has sped up: 0, 1 or 2 stages.
    pub fn rage(&self) -> u8 {
        let stages = u8::from(self.food_left <= self.rules.rage_food)
            + u8::from(self.food_left <= self.rules.rage_food / 2);
        if self.modes.is_rage_held_off { 0 } else { stages }
    }

    fn player_speed(&self) -> Speed {
        if self.modes.fright_left.is_zero() {
            self.rules.player
        } else {
            self.rules.player_in_fright
        }
    }

    pub(super) fn ghost_speed(&self, ghost: &Ghost) -> Speed {
        match ghost.state {
            GhostState::Eyes | GhostState::Entering => EYES_SPEED,
            GhostState::Waiting => Speed(0),
            GhostState::Leaving => HOUSE_SPEED,
            GhostState::Roaming
                if self.maze.grid().get(ghost.tile).is_some_and(Cell::slows_ghosts) =>
            {
                self.rules.ghost_slowed
            }
            GhostState::Roaming if ghost.is_frightened => self.rules.ghost_frightened,
            GhostState::Roaming if ghost.name == GhostName::Red => {
                Speed(self.rules.ghost.0 + RAGE_GAIN * self.rage())
            }
            GhostState::Roaming => self.rules.ghost,
        }
    }

    fn eat_bonus(&mut self, seat: usize, report: &mut dyn FnMut(MazeEvent)) {
        let tile = self.players[seat].tile;
        if let Some(at) = self.bonus().filter(|&at| touched_tiles(at).contains(&tile)) {
            let worth = if self.bonus_route.is_some() { BonusRoute::WORTH } else { 1 };
            let score = Score(self.level.prize().score().0 * worth);
            self.bonus_left = Ticks::ZERO;
            self.award(seat, score, report);
            report(MazeEvent::BonusEaten { at, score });
        }
    }

    pub(super) fn eat(&mut self, seat: usize, report: &mut dyn FnMut(MazeEvent)) {
        self.eat_bonus(seat, report);
        let tile = self.players[seat].tile;
        if !self.food.remove(tile) {
            return;
        }
        self.food_left -= 1;
        self.house.note_food(&self.ghosts);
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
        } else if self.maze.bonus_place.is_some() && self.rules.bonus_food.contains(&self.food_left)
        {
            self.show_bonus(report);
        }
    }

    fn show_bonus(&mut self, report: &mut dyn FnMut(MazeEvent)) {
        self.bonus_route = BonusRoute::choose(&self.maze, &mut self.rng);
        self.bonus_left = match &self.bonus_route {
            Some(route) => route.duration(),
            None => Ticks::seconds(9) + Ticks(self.rng.below(61) as u32),
        };
        if let Some(at) = self.bonus() {
            report(MazeEvent::BonusShown { at });
        }
    }

    /// Where the bonus is, while there is one.
    pub fn bonus(&self) -> Option<Position> {
        match &self.bonus_route {
            _ if self.bonus_left.is_zero() => None,
            Some(route) => Some(route.position(self.bonus_left)),
            None => self.maze.bonus_place,
        }
    }

    pub(super) fn frighten(&mut self) {
        self.modes.start_fright(&self.rules);
        for ghost in &mut self.ghosts {
            ghost.reverse_soon();
            ghost.is_frightened = !ghost.is_eaten() && !self.rules.fright.is_zero();
        }
    }

    /// Settles the first meeting of a player and a ghost on one tile, if there is one.
    fn meet(&mut self, report: &mut dyn FnMut(MazeEvent)) {
        for seat in 0..self.players.len() {
            let player = self.players[seat];
            let met =
                self.ghosts.iter_mut().find(|ghost| ghost.tile == player.tile && !ghost.is_eaten());
            let Some(ghost) = met.filter(|_| self.phase == Phase::Playing) else { continue };
            if ghost.is_frightened && !player.is_down() {
                let (name, at, score) = (ghost.name, ghost.position(), self.modes.score_ghost());
                ghost.be_eaten(&self.maze);
                self.enter(Phase::Eating(name));
                self.award(seat, score, report);
                report(MazeEvent::GhostEaten { name, at, score });
            } else if player.condition == Condition::Well {
                revival::catch(self, seat, report);
            }
        }
    }

    fn award(&mut self, seat: usize, score: Score, report: &mut dyn FnMut(MazeEvent)) {
        let threshold = self.options.tuning.extra_life_at;
        if self.score < threshold && self.score + score >= threshold {
            self.lives += 1;
            report(MazeEvent::ExtraLife);
        }
        self.score += score;
        self.players[seat].score += score;
    }
}
