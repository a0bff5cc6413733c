//! The maze game from start to finish: lives, levels and the pauses between them.
//! What happens during play itself is in `chase`.

use std::sync::Arc;

use super::{
    Ghost, GhostName, Level, Maze, Pacman, Player, Position, TileSet,
    ground::{BonusRoute, GroundEvent},
    house::HouseCounters,
    level::LevelRules,
    medals::LevelProgress,
    modes::GhostModes,
    revival,
    setup::{MazeSequence, Options, Variant},
};
use crate::sim::{
    Direction, Input, Rng, Score, Ticks,
    digest::{self, digest_as, digest_fields},
};

const GHOST_FREEZE: Ticks = Ticks(60);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MazeEvent {
    DotEaten,
    EnergizerEaten {
        at: Position,
    },
    GhostEaten {
        name: GhostName,
        at: Position,
        score: Score,
    },
    BonusShown {
        at: Position,
    },
    BonusEaten {
        at: Position,
        score: Score,
    },
    Ground(GroundEvent),
    ExtraLife,
    /// A life is lost.
    Caught,
    /// In co-op, this player was caught and waits for the other.
    Downed {
        seat: usize,
    },
    Revived {
        seat: usize,
    },
    LevelCleared,
    /// The actors stand ready, for a new life or a new level.
    Ready,
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    /// Frozen, having just eaten this ghost.
    Eating(GhostName),
    /// This player was caught.
    Dying(usize),
    Cleared,
    Over,
}

digest_as!(Phase, |&phase| match phase {
    Self::Ready => (0u32, (None, None)),
    Self::Playing => (1, (None, None)),
    Self::Eating(name) => (2, (Some(name), None)),
    Self::Dying(seat) => (3, (None, Some(seat))),
    Self::Cleared => (4, (None, None)),
    Self::Over => (5, (None, None)),
});

#[derive(Clone, Debug, PartialEq)]
pub struct MazeGame {
    pub mazes: MazeSequence,
    pub options: Options,
    pub tick: Ticks,
    pub phase: Phase,
    pub phase_began: Ticks,
    pub score: Score,
    /// Including the one being played.
    pub lives: u32,
    pub level: Level,
    pub levels_cleared: u32,
    pub progress: LevelProgress,
    pub maze: Arc<Maze>,
    pub rules: LevelRules,
    pub food: TileSet,
    pub food_left: u32,
    /// Time until the bonus goes; zero when there is none.
    pub bonus_left: Ticks,
    /// The way that the latest bonus takes, if it wanders.
    pub bonus_route: Option<BonusRoute>,
    pub ghosts: Vec<Ghost>,
    pub modes: GhostModes,
    pub(super) players: Vec<Player>,
    pub(super) house: HouseCounters,
    pub(super) rng: Rng,
}

// The exceptions never change, follow from the level, or have no effect on play.
digest_fields!(MazeGame {
    tick, phase, phase_began, score, lives, level, levels_cleared, food, food_left, bonus_left,
    ghosts, modes, players, house, rng
} when_set { bonus_route } except { progress, mazes, options, maze, rules });

impl MazeGame {
    pub fn new(mazes: MazeSequence, options: Options) -> Self {
        let players = match options.variant {
            Variant::Solo | Variant::Versus => 1,
            Variant::Coop => 2,
        };
        Self::with_actors(mazes, options, players, &Vec::from_iter(options.cast.names()))
    }

