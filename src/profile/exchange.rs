//! Levels and replays as files that come from the player, or go to them.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    FileInfo, Platform, Storage,
    replay_name::{self, ReplayName},
    replays,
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
            Self::Replay => replay_name::EXTENSION,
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

    /// By its extension, in any case.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Level, Self::Replay]
            .into_iter()
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }
}

impl NamedFile {
    pub fn of_level(stage: &dyn Stage) -> Self {
        Self {
            name: format!("{}.toml", stem(stage.name(), "level")),
            bytes: stage.text().into_bytes(),
        }
    }

    /// With no `name`, it goes by its level's.
    pub fn of_replay(replay: &Replay, name: Option<&str>) -> Self {
        let usual = stem(&replay.summary.title, &replay.summary.label.way);
        Self {
            name: ReplayName::given(None, name.unwrap_or(&usual)).file(),
            bytes: replay.to_bytes(),
        }
    }

    pub fn of_gif(bytes: Vec<u8>, name: &str) -> Self {
        let name = Path::new(&ReplayName::given(None, name).file()).with_extension("gif");
        Self { name: name.display().to_string(), bytes }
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

    /// One byte more than any kind may have is read, so that a larger file is refused.
    pub fn read(storage: &dyn Storage, path: &Path) -> io::Result<Self> {
        let name = path.file_name().unwrap_or_default().display().to_string();
        Ok(Self { name, bytes: storage.read_start(path, replay::MAX_FILE_BYTES + 1)? })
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
        let path = match kind {
            FileKind::Level => {
                let stem =
                    stem(self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem), "level");
                storage.unused(|number| folder.join(format!("{stem}-{number}.{extension}")))
            }
            FileKind::Replay => {
                let text = ReplayName::of(Path::new(&self.name)).text;
                let text = Some(text.trim()).filter(|text| !text.is_empty()).unwrap_or("game");
                replays::free_path(&folder, &ReplayName::given(None, text), None, platform)
            }
        };
        storage.write(&path, &self.bytes).map(|()| path)
    }

    /// Writes it where the player can find it. It replaces nothing.
    pub fn export(&self, platform: &Platform) -> io::Result<PathBuf> {
        let folder = downloads(platform).unwrap_or(platform.folders.data.join("exports"));
        let (stem, extension) = self.name.rsplit_once('.').unwrap_or((&self.name, ""));
        let path = platform.storage.unused(|number| match number {
            1 => folder.join(&self.name),
            _ => folder.join(format!("{stem} {number}.{extension}")),
        });
        platform.storage.write(&path, &self.bytes).map(|()| path)
    }
}

/// The player's Downloads folder, if they have one.
pub fn downloads(platform: &Platform) -> Option<PathBuf> {
    Some(platform.folders.home.join("Downloads")).filter(|folder| platform.storage.exists(folder))
}

/// The part of a file's name before its extension.
fn stem(title: &str, or_else: &str) -> String {
    const LONGEST: usize = 60;
    slug(title, or_else).chars().take(LONGEST).collect()
}
