//! Reads format 1. It had no buttons, seats or way to play, and its checksums covered only part of
//! a game. The game is played against those, and then recorded afresh.

use serde::Deserialize;

use super::{
    Label, Replay, ReplayError, Summary, Timeline,
    file::{MAX_JSON_BYTES, MAX_SUMMARY_BYTES, runs_of, take_line, unpack},
};
use crate::sim::{
    Input, Inputs, Outcome, Rules, Score, Seat, Seed, Ticks,
    driving::{Car, Paddock, Race, paddock::RushStart, race},
    maze::{self, MazeGame},
};

#[derive(Deserialize)]
struct OldSummary {
    report: OldReport,
    title: String,
    fingerprint: u32,
}

#[derive(Deserialize)]
struct OldReport {
    level: String,
    seed: Seed,
    #[serde(flatten)]
    outcome: OldOutcome,
    ticks: Ticks,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum OldOutcome {
    Maze { score: Score, levels_cleared: u32 },
    Race { cars: usize, finished: usize, best_lap_ticks: Option<Ticks> },
    Rush { score: Score, flags: u32 },
}

#[derive(Deserialize)]
struct OldBody {
    setup: OldSetup,
    checksums: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldSetup {
    Rush(RushStart),
    Race(race::Setup),
    Maze(maze::Setup),
}

/// Format 2 reads as it is: all that a race's setup has gained since is off where it is left out.
pub fn is_needed_for(format: u32) -> bool {
    format == 1
}

/// The way is the usual one for its outcome, and the seats are unknown, until the body is read.
pub fn read_summary(contents: &[u8]) -> Result<(Summary, &[u8]), ReplayError> {
    let (OldSummary { report, title, fingerprint }, packed) =
        take_line(contents, MAX_SUMMARY_BYTES)?;
    let OldReport { level, seed, outcome, ticks } = report;
    let (way, outcome) = match outcome {
        OldOutcome::Maze { score, levels_cleared } => {
            ("classic", Outcome::Maze { score, levels_cleared })
        }
        OldOutcome::Rush { score, flags } => ("rush", Outcome::Rush { score, flags }),
        OldOutcome::Race { cars, finished, best_lap_ticks } => (
            if cars == 1 { "trial" } else { "race" },
            Outcome::Race { cars, finished, best_lap_ticks },
        ),
    };
    let label = Label { way: way.into(), level, seats: Vec::new() };
    Ok((Summary { label, title, fingerprint, seed, outcome, ticks }, packed))
}

pub fn replay(contents: &[u8]) -> Result<Replay, ReplayError> {
    let (summary, packed) = read_summary(contents)?;
    let body = unpack(packed)?;
    let (OldBody { setup, checksums }, tape) = take_line(&body, MAX_JSON_BYTES)?;
    let old = OldReplay { summary, checksums, tape };
    match setup {
        OldSetup::Rush(start) => old.migrate(Paddock::start(&start)?, 1, 1, paddock_checksum),
        OldSetup::Race(setup) => {
            let race::Options { cars, people, .. } = setup.options;
            old.migrate(Race::start(&setup)?, cars, people, race_checksum)
        }
        // It does not say whether a bot played, and it has a run for a second player in any case.
        OldSetup::Maze(setup) => old.migrate(MazeGame::start(&setup)?, 2, 2, maze_checksum),
    }
}

struct OldReplay<'a> {
    summary: Summary,
    checksums: Vec<u32>,
    tape: &'a [u8],
}

impl OldReplay<'_> {
    fn migrate<R: Rules>(
        self,
        start: R,
        runs: usize,
        people: usize,
        checksum: fn(&R) -> u32,
    ) -> Result<Replay, ReplayError> {
        let (runs, seats) = (runs_of(self.tape, runs)?, start.seats());
        let mut inputs = vec![Inputs::default(); runs[0].len()];
        for (seat, run) in runs.into_iter().enumerate().take(seats) {
            inputs
                .iter_mut()
                .zip(run)
                .for_each(|(inputs, &arrows)| inputs[seat] = Input::from_bytes([arrows, 0]));
        }
        let is_on_course =
            |index: usize, game: &R| self.checksums.get(index) == Some(&checksum(game));
        let timeline =
            Timeline::played(start, &inputs, is_on_course).map_err(ReplayError::Diverged)?;
        let end = timeline.game_at(timeline.length());
        if self.checksums.last() != Some(&checksum(&end)) {
            return Err(ReplayError::Diverged(timeline.length()));
        }
        let level = self.summary.label.level.clone();
        let label =
            Label { way: end.ways(&level)[0].into(), level, seats: Seat::field(people, seats) };
        // What it claimed is kept, to be checked like any other replay's claims.
        Ok(Replay {
            summary: Summary { label: label.clone(), ..self.summary },
            ..Replay::record(label, &timeline, &end)?
        })
    }
}

fn checksum(numbers: impl IntoIterator<Item = f64>) -> u32 {
    crc32fast::hash(&numbers.into_iter().flat_map(f64::to_le_bytes).collect::<Vec<u8>>())
}

fn pose(car: &Car) -> [f64; 3] {
    [car.position.x, car.position.y, car.heading().get()]
}

fn paddock_checksum(paddock: &Paddock) -> u32 {
    let (flag, score) = (paddock.flag.position, paddock.latest_rush().score);
    checksum(pose(&paddock.car).into_iter().chain([flag.x, flag.y, score.0 as f64]))
}

fn race_checksum(race: &Race) -> u32 {
    checksum(race.racers().iter().flat_map(|racer| {
        pose(&racer.car).into_iter().chain([racer.lap.progress, racer.lap.completed.into()])
    }))
}

fn maze_checksum(game: &MazeGame) -> u32 {
    let figures =
        [game.score.0 as f64, game.lives.into(), game.level.0.into(), game.food_left.into()];
    let players = game.players().iter().map(|player| player.pacman.position);
    let actors = players.chain(game.ghosts.iter().map(|ghost| ghost.position()));
    checksum(
        figures.into_iter().chain(actors.flat_map(|position| position.0.as_dvec2().to_array())),
    )
}
