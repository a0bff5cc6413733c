//! Levels and replays as files that come from the player, or go to them.

use std::{io, path::PathBuf};

use super::{
    FileInfo, Platform,
    storage::{self, MAX_TEXT_BYTES, lock_of, slug},
};
use crate::{
    replay::{self, Replay},
    sim::Stage,
};

#[derive(Clone, Debug, PartialEq)]
pub struct NamedFile {
    /// With no folder.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Level,
    Replay,
}

impl FileKind {
    fn extension(self) -> &'static str {
        match self {
            Self::Level => "toml",
            Self::Replay => "replay",
        }
    }

    fn max_bytes(self) -> u64 {
        match self {
            Self::Level => MAX_TEXT_BYTES,
            Self::Replay => replay::MAX_FILE_BYTES,
        }
    }

    fn folder(self, platform: &Platform) -> PathBuf {
        match self {
            Self::Level => platform.folders.levels(),
            Self::Replay => platform.folders.replays(),
        }
    }

    /// The part of a file's name before its extension.
    fn stem(self, title: &str) -> String {
        const LONGEST: usize = 60;
        let or_else = match self {
            Self::Level => "level",
            Self::Replay => "game",
        };
        slug(title, or_else).chars().take(LONGEST).collect()
    }
}

impl NamedFile {
    pub fn of_level(stage: &dyn Stage) -> Self {
        Self::titled(stage.name(), FileKind::Level, stage.text().into_bytes())
    }

    pub fn of_replay(replay: &Replay) -> Self {
        Self::titled(&replay.summary.title, FileKind::Replay, replay.to_bytes())
    }

    fn titled(title: &str, kind: FileKind, bytes: Vec<u8>) -> Self {
        Self { name: format!("{}.{}", kind.stem(title), kind.extension()), bytes }
    }

    /// What it claims to be, by its first bytes or its name.
    pub fn kind(&self) -> FileKind {
        let is_named_so = self.name.to_lowercase().ends_with(FileKind::Replay.extension());
        if is_named_so || self.bytes.starts_with(replay::MAGIC) {
            FileKind::Replay
        } else {
            FileKind::Level
        }
    }

    /// Its bytes, unless there are more than a file of its kind may have.
    pub fn contents(&self) -> io::Result<&[u8]> {
        storage::check_size(&self.bytes, self.kind().max_bytes()).map(|()| self.bytes.as_slice())
    }

    pub fn text(&self) -> io::Result<String> {
        storage::decode(self.contents()?)
    }

    /// Copies it to the player's folder for its kind, unless it is there already. It replaces nothing.
    pub fn keep(&self, platform: &Platform) -> io::Result<PathBuf> {
        let (storage, kind) = (&*platform.storage, self.kind());
        let (folder, extension) = (kind.folder(platform), kind.extension());
        let _lock = storage.lock(&lock_of(&folder))?;
        let is_same = |file: &FileInfo| {
            storage.read(&file.path, self.bytes.len() as u64).is_ok_and(|kept| kept == self.bytes)
        };
        // A replay among the recent ones will not stay there, so only the folder itself counts.
        let mut files = storage.list(&folder, extension).into_iter().flatten();
        if let Some(same) = files.find(|file| file.path.parent() == Some(&folder) && is_same(file))
        {
            return Ok(same.path);
        }
        let stem = kind.stem(self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem));
        let path = storage.unused(|number| folder.join(format!("{stem}-{number}.{extension}")));
        storage.write(&path, &self.bytes).map(|()| path)
    }
}
