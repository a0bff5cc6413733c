//! Versus: one runs and scores, and the ghost who catches them steals points and runs next.

use super::{Contender, ContestEvent, MazeContest, Phase, Role, places};
use crate::sim::{
    Ticks,
    maze::{Cell, Pacman},
};

pub const LONGEST: Ticks = Ticks::seconds(235);
/// Points.
pub const DOT: u32 = 10;
pub const BITE: u32 = 100;
pub const STEAL: u32 = 200;
/// A runner who lasts this long hands over, so that nobody wins before the others have run.
pub const LONGEST_RUN: Ticks = Ticks::seconds(20);
/// The ghosts speed up this often.
const GEAR_INTERVAL: Ticks = Ticks::seconds(6);
/// Ghosts leave the house this far apart, so the last is out before the first can touch anyone.
const STAGGER: Ticks = Ticks(20);

/// With fewer seats, each runs for more of the game.
pub fn target(seats: usize) -> u32 {
    match seats {
        2 => 3000,
        3 => 2500,
        _ => 2000,
    }
}

pub fn gear(run: Ticks) -> u32 {
    (run.0 / GEAR_INTERVAL.0).min(MazeContest::TOP_GEAR)
}

/// In percent. A lone ghost has nobody to drive the runner towards, so it is faster.
pub fn speed(game: &MazeContest, contender: &Contender) -> u32 {
    let first_gear = match game.seats_of(Role::Ghost).count() {
        _ if contender.role == Role::Runner => return 85,
        1 => 82,
        2 => 72,
        _ => 64,
    };
    first_gear + 5 * game.ghost_gear()
}

pub fn set_up(game: &mut MazeContest) {
    refill(game);
    let seats = game.seats_in_turn();
    game.place(seats[0], Role::Runner, Pacman::at_home(&game.maze));
    line_up(game, &seats[1..]);
}

fn refill(game: &mut MazeContest) {
    game.dots = places::food(&game.maze, Cell::Dot);
    game.energizers = places::food(&game.maze, Cell::Energizer);
}

fn line_up(game: &mut MazeContest, ghosts: &[usize]) {
    for (&seat, place) in ghosts.iter().zip(1..) {
        game.send_home(seat, Ticks(place * STAGGER.0));
    }
}

/// The lowest score first.
fn ghosts_by_score(game: &MazeContest) -> Vec<usize> {
    let mut ghosts = game.seats_in_turn();
    ghosts.retain(|&seat| game.contenders[seat].role == Role::Ghost);
    ghosts.sort_by_key(|&seat| game.contenders[seat].score);
    ghosts
}

/// Whoever is furthest behind gets out of the house first.
fn begin_run(game: &mut MazeContest) {
    line_up(game, &ghosts_by_score(game));
    game.enter(Phase::Swapping);
}

/// Returns the points that changed hands.
pub fn steal(game: &mut MazeContest, thief: usize, victim: usize) -> u32 {
    let stolen = STEAL.min(game.contenders[victim].score);
    game.contenders[victim].score -= stolen;
    game.contenders[thief].score += stolen;
    begin_run(game);
    stolen
}

pub fn judge(game: &mut MazeContest, report: &mut dyn FnMut(ContestEvent)) {
    if game.is_target_reached() || game.time_left().is_zero() {
        return game.end(report);
    }
    if game.seats_of(Role::Runner).next().is_none() {
        // The runner has retired.
        game.place(ghosts_by_score(game)[0], Role::Runner, Pacman::at_home(&game.maze));
        begin_run(game);
    }
    let runner = game.seats_of(Role::Runner).next().filter(|_| game.phase_age() >= LONGEST_RUN);
    if let Some((runner, &next)) = runner.zip(ghosts_by_score(game).first()) {
        game.place(next, Role::Runner, game.players[runner].pacman);
        game.contenders[next].shield = Contender::SHIELD;
        game.send_home(runner, Ticks::ZERO);
        begin_run(game);
    }
    // Nobody has to hunt for the last few.
    if 3 * (game.dots.count() + game.energizers.count()) < game.maze.food.count() {
        refill(game);
        report(ContestEvent::DotsRefilled);
    }
    if game.ghost_gear() > gear(game.phase_age().since(Ticks::ONE)) {
        report(ContestEvent::GhostsSpedUp);
    }
}
