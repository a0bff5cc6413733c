//! The editor's files: levels that it saves, and unsaved work that it keeps against a quit or a kill.

use std::{
    fs, io,
    path::{Path, PathBuf},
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
    pub id: RunId,
    pub draft: Draft,
    pub home: Option<Home>,
}

impl Work {
    pub fn new(draft: Draft, home: Option<Home>) -> Self {
        Self { id: RunId::now(), draft, home }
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

pub(super) fn path(drafts: &Path, id: RunId) -> PathBuf {
    drafts.join(format!("{:020}.json", id.0))
}

pub(super) fn keep(path: &Path, work: Work) -> io::Result<()> {
    files::write(
        path,
        &serde_json::to_vec_pretty(&Stored {
            format: FORMAT,
            id: work.id,
            level: work.draft.to_string(),
            home: work.home,
        })?,
    )
}

/// Newest first.
pub(super) fn scan(drafts: &Path, mut notify: impl FnMut(Notice)) -> Vec<Work> {
    let paths = files::list(drafts, "json").into_iter().flatten().rev();
    paths.filter_map(|path| read(&path).map_err(&mut notify).ok()).collect()
}

fn read(path: &Path) -> Result<Work, Notice> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let cannot_read =
        |error: io::Error| Notice::CannotRead { path: path.to_owned(), cause: error.to_string() };
    let text = files::read_text_within(path, MAX_BYTES).map_err(cannot_read)?;
    if serde_json::from_str(&text).is_ok_and(|Version { format }| format > FORMAT) {
        return Err(Notice::FromNewerRelease(path.to_owned()));
    }
    let work = serde_json::from_str(&text).ok().and_then(|Stored { id, level, home, .. }| {
        Some(Work { id, draft: Draft::parse(&level).ok()?, home })
    });
    work.ok_or_else(|| files::set_aside(path).map_or_else(cannot_read, Notice::SetAside))
}

/// Saves a level to its home if nothing else has written there since, and otherwise to a new file
/// in `levels`. Returns its home from now on.
pub fn save(draft: &Draft, home: Option<&Home>, levels: &Path) -> io::Result<Home> {
    let _lock = files::lock(levels)?;
    let is_as_seen = |home: &&Home| match &home.text {
        Some(text) => files::read_text(&home.path).is_ok_and(|now| now == *text),
        None => home.path.symlink_metadata().is_err(),
    };
    let path = match home.filter(is_as_seen) {
        Some(Home { path, text: Some(old) }) => {
            // The editor cannot write comments, so a file that has some is kept beside the new one.
            if Draft::parse(old)
                .is_ok_and(|read| read.to_string().matches('#').count() < old.matches('#').count())
            {
                files::write(
                    &files::unused(|number| path.with_added_extension(format!("old-{number}"))),
                    old.as_bytes(),
                )?;
            }
            path.clone()
        }
        Some(Home { path, text: None }) => path.clone(),
        None => files::unused(|number| {
            levels.join(format!("{}-{number}.toml", files::slug(draft.name(), "level")))
        }),
    };
    let text = draft.to_string();
    files::write(&path, text.as_bytes())?;
    Ok(Home { path, text: Some(text) })
}
