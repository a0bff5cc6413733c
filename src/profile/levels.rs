//! Levels by name: the built-in ones, files, and the player's levels folder.

use std::{
    borrow::Cow,
    collections::HashMap,
    fmt,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use super::{BrokenFile, FileInfo, Platform, Storage};
use crate::sim::{Stage, StageFormats, text_file::Kind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    BuiltIn(&'static str),
    File(PathBuf),
}

/// What to type to get this level.
impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(word) => f.write_str(word),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// A level, and where it came from.
#[derive(Clone, Debug)]
pub struct Entry {
    pub origin: Origin,
    pub stage: Arc<dyn Stage>,
}

impl Entry {
    /// Its own name, or else its file's.
    pub fn title(&self) -> String {
        match (&self.origin, self.stage.name()) {
            (Origin::File(path), "") => path.file_stem().unwrap_or_default().display().to_string(),
            (_, name) => name.to_owned(),
        }
    }

    /// What its records are kept under. A file keeps them when renamed, and starts anew when edited.
    pub fn record_name(&self) -> String {
        match self.origin {
            Origin::BuiltIn(word) => word.to_owned(),
            Origin::File(_) => format!("{:08x}", self.stage.fingerprint()),
        }
    }
}

/// A sound level file. Its text is a fiftieth the size of its level, which is built when wanted.
pub struct LevelFile {
    pub kind: Kind,
    pub origin: Origin,
    /// The player's own levels have their records under it.
    pub fingerprint: Option<u32>,
    text: Cow<'static, str>,
    formats: StageFormats,
    entry: OnceLock<Entry>,
}

impl LevelFile {
    /// A bot may have to drive the player's own level first, so build those in the background.
    pub fn build(&self) -> &Entry {
        self.entry.get_or_init(|| {
            let stage = self.formats.parse(&self.text).expect("the text was checked before");
            Entry { origin: self.origin.clone(), stage: stage.completed() }
        })
    }

    /// None for one of the player's own that has not been built.
    pub fn ready(&self) -> Option<&Entry> {
        match self.origin {
            Origin::BuiltIn(_) => Some(self.build()),
            Origin::File(_) => self.entry.get(),
        }
    }
}

/// The contents of the levels folder. A broken file hides none of the others.
pub type OwnLevels = Vec<Result<Arc<LevelFile>, BrokenFile>>;

#[derive(Clone)]
pub struct Library {
    pub formats: StageFormats,
    pub own: OwnLevels,
    built_in: Vec<Arc<LevelFile>>,
}

impl Library {
    pub fn new(formats: StageFormats) -> Self {
        let files = formats.iter().flat_map(|format| {
            format.built_in.iter().map(|&(word, text)| LevelFile {
                kind: format.kind,
                origin: Origin::BuiltIn(word),
                fingerprint: None,
                text: text.into(),
                formats: formats.clone(),
                entry: OnceLock::new(),
            })
        });
        Self { built_in: files.map(Arc::new).collect(), own: OwnLevels::new(), formats }
    }

    pub fn built_in(&self, kind: Kind) -> impl Iterator<Item = &Arc<LevelFile>> {
        self.built_in.iter().filter(move |file| file.kind == kind)
    }

    /// A built-in level by its word, in any case.
    pub fn named(&self, name: &str) -> Option<&Entry> {
        let is_it = |file: &&Arc<LevelFile>| matches!(file.origin, Origin::BuiltIn(word) if word.eq_ignore_ascii_case(name));
        self.built_in.iter().find(is_it).map(|file| file.build())
    }

    /// The built-in level that plays the same.
    pub fn twin_of(&self, stage: &dyn Stage) -> Option<&Entry> {
        let mut entries = self.built_in(stage.kind()).map(|file| file.build());
        entries.find(|entry| entry.stage.fingerprint() == stage.fingerprint())
    }

    /// A built-in level by its word, or else a file.
    pub fn find(&self, storage: &dyn Storage, name: &Path) -> Result<Entry, BrokenFile> {
        match name.to_str().and_then(|name| self.named(name)) {
            Some(entry) => Ok(entry.clone()),
            None if storage.exists(name) => self.read(storage, name),
            None => Err(BrokenFile::new(
                name,
                "no such file or built-in level; `wraparound levels` lists them",
            )),
        }
    }

    pub fn read(&self, storage: &dyn Storage, path: &Path) -> Result<Entry, BrokenFile> {
        let stage = self.parse(path, &text_of(storage, path)?)?;
        Ok(Entry { origin: Origin::File(path.to_owned()), stage })
    }

    fn parse(&self, path: &Path, text: &str) -> Result<Arc<dyn Stage>, BrokenFile> {
        self.formats.parse(text).map_err(|error| BrokenFile::new(path, error))
    }

    /// Checking a level costs far more than reading it, so a file that has not changed is kept as it is.
    pub fn scan(&self, platform: &Platform) -> OwnLevels {
        // The lists will want these too, and here nobody is waiting.
        self.built_in.iter().for_each(|file| _ = file.build());
        let known: HashMap<_, _> =
            self.own.iter().flatten().map(|file| (&file.origin, file)).collect();
        let check = |file: Result<FileInfo, BrokenFile>| {
            let path = file?.path;
            let (text, origin) = (text_of(&*platform.storage, &path)?, Origin::File(path.clone()));
            if let Some(&same) = known.get(&origin).filter(|file| file.text == text) {
                return Ok(Arc::clone(same));
            }
            let (stage, formats) = (self.parse(&path, &text)?, self.formats.clone());
            Ok(Arc::new(LevelFile {
                kind: stage.kind(),
                origin,
                fingerprint: Some(stage.fingerprint()),
                text: text.into(),
                formats,
                entry: OnceLock::new(),
            }))
        };
        files(platform).into_iter().map(check).collect()
    }
}

/// What is in the levels folder.
pub fn files(platform: &Platform) -> Vec<Result<FileInfo, BrokenFile>> {
    platform.storage.list(&platform.folders.levels(), "toml")
}

fn text_of(storage: &dyn Storage, path: &Path) -> Result<String, BrokenFile> {
    storage.read_text(path).map_err(|error| BrokenFile::new(path, error))
}
