//! The command line: arguments and the subcommands.

mod arguments;
mod bench;
mod bot;
mod levels;
mod output;
mod replay;
mod trace;
mod ways;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Result, ensure};
use arguments::{Arguments, Command, PlayArguments};
use clap::Parser;
use output::complain;

use crate::{
    games,
    games::Target,
    host,
    host::Disk,
    profile::{drafts::Draft, levels::Library},
    screens::{Launch, Opening, Venue},
};

pub fn main() -> ExitCode {
    let is_closed_pipe = |error: &anyhow::Error| {
        error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    };
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(help) if !help.use_stderr() => help.exit(),
        // It may quote a file's name.
        Err(mistake) => {
            let lines = mistake.to_string();
            let _ = lines.lines().try_for_each(|line| output::print(&mut io::stderr(), line));
            return ExitCode::from(2);
        }
    };
    match run(arguments) {
        Err(error) if !is_closed_pipe(&error) => {
            complain(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let out = &mut io::BufWriter::new(io::stdout());
    match arguments.command {
        None => play(arguments.play)?,
        Some(Command::Levels) => levels::list(out)?,
        Some(Command::Ways) => ways::list(out)?,
        Some(Command::Check { files }) => levels::check(&files, out)?,
        Some(Command::Generate { kind, seed, ground }) => {
            levels::generate(kind, seed, ground, out)?
        }
        Some(Command::Bot(arguments)) => bot::run(&arguments, out)?,
        Some(Command::Replay(arguments)) => replay::run(arguments, out)?,
        Some(Command::Edit { file }) => edit(file)?,
        Some(Command::Bench) => bench::run(out)?,
        Some(Command::Trace { module, script }) => trace::run(module, &script, out)?,
    }
    Ok(out.flush()?)
}

fn play(arguments: PlayArguments) -> Result<()> {
    let PlayArguments { mode, way, level, ghost, seed, demo, window, fullscreen, mute } = arguments;
    let library = Library::new(games::formats());
    let opening = match (ghost, way.is_some() || level.is_some()) {
        (Some(file), _) => {
            let replay = replay::open(&file)?;
            let has_a_lap = replay.target() == Some(Target::Lap);
            ensure!(has_a_lap, "{}: there is no whole lap in this replay", file.display());
            Opening::Challenge(replay)
        }
        (None, true) => {
            let (way, level) = ways::choose(way, level.as_deref(), &library)?;
            Opening::Play { way, level }
        }
        (None, false) => Opening::Continue,
    };
    host::run(
        Launch {
            opening,
            game: mode,
            seed,
            is_demo: demo,
            is_fullscreen: fullscreen,
            is_muted: mute,
            venue: Venue::Desktop,
        },
        window,
    )
}

fn edit(file: Option<PathBuf>) -> Result<()> {
    let opening = match file {
        Some(path) if path.try_exists()? => {
            Opening::Edit(Draft::open(&Disk, &path, &games::formats())?)
        }
        file => Opening::NewLevel(file.map(std::path::absolute).transpose()?),
    };
    host::run(Launch { opening, ..Launch::default() }, None)
}
