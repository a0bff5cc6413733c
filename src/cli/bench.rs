//! `wraparound bench`: how fast the rules run, alone, on one core.
//!
//! The bots play first, and their inputs are then run through the bare rules.

use std::{
    hint::black_box,
    io::Write,
    time::{Duration, Instant},
};

use anyhow::Result;

use crate::{
    games,
    profile::levels::Library,
    replay::Timeline,
    sim::{
        Difficulty, Inputs, Rules, Seed, Skill, Stage, StageFormat, Ticks,
        driving::{Race, race, track},
        maze::{self, MazeGame, MazeSequence, Phase},
    },
};

/// Each maze is played for this long, and each track for one race.
const LONGEST_GAME: Ticks = Ticks::seconds(30 * 60);
const ROUNDS: usize = 7;
const SEED: Seed = Seed(1);

struct BotGame<R> {
    timeline: Timeline<R>,
    /// Countdowns and the maze's pauses are timed, but not counted.
    live_ticks: u32,
    thought: Duration,
    longest_thought: Duration,
}

fn record<R: Rules>(mut game: R, is_live: fn(&R) -> bool) -> BotGame<R> {
    let mut bots = game.bots(Skill { difficulty: Difficulty::Hard, is_even: false }, SEED);
    let (timeline, none) = (Timeline::new(game.clone()), Duration::ZERO);
    let mut played = BotGame { timeline, live_ticks: 0, thought: none, longest_thought: none };
    while !game.is_over() && game.tick() < LONGEST_GAME {
        let mut inputs = Inputs::default();
        let thought = timed(|| game.drive(&mut bots, 0, &mut inputs));
        played.thought += thought;
        played.longest_thought = played.longest_thought.max(thought);
        played.live_ticks += u32::from(is_live(&game));
        game.step(&inputs, &mut |_| ());
        played.timeline.push(inputs, &game);
    }
    played
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn run_rules<R: Rules>(BotGame { timeline, .. }: &BotGame<R>) {
    let mut game = timeline.game_at(Ticks::ZERO);
    timeline
        .inputs_from(Ticks::ZERO)
        .for_each(|inputs| game.step(&inputs, &mut |event| _ = black_box(event)));
    black_box(game);
}

fn built_in<T: Stage>(format: &StageFormat) -> Vec<std::sync::Arc<T>> {
    Library::new(games::formats())
        .built_in(format.kind)
        .filter_map(|file| file.build().stage.downcast())
        .collect()
}

pub fn run(out: &mut impl Write) -> Result<()> {
    let solo = |maze| MazeGame::new(MazeSequence::single(maze), maze::Options::solo(SEED));
    let mazes = built_in(&maze::FORMAT)
        .into_iter()
        .map(|maze| record(solo(maze), |game| game.phase == Phase::Playing));
    report("maze", &Vec::from_iter(mazes), out)?;
    let races = built_in(&track::FORMAT).into_iter().map(|track| {
        let options = race::Options::full_grid(&track, 0, SEED);
        record(Race::new(track, options), Race::has_started)
    });
    report("8-car race", &Vec::from_iter(races), out)
}

fn report<R: Rules>(name: &str, games: &[BotGame<R>], out: &mut impl Write) -> Result<()> {
    let mut rounds = [(); ROUNDS].map(|()| timed(|| games.iter().for_each(run_rules)));
    rounds.sort();
    let live: u32 = games.iter().map(|game| game.live_ticks).sum();
    let all: Ticks = games.iter().map(|game| game.timeline.length()).sum();
    let thought: Duration = games.iter().map(|game| game.thought).sum();
    let longest = games.iter().map(|game| game.longest_thought).max().unwrap_or_default();
    let seeks = games.iter().flat_map(|BotGame { timeline, .. }| {
        (0..timeline.length().0)
            .step_by(599)
            .map(|moment| timed(|| _ = black_box(timeline.game_at(Ticks(moment)))))
    });
    let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
    let speed = f64::from(live) / rounds[ROUNDS / 2].as_secs_f64() / 1e6;
    writeln!(out, "{name} rules: {speed:.2} million ticks of live play a second")?;
    let (usual, worst) = (milliseconds(thought) / f64::from(all.0), milliseconds(longest));
    writeln!(out, "{name} bots: {usual:.4} ms of thought a tick, and {worst:.2} ms at worst")?;
    writeln!(out, "{name} seek: {:.2} ms at worst", milliseconds(seeks.max().unwrap_or_default()))?;
    Ok(out.flush()?)
}
