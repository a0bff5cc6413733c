//! Bots for both roles. Each chooses a way at every new tile, and a weaker one often fails to.

mod survey;

use std::sync::Arc;

use self::survey::Survey;
use super::{MazeContest, Phase, Role};
use crate::sim::{
    Button, Difficulty, Direction, Input, Rng, Seed,
    maze::{Tile, TileMap},
};

/// In steps: a ghost dashes at prey, or from danger, that is this near.
const DASH_RANGE: u32 = 30;

#[derive(Clone, Copy)]
struct Wits {
    /// The chance, at each tile, that it runs on without a thought.
    lapse: f64,
    /// How near, in steps, danger has to be for it to notice.
    sight: u32,
    /// The chance that it takes a good moment to dash.
    dash: f64,
}

impl Wits {
    fn of(difficulty: Difficulty) -> Self {
        let (lapse, sight, dash) = match difficulty {
            Difficulty::Easy => (0.62, 35, 0.0),
            Difficulty::Normal => (0.38, 55, 0.1),
            Difficulty::Tough => (0.21, 80, 0.3),
            Difficulty::Hard => (0.0, 300, 1.0),
        };
        Self { lapse, sight, dash }
    }
}

#[derive(Clone)]
struct Bot {
    wits: Wits,
    /// Where it last chose its way.
    chose_at: Option<Tile>,
}

#[derive(Clone)]
pub struct Bots {
    bots: Vec<Bot>,
    /// For each seat, the steps to everywhere from the tile that it was last seen on.
    distances: Vec<Option<(Tile, Arc<TileMap<u32>>)>>,
    rng: Rng,
}

impl Bots {
    /// There is a difficulty for each seat.
    pub fn new(difficulties: &[Difficulty], seed: Seed) -> Self {
        let bot = |&difficulty| Bot { wits: Wits::of(difficulty), chose_at: None };
        Self {
            bots: difficulties.iter().map(bot).collect(),
            distances: vec![None; difficulties.len()],
            rng: Rng::new(Rng::new(seed).seed()),
        }
    }

    pub fn input(&mut self, game: &MazeContest, seat: usize) -> Input {
        /// A bot that a wall has stopped thinks again this often.
        const RETHINK: u32 = 6;
        let (player, contender) = (&game.players[seat], &game.contenders[seat]);
        let bot = &mut self.bots[seat];
        if game.phase != Phase::Playing || !contender.is_in_maze() || !contender.rebound.is_zero() {
            bot.chose_at = None;
            return Input::NONE;
        }
        let is_stopped = player.pacman.direct.is_none() && game.tick.0.is_multiple_of(RETHINK);
        if bot.chose_at.replace(player.tile) == Some(player.tile) && !is_stopped {
            return Input::NONE;
        }
        let wits = bot.wits;
        if self.rng.chance(wits.lapse) {
            return Input::pressing(self.onward(game, seat));
        }
        self.choose(game, seat, wits)
    }

    /// Any way but back.
    fn onward(&mut self, game: &MazeContest, seat: usize) -> Direction {
        let player = &game.players[seat];
        let (ahead, exits) = (player.pacman.prev_direct, game.maze.exits(player.tile));
        let turns = exits.without(ahead.opposite());
        match exits.contains(ahead) {
            true => ahead,
            false => turns.iter().nth(self.rng.below(turns.count())).unwrap_or(ahead.opposite()),
        }
    }

    fn choose(&mut self, game: &MazeContest, seat: usize, wits: Wits) -> Input {
        let (own, tile) = (&game.contenders[seat], game.players[seat].tile);
        let (mut threats, mut nearest) = (Vec::new(), u32::MAX);
        for (other, theirs) in game.contenders.iter().enumerate() {
            let is_ghosts_prey = own.role == Role::Ghost && own.beats(theirs);
            if theirs.is_in_maze() && (theirs.beats(own) || is_ghosts_prey) {
                let distances = self.distances_from(game, other);
                nearest = nearest.min(distances[tile]);
                if theirs.beats(own) && distances[tile] <= wits.sight {
                    threats.push(distances);
                }
            }
        }
        let way = Survey { game, seat, threats: &threats }.best_way();
        let input = Input::pressing(way.unwrap_or_else(|| self.onward(game, seat)));
        let dashes = own.can_dash() && nearest <= DASH_RANGE && self.rng.chance(wits.dash);
        if dashes { input.with_button(Button::Action) } else { input }
    }

    fn distances_from(&mut self, game: &MazeContest, seat: usize) -> Arc<TileMap<u32>> {
        let (tile, known) = (game.players[seat].tile, &mut self.distances[seat]);
        known.take_if(|(from, _)| *from != tile);
        let measure = || (tile, Arc::new(game.maze.distances_from(tile.centre())));
        Arc::clone(&known.get_or_insert_with(measure).1)
    }
}
