//! One tick of a running game: who moves, what is taken, and what happens when two meet.

use std::sync::Arc;

use super::{
    Bonus, Flag, LONGEST_LINE, Phase, Rally, Stampede, Switchback, SwitchbackEvent as Event,
    ghost::{self, Surroundings},
    town::{Plot, Town, centre},
};
use crate::sim::{Input, Inputs, Score, Ticks};

pub const FULL_BOOST: Ticks = Ticks(240);
const BOOST_TO_A_DOT: Ticks = Ticks(12);
/// For each tick on a charger.
const CHARGE: Ticks = Ticks(9);
const BOOST_TO_A_CRATE: Ticks = Ticks(45);
const CLEAN_CHANGE_BOOST: Ticks = Ticks(30);
pub const FRIGHT: Ticks = Ticks::seconds(7);
/// Each ghost that is run down makes the fright last this much longer.
const FRIGHT_TO_A_GHOST: Ticks = Ticks(40);
const EATEN_STAY: Ticks = Ticks::seconds(6);
/// A ghost that is at home comes out this soon for a hunt, or for a lesson's first dot.
const HUNT_WAKING: Ticks = Ticks(30);
const LESSON_WAKING: Ticks = Ticks::seconds(3);
/// After a catch, every ghost goes home for this long.
const CATCH_STAY: Ticks = Ticks::seconds(3);

/// In pixels. What helps the player reaches further than what harms them.
const FLAG_REACH: f64 = 50.0;
const CRATE_REACH: f64 = 26.0;
const RAMMING_REACH: f64 = 36.0;
const RUNNING_DOWN_REACH: f64 = 48.0;
const CATCHING_REACH: f64 = 22.0;

pub const DOT_SCORE: u64 = 20;
pub const FLAG_SCORE: u64 = 200;
const CRATE_SCORE: u64 = 50;
/// These two, like a dot's, are multiplied. The nth sleeper scores n times the first.
const SLEEPER_SCORE: u64 = 20;
/// For a ghost knocked aside or eaten on foot. Each that is run down scores twice the one before.
const GHOST_SCORE: u64 = 25;
const MOST_DOUBLINGS: u32 = 3;
const LIFE_SCORE: u64 = 500;
/// For each second under par.
const SECOND_SCORE: u64 = 50;

type Report<'a> = &'a mut dyn FnMut(Event);

pub fn step(game: &mut Switchback, inputs: &Inputs, report: Report<'_>) {
    game.tally.time += Ticks::ONE;
    run_timers(game, report);
    let town = Arc::clone(&game.town);
    let (mut ghosts, mut rng) = (std::mem::take(&mut game.ghosts), game.rng.clone());
    ghost::advance(&mut ghosts, surroundings(game), &mut rng);
    (game.ghosts, game.rng) = (ghosts, rng);

    for (seat, &input) in inputs.iter().enumerate().take(game.players.len()) {
        move_player(game, &town, seat, input, report);
        if game.players[seat].is_driving() {
            drive_over(game, &town, seat, report);
        } else {
            eat(game, &town, seat, report);
        }
        if game.phase == Phase::Running {
            meet_ghosts(game, &town, seat, report);
        }
        if game.phase != Phase::Running {
            return;
        }
    }
}

pub fn surroundings(game: &Switchback) -> Surroundings<'_> {
    Surroundings {
        town: &game.town,
        players: &game.players,
        flag: game.rally.flag.map(|flag| flag.post),
        time: game.phase_age(),
        speed: game.ghost_speed(),
    }
}

/// A town is allowed a second for each dot, and half a minute more.
pub fn par(town: &Town) -> Ticks {
    Ticks::seconds(town.food.count() + 30)
}

fn run_timers(game: &mut Switchback, report: Report<'_>) {
    if game.players.iter().any(|player| player.is_driving()) {
        game.boost_left.count_down();
    }
    if game.fright_left.count_down() {
        game.ghosts.iter_mut().for_each(|ghost| ghost.is_frightened = false);
    }
    game.stampede.step();
    // A flag waits out a hunt, so that nobody has to choose between them.
    let is_waiting = game.is_teaching() || game.ghosts.iter().any(|ghost| ghost.is_frightened);
    if !is_waiting && let Some(flag) = game.rally.expire() {
        game.multiplier = (game.multiplier - 1).max(1);
        game.tally.flags_missed += 1;
        report(Event::FlagMissed { at: flag.place() });
    }
    if game.rally.is_due() {
        let driver = game.players.iter().find(|player| player.is_driving());
        let from = driver.unwrap_or(&game.players[0]).tile(&game.town);
        game.rally = Rally::begin(&game.town, from, &mut game.rng);
        report(Event::RallyBegan);
    }
}

