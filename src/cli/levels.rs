//! `wraparound levels`, `check` and `generate`.

use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};

use super::output::{complain, print};
use crate::{
    sim::{
        Seed, Stage,
        driving::track,
        maze::{Cell, generator},
        text_file::Kind,
    },
    store::{
        Folders,
        levels::{self, Entry, Library},
    },
};

pub fn list(out: &mut impl Write) -> Result<()> {
    let built_in = Library::built_in().built_in.into_iter().map(Ok);
    for found in built_in.chain(levels::scan(&Folders::usual()?.levels())) {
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
    let figures = match &entry.stage {
        Stage::Maze(maze) => {
            let (size, tunnels) =
                (maze.grid().size() + 2, maze.grid().tiles_of(Cell::Tunnel).count() / 2);
            format!("{}x{}, food {}, tunnels {tunnels}", size.x, size.y, maze.food.count())
        }
        Stage::Track(track) => {
            let [across, down] = track.course.seam_crossings();
            format!(
                "{}, lap {:.0} px, laps {}, seams {across} across and {down} down",
                track.design.theme, track.course.lap_length, track.design.laps
            )
        }
    };
    format!("{} ({figures})", entry.title())
}

pub fn check(files: &[PathBuf], out: &mut impl Write) -> Result<()> {
    let mut refused = 0;
    for file in files {
        match levels::find(file) {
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

pub fn generate(kind: Kind, seed: Seed, out: &mut impl Write) -> Result<()> {
    match kind {
        Kind::Maze => write!(out, "{}", generator::generate(seed).design)?,
        Kind::Track => write!(out, "{}", track::generator::generate(seed).design)?,
    }
    Ok(())
}
