//! Stored replays: the last few games, every one that set a record, and any that the player adds.

use std::{
    cmp::Reverse,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    BrokenFile, FileInfo, Notice, Platform, Storage, Task,
    records::RunId,
    saver::{Order, Saver},
    storage::slug,
};
use crate::replay::{HEAD_BYTES, MAX_FILE_BYTES, Recording, Replay, Summary};

const EXTENSION: &str = "replay";
const RECENT_KEPT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayFolder {
    /// The only one that is ever cleared out.
    Recent,
    Records,
    /// The replays folder itself, and any other inside it.
    Added,
}

impl ReplayFolder {
    const OWN: [Self; 2] = [Self::Recent, Self::Records];

    fn path(self, platform: &Platform) -> PathBuf {
        let replays = platform.folders.replays();
        match self {
            Self::Recent => replays.join("recent"),
            Self::Records => replays.join("records"),
            Self::Added => replays,
        }
    }

    /// The files in it that the game named, oldest first.
    fn runs(self, platform: &Platform) -> Vec<(RunId, PathBuf)> {
        let folder = self.path(platform);
        let run = |FileInfo { path, .. }| {
            let digits = path.file_name()?.to_str()?.get(..20)?.parse().ok()?;
            (path.parent() == Some(&folder)).then_some((RunId(digits), path))
        };
        platform.storage.list(&folder, EXTENSION).into_iter().flatten().filter_map(run).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub path: PathBuf,
    pub folder: ReplayFolder,
    /// Since the epoch.
    pub saved: Duration,
}

pub struct Replays(Saver);

impl Replays {
    pub(super) fn new(saver: Saver) -> Self {
        Self(saver)
    }

    pub(super) fn last_run(&self) -> RunId {
        ReplayFolder::Recent.runs(self.0.platform()).pop().map(|(run, _)| run).unwrap_or_default()
    }

    /// Keeping the same run again replaces it.
    pub fn keep(&self, run: RunId, folder: ReplayFolder, recording: Recording) {
        self.change(run, move |platform| {
            let Ok(replay) = recording.replay() else { return Ok(()) };
            let name = format!("{:020}-{}.{EXTENSION}", run.0, slug(&replay.summary.title, "game"));
            let path = folder.path(platform).join(name);
            platform.storage.write(&path, &replay.to_bytes())?;
            // It may have been kept once already, before it set its record.
            remove(platform, run, Some(&path))?;
            let older = ReplayFolder::Recent.runs(platform).into_iter().rev().skip(RECENT_KEPT);
            older
                .filter(|(_, old)| *old != path)
                .try_for_each(|(_, old)| platform.storage.remove(&old))
        });
    }

    pub fn discard(&self, run: RunId) {
        self.change(run, move |platform| remove(platform, run, None));
    }

    fn change(&self, run: RunId, change: impl Fn(&Platform) -> io::Result<()> + Send + 'static) {
        let folder = self.0.platform().folders.replays();
        self.0.save(&folder.join(run.0.to_string()), Order::Replaces, move |saver| {
            change(saver.platform()).map_err(|error| Notice::cannot_save(&folder, error))
        });
    }

    /// Lists them in the background, newest first, and lets `then` go on from there.
    pub fn list<T: Send + 'static>(
        &self,
        then: impl FnOnce(&dyn Storage, Vec<Listing>) -> T + Send + 'static,
    ) -> Task<T> {
        self.0.after_saves(|platform| {
            let listing = |FileInfo { path, saved }| {
                let holds_it =
                    |folder: &ReplayFolder| path.parent() == Some(&folder.path(platform));
                let folder =
                    ReplayFolder::OWN.into_iter().find(holds_it).unwrap_or(ReplayFolder::Added);
                Listing { path, folder, saved }
            };
            let files = platform.storage.list(&platform.folders.replays(), EXTENSION);
            let mut listings: Vec<_> = files.into_iter().flatten().rev().map(listing).collect();
            listings.sort_by_key(|listing| Reverse(listing.saved));
            then(&*platform.storage, listings)
        })
    }
}

/// Removes a run's files, but for `spared`.
fn remove(platform: &Platform, run: RunId, spared: Option<&Path>) -> io::Result<()> {
    let kept = ReplayFolder::OWN.into_iter().flat_map(|folder| folder.runs(platform));
    let mut its_own = kept.filter(|(other, path)| *other == run && Some(path.as_path()) != spared);
    its_own.try_for_each(|(_, path)| platform.storage.remove(&path))
}

/// It has yet to be played, which is what checks it.
pub fn read(storage: &dyn Storage, path: &Path) -> Result<Replay, BrokenFile> {
    let bytes = storage.read(path, MAX_FILE_BYTES).map_err(|error| BrokenFile::new(path, error))?;
    Replay::from_bytes(&bytes).map_err(|error| BrokenFile::new(path, error))
}

/// What a file says of itself, unchecked.
pub fn peek(storage: &dyn Storage, path: &Path) -> Option<Summary> {
    Summary::peek(&storage.read_start(path, HEAD_BYTES).ok()?).ok()
}