fn move_player(game: &mut Switchback, town: &Town, seat: usize, input: Input, report: Report<'_>) {
    let player = &mut game.players[seat];
    let was_on = town.at(player.tile(town));
    let moved = player.step(town, input, !game.boost_left.is_zero());
    let has_come_to =
        |plot| town.at(player.tile(town)) == plot && was_on != plot && player.is_driving();
    let happenings = [
        (moved.has_changed, Event::Changed { seat }),
        (moved.is_clean, Event::CleanChange { seat }),
        (moved.was_refused, Event::ChangeRefused { seat }),
        (moved.has_hit_wall, Event::WallHit { seat }),
        (has_come_to(Plot::Jump), Event::Jumped { seat }),
        (has_come_to(Plot::Charger), Event::Charged { seat }),
    ];
    happenings.into_iter().filter(|&(has, _)| has).for_each(|(_, event)| report(event));
    game.tally.changes += u32::from(moved.has_changed);
    if player.is_driving() && player.line > 0 {
        let (flag, line) =
            (game.rally.flag.map(|flag| flag.post), std::mem::take(&mut player.line));
        game.stampede = Stampede::new(town, player.tile(town), player.wish, flag, line);
        report(Event::Stampeded { seat });
    }
    if moved.is_clean {
        add_boost(game, CLEAN_CHANGE_BOOST);
    }
}

/// Adds these points times the multiplier, and returns that.
fn earn(game: &mut Switchback, points: u64) -> Score {
    let score = Score(points * u64::from(game.multiplier));
    game.score += score;
    score
}

fn add_boost(game: &mut Switchback, boost: Ticks) {
    game.boost_left = (game.boost_left + boost).min(FULL_BOOST);
}

fn eat(game: &mut Switchback, town: &Town, seat: usize, report: Report<'_>) {
    let tile = game.players[seat].tile(town);
    if !game.food.contains(tile) {
        return;
    }
    if game.is_teaching() {
        game.ghosts.iter_mut().for_each(|ghost| ghost.rouse(LESSON_WAKING));
    }
    game.food.remove(tile);
    earn(game, DOT_SCORE);
    let line = &mut game.players[seat].line;
    *line = (*line + u32::from(town.at(tile) == Plot::Sleeper)).min(LONGEST_LINE);
    game.rally.dots += 1;
    add_boost(game, BOOST_TO_A_DOT);
    if town.at(tile) == Plot::Energizer {
        frighten(game);
        report(Event::EnergizerEaten { at: centre(tile) });
    } else {
        report(Event::DotEaten { at: centre(tile) });
    }
    // The last dot is an energizer too, so that every town ends in a chase.
    if game.food.count() == 0 {
        frighten(game);
        game.rally.flag = Some(Flag::raise(town, tile, None, &mut game.rng));
        report(Event::FinishRaised);
    }
}

fn frighten(game: &mut Switchback) {
    (game.fright_left, game.chain) = (FRIGHT, 0);
    for ghost in &mut game.ghosts {
        ghost.is_frightened = true;
        ghost.rouse(HUNT_WAKING);
    }
}

