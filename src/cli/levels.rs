//! `wraparound levels` and `check`.

use std::io::Write;

use anyhow::{Result, bail, ensure};

use super::{PathBuf, complain, output::print};
use crate::{
    games,
    games::GAMES,
    host,
    host::Disk,
    profile::{
        levels,
        levels::{Entry, Library},
    },
    sim::{Seed, StageFormat},
};

pub fn list(out: &mut impl Write) -> Result<()> {
    let (library, platform) = (Library::new(games::formats()), host::platform()?);
    // Mazes come first, as scripts that read this list expect.
    let kinds = GAMES
        .iter()
        .rev()
        .flat_map(|game| game.kinds)
        .copied()
        .chain(games::crossover_kinds())
        .map(|kind| kind.format.kind);
    let built_in =
        kinds.flat_map(|kind| library.built_in(kind)).map(|file| Ok(file.build().clone()));
    let own = levels::files(&platform).into_iter().map(|file| library.read(&Disk, &file?.path));
    for found in built_in.chain(own) {
        match found {
            Ok(entry) => {
                let (kind, name) = (entry.stage.kind(), entry.origin.to_string());
                print(out, format_args!("{kind} {name:<12} {}", summary(&entry)))?
            }
            Err(broken) => complain(&broken.into()),
        }
    }
    Ok(())
}

fn summary(entry: &Entry) -> String {
    format!("{} ({})", entry.title(), entry.stage.figures())
}

pub fn check(files: &[PathBuf], out: &mut impl Write) -> Result<()> {
    let (library, mut refused) = (Library::new(games::formats()), 0);
    for file in files {
        match library.find(&Disk, file) {
            Ok(entry) => {
                let (file, kind) = (file.display(), entry.stage.kind());
                print(out, format_args!("{file}: ok, {kind} {}", summary(&entry)))?
            }
            Err(broken) => {
                refused += 1;
                complain(&broken.into());
            }
        }
    }
    ensure!(refused == 0, "{refused} of {} refused", files.len());
    Ok(())
}

pub fn generate(
    format: &StageFormat,
    seed: Seed,
    has_ground: bool,
    out: &mut impl Write,
) -> Result<()> {
    let generate = match format.generate_with_ground {
        _ if !has_ground => format.generate,
        Some(generate) => generate,
        None => bail!("--ground is for mazes, not for {}", format.kind.with_article()),
    };
    Ok(write!(out, "{}", generate(seed).text())?)
}
