//! Whole games between bots. `--include-ignored --nocapture` prints all the figures.

use std::sync::Arc;

use super::{KINDS, contest};
use crate::sim::{
    Difficulty::{self, Easy, Hard, Normal, Tough},
    Direction, Input, Inputs, Rules, SeatId, Seed, Skill, Ticks,
    maze::{Cell, Maze, classic, testing},
    maze_contest::{Bots, Kind, MazeContest, Phase, Role},
};

/// How the first seat plays, given what its bot would do.
type Habit = fn(&MazeContest, Input) -> Input;

/// In a full measurement.
const GAMES: u64 = 200;
const AS_A_BOT: Habit = |_, advice| advice;

#[derive(Debug, Default)]
struct Figures {
    wins: [u64; 4],
    /// Shortest first.
    seconds: Vec<u32>,
    /// The longest that any seat could not move.
    longest_wait: Ticks,
}

impl Figures {
    fn median(&self) -> u32 {
        self.seconds[self.seconds.len() / 2]
    }

    fn longest(&self) -> u32 {
        self.seconds[self.seconds.len() - 1]
    }
}

fn measure(
    kind: Kind,
    maze: &Arc<Maze>,
    field: &[Difficulty],
    games: u64,
    habit: Habit,
) -> Figures {
    let mut figures = Figures::default();
    for seed in 0..games {
        let (mut game, mut bots) =
            (contest(kind, maze, field.len(), seed), Bots::new(field, Seed(seed)));
        let mut last_moved = [Ticks::ZERO; 4];
        while !game.is_over() {
            assert!(game.tick <= Ticks::seconds(240), "{kind:?} on {}", maze.design);
            let mut inputs = Inputs::default();
            game.drive(&mut bots, 0, &mut inputs);
            inputs[0] = habit(&game, inputs[0]);
            game.step(&inputs, &mut |_| ());
            for (contender, moved) in game.contenders.iter().zip(&mut last_moved) {
                if game.phase == Phase::Playing && contender.is_in_maze() {
                    *moved = game.tick;
                }
                figures.longest_wait = figures.longest_wait.max(game.tick.since(*moved));
            }
        }
        if let Some(SeatId(seat)) = game.winner() {
            figures.wins[seat] += 1;
        }
        figures.seconds.push(game.tick.0 / Ticks::PER_SECOND);
    }
    figures.seconds.sort();
    println!(
        "{kind:?} on {}, {field:?}: wins {:?} of {games}, median {} s, longest {} s, longest wait {:.1} s",
        maze.design.name,
        &figures.wins[..field.len()],
        figures.median(),
        figures.longest(),
        figures.longest_wait.as_seconds(),
    );
    figures
}

#[test]
#[ignore = "slow"]
fn equal_bots_share_the_wins_of_games_that_last_minutes_and_leave_nobody_waiting() {
    for kind in KINDS {
        let figures = measure(kind, &classic(), &[Normal; 4], GAMES, AS_A_BOT);
        assert!(figures.wins.iter().all(|wins| (15..=35).contains(&(100 * wins / GAMES))));
        assert!((60..=200).contains(&figures.median()));
        assert!(figures.longest_wait <= Ticks::seconds(10));
    }
}

#[test]
fn two_three_or_four_play_for_minutes() {
    for kind in KINDS {
        for seats in MazeContest::SEATS {
            let figures = measure(kind, &classic(), &vec![Normal; seats], 9, AS_A_BOT);
            assert!((60..=200).contains(&figures.median()));
        }
    }
}

/// An equal bot would win a quarter.
fn assert_wins_clearly_more(better: Difficulty, worse: Difficulty, games: u64) {
    for kind in KINDS {
        let figures = measure(kind, &classic(), &[better, worse, worse, worse], games, AS_A_BOT);
        assert!(100 * figures.wins[0] / games > 35);
    }
}

#[test]
fn a_hard_bot_beats_easy_ones() {
    assert_wins_clearly_more(Hard, Easy, 8);
}

#[test]
#[ignore = "slow"]
fn each_skill_wins_clearly_more_than_the_one_below() {
    for (better, worse) in [(Normal, Easy), (Tough, Normal), (Hard, Tough)] {
        assert_wins_clearly_more(better, worse, GAMES);
    }
}

/// Rocks to and fro on the spot.
fn rock(game: &MazeContest) -> Input {
    let pacman = game.players[0].pacman;
    let is_due = game.tick.0.is_multiple_of(4) && pacman.direct.is_some();
    if is_due { Input::pressing(pacman.prev_direct.opposite()) } else { Input::NONE }
}

/// Goes straight to the best place to wait: where the zone ends, or by an energizer.
fn camp(game: &MazeContest, _: Input) -> Input {
    let (maze, tile) = (&game.maze, game.players[0].tile);
    let by_energizer = || maze.grid().tiles_of(Cell::Energizer).next().unwrap();
    let camp = game.zone.as_ref().map_or_else(by_energizer, |zone| zone.centre);
    if tile == camp || game.contenders[0].role == Role::Retired {
        return rock(game);
    }
    let distances = maze.distances_from(camp.centre());
    let way = maze.exits(tile).iter().min_by_key(|&way| distances[maze.through(tile, way)]);
    Input::pressing(way.unwrap_or(Direction::West))
}

fn assert_idlers_never_win(games: u64) {
    let habits: [(&str, Habit); 2] = [("standing still", |_, _| Input::NONE), ("camping", camp)];
    for kind in KINDS {
        for (name, habit) in habits {
            print!("With the first seat {name}: ");
            assert_eq!(measure(kind, &classic(), &[Normal; 4], games, habit).wins[0], 0);
        }
    }
}

#[test]
fn standing_still_or_camping_loses() {
    assert_idlers_never_win(4);
}

#[test]
#[ignore = "slow"]
fn standing_still_or_camping_never_wins() {
    assert_idlers_never_win(GAMES);
}

#[test]
fn a_game_ends_in_four_minutes_on_any_maze() {
    let jumbles = (0..12).map(|seed| testing::jumble_with_ground(Seed(seed)));
    for maze in testing::built_in().chain(testing::smallest()).chain(jumbles) {
        for kind in KINDS {
            let figures = measure(kind, &maze, &[Normal; 4], 1, AS_A_BOT);
            assert!(figures.longest_wait <= Ticks::seconds(10));
        }
    }
}

#[test]
fn no_run_in_versus_lasts_long_enough_to_win_it() {
    let mut game = contest(Kind::Versus, &classic(), 4, 1);
    let mut bots = game.bots(Skill { difficulty: Hard, is_even: true }, Seed(1));
    let mut runners = Vec::new();
    while !game.is_over() {
        let mut inputs = Inputs::default();
        game.drive(&mut bots, 0, &mut inputs);
        // The ghosts are left to themselves, so only the clock ends a run.
        game.seats_of(Role::Ghost).for_each(|seat| inputs[seat] = Input::NONE);
        Rules::step(&mut game, &inputs, &mut |_| ());
        runners.extend(game.seats_of(Role::Runner));
    }
    assert!((0..4).all(|seat| runners.contains(&seat)));
}