    /// A game of one or more players and any ghosts, which leave the house in the order given.
    pub fn with_actors(
        mazes: MazeSequence,
        options: Options,
        players: usize,
        ghosts: &[GhostName],
    ) -> Self {
        assert!(players > 0, "ghosts need someone to hunt");
        let maze = mazes.maze(0);
        let rules = options.rules(options.first_level, maze.food.count());
        let mut game = Self {
            mazes,
            options,
            tick: Ticks::ZERO,
            phase: Phase::Ready,
            phase_began: Ticks::ZERO,
            score: Score(0),
            lives: options.tuning.lives.into(),
            level: options.first_level,
            levels_cleared: 0,
            progress: LevelProgress::default(),
            food: maze.food.clone(),
            food_left: maze.food.count(),
            bonus_left: Ticks::ZERO,
            bonus_route: None,
            ghosts: ghosts.iter().map(|&name| Ghost::at_home(name, &maze)).collect(),
            modes: GhostModes::new(&rules),
            players: vec![Player::new(Pacman::at_home(&maze), Score(0)); players],
            house: HouseCounters::new(ghosts.len()),
            rng: Rng::new(options.seed),
            maze,
            rules,
        };
        game.send_actors_home();
        game
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Of all that can change. Replays store it.
    pub fn checksum(&self) -> u32 {
        digest::checksum(&(self, (self.maze.fingerprint, &self.maze.gates)))
    }

    /// Time spent in the current phase.
    pub fn phase_age(&self) -> Ticks {
        self.tick.since(self.phase_began)
    }

    /// `inputs` holds one for each player, and then one for whoever steers a ghost.
    pub fn step(&mut self, inputs: &[Input], report: &mut dyn FnMut(MazeEvent)) {
        if self.phase == Phase::Over {
            return;
        }
        self.tick += Ticks::ONE;
        if self.phase != Phase::Playing {
            self.wait(inputs, report);
        }
        if matches!(self.phase, Phase::Playing | Phase::Ready | Phase::Eating(_)) {
            self.steer(inputs);
        }
        if self.phase == Phase::Playing {
            self.progress.played += Ticks::ONE;
            self.chase(report);
        }
    }

    fn steer(&mut self, inputs: &[Input]) {
        for (player, &input) in self.players.iter_mut().zip(inputs) {
            player.steer(input, &self.maze, &self.options.tuning);
        }
        let wishes = self.ghosts.iter_mut().filter_map(|ghost| ghost.wish.as_mut());
        for (wish, input) in wishes.zip(inputs.iter().skip(self.players.len())) {
            *wish = input.latest().unwrap_or(*wish);
        }
    }

    /// A tick of one of the pauses.
    fn wait(&mut self, inputs: &[Input], report: &mut dyn FnMut(MazeEvent)) {
        let (tuning, age) = (self.options.tuning, self.phase_age());
        let may_skip = age >= tuning.unskippable || self.phase_began.is_zero();
        let is_skipped = may_skip && inputs.iter().any(|input| input.pressed().is_some());
        match self.phase {
            Phase::Ready if is_skipped || age >= tuning.ready => self.begin_play(),
            Phase::Eating(_) if age > GHOST_FREEZE => self.resume_play(report),
            Phase::Dying(_) if is_skipped || age >= tuning.dying => self.next_life(report),
            Phase::Cleared if is_skipped || age >= tuning.cleared => self.next_level(report),
            _ => {}
        }
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_began) = (phase, self.tick);
    }

    fn next_life(&mut self, report: &mut dyn FnMut(MazeEvent)) {
        self.lives = self.lives.saturating_sub(u32::from(!self.options.is_practice));
        self.progress.deaths += 1;
        if self.lives == 0 {
            self.enter(Phase::Over);
            return report(MazeEvent::GameOver);
        }
        self.send_actors_home();
        self.house.note_death();
        self.modes.is_rage_held_off = true;
        report(MazeEvent::Ready);
    }

    fn next_level(&mut self, report: &mut dyn FnMut(MazeEvent)) {
        self.level = self.level.next();
        self.progress = LevelProgress::default();
        self.maze = self.mazes.maze(self.levels_cleared);
        (self.food, self.food_left) = (self.maze.food.clone(), self.maze.food.count());
        self.rules = self.options.rules(self.level, self.food_left);
        self.house = HouseCounters::new(self.ghosts.len());
        self.send_actors_home();
        report(MazeEvent::Ready);
    }

    fn send_actors_home(&mut self) {
        let maze = &self.maze;
        let facings = [Direction::West, Direction::East].into_iter().cycle();
        for (seat, facing) in (0..self.players.len()).zip(facings) {
            let pacman = Pacman::facing(maze, revival::starting_place(self, facing), facing);
            self.players[seat] = Player::new(pacman, self.players[seat].score);
        }
        for ghost in &mut self.ghosts {
            *ghost = Ghost::at_home(ghost.name, maze);
        }
        if let (Variant::Versus, Some(first)) = (self.options.variant, self.ghosts.first_mut()) {
            first.wish = Some(Direction::West);
        }
        self.modes = GhostModes::new(&self.rules);
        self.bonus_left = Ticks::ZERO;
        self.enter(Phase::Ready);
    }
}
