//! The command line: arguments and the subcommands.

mod arguments;
mod bench;
mod bot;
mod levels;
mod output;
mod replay;
mod trace;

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
    app::{self, Launch, Opening},
    replay::GhostLap,
    store::{self, drafts::Work},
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
        Some(Command::Check { files }) => levels::check(&files, out)?,
        Some(Command::Generate { kind, seed }) => levels::generate(kind, seed, out)?,
        Some(Command::Bot(arguments)) => bot::run(&arguments, out)?,
        Some(Command::Replay(arguments)) => replay::run(arguments, out)?,
        Some(Command::Edit { file }) => edit(file)?,
        Some(Command::Bench) => bench::run(out)?,
        Some(Command::Trace { module, script }) => trace::run(module, &script, out)?,
    }
    Ok(out.flush()?)
}

fn play(arguments: PlayArguments) -> Result<()> {
    let PlayArguments { mode, level, ghost, seed, demo, window, fullscreen, mute } = arguments;
    let opening = match (level, ghost) {
        (Some(level), _) => Opening::Level(store::levels::find(&level)?),
        (_, Some(file)) => {
            let (summary, timeline) = store::replays::read(&file)?;
            ensure!(
                GhostLap::best_of(&timeline).is_some(),
                "{}: there is no whole lap in this replay",
                file.display()
            );
            Opening::Ghost(summary, timeline)
        }
        (None, None) => Opening::Play,
    };
    app::run(Launch {
        opening,
        mode,
        seed,
        is_demo: demo,
        window,
        is_fullscreen: fullscreen,
        is_muted: mute,
    })
}

fn edit(file: Option<PathBuf>) -> Result<()> {
    let opening = match file {
        Some(path) if path.try_exists()? => Opening::Edit(Work::open(&path)?.into()),
        file => Opening::NewLevel(file.map(std::path::absolute).transpose()?),
    };
    app::run(Launch { opening, ..Launch::default() })
}
