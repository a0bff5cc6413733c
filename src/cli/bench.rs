//! `wraparound bench`: how fast each game's rules run, alone, on one core.
//!
//! The bots play first, and their inputs are then run through the bare rules.

use std::{
    hint::black_box,
    io::Write,
    time::{Duration, Instant},
};

use anyhow::Result;

use crate::{
    games::{
        self, Levels, Lineup, Plan, Presenter, Running, Session,
        car::{DerbyPresenter, EliminationPresenter, RacePresenter},
        maze::{BlitzPresenter, ContestPresenter, MazePresenter},
        switchback::SwitchbackPresenter,
    },
    profile::levels::Library,
    replay::Timeline,
    sim::{Difficulty, Inputs, Rules, Seed, Skill, Ticks, blitz, maze, maze_contest, switchback},
};

/// A game that has not ended by now is stopped.
const LONGEST_GAME: Ticks = Ticks::seconds(30 * 60);
/// Of these many runs through the rules, the median counts.
const ROUNDS: usize = 7;
/// Of these many tries at a seek, the best counts, so that a busy machine is not taken for a slow seek.
const SEEK_TRIES: usize = 3;
const SEED: Seed = Seed(1);

/// A game at its start, and how long it may be played for.
struct Trial {
    start: Box<dyn Session>,
    longest: Ticks,
}

type Measurer = fn(&Trial) -> Figures;

/// What each is called, its way to play, and how a game of it is measured.
const SUBJECTS: [(&str, &str, Measurer); 9] = [
    ("maze", "classic", |trial| {
        measure::<MazePresenter>(trial, |game| game.phase == maze::Phase::Playing)
    }),
    ("8-car race", "race", |trial| measure::<RacePresenter>(trial, |race| race.has_started())),
    ("elimination", "elimination", |trial| {
        measure::<EliminationPresenter>(trial, |game| game.race.has_started())
    }),
    ("tag", "tag", measure_derby),
    ("flags", "flags", measure_derby),
    ("versus", "versus", measure_maze_contest),
    ("royale", "royale", measure_maze_contest),
    ("blitz", "blitz", |trial| {
        measure::<BlitzPresenter>(trial, |game| game.phase == blitz::Phase::Running)
    }),
    ("town", "switchback", |trial| {
        measure::<SwitchbackPresenter>(trial, |game| game.phase == switchback::Phase::Running)
    }),
];

fn measure_derby(trial: &Trial) -> Figures {
    measure::<DerbyPresenter>(trial, |derby| derby.has_started() && derby.ended.is_none())
}

fn measure_maze_contest(trial: &Trial) -> Figures {
    measure::<ContestPresenter>(trial, |game| game.phase == maze_contest::Phase::Playing)
}

/// Of one game.
#[derive(Default)]
struct Figures {
    ticks: u32,
    /// Countdowns and pauses are timed, but not counted.
    live_ticks: u32,
    rules: Duration,
    thought: Duration,
    longest_thought: Duration,
    longest_seek: Duration,
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn measure<P: Presenter>(trial: &Trial, is_live: fn(&P::Rules) -> bool) -> Figures {
    let mut game = Running::<P>::of(&*trial.start).expect("its way is of this game").game.clone();
    let mut bots = game.bots(Skill { difficulty: Difficulty::Hard, is_even: false }, SEED);
    let (mut timeline, mut figures) = (Timeline::new(game.clone()), Figures::default());
    while !game.is_over() && game.tick() < trial.longest {
        let mut inputs = Inputs::default();
        let thought = timed(|| game.drive(&mut bots, 0, &mut inputs));
        figures.thought += thought;
        figures.longest_thought = figures.longest_thought.max(thought);
        figures.live_ticks += u32::from(is_live(&game));
        game.step(&inputs, &mut |_| ());
        timeline.push(inputs, &game);
    }
    let mut rounds = [(); ROUNDS].map(|()| timed(|| run_rules(&timeline)));
    rounds.sort();
    let (ticks, longest_seek) = (timeline.length().0, longest_seek(&timeline));
    Figures { ticks, rules: rounds[ROUNDS / 2], longest_seek, ..figures }
}

fn run_rules<R: Rules>(timeline: &Timeline<R>) {
    let mut game = timeline.game_at(Ticks::ZERO);
    for inputs in timeline.inputs_from(Ticks::ZERO) {
        game.step(&inputs, &mut |event| _ = black_box(event));
    }
    black_box(game);
}

/// The tick before each keyframe is the furthest from the last one.
fn longest_seek<R: Rules>(timeline: &Timeline<R>) -> Duration {
    let seek = |moment| {
        let tries = (0..SEEK_TRIES).map(|_| timed(|| _ = black_box(timeline.game_at(moment))));
        tries.min().unwrap_or_default()
    };
    let keyframes = (0..timeline.length().0).step_by(R::KEYFRAME_TICKS);
    let furthest = keyframes.map(|keyframe| Ticks(keyframe + R::KEYFRAME_TICKS as u32 - 1));
    furthest.map(seek).max().unwrap_or_default()
}

pub fn run(out: &mut impl Write) -> Result<()> {
    measure_all(LONGEST_GAME, out)
}

fn measure_all(longest: Ticks, out: &mut impl Write) -> Result<()> {
    let library = Library::new(games::formats());
    for (name, way, measure) in SUBJECTS {
        let way = games::way_named(way).expect("each subject names a way");
        let words = match way.levels {
            Levels::Featured(words) => words.to_vec(),
            _ => way.kind.format.built_in.iter().map(|&(word, _)| word).collect(),
        };
        let plan = Plan::new(way, Lineup::default(), &library, Default::default());
        let levels = words.into_iter().filter_map(|word| library.named(word));
        let starts = levels.map(|level| plan.clone().on(level).begin(SEED));
        let games = starts.map(|start| measure(&Trial { start, longest }));
        report(name, &Vec::from_iter(games), out)?;
    }
    Ok(())
}

fn report(name: &str, games: &[Figures], out: &mut impl Write) -> Result<()> {
    let all = |figure: fn(&Figures) -> f64| games.iter().map(figure);
    let sum = |figure| all(figure).sum::<f64>();
    let worst_ms = |figure| all(figure).fold(0.0, f64::max) * 1e3;

    let speed = sum(|game| game.live_ticks.into()) / sum(|game| game.rules.as_secs_f64()) / 1e6;
    writeln!(out, "{name} rules: {speed:.2} million ticks of live play a second")?;
    let usual = sum(|game| game.thought.as_secs_f64()) / sum(|game| game.ticks.into()) * 1e3;
    let worst = worst_ms(|game| game.longest_thought.as_secs_f64());
    writeln!(out, "{name} bots: {usual:.4} ms of thought a tick, and {worst:.2} ms at worst")?;
    let seek = worst_ms(|game| game.longest_seek.as_secs_f64());
    writeln!(out, "{name} seek: {seek:.2} ms at worst")?;
    Ok(out.flush()?)
}

#[test]
fn every_subject_has_a_speed_a_thought_and_a_seek() {
    let mut printed = Vec::new();
    measure_all(Ticks::seconds(5), &mut printed).unwrap();
    let printed = String::from_utf8(printed).unwrap();
    assert_eq!(printed.lines().count(), 3 * SUBJECTS.len());
    assert!(!printed.contains("NaN") && !printed.contains("inf"), "{printed}");
}
