//! `wraparound replay`: watch a recording, check it, or film it.

use std::io::Write;

use anyhow::{Result, ensure};

use super::{
    arguments::ReplayArguments,
    output::{FileKind, OutputFile, print},
};
use crate::{
    app::{self, Film, Launch, Opening},
    sim::Ticks,
    store::replays,
};

const USUAL_GIF: Ticks = Ticks::seconds(15);
const LONGEST_GIF: Ticks = Ticks::seconds(300);

pub fn run(arguments: ReplayArguments, out: &mut impl Write) -> Result<()> {
    let (summary, timeline) = replays::read(&arguments.file)?;
    if arguments.verify {
        return Ok(print(out, serde_json::to_string(&summary.report)?)?);
    }
    let length = timeline.length();
    let launch = Launch { opening: Opening::Replay(summary, timeline), ..Launch::default() };
    let Some(path) = arguments.gif else { return app::run(launch) };

    let from = arguments.from.unwrap_or_default();
    let to = arguments.to.unwrap_or(from + USUAL_GIF).min(length);
    ensure!(
        from < to,
        "nothing to film: --from must come before --to and the end, at {:.1} s",
        length.as_seconds()
    );
    ensure!(to.since(from) <= LONGEST_GIF, "a GIF is at most {} s long", LONGEST_GIF.as_seconds());
    let file = OutputFile::check(&path, FileKind::Gif)?;
    file.write(&app::film(launch, Film { stretch: from..to, width: arguments.width })?)
}
