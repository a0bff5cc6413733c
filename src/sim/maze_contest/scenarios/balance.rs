//! Whole games between bots. `--nocapture` prints the figures.

use std::sync::Arc;

use super::{KINDS, contest};
use crate::sim::{
    Difficulty::{self, Easy, Hard, Normal, Tough},
    Direction, Input, Inputs, Rules, SeatId, Seed, Ticks,
    maze::{Cell, Maze, classic, testing},
    maze_contest::{Bots, Kind, MazeContest, Phase, Role},
};

/// How the first seat plays, given what its bot would do.
type Habit = fn(&MazeContest, Input) -> Input;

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
fn equal_bots_share_the_wins_of_games_that_last_minutes_and_leave_nobody_waiting() {
    for kind in KINDS {
        let figures = measure(kind, &classic(), &[Normal; 4], 200, AS_A_BOT);
        assert!(figures.wins.iter().all(|wins| (30..=70).contains(wins)));
        assert!((60..=200).contains(&figures.median()));
        assert!(figures.longest_wait <= Ticks::seconds(10));
    }
}

#[test]
fn two_or_three_also_play_for_minutes() {
    for (kind, seats) in KINDS.into_iter().flat_map(|kind| [(kind, 2), (kind, 3)]) {
        let figures = measure(kind, &classic(), &vec![Normal; seats], 20, AS_A_BOT);
        assert!((60..=200).contains(&figures.median()));
    }
}

#[test]
fn a_better_bot_wins_clearly_more() {
    for kind in KINDS {
        for (better, worse) in [(Normal, Easy), (Tough, Normal), (Hard, Normal)] {
            let figures = measure(kind, &classic(), &[better, worse, worse, worse], 60, AS_A_BOT);
            assert!(figures.wins[0] > 21, "an equal bot would win 15");
        }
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

#[test]
fn standing_still_or_camping_never_wins() {
    for kind in KINDS {
        for habit in [|_: &MazeContest, _| Input::NONE, camp] as [Habit; 2] {
            assert_eq!(measure(kind, &classic(), &[Normal; 4], 40, habit).wins[0], 0);
        }
    }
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