fn drive_over(game: &mut Switchback, town: &Town, seat: usize, report: Report<'_>) {
    let player = game.players[seat];
    let is_within = |place, reach| town.torus().distance(player.place(), place) < reach;
    if town.at(player.tile(town)) == Plot::Charger {
        add_boost(game, CHARGE);
    }
    let smashed = game.crates.iter().find(|&tile| is_within(centre(tile), CRATE_REACH));
    if let Some(tile) = smashed {
        game.crates.remove(tile);
        game.score += Score(CRATE_SCORE);
        add_boost(game, BOOST_TO_A_CRATE);
        report(Event::CrateSmashed { at: centre(tile), score: Score(CRATE_SCORE) });
    }
    let Stampede { places, age, .. } = &game.stampede;
    let hit = places.iter().position(|&tile| is_within(centre(tile), RUNNING_DOWN_REACH));
    if let Some(index) = hit.filter(|_| *age >= Stampede::LEAP) {
        let at = centre(game.stampede.places.remove(index));
        game.stampede.bowled += 1;
        let (count, is_last) = (game.stampede.bowled, game.stampede.places.is_empty());
        let score = earn(game, SLEEPER_SCORE * u64::from(count));
        report(Event::SleeperBowled { at, count, is_last, score });
    }
    let Some(flag) = game.rally.flag.filter(|flag| is_within(flag.place(), FLAG_REACH)) else {
        return;
    };
    game.score += Score(FLAG_SCORE);
    match flag.number {
        Some(number) => {
            (game.multiplier, game.tally.flags) = (game.multiplier + 1, game.tally.flags + 1);
            game.rally.go_on(town, &mut game.rng);
            report(Event::FlagTaken { at: flag.place(), number });
        }
        None => {
            clear_town(game);
            report(Event::Cleared { at: flag.place() });
        }
    }
}

/// What finishing at once would earn for the time.
pub fn time_bonus(game: &Switchback) -> Score {
    let spent = match game.phase {
        Phase::Ready => Ticks::ZERO,
        Phase::Running => game.phase_age(),
        Phase::Cleared | Phase::Lost | Phase::Over => return game.bonus.time,
    };
    Score(SECOND_SCORE * u64::from(par(&game.town).since(spent).0 / Ticks::PER_SECOND))
}

fn clear_town(game: &mut Switchback) {
    game.bonus = Bonus { time: time_bonus(game), lives: Score(LIFE_SCORE * u64::from(game.lives)) };
    game.score += game.bonus.time + game.bonus.lives;
    (game.rally.flag, game.towns_cleared) = (None, game.towns_cleared + 1);
    game.enter(Phase::Cleared);
}

fn meet_ghosts(game: &mut Switchback, town: &Town, seat: usize, report: Report<'_>) {
    for index in 0..game.ghosts.len() {
        let (player, ghost) = (game.players[seat], game.ghosts[index]);
        if !ghost.is_out() || player.is_aloof(town) {
            continue;
        }
        let gap = town.torus().distance(player.place(), ghost.place());
        if ghost.is_frightened {
            if gap < if player.is_driving() { RUNNING_DOWN_REACH } else { CATCHING_REACH } {
                eat_ghost(game, index, player.is_driving(), report);
            }
        } else if !ghost.is_dangerous() {
            continue;
        } else if game.is_boosting(&player) {
            if gap < RAMMING_REACH {
                game.ghosts[index].knock(town, player.course);
                let score = earn(game, if ghost.is_bruised { 0 } else { GHOST_SCORE });
                report(Event::GhostKnocked { ghost: index, from: ghost.place(), score });
            }
        } else if gap < CATCHING_REACH && player.grace_left.is_zero() {
            lose_to(game, town, seat, index, report);
        }
    }
}

fn eat_ghost(game: &mut Switchback, index: usize, is_run_down: bool, report: Report<'_>) {
    if is_run_down {
        (game.chain, game.tally.run_down) = (game.chain + 1, game.tally.run_down + 1);
        game.fright_left = (game.fright_left + FRIGHT_TO_A_GHOST).min(FRIGHT);
    }
    let chain = if is_run_down { game.chain } else { 0 };
    let score = earn(game, GHOST_SCORE << chain.min(MOST_DOUBLINGS));
    let at = game.ghosts[index].place();
    game.ghosts[index].send_home(&game.town, EATEN_STAY);
    report(Event::GhostEaten { ghost: index, at, chain, score });
}

/// A ghost takes the car from a driver, and a life from a muncher.
fn lose_to(game: &mut Switchback, town: &Town, seat: usize, ghost: usize, report: Report<'_>) {
    let player = &mut game.players[seat];
    if player.is_driving() {
        player.crash(town);
        game.ghosts[ghost].knock(town, player.course.opposite());
        game.multiplier = (game.multiplier - 1).max(1);
        return report(Event::Crashed { seat });
    }
    player.fall();
    (game.lives, game.multiplier) = (game.lives - 1, game.multiplier.div_ceil(2));
    game.ghosts.iter_mut().for_each(|ghost| ghost.send_home(town, CATCH_STAY));
    game.fright_left = Ticks::ZERO;
    report(Event::Caught { seat });
    if game.lives == 0 {
        game.enter(Phase::Lost);
    }
}
