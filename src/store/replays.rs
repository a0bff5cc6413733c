//! Replays on disk: the last few games, every one that set a record, and any that the player adds.

use std::{
    cmp::Reverse,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{BrokenFile, files, records::RunId};
use crate::replay::{HEAD_BYTES, MAX_FILE_BYTES, Replay, Summary, Timeline};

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

/// Newest first.
pub(super) fn scan(replays: &Path) -> Vec<Listing> {
    let listing = |path: PathBuf, drawer| Listing {
        saved: path
            .metadata()
            .and_then(|metadata| metadata.modified())
            .unwrap_or(SystemTime::UNIX_EPOCH),
        summary: files::read_start(&path, HEAD_BYTES)
            .map_err(|error| error.to_string())
            .and_then(|head| Summary::peek(&head).map_err(|error| error.to_string())),
        path,
        drawer,
    };
    let drawer = |path: &Path| {
        let holds_it = |drawer: &Drawer| path.parent() == Some(&drawer.folder(replays));
        [Drawer::Recent, Drawer::Records].into_iter().find(holds_it).unwrap_or(Drawer::Added)
    };
    let paths = files::list(replays, EXTENSION).into_iter().flatten();
    let mut listings: Vec<Listing> =
        paths.map(|path| listing(path.clone(), drawer(&path))).collect();
    listings.sort_by_key(|listing| Reverse(listing.saved));
    listings
}

/// Reads a replay and checks that it plays as recorded.
pub fn read(path: &Path) -> Result<(Replay, Timeline), BrokenFile> {
    let bytes =
        files::read_bytes(path, MAX_FILE_BYTES).map_err(|error| BrokenFile::new(path, error))?;
    let played = Replay::from_bytes(&bytes)
        .and_then(|replay| replay.play().map(|timeline| (replay, timeline)));
    played.map_err(|error| BrokenFile::new(path, error))
}

pub fn write(path: &Path, replay: &Replay) -> io::Result<()> {
    files::write(path, &replay.to_bytes())
}

pub(super) fn keep(replays: &Path, drawer: Drawer, run: RunId, replay: &Replay) -> io::Result<()> {
    let path = |drawer: Drawer| drawer.path(replays, run, &replay.summary.title);
    write(&path(drawer), replay)?;
    if drawer == Drawer::Records {
        // It may have been kept once already, before it set its record.
        let _ = fs::remove_file(path(Drawer::Recent));
    }
    prune(replays);
    Ok(())
}

/// Removes all but the latest recent games. A file that the game did not name is left alone.
fn prune(replays: &Path) {
    let is_ours = |path: &PathBuf| {
        path.file_name()
            .and_then(|name| name.as_encoded_bytes().get(..20))
            .is_some_and(|id| id.iter().all(u8::is_ascii_digit))
    };
    for path in files::list(&Drawer::Recent.folder(replays), EXTENSION)
        .into_iter()
        .flatten()
        .filter(is_ours)
        .rev()
        .skip(RECENT_KEPT)
    {
        // Another running copy may have got there first.
        let _ = fs::remove_file(path);
    }
}
