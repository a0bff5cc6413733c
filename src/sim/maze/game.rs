//! The maze game from start to finish: lives, levels and the pauses between them.
//! What happens during play itself is in `chase`.

use std::sync::Arc;

use super::{
    Ghost, GhostName, Level, Maze, Pacman, Player, Position, TileSet,
    chase::Moods,
    house::Doorkeeper,
    level::LevelRules,
    setup::{Company, Course, Options},
};
use crate::sim::{Direction, Input, Rng, Score, Ticks};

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
    ExtraLife,
    Caught,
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

#[derive(Clone, Debug, PartialEq)]
pub struct MazeGame {
    pub course: Course,
    pub options: Options,
    pub tick: Ticks,
    pub phase: Phase,
    pub phase_began: Ticks,
    pub score: Score,
    /// Including the one being played.
    pub lives: u32,
    pub level: Level,
    pub levels_cleared: u32,
    pub maze: Arc<Maze>,
    pub rules: LevelRules,
    pub food: TileSet,
    pub food_left: u32,
    /// Time until the bonus goes; zero when there is none.
    pub bonus_left: Ticks,
    pub ghosts: [Ghost; GhostName::COUNT],
    pub moods: Moods,
    pub(super) players: [Player; 2],
    pub(super) doorkeeper: Doorkeeper,
    pub(super) rng: Rng,
}

impl MazeGame {
    pub fn new(course: Course, options: Options) -> Self {
        let maze = course.maze(0);
        let rules = LevelRules::of(options.first_level, maze.food.count());
        let mut game = Self {
            course,
            options,
            tick: Ticks::ZERO,
            phase: Phase::Ready,
            phase_began: Ticks::ZERO,
            score: Score(0),
            lives: options.tuning.lives.into(),
            level: options.first_level,
            levels_cleared: 0,
            food: maze.food.clone(),
            food_left: maze.food.count(),
            bonus_left: Ticks::ZERO,
            ghosts: GhostName::ALL.map(|name| Ghost::at_home(name, &maze)),
            moods: Moods::new(&rules),
            players: [Player::new(Pacman::at_home(&maze), Score(0)); 2],
            doorkeeper: Doorkeeper::default(),
            rng: Rng::new(options.seed),
            maze,
            rules,
        };
        game.send_actors_home();
        game
    }

    pub fn players(&self) -> &[Player] {
        &self.players[..self.player_count()]
    }

    pub(super) fn player_count(&self) -> usize {
        if self.options.company == Company::Coop { 2 } else { 1 }
    }

    /// Time spent in the current phase.
    pub fn phase_age(&self) -> Ticks {
        self.tick.since(self.phase_began)
    }

    pub fn step(&mut self, inputs: [Input; 2], report: &mut impl FnMut(MazeEvent)) {
        if self.phase == Phase::Over {
            return;
        }
        self.tick += Ticks::ONE;
        if self.phase != Phase::Playing {
            self.wait(inputs, report);
        }
        if inputs.iter().any(|&input| input != Input::NONE)
            && matches!(self.phase, Phase::Playing | Phase::Ready | Phase::Eating(_))
        {
            self.steer(inputs);
        }
        if self.phase == Phase::Playing {
            self.chase(report);
        }
    }

    fn steer(&mut self, inputs: [Input; 2]) {
        let count = self.player_count();
        for (player, input) in self.players[..count].iter_mut().zip(inputs) {
            player.steer(input, &self.maze, &self.options.tuning);
        }
        if let Some(wish) = &mut self.ghosts[GhostName::Red as usize].wish {
            *wish = inputs[1].latest().unwrap_or(*wish);
        }
    }

    /// A tick of one of the pauses.
    #[cold]
    fn wait(&mut self, inputs: [Input; 2], report: &mut impl FnMut(MazeEvent)) {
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

    fn next_life(&mut self, report: &mut impl FnMut(MazeEvent)) {
        self.lives = self.lives.saturating_sub(u32::from(!self.options.is_practice));
        if self.lives == 0 {
            self.enter(Phase::Over);
            return report(MazeEvent::GameOver);
        }
        self.send_actors_home();
        self.doorkeeper.note_death();
        self.moods.is_rage_held_off = true;
        report(MazeEvent::Ready);
    }

    fn next_level(&mut self, report: &mut impl FnMut(MazeEvent)) {
        self.level = self.level.next();
        self.maze = self.course.maze(self.levels_cleared);
        (self.food, self.food_left) = (self.maze.food.clone(), self.maze.food.count());
        self.rules = LevelRules::of(self.level, self.food_left);
        self.doorkeeper = Doorkeeper::default();
        self.send_actors_home();
        report(MazeEvent::Ready);
    }

    fn send_actors_home(&mut self) {
        let maze = &self.maze;
        let homes = [Pacman::at_home(maze), Pacman::facing(maze, maze.start, Direction::East)];
        self.players =
            std::array::from_fn(|seat| Player::new(homes[seat], self.players[seat].score));
        self.ghosts = GhostName::ALL.map(|name| Ghost::at_home(name, maze));
        self.ghosts[GhostName::Red as usize].wish =
            (self.options.company == Company::Versus).then_some(Direction::West);
        self.moods = Moods::new(&self.rules);
        self.bonus_left = Ticks::ZERO;
        self.enter(Phase::Ready);
    }
}
