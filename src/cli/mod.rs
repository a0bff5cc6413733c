//! The command line: arguments and the subcommands.

mod arguments;
mod trace;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use arguments::{Arguments, Command, PlayArguments};
use clap::Parser;

use crate::app::{self, Launch, WindowOptions};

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
        Some(Command::Trace { module, script }) => trace::run(module, &script, out)?,
    }
    Ok(out.flush()?)
}

fn play(arguments: PlayArguments) -> Result<()> {
    let window = WindowOptions { size: arguments.window, is_fullscreen: arguments.fullscreen };
    app::run(Launch { mode: arguments.mode, seed: arguments.seed, is_demo: arguments.demo, window })
}
