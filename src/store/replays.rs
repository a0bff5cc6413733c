//! Replays on disk: the last few games, every one that set a record, and any that the player adds.

use std::{
    cmp::Reverse,
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{BrokenFile, files, records::RunId};
use crate::replay::{MAX_FILE_BYTES, Replay, Summary, Timeline};

const EXTENSION: &str = "replay";
const RECENT_KEPT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawer {
    /// The only one that is ever cleared out.
    Recent,
    Records,
    /// The replays folder itself.
    Added,
}

impl Drawer {
    fn folder(self, replays: &Path) -> PathBuf {
        replays.join(["recent", "records", ""][self as usize])
    }

    fn path(self, replays: &Path, run: RunId, title: &str) -> PathBuf {
        self.folder(replays).join(format!(
            "{:020}-{}.{EXTENSION}",
            run.0,
            files::slug(title, "game")
        ))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub path: PathBuf,
    pub drawer: Drawer,
    pub saved: SystemTime,
    /// Or why it cannot be read.
    pub summary: Result<Summary, String>,
}

/// The run in a name that the game gave.
fn run_of(path: &Path) -> Option<RunId> {
    let digits = path.file_name()?.to_str()?.get(..20)?;
    digits.parse().ok().map(RunId)
}

/// The game's own files in a drawer, oldest first.
fn kept_in(replays: &Path, drawer: Drawer) -> Vec<(RunId, PathBuf)> {
    let folder = drawer.folder(replays);
    let paths = files::list(&folder, EXTENSION).into_iter().flatten();
    let own = paths.filter(|path| path.parent() == Some(&folder));
    own.filter_map(|path| Some((run_of(&path)?, path))).collect()
}

pub(super) fn last_run(replays: &Path) -> RunId {
    kept_in(replays, Drawer::Recent).pop().map(|(run, _)| run).unwrap_or_default()
}

/// Newest first. Each is played through, unless it is as it was when `known` was listed.
pub(super) fn scan(replays: &Path, known: &[Listing]) -> Vec<Listing> {
    let listing = |path: PathBuf| {
        let saved =
            path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        if let Some(same) = known.iter().find(|known| (&known.path, known.saved) == (&path, saved))
        {
            return same.clone();
        }
        let holds_it = |drawer: &Drawer| path.parent() == Some(&drawer.folder(replays));
        let drawer = [Drawer::Recent, Drawer::Records].into_iter().find(holds_it);
        let summary = read(&path).map(|(summary, _)| summary).map_err(|broken| broken.cause);
        Listing { drawer: drawer.unwrap_or(Drawer::Added), path, saved, summary }
    };
    let mut listings: Vec<_> =
        files::list(replays, EXTENSION).into_iter().flatten().map(listing).collect();
    listings.sort_by_key(|listing| Reverse(listing.saved));
    listings
}

/// Reads a replay and checks that it plays as recorded.
pub fn read(path: &Path) -> Result<(Summary, Timeline), BrokenFile> {
    let bytes =
        files::read_bytes(path, MAX_FILE_BYTES).map_err(|error| BrokenFile::new(path, error))?;
    let played = Replay::from_bytes(&bytes).and_then(|replay| replay.play());
    played.map_err(|error| BrokenFile::new(path, error))
}

pub(super) fn keep(replays: &Path, drawer: Drawer, run: RunId, replay: &Replay) -> io::Result<()> {
    let path = drawer.path(replays, run, &replay.summary.title);
    files::write(&path, &replay.to_bytes())?;
    // It may have been kept once already, before it set its record.
    remove(replays, run, Some(&path))?;
    let older = kept_in(replays, Drawer::Recent).into_iter().rev().skip(RECENT_KEPT);
    older.filter(|(_, old)| *old != path).try_for_each(|(_, old)| files::remove(&old))
}

/// Removes a run's files, but for `spared`.
pub(super) fn remove(replays: &Path, run: RunId, spared: Option<&Path>) -> io::Result<()> {
    let kept =
        [Drawer::Recent, Drawer::Records].into_iter().flat_map(|drawer| kept_in(replays, drawer));
    let mut its_own = kept.filter(|(other, path)| *other == run && Some(path.as_path()) != spared);
    its_own.try_for_each(|(_, path)| files::remove(&path))
}
