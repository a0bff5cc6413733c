//! Stored replays: the last few games, every one that set a record, and any that the player keeps or adds.

use std::{
    cmp::Reverse,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    BrokenFile, FileInfo, Notice, Platform, Storage, Task,
    records::{Records, RunId},
    replay_name::{EXTENSION, ReplayName},
    saver::{Order, Saver},
    storage::{lock_of, slug},
};
use crate::replay::{HEAD_BYTES, MAX_FILE_BYTES, Recording, Replay, Summary};

const RECENT_KEPT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
            let ReplayName { run, is_given, .. } = ReplayName::of(&path);
            (path.parent() == Some(&folder) && !is_given).then_some((run?, path))
        };
        platform.storage.list(&folder, EXTENSION).into_iter().flatten().filter_map(run).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Listing {
    pub path: PathBuf,
    pub folder: ReplayFolder,
    /// Since the epoch.
    pub saved: Duration,
}

impl Listing {
    fn of(FileInfo { path, saved }: FileInfo, platform: &Platform) -> Self {
        let holds_it = |folder: &ReplayFolder| path.parent() == Some(&folder.path(platform));
        let folder = ReplayFolder::OWN.into_iter().find(holds_it).unwrap_or(ReplayFolder::Added);
        Self { path, folder, saved }
    }

    /// One that has just been copied to the replays folder.
    pub fn added(path: PathBuf) -> Self {
        Self { path, folder: ReplayFolder::Added, saved: Duration::ZERO }
    }

    pub fn run(&self) -> Option<RunId> {
        ReplayName::of(&self.path).run
    }

    /// What the player, or whoever sent it, has called it.
    pub fn name(&self) -> Option<String> {
        Some(ReplayName::of(&self.path)).filter(|name| name.is_given).map(|name| name.text)
    }

    /// Moves it to where it is never cleared out, perhaps with a new name. It is still its run's replay.
    pub fn keep(&self, name: Option<&str>, platform: &Platform) -> io::Result<Self> {
        let (folder, place) = match self.folder {
            ReplayFolder::Recent => (ReplayFolder::Added, platform.folders.replays()),
            folder => (folder, self.path.with_file_name("")),
        };
        let old = ReplayName::of(&self.path);
        let name = name.map(|text| ReplayName::given(old.run, text)).unwrap_or(old);
        let _lock = platform.storage.lock(&lock_of(&platform.folders.replays()))?;
        let path = free_path(&place, &name, Some(&self.path), platform);
        platform.storage.rename(&self.path, &path)?;
        Ok(Self { path, folder, ..*self })
    }
}

/// Where a replay can go in `folder` with a name that no other has. `own` is where it is now.
pub(super) fn free_path(
    folder: &Path,
    name: &ReplayName,
    own: Option<&Path>,
    platform: &Platform,
) -> PathBuf {
    let others = listings(platform).into_iter().filter(|other| Some(&*other.path) != own);
    let taken: Vec<_> = others.filter_map(|other| Some(other.name()?.to_lowercase())).collect();
    let names = (1..).map(|number| name.numbered(number));
    let free = names.filter(|name| !name.is_given || !taken.contains(&name.text.to_lowercase()));
    let mut paths = free.map(|name| folder.join(name.file()));
    paths
        .find(|path| Some(&**path) == own || !platform.storage.exists(path))
        .expect("some number is free")
}

/// Newest first.
fn listings(platform: &Platform) -> Vec<Listing> {
    let files = platform.storage.list(&platform.folders.replays(), EXTENSION).into_iter();
    let mut listings: Vec<_> =
        files.flatten().rev().map(|file| Listing::of(file, platform)).collect();
    listings.sort_by_key(|listing| Reverse(listing.saved));
    listings
}

pub struct Replays {
    /// How often the player has added, moved or deleted one. A list is stale once this changes.
    pub edits: u32,
    saver: Saver,
}

impl Replays {
    pub(super) fn new(saver: Saver) -> Self {
        Self { edits: 0, saver }
    }

    pub(super) fn last_run(&self) -> RunId {
        ReplayFolder::Recent
            .runs(self.saver.platform())
            .pop()
            .map(|(run, _)| run)
            .unwrap_or_default()
    }

    /// Keeping the same run again replaces it. No run that the records name is cleared out.
    pub fn keep(&self, run: RunId, folder: ReplayFolder, recording: Recording, records: &Records) {
        let ranked: Vec<RunId> = records.runs().collect();
        self.change(run, move |platform| {
            let Ok(replay) = recording.replay() else { return Ok(()) };
            let text = slug(&replay.summary.title, "game");
            let name = ReplayName { run: Some(run), text, is_given: false };
            let path = folder.path(platform).join(name.file());
            platform.storage.write(&path, &replay.to_bytes())?;
            // It may have been kept once already, before it set its record.
            remove(platform, run, Some(&path))?;
            let older = ReplayFolder::Recent.runs(platform).into_iter().rev().skip(RECENT_KEPT);
            older
                .filter(|(run, old)| *old != path && !ranked.contains(run))
                .try_for_each(|(_, old)| platform.storage.remove(&old))
        });
    }

    pub fn discard(&self, run: RunId) {
        self.change(run, move |platform| remove(platform, run, None));
    }

    fn change(&self, run: RunId, change: impl Fn(&Platform) -> io::Result<()> + Send + 'static) {
        let folder = self.saver.platform().folders.replays();
        self.saver.save(&folder.join(run.0.to_string()), Order::Replaces, move |saver| {
            change(saver.platform()).map_err(|error| Notice::cannot_save(&folder, error))
        });
    }

    /// Lists them in the background, newest first, and lets `then` go on from there.
    pub fn list<T: Send + 'static>(
        &self,
        then: impl FnOnce(&dyn Storage, Vec<Listing>) -> T + Send + 'static,
    ) -> Task<T> {
        self.saver.after_saves(|platform| then(&*platform.storage, listings(platform)))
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
