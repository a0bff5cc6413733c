//! The command line: arguments and the subcommands.

mod arguments;
mod bot;
mod levels;
mod trace;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use arguments::{Arguments, Command, PlayArguments};
use clap::Parser;

use crate::{
    app::{self, Launch},
    store,
};

pub fn main() -> ExitCode {
    let is_closed_pipe = |error: &anyhow::Error| {
        error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    };
    match run(Arguments::parse()) {
        Err(error) if !is_closed_pipe(&error) => {
            complain(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn complain(error: &anyhow::Error) {
    // With standard error gone too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "wraparound: {error:#}");
}

fn run(arguments: Arguments) -> Result<()> {
    let out = &mut io::BufWriter::new(io::stdout());
    match arguments.command {
        None => play(arguments.play)?,
        Some(Command::Levels) => levels::list(out)?,
        Some(Command::Check { files }) => levels::check(&files, out)?,
        Some(Command::Generate { kind, seed }) => levels::generate(kind, seed, out)?,
        Some(Command::Bot(arguments)) => bot::run(&arguments, out)?,
        Some(Command::Trace { module, script }) => trace::run(module, &script, out)?,
    }
    Ok(out.flush()?)
}

fn play(arguments: PlayArguments) -> Result<()> {
    let PlayArguments { mode, level, seed, demo, window, fullscreen, mute } = arguments;
    let level = level.as_deref().map(store::levels::find).transpose()?;
    app::run(Launch {
        mode,
        level,
        seed,
        is_demo: demo,
        window,
        is_fullscreen: fullscreen,
        is_muted: mute,
    })
}
