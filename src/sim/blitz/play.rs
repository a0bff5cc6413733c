//! One tick of running: the player, then the ghosts, then who has met whom.

use std::iter::successors;

use super::{
    Blitz, BlitzEvent, Phase, Side, Train,
    game::{Chain, MOST_BLASTS, handling},
    layout::neighbours,
};
use crate::sim::{
    Input, Score, Ticks,
    maze::{GhostState, Position, Tile},
};

/// These are in steps, from the player.
const TOUCHING: i32 = 7;
const BITING: i32 = 11;
const EARSHOT: i32 = 16;
const NEAR_MISS: i32 = 29;

const BETWEEN_NEAR_MISSES: Ticks = Ticks(80);
/// Time stays slow until the danger is past, within these limits.
const LEAST_SLOWED: Ticks = Ticks(4);
const MOST_SLOWED: Ticks = Ticks(40);
/// A full train's energizer is laid this many dots ahead.
const DOTS_TO_THE_ENERGIZER: usize = 12;
const FRIGHT: Ticks = Ticks::seconds(5);
/// Between one ghost of a train and the next, as it is eaten.
const REEL_INTERVAL: u32 = 4;
const DAZE: Ticks = Ticks(150);

/// These are multiplied up, and a ghost's also by its place in the chain.
const DOT_POINTS: u32 = 10;
const GHOST_POINTS: u32 = 40;

/// In steps along the grid's lines, whatever lies between.
pub fn gap(from: Position, to: Position) -> i32 {
    (from.0 - to.0).abs().element_sum()
}

impl Blitz {
    /// Whether the train is there for the eating.
    pub fn is_train_frightened(&self) -> bool {
        !self.fright_left.is_zero() || self.chain.is_reeling
    }

    /// Where each ghost is that can catch the player.
    pub fn dangers(&self) -> impl Iterator<Item = Position> {
        let train = self.train.dangers().filter(|_| !self.is_train_frightened());
        self.hunters.dangers().map(|ghost| ghost.position()).chain(train)
    }

    pub(super) fn play(
        &mut self,
        input: Input,
        is_action_pressed: bool,
        report: &mut dyn FnMut(BlitzEvent),
    ) {
        if self.fright_left.count_down() {
            self.hunters.set_frightened(false);
            self.train.daze(Train::WAKING);
        }
        if is_action_pressed && self.blasts > 0 {
            self.blast(report);
        }
        let (speed, gap_before) = (self.gear.speed(), self.least_gap());
        self.player.steer(input, &self.maze, &handling());
        for _ in 0..self.player.steps_due(speed) {
            self.step_player(report);
        }
        self.hunters.advance(&self.maze, self.player, speed, &mut self.rng);
        if !self.is_train_frightened() {
            self.train.advance(self.player.pacman.position, speed);
        }
        self.bite(report);
        self.run_risks(gap_before, report);
    }

    fn blast(&mut self, report: &mut dyn FnMut(BlitzEvent)) {
        self.blasts -= 1;
        self.train.daze(DAZE);
        report(BlitzEvent::Blast);
        for (name, from) in self.hunters.send_home(&self.maze, |_| true) {
            report(BlitzEvent::SentHome { name, from });
        }
    }

    fn step_player(&mut self, report: &mut dyn FnMut(BlitzEvent)) {
        let from = self.player.pacman.position;
        self.player.step(&self.maze, &handling());
        let at = self.player.pacman.position;
        if at != from {
            self.train.note_step(at);
        }
        if self.crumbs.remove(self.player.tile) {
            self.score += Score(DOT_POINTS.into());
            report(BlitzEvent::CrumbEaten);
        }
        for side in Side::BOTH {
            self.wake(side, at, report);
            self.eat(side, self.player.tile, report);
        }
    }

    fn wake(&mut self, side: Side, at: Position, report: &mut dyn FnMut(BlitzEvent)) {
        let sleepers = &mut self.wings[side as usize].sleepers;
        let near = sleepers.iter().position(|&bed| gap(bed, at) <= EARSHOT);
        if let Some(index) = near.filter(|_| !self.train.is_full()) {
            let bed = sleepers.remove(index);
            self.train.join(bed, self.tick);
            report(BlitzEvent::Woke { at: bed });
            if self.train.is_full() {
                report(BlitzEvent::TrainFilled);
                self.offer_energizer();
            }
        }
    }

    /// On the trail, so that nobody drags a full train about for long.
    fn offer_energizer(&mut self) {
        let distances = self.maze.distances_from(self.player.tile.centre());
        let dots = Side::BOTH
            .into_iter()
            .flat_map(|side| self.wing(side).dots.iter().map(move |dot| (side, dot)));
        let mut dots: Vec<_> = dots.collect();
        dots.sort_by_key(|&(_, dot)| distances[dot]);
        if let Some(&(side, dot)) = dots.get(DOTS_TO_THE_ENERGIZER).or(dots.last()) {
            self.wings[side as usize].energizer = Some(dot);
        }
    }

