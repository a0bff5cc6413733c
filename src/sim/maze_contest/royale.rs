//! Royale: everyone runs in a maze that closes in, and the last one left takes the round. Those
//! who are out are ghosts, and get back in by catching a runner.

use super::{Contender, ContestEvent, MazeContest, Phase, Role, Zone, places};
use crate::sim::{
    Direction, Ticks,
    maze::{Cell, Pacman, Position, TileSet},
};

pub const LONGEST: Ticks = Ticks::seconds(200);
const FIRST_ENERGIZER: Ticks = Ticks::seconds(2);
const ENERGIZER_INTERVAL: Ticks = Ticks::seconds(4);
const MOST_ENERGIZERS: u32 = 2;
/// In steps: a runner who keeps this near one tile is lingering.
const SPOT_REACH: i32 = 20;

/// In rounds. Two finish a round sooner, and share the wins among fewer.
pub fn target(seats: usize) -> u32 {
    if seats == 2 { 4 } else { 3 }
}

/// In percent. Dots make a runner faster, but never as fast as an energizer does.
pub fn speed(contender: &Contender) -> u32 {
    let earned = (contender.dots / 3).min(20);
    match contender.role {
        Role::Runner if contender.is_powered() => 96 + earned,
        Role::Runner => 74 + earned,
        _ => 62,
    }
}

pub fn set_up(game: &mut MazeContest) {
    let zone = Zone::new(&game.maze, &mut game.rng);
    let (choices, mut taken) = (zone.starting_tiles(&game.maze), Vec::new());
    game.dots = places::food(&game.maze, Cell::Dot);
    game.energizers = TileSet::EMPTY;
    for seat in game.seats_in_turn() {
        let tile = places::apart(&game.maze, &choices, &taken, &mut game.rng);
        let inward = game.maze.corridors(tile).iter().min_by_key(|&way| zone.depth(tile.next(way)));
        let facing = inward.unwrap_or(Direction::West);
        game.place(seat, Role::Runner, Pacman::facing(&game.maze, tile.centre(), facing));
        taken.push(tile.centre());
    }
    clear_closed_ground(game, &zone);
    game.zone = Some(zone);
}

fn clear_closed_ground(game: &mut MazeContest, zone: &Zone) {
    for food in [&mut game.dots, &mut game.energizers] {
        *food = food.iter().filter(|&tile| !zone.is_closed(tile)).collect();
    }
}

pub fn judge(game: &mut MazeContest, report: &mut dyn FnMut(ContestEvent)) {
    // An energizer's bite comes before the zone's, so the eater takes the round.
    if game.seats_of(Role::Runner).count() > 1 {
        let mut zone = game.zone.take().expect("a round of royale has one");
        close_in(game, &mut zone, report);
        expose(game, &zone, report);
        show_energizer(game, &zone, report);
        game.zone = Some(zone);
    }
    if game.seats_of(Role::Runner).count() <= 1 {
        end_round(game, report);
    }
}

fn close_in(game: &mut MazeContest, zone: &mut Zone, report: &mut dyn FnMut(ContestEvent)) {
    let (stage, next_stage) = (zone.stage(), zone.next_stage());
    zone.tick();
    if zone.next_stage() > next_stage {
        report(ContestEvent::ZoneWarned);
    }
    if zone.stage() > stage {
        clear_closed_ground(game, zone);
        report(ContestEvent::ZoneClosed);
    }
}

fn expose(game: &mut MazeContest, zone: &Zone, report: &mut dyn FnMut(ContestEvent)) {
    for seat in Vec::from_iter(game.seats_of(Role::Runner)) {
        time_lingering(game, seat);
        let is_exposed =
            zone.is_closed(game.players[seat].tile) || game.contenders[seat].has_lingered();
        let exposure = &mut game.contenders[seat].exposure;
        if is_exposed {
            *exposure += Ticks::ONE;
        } else {
            exposure.count_down();
        }
        if *exposure >= Contender::ENDURANCE {
            report(ContestEvent::ShutOut { seat, at: game.position(seat) });
            game.send_home(seat, Ticks::seconds(2));
        }
    }
}

fn time_lingering(game: &mut MazeContest, seat: usize) {
    let (at, contender) = (game.position(seat), &mut game.contenders[seat]);
    if contender.spot.is_some_and(|spot| places::gap(&game.maze, spot.centre(), at) <= SPOT_REACH) {
        contender.lingering += Ticks::ONE;
    } else {
        (contender.spot, contender.lingering) = (Some(at.tile()), Ticks::ZERO);
    }
}

fn show_energizer(game: &mut MazeContest, zone: &Zone, report: &mut dyn FnMut(ContestEvent)) {
    let is_due = game.phase_age().0 % ENERGIZER_INTERVAL.0 == FIRST_ENERGIZER.0;
    if is_due && game.energizers.count() < MOST_ENERGIZERS {
        let runners: Vec<Position> =
            game.seats_of(Role::Runner).map(|seat| game.position(seat)).collect();
        let choices = zone.lasting_tiles(&game.maze);
        let tile = places::apart(&game.maze, &choices, &runners, &mut game.rng);
        game.dots.remove(tile);
        game.energizers.insert(tile);
        report(ContestEvent::EnergizerShown { at: tile.centre() });
    }
}

fn end_round(game: &mut MazeContest, report: &mut dyn FnMut(ContestEvent)) {
    let winner = game.seats_of(Role::Runner).next();
    if let Some(seat) = winner {
        game.contenders[seat].score += 1;
    }
    if game.is_target_reached() || game.time_left().is_zero() {
        return game.end(report);
    }
    game.enter(Phase::BetweenRounds);
    report(ContestEvent::RoundEnded { winner });
}
