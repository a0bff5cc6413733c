//! The editor's files: levels that it saves, and unsaved work that it keeps against a quit or a kill.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
};

use serde::{Deserialize, Serialize};

use super::{BrokenFile, Notice, files, records::RunId};
use crate::sim::Draft;

const FORMAT: u32 = 1;
/// A level twice over, with room for its escapes.
const MAX_BYTES: u64 = 8 * files::MAX_TEXT_BYTES;

/// The file that a level is saved to, and what was last seen in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Home {
    pub path: PathBuf,
    /// None if it did not exist.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// Given when it is opened in the editor.
    pub id: RunId,
    pub draft: Draft,
    pub home: Option<Home>,
}

impl Work {
    pub fn new(draft: Draft, home: Option<Home>) -> Self {
        Self { id: RunId::default(), draft, home }
    }

    /// A level file, whether or not it can be played.
    pub fn open(path: &Path) -> Result<Self, BrokenFile> {
        let read = || io::Result::Ok((files::read_text(path)?, fs::canonicalize(path)?));
        let (text, whole_path) = read().map_err(|error| BrokenFile::new(path, error))?;
        let draft = Draft::parse(&text).map_err(|error| BrokenFile::new(path, error))?;
        Ok(Self::new(draft, Some(Home { path: whole_path, text: Some(text) })))
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    id: RunId,
    level: String,
    home: Option<Home>,
}

/// This copy's hold on a draft's file. Other copies leave a draft alone while its lock is held.
#[derive(Clone)]
pub(super) struct Claim {
    pub id: RunId,
    pub path: PathBuf,
    state: Arc<Mutex<FileState>>,
}

enum FileState {
    Untouched,
    Written { _lock: File },
    Removed,
}

impl Claim {
    pub fn new(drafts: &Path, id: RunId) -> Self {
        let path = drafts.join(format!("{:020}.json", id.0));
        Self { id, path, state: Arc::new(Mutex::new(FileState::Untouched)) }
    }

    fn state(&self) -> MutexGuard<'_, FileState> {
        self.state.lock().expect("no save panics")
    }

    pub fn is_written(&self) -> bool {
        matches!(*self.state(), FileState::Written { .. })
    }

    pub fn keep(&self, work: &Work) -> io::Result<()> {
        let lock = if self.is_written() { None } else { Some(files::lock(&self.path)?) };
        let (level, home) = (work.draft.to_string(), work.home.clone());
        let stored = Stored { format: FORMAT, id: work.id, level, home };
        files::write(&self.path, &serde_json::to_vec_pretty(&stored)?)?;
        if let Some(_lock) = lock {
            *self.state() = FileState::Written { _lock };
        }
        Ok(())
    }

    /// A later save of the same draft may have got there sooner.
    pub fn keep_if_first(&self, work: &Work) -> io::Result<()> {
        let is_first = matches!(*self.state(), FileState::Untouched);
        if is_first { self.keep(work) } else { Ok(()) }
    }

    pub fn remove(&self) -> io::Result<()> {
        files::remove(&self.path)?;
        *self.state() = FileState::Removed;
        files::remove(&self.path.with_extension("lock"))
    }
}

/// Those that no running copy holds, newest first, and what is wrong with the rest.
pub(super) fn scan(drafts: &Path) -> (Vec<Work>, Vec<Notice>) {
    let (mut found, mut notices) = (Vec::new(), Vec::new());
    let paths = files::list(drafts, "json").into_iter().flatten().rev();
    for path in paths.filter(|path| !files::is_locked(path)) {
        read(&path).map_or_else(|notice| notices.push(notice), |work| found.push(work));
    }
    (found, notices)
}

fn read(path: &Path) -> Result<Work, Notice> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let cannot_read =
        |error: io::Error| Notice::CannotRead { path: path.to_owned(), cause: error.to_string() };
    let set_aside = || files::set_aside(path).map_or_else(cannot_read, Notice::SetAside);
    let text = files::read_text_within(path, MAX_BYTES).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidData => set_aside(),
        _ => cannot_read(error),
    })?;
    if serde_json::from_str(&text).is_ok_and(|Version { format }| format > FORMAT) {
        return Err(Notice::FromNewerRelease(path.to_owned()));
    }
    let work = serde_json::from_str(&text).ok().and_then(|Stored { id, level, home, .. }| {
        Some(Work { id, draft: Draft::parse(&level).ok()?, home })
    });
    work.ok_or_else(set_aside)
}

/// Why a level was saved as a new file, and not over its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Changed,
    ReadOnly,
}

impl Home {
    fn obstacle(&self) -> Option<Obstacle> {
        let is_as_seen = match &self.text {
            Some(text) => files::read_text(&self.path).is_ok_and(|now| now == *text),
            None => self.path.metadata().is_err(),
        };
        let is_forbidden = |error: io::Error| {
            use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
            matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem)
        };
        if !is_as_seen {
            return Some(Obstacle::Changed);
        }
        files::check_writable(&self.path).is_err_and(is_forbidden).then_some(Obstacle::ReadOnly)
    }

    /// The editor cannot write comments, so a file that has some is kept beside the new one.
    fn keep_comments(&self) -> io::Result<()> {
        let Some(old) = &self.text else { return Ok(()) };
        let marks = |text: &str| text.matches('#').count();
        if Draft::parse(old).is_ok_and(|read| marks(&read.to_string()) < marks(old)) {
            let name = |number| self.path.with_added_extension(format!("old-{number}"));
            files::write(&files::unused(name), old.as_bytes())?;
        }
        Ok(())
    }
}

/// Saves a level to its home if it can, and otherwise to a new file in `levels`. Returns its home
/// from now on.
pub fn save(
    draft: &Draft,
    home: Option<&Home>,
    levels: &Path,
) -> io::Result<(Home, Option<Obstacle>)> {
    let (text, obstacle) = (draft.to_string(), home.and_then(Home::obstacle));
    let (path, _lock) = match home.filter(|_| obstacle.is_none()) {
        Some(home) => {
            home.keep_comments()?;
            (home.path.clone(), None)
        }
        None => {
            let (lock, name) = (files::lock(levels)?, files::slug(draft.name(), "level"));
            (files::unused(|number| levels.join(format!("{name}-{number}.toml"))), Some(lock))
        }
    };
    files::write(&path, text.as_bytes())?;
    Ok((Home { path, text: Some(text) }, obstacle))
}
