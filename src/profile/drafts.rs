//! The editor's files: levels that it saves, and unsaved work that it keeps against a quit or a kill.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    BrokenFile, Platform, Storage,
    kept::{Kept, Unreadable},
    records::RunId,
    storage::{self, MAX_TEXT_BYTES},
};
use crate::sim::{Sketch, StageFormats};

const FORMAT: u32 = 1;

/// The file that a level is saved to, and what was last seen in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Home {
    pub path: PathBuf,
    /// None if it did not exist.
    pub text: Option<String>,
}

/// A level in the editor's hands.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Given when it is opened in the editor.
    pub id: RunId,
    pub sketch: Sketch,
    pub home: Option<Home>,
}

impl Draft {
    pub fn new(sketch: Sketch, home: Option<Home>) -> Self {
        Self { id: RunId::default(), sketch, home }
    }

    /// A level file, whether or not it can be played.
    pub fn open(
        storage: &dyn Storage,
        path: &Path,
        formats: &StageFormats,
    ) -> Result<Self, BrokenFile> {
        let read = || io::Result::Ok((storage.read_text(path)?, storage.resolve(path)?));
        let (text, whole_path) = read().map_err(|error| BrokenFile::new(path, error))?;
        let sketch = formats.sketch(&text).map_err(|error| BrokenFile::new(path, error))?;
        Ok(Self::new(sketch, Some(Home { path: whole_path, text: Some(text) })))
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    id: RunId,
    level: String,
    home: Option<Home>,
}

impl Kept for Draft {
    const EXTENSION: &str = "json";
    /// A level twice over, with room for its escapes.
    const MAX_BYTES: u64 = 8 * MAX_TEXT_BYTES;

    fn id(&self) -> RunId {
        self.id
    }

    fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let Self { id, sketch, home } = self.clone();
        Ok(serde_json::to_vec_pretty(&Stored { format: FORMAT, id, level: sketch.text, home })?)
    }

    fn from_bytes(bytes: &[u8], formats: &StageFormats) -> Result<Self, Unreadable> {
        let json = storage::decode(bytes).or(Err(Unreadable::Damaged))?;
        if storage::is_newer(json.as_bytes(), FORMAT) {
            return Err(Unreadable::FromNewerRelease);
        }
        let Stored { id, level, home, .. } =
            serde_json::from_str(&json).or(Err(Unreadable::Damaged))?;
        Ok(Self { id, sketch: formats.sketch(&level).or(Err(Unreadable::Damaged))?, home })
    }
}

/// Why a level was saved as a new file, and not over its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Changed,
    ReadOnly,
}

impl Home {
    fn obstacle(&self, storage: &dyn Storage) -> Option<Obstacle> {
        let is_as_seen = match &self.text {
            Some(text) => storage.read_text(&self.path).is_ok_and(|now| now == *text),
            None => !storage.exists(&self.path),
        };
        if !is_as_seen {
            return Some(Obstacle::Changed);
        }
        let is_forbidden = |error: io::Error| {
            use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
            matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem)
        };
        storage.check_writable(&self.path).is_err_and(is_forbidden).then_some(Obstacle::ReadOnly)
    }

    /// The editor cannot write comments, so a file that has some is kept beside the new one.
    fn keep_comments(&self, storage: &dyn Storage, formats: &StageFormats) -> io::Result<()> {
        let Some(old) = &self.text else { return Ok(()) };
        let marks = |text: &str| text.matches('#').count();
        if formats.sketch(old).is_ok_and(|rewritten| marks(&rewritten.text) < marks(old)) {
            let name = |number| self.path.with_added_extension(format!("old-{number}"));
            storage.write(&storage.unused(name), old.as_bytes())?;
        }
        Ok(())
    }
}

pub struct Saved {
    /// Its home from now on.
    pub home: Home,
    pub obstacle: Option<Obstacle>,
}

/// Saves a level to its home if it can, and otherwise to a new file in the levels folder.
pub fn save(platform: &Platform, draft: Draft, formats: &StageFormats) -> io::Result<Saved> {
    let (storage, levels) = (&*platform.storage, platform.folders.levels());
    let obstacle = draft.home.as_ref().and_then(|home| home.obstacle(storage));
    let (path, _lock) = match draft.home.filter(|_| obstacle.is_none()) {
        Some(home) => {
            home.keep_comments(storage, formats)?;
            (home.path, None)
        }
        None => {
            let lock = storage.lock(&storage::lock_of(&levels))?;
            let name = storage::slug(&draft.sketch.name, "level");
            (storage.unused(|number| levels.join(format!("{name}-{number}.toml"))), Some(lock))
        }
    };
    storage.write(&path, draft.sketch.text.as_bytes())?;
    Ok(Saved { home: Home { path, text: Some(draft.sketch.text) }, obstacle })
}