    fn eat(&mut self, side: Side, tile: Tile, report: &mut dyn FnMut(BlitzEvent)) {
        let at = tile.centre();
        if self.wings[side as usize].energizer.take_if(|place| *place == tile).is_some() {
            self.fright_left = FRIGHT;
            if !self.chain.is_reeling {
                self.chain = Chain::default();
            }
            self.hunters.set_frightened(true);
            report(BlitzEvent::EnergizerEaten { at });
        }
        if self.wings[side as usize].prize.take_if(|place| *place == tile).is_some() {
            let (score, rebuilt) = (self.prize().score(), side.other());
            self.score += score;
            report(BlitzEvent::PrizeTaken { at, score, rebuilt });
            self.rebuild(rebuilt, report);
        }
        if self.wings[side as usize].dots.remove(tile) {
            self.score += self.worth(DOT_POINTS);
            report(BlitzEvent::DotEaten);
            if self.gear.add_dot() {
                report(BlitzEvent::GearRose);
            }
            if self.wing(side).dots.count() == 0 {
                self.offer_prize(side.other(), report);
            }
        }
    }

    /// At the nearer end of that wing's trail, so that one trail leads into the next.
    fn offer_prize(&mut self, side: Side, report: &mut dyn FnMut(BlitzEvent)) {
        let prize = self.lay_crumbs(side);
        self.wings[side as usize].prize = Some(prize);
        report(BlitzEvent::WingCleared { prize: prize.centre() });
    }

    /// From the player to the nearer end of that wing's trail, which it returns.
    pub(super) fn lay_crumbs(&mut self, side: Side) -> Tile {
        let (distances, wing) =
            (self.maze.distances_from(self.player.tile.centre()), self.wing(side));
        let [first, last] =
            wing.ends().unwrap_or([wing.trail[0], wing.trail[wing.trail.len() - 1]]);
        let end = if distances[last] < distances[first] { last } else { first };
        let nearer = |&tile: &Tile| {
            let next = neighbours(&self.maze, tile).min_by_key(|&next| distances[next])?;
            (distances[next] < distances[tile]).then_some(next)
        };
        let is_free = |&tile: &Tile| tile != self.player.tile && !wing.dots.contains(tile);
        self.crumbs = successors(Some(end), nearer).filter(is_free).collect();
        end
    }

    fn bite(&mut self, report: &mut dyn FnMut(BlitzEvent)) {
        let player = self.player.pacman.position;
        for index in 0..self.hunters.ghosts.len() {
            let ghost = &mut self.hunters.ghosts[index];
            let at = ghost.position();
            if ghost.is_frightened
                && ghost.state == GhostState::Roaming
                && gap(at, player) <= BITING
            {
                ghost.be_eaten(&self.maze);
                self.add_to_chain(at, report);
            }
        }
        let is_in_reach = |index| gap(self.train.place(index), player) <= BITING;
        if self.is_train_frightened() && (0..self.train.followers.len()).any(is_in_reach) {
            self.chain.is_reeling = true;
        }
        if self.chain.is_reeling && self.tick.0.is_multiple_of(REEL_INTERVAL) {
            self.reel(report);
        }
    }

    /// Eats the head of the train.
    pub(super) fn reel(&mut self, report: &mut dyn FnMut(BlitzEvent)) {
        if let Some(at) = self.train.take_head() {
            self.add_to_chain(at, report);
        }
        if self.train.followers.is_empty() {
            self.chain.is_reeling = false;
            let Chain { length, score, .. } = self.chain;
            report(BlitzEvent::TrainEaten { chain: length, score });
        }
    }

    fn add_to_chain(&mut self, at: Position, report: &mut dyn FnMut(BlitzEvent)) {
        self.chain.length += 1;
        let score = self.worth(GHOST_POINTS * self.chain.length);
        self.chain.score += score;
        self.score += score;
        self.longest_chain = self.longest_chain.max(self.chain.length);
        report(BlitzEvent::GhostEaten { at, chain: self.chain.length });
        if self.chain.length as usize == Train::LONGEST && self.blasts < MOST_BLASTS {
            self.blasts += 1;
            report(BlitzEvent::BlastEarned);
        }
    }

    fn worth(&self, points: u32) -> Score {
        Score(u64::from(points) * u64::from(self.multiplier()))
    }

    fn least_gap(&self) -> i32 {
        let player = self.player.pacman.position;
        self.dangers().map(|at| gap(at, player)).min().unwrap_or(i32::MAX)
    }

    fn run_risks(&mut self, gap_before: i32, report: &mut dyn FnMut(BlitzEvent)) {
        let gap = self.least_gap();
        let is_rested = self.near_miss.is_none_or(|at| self.tick.since(at) >= BETWEEN_NEAR_MISSES);
        self.slowed.count_down();
        if gap <= TOUCHING {
            // As when time runs out, what was bitten is not lost.
            while self.chain.is_reeling {
                self.reel(report);
            }
            self.falls += 1;
            self.gear.fall();
            self.enter(Phase::Fallen);
            report(BlitzEvent::Caught);
        } else if gap <= NEAR_MISS && gap < gap_before && is_rested {
            (self.near_miss, self.slowed) = (Some(self.tick), MOST_SLOWED);
            report(BlitzEvent::NearMiss);
        } else if gap > NEAR_MISS || gap > gap_before {
            self.slowed = self.slowed.min(LEAST_SLOWED);
        }
    }
}
