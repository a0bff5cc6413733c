//! `wraparound bot`: whole games with no window.

use std::io::Write;

use anyhow::{Result, ensure};

use super::{
    arguments::BotArguments,
    output::{FileKind, OutputFile, print_report},
    ways,
};
use crate::{
    games,
    games::{Headcount, Lineup, Plan},
    host::SystemClock,
    profile::{Clock, levels::Library},
    replay::MAX_LENGTH,
    sim::Outcome,
};

pub fn run(arguments: &BotArguments, out: &mut impl Write) -> Result<()> {
    ensure!(
        arguments.record.is_none() || arguments.games == 1,
        "--record writes one game; leave out --games"
    );
    let library = Library::new(games::formats());
    let (way, level) = ways::choose(arguments.way, Some(&arguments.level), &library)?;
    let Headcount { fewest, most } = way.seats;
    let allowed = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
    ensure!(
        arguments.seats.is_none_or(|seats| way.seats.range().contains(&seats)),
        "--seats must be {allowed} for {}",
        way.name
    );
    let record = arguments.record.as_deref().map(|path| OutputFile::check(path, FileKind::Replay));
    let record = record.transpose()?;

    let lineup = Lineup { difficulty: arguments.difficulty, ..Lineup::default() };
    let plan = Plan::new(way, lineup, &library, <dyn Clock>::today(&SystemClock));
    let plan = Plan { even_field: arguments.seats, ..level.iter().fold(plan, Plan::on) };
    let is_enough = |outcome| matches!(outcome, Outcome::Maze { levels_cleared, .. } if levels_cleared >= arguments.max_levels);
    for seed in (0..arguments.games).map(|game| arguments.seed.plus(game.into())) {
        let mut game = plan.clone().begin(seed);
        level.iter().for_each(|entry| game.rename_level(entry.origin.to_string()));
        while !game.is_settled() && !is_enough(game.outcome()) && game.length() < MAX_LENGTH {
            game.step_unseen();
        }
        if let Some(file) = &record {
            file.write(&game.recording().replay()?.to_bytes())?;
        }
        print_report(out, game.report())?;
        out.flush()?;
    }
    Ok(())
}
