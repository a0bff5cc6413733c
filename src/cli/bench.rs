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
    replay::Timeline,
    sim::{
        Bots, Game, Inputs, Seed, Stage, Ticks, driving::Difficulty, maze::Phase, text_file::Kind,
    },
    store::levels::Library,
};

/// Each maze is played for this long, and each track for one race.
const LONGEST_GAME: Ticks = Ticks::seconds(30 * 60);
const ROUNDS: usize = 7;

struct Recording {
    timeline: Timeline,
    /// Countdowns and the maze's pauses are timed, but not counted.
    live_ticks: u32,
    thought: Duration,
    longest_thought: Duration,
}

fn record(stage: &Stage) -> Recording {
    let (mut game, mut bots) =
        (Game::for_bots(stage, Seed(1)), Bots::new(Difficulty::Hard, Seed(1), true));
    let mut recording = Recording {
        timeline: Timeline::new(game.clone()),
        live_ticks: 0,
        thought: Duration::ZERO,
        longest_thought: Duration::ZERO,
    };
    while !game.is_over() && game.tick() < LONGEST_GAME {
        let (mut inputs, started) = (Inputs::default(), Instant::now());
        bots.fill(&game, &mut inputs);
        let thought = started.elapsed();
        recording.thought += thought;
        recording.longest_thought = recording.longest_thought.max(thought);
        recording.live_ticks += u32::from(match &game {
            Game::Maze(game) => game.phase == Phase::Playing,
            Game::Race(race) => race.has_started(),
            Game::Paddock(_) => true,
        });
        game.step(&inputs, &mut |_| ());
        recording.timeline.push(inputs, &game);
    }
    recording
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn run_rules(Recording { timeline, .. }: &Recording) {
    let mut game = timeline.game_at(Ticks::ZERO);
    timeline
        .inputs_from(Ticks::ZERO)
        .iter()
        .for_each(|inputs| game.step(inputs, &mut |event| _ = black_box(event)));
    black_box(game);
}

pub fn run(out: &mut impl Write) -> Result<()> {
    let library = Library::built_in();
    for (kind, name) in [(Kind::Maze, "maze"), (Kind::Track, "8-car race")] {
        let recordings: Vec<Recording> = library
            .built_in
            .iter()
            .filter(|entry| entry.stage.kind() == kind)
            .map(|entry| record(&entry.stage))
            .collect();
        let mut rounds = [(); ROUNDS].map(|()| timed(|| recordings.iter().for_each(run_rules)));
        rounds.sort();
        let live: u32 = recordings.iter().map(|recording| recording.live_ticks).sum();
        let all: Ticks = recordings.iter().map(|recording| recording.timeline.length()).sum();
        let thought: Duration = recordings.iter().map(|recording| recording.thought).sum();
        let longest =
            recordings.iter().map(|recording| recording.longest_thought).max().unwrap_or_default();
        let seeks = recordings.iter().flat_map(|Recording { timeline, .. }| {
            (0..timeline.length().0)
                .step_by(599)
                .map(|moment| timed(|| _ = black_box(timeline.game_at(Ticks(moment)))))
        });
        let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
        writeln!(
            out,
            "{name} rules: {:.2} million ticks of live play a second",
            f64::from(live) / rounds[ROUNDS / 2].as_secs_f64() / 1e6
        )?;
        writeln!(
            out,
            "{name} bots: {:.4} ms of thought a tick, and {:.2} ms at worst",
            milliseconds(thought) / f64::from(all.0),
            milliseconds(longest)
        )?;
        writeln!(
            out,
            "{name} seek: {:.2} ms at worst",
            milliseconds(seeks.max().unwrap_or_default())
        )?;
        out.flush()?;
    }
    Ok(())
}
