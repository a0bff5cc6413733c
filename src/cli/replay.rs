//! `wraparound replay`: watch a recording, check it, follow it, or film it.

use std::{io::Write, path::Path};

use anyhow::{Result, ensure};
use serde_json::json;

use super::{
    arguments::ReplayArguments,
    output::{FileKind, OutputFile, print_object, print_report},
};
use crate::{
    games,
    games::Session,
    host,
    host::Disk,
    profile::{BrokenFile, replays},
    screens::{Film, Launch, Opening},
    sim::Ticks,
};

const USUAL_GIF: Ticks = Ticks::seconds(15);
const LONGEST_GIF: Ticks = Ticks::seconds(300);

/// Checked, and standing at its start.
pub fn open(path: &Path) -> Result<Box<dyn Session>, BrokenFile> {
    games::watch(&replays::read(&Disk, path)?).map_err(|error| BrokenFile::new(path, error))
}

pub fn run(arguments: ReplayArguments, out: &mut impl Write) -> Result<()> {
    let replay = open(&arguments.file)?;
    if arguments.verify {
        return Ok(print_report(out, replay.report())?);
    }
    if arguments.log {
        return log(replay, out);
    }
    let Some(path) = arguments.gif else {
        let game = Some(replay.plan().way.game);
        return host::run(
            Launch { opening: Opening::Replay(replay), game, ..Launch::default() },
            None,
        );
    };
    let (from, length) = (arguments.from.unwrap_or_default(), replay.length());
    let to = arguments.to.unwrap_or(from + USUAL_GIF).min(length);
    ensure!(
        from < to,
        "nothing to film: --from must come before --to and the end, at {:.1} s",
        length.as_seconds()
    );
    ensure!(to.since(from) <= LONGEST_GIF, "a GIF is at most {} s long", LONGEST_GIF.as_seconds());
    let file = OutputFile::check(&path, FileKind::Gif)?;
    file.write(&host::film(replay, Film::new(from..to, arguments.width))?)
}

/// A line for each second, and for the last tick.
fn log(mut replay: Box<dyn Session>, out: &mut impl Write) -> Result<()> {
    while replay.position() < replay.length() {
        replay.step_unseen();
        let tick = replay.position();
        if tick.0.is_multiple_of(Ticks::PER_SECOND) || tick == replay.length() {
            print_object(out, [("tick", json!(tick)), ("order", json!(replay.order()))])?;
        }
    }
    Ok(())
}
