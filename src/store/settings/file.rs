//! Loading and saving the settings file.

use std::{io, path::Path};

use super::{
    Settings,
    text::{self, is_from_newer_release},
};
use crate::store::{Notice, files};

impl Settings {
    pub fn load(path: &Path, notify: &mut dyn FnMut(Notice)) -> Self {
        let text = read(path, notify).map_err(&mut *notify).ok().flatten().unwrap_or_default();
        if is_from_newer_release(&text) {
            notify(Notice::FromNewerRelease(path.to_owned()));
            return Self::parse(&text, |_, _, _| ());
        }
        Self::parse(&text, |line, text, cause| {
            notify(Notice::BadSetting { line, text: text.chars().take(40).collect(), cause })
        })
    }
}

/// None if there is no file, or no longer one.
fn read(path: &Path, notify: &mut dyn FnMut(Notice)) -> Result<Option<String>, Notice> {
    match files::read_text(path) {
        Ok(text) => Ok(Some(text)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            notify(Notice::SetAside(files::set_aside(path).map_err(Notice::cannot_save(path))?));
            Ok(None)
        }
        Err(error) => Err(Notice::CannotRead { path: path.to_owned(), cause: error.to_string() }),
    }
}

/// Writes the settings that differ from `before`, or all of them if there is no file.
pub fn save(
    path: &Path,
    before: &Settings,
    after: &Settings,
    notify: &mut dyn FnMut(Notice),
) -> Result<(), Notice> {
    let _lock = files::lock(path).map_err(Notice::cannot_save(path))?;
    let text = match read(path, notify)? {
        Some(old) if is_from_newer_release(&old) => {
            return Err(Notice::FromNewerRelease(path.to_owned()));
        }
        Some(old) => text::rewrite(&old, before, after)
            .map_err(|cause| Notice::CannotSave { path: path.to_owned(), cause })?,
        None => text::write(after),
    };
    files::write(path, text.as_bytes()).map_err(Notice::cannot_save(path))
}
