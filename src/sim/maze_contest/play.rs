//! One tick of running: everyone steers, moves and eats, and then those who touch have it out.

use super::{Contender, ContestEvent, Kind, MazeContest, Role, places, royale, versus};
use crate::sim::{
    Button, Input, Ticks,
    maze::{Position, Tuning, pace::Speed},
};

/// In steps. No two close by twice this in a tick, so none pass through each other.
const TOUCH: i32 = 7;
const REBOUND: Ticks = Ticks(14);
/// Speeds, in percent.
const FRIGHTENED: u32 = 58;
const WADING: u32 = 50;
const DASH_GAIN: u32 = 55;

pub fn tick(game: &mut MazeContest, inputs: &[Input], report: &mut dyn FnMut(ContestEvent)) {
    // In a new order each tick, so that no seat wins every tie.
    let mut seats = game.seats_in_turn();
    game.rng.shuffle(&mut seats);
    for &seat in &seats {
        run_timers(game, seat, report);
        if game.contenders[seat].is_in_maze() {
            run(game, seat, inputs[seat], report);
        } else {
            aim(game, seat, inputs[seat]);
        }
    }
    for &seat in &seats {
        for &other in seats.iter().filter(|&&other| other != seat) {
            meet(game, seat, other, report);
        }
    }
}

/// Someone who has to stand still can choose the way that they will set off.
pub fn aim(game: &mut MazeContest, seat: usize, input: Input) {
    if let Some(way) = input.latest() {
        let pacman = &mut game.players[seat].pacman;
        pacman.next_direct = way;
        if game.maze.can_move(pacman.position, way) {
            pacman.turn(&game.maze);
        }
    }
}

fn run_timers(game: &mut MazeContest, seat: usize, report: &mut dyn FnMut(ContestEvent)) {
    let Contender { power, shield, recharge, rebound, waiting, .. } = &mut game.contenders[seat];
    for timer in [power, shield, recharge, rebound] {
        timer.count_down();
    }
    if waiting.count_down() {
        game.contenders[seat].shield = Contender::SHIELD;
        report(ContestEvent::LeftHouse { seat });
    }
}

fn run(game: &mut MazeContest, seat: usize, input: Input, report: &mut dyn FnMut(ContestEvent)) {
    // With several to watch, late turns are forgiven for a step longer than in the classic game.
    let handling = Tuning { late_turn_steps: 4, cornering_steps: 0, ..Tuning::default() };
    if input.has_button(Button::Action) && game.contenders[seat].can_dash() {
        game.contenders[seat].recharge = Contender::RECHARGE;
        report(ContestEvent::Dashed { seat });
    }
    if game.contenders[seat].rebound.is_zero() {
        game.players[seat].steer(input, &game.maze, &handling);
    }
    let speed = speed(game, seat);
    for _ in 0..game.players[seat].steps_due(speed) {
        if game.players[seat].step(&game.maze, &handling) {
            eat(game, seat, report);
        }
    }
}

fn speed(game: &MazeContest, seat: usize) -> Speed {
    let contender = &game.contenders[seat];
    let is_ghost = contender.role == Role::Ghost;
    let usual = match game.options.kind {
        _ if is_ghost && game.maze.grid()[game.players[seat].tile].slows_ghosts() => WADING,
        _ if is_ghost && game.are_ghosts_frightened() => FRIGHTENED,
        Kind::Versus => versus::speed(game, contender),
        Kind::Royale => royale::speed(contender),
    };
    let speed = usual + if contender.is_dashing() { DASH_GAIN } else { 0 };
    Speed((speed * game.options.handicaps[seat].percent() / 100) as u8)
}

fn eat(game: &mut MazeContest, seat: usize, report: &mut dyn FnMut(ContestEvent)) {
    let (contender, tile) = (&mut game.contenders[seat], game.players[seat].tile);
    if contender.role != Role::Runner {
        return;
    }
    if game.dots.remove(tile) {
        contender.dots += 1;
        contender.tally.dots += 1;
        if game.options.kind == Kind::Versus {
            contender.score += versus::DOT;
        }
        report(ContestEvent::DotEaten { seat });
    }
    if game.energizers.remove(tile) {
        contender.power = Contender::POWER;
        report(ContestEvent::EnergizerEaten { seat });
    }
}

/// What `seat` does to `other`, if they touch.
fn meet(game: &mut MazeContest, seat: usize, other: usize, report: &mut dyn FnMut(ContestEvent)) {
    let (own, theirs, at) = (game.contenders[seat], game.contenders[other], game.position(other));
    if !own.is_solid()
        || !theirs.is_solid()
        || places::gap(&game.maze, game.position(seat), at) > TOUCH
    {
        return;
    }
    match (own.role, theirs.role) {
        (Role::Ghost, _) if own.beats(&theirs) => catch(game, seat, other, report),
        (Role::Runner, _) if own.beats(&theirs) => {
            game.contenders[seat].tally.bites += 1;
            if game.options.kind == Kind::Versus {
                game.contenders[seat].score += versus::BITE;
            }
            game.send_home(other, Ticks::seconds(2));
            report(ContestEvent::Eaten { eater: seat, prey: other, at });
        }
        (Role::Runner, Role::Runner) if !theirs.beats(&own) => bump(game, seat, at, report),
        _ => {}
    }
}

fn catch(
    game: &mut MazeContest,
    ghost: usize,
    runner: usize,
    report: &mut dyn FnMut(ContestEvent),
) {
    let at = game.position(runner);
    game.contenders[ghost].tally.catches += 1;
    game.contenders[ghost].take_role(Role::Runner);
    game.contenders[ghost].shield = Contender::SHIELD;
    game.send_home(runner, Ticks::seconds(2));
    let stolen = match game.options.kind {
        Kind::Versus => versus::steal(game, ghost, runner),
        Kind::Royale => 0,
    };
    report(ContestEvent::Caught { ghost, runner, at, stolen });
}

/// A runner who is heading into another is thrown back.
fn bump(game: &mut MazeContest, seat: usize, into: Position, report: &mut dyn FnMut(ContestEvent)) {
    let (pacman, rebound) = (&mut game.players[seat].pacman, &mut game.contenders[seat].rebound);
    let Some(way) = pacman.direct.filter(|_| rebound.is_zero()) else { return };
    let gap_after = |steps| places::gap(&game.maze, pacman.position.stepped(way, steps), into);
    if gap_after(1) < gap_after(0) {
        (pacman.next_direct, *rebound) = (way.opposite(), REBOUND);
        pacman.turn(&game.maze);
        report(ContestEvent::Bumped { at: into });
    }
}
