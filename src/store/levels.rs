//! Levels by name: the built-in ones, files, and the player's levels folder.

use std::{
    collections::HashMap,
    fmt, io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use super::{BrokenFile, files};
use crate::sim::{Stage, driving, maze, text_file::Kind};

#[derive(Clone, Debug, PartialEq)]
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

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub origin: Origin,
    pub stage: Stage,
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

/// The contents of the levels folder. A broken file hides none of the others.
pub type Shelf = Vec<Result<Arc<Shelved>, BrokenFile>>;

/// A sound level file. Its text is a fiftieth the size of its level, which is built when wanted.
pub struct Shelved {
    pub kind: Kind,
    path: PathBuf,
    text: String,
    entry: OnceLock<Entry>,
}

impl Shelved {
    /// So many stay built from the scan, which spares the usual folder any wait.
    const READY: usize = 32;

    pub fn entry(&self) -> &Entry {
        self.entry.get_or_init(|| {
            build(&self.path, &self.text).expect("this text was checked when it was shelved")
        })
    }
}

pub struct Library {
    pub built_in: Vec<Entry>,
    pub own: Shelf,
}

impl Library {
    pub fn built_in() -> Self {
        Self { built_in: built_in_texts().map(built_in_entry).collect(), own: Shelf::new() }
    }
}

fn built_in_texts() -> impl Iterator<Item = (&'static str, &'static str)> {
    maze::BUILT_IN.into_iter().chain(driving::BUILT_IN)
}

fn built_in_entry((word, text): (&'static str, &str)) -> Entry {
    Entry {
        origin: Origin::BuiltIn(word),
        stage: Stage::parse(text).expect("a test checks the built-in levels"),
    }
}

pub fn read(path: &Path) -> Result<Entry, BrokenFile> {
    build(path, &text_of(path)?)
}

fn text_of(path: &Path) -> Result<String, BrokenFile> {
    files::read_text(path).map_err(|error| BrokenFile::new(path, error))
}

fn build(path: &Path, text: &str) -> Result<Entry, BrokenFile> {
    let stage = Stage::parse(text).map_err(|error| BrokenFile::new(path, error))?;
    Ok(Entry { origin: Origin::File(path.to_owned()), stage })
}

/// A built-in level by its word, or else a file.
pub fn find(name: &Path) -> Result<Entry, BrokenFile> {
    if let Some(built_in) =
        built_in_texts().find(|(word, _)| name.as_os_str().eq_ignore_ascii_case(word))
    {
        return Ok(built_in_entry(built_in));
    }
    if name.metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
        return Err(BrokenFile::new(
            name,
            "no such file or built-in level; `wraparound levels` lists them",
        ));
    }
    read(name)
}

/// Reads the folder's levels, one at a time.
pub fn scan(folder: &Path) -> impl Iterator<Item = Result<Entry, BrokenFile>> + use<> {
    files::list(folder, "toml").into_iter().map(|path| read(&path?))
}

/// Checking a level costs far more than reading it, so a file that is as it was `before` is kept.
pub fn shelve(folder: &Path, before: &Shelf) -> Shelf {
    let known: HashMap<_, _> = before.iter().flatten().map(|file| (&file.path, file)).collect();
    let shelve = |(index, path): (usize, Result<PathBuf, BrokenFile>)| {
        let path = path?;
        let text = text_of(&path)?;
        if let Some(&unchanged) = known.get(&path).filter(|file| file.text == text) {
            return Ok(Arc::clone(unchanged));
        }
        let entry = build(&path, &text)?;
        let kind = entry.stage.kind();
        let entry = if index < Shelved::READY { entry.into() } else { OnceLock::new() };
        Ok(Arc::new(Shelved { kind, path, text, entry }))
    };
    files::list(folder, "toml").into_iter().enumerate().map(shelve).collect()
}
