//! Loading and saving the settings file.

use std::io;

use super::{
    Settings,
    text::{self, is_from_newer_release},
};
use crate::profile::{
    Notice, Platform,
    saver::{Order, Saver},
    storage::lock_of,
};

/// The settings alone, which the window needs before anything else is loaded.
pub fn peek(platform: &Platform) -> Settings {
    let text = platform.storage.read_text(&platform.folders.settings());
    text.map(|text| Settings::parse(&text, |_, _, _| ())).unwrap_or_default()
}

pub fn load(platform: &Platform, notify: &mut dyn FnMut(Notice)) -> Settings {
    let text = read(platform, notify).map_err(&mut *notify).ok().flatten().unwrap_or_default();
    if is_from_newer_release(&text) {
        notify(Notice::FromNewerRelease(platform.folders.settings()));
        return Settings::parse(&text, |_, _, _| ());
    }
    Settings::parse(&text, |line, text, cause| {
        notify(Notice::BadSetting { line, text: text.chars().take(40).collect(), cause })
    })
}

/// None if there is no file, or no longer one.
fn read(platform: &Platform, notify: &mut dyn FnMut(Notice)) -> Result<Option<String>, Notice> {
    let path = platform.folders.settings();
    match platform.storage.read_text(&path) {
        Ok(text) => Ok(Some(text)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            let aside = platform.storage.set_aside(&path);
            notify(Notice::SetAside(aside.map_err(|error| Notice::cannot_save(&path, error))?));
            Ok(None)
        }
        Err(error) => Err(Notice::cannot_read(&path, error)),
    }
}

/// Writes the settings that differ from `before`, or all of them if there is no file.
pub fn save(saver: &Saver, before: Settings, after: Settings) {
    let path = saver.platform().folders.settings();
    saver.save(&path.clone(), Order::Follows, move |saver| {
        let (storage, cannot_save) =
            (&saver.platform().storage, |error| Notice::cannot_save(&path, error));
        let _lock = storage.lock(&lock_of(&path)).map_err(cannot_save)?;
        let text = match read(saver.platform(), &mut |notice| saver.tell(notice))? {
            Some(old) if is_from_newer_release(&old) => {
                return Err(Notice::FromNewerRelease(path.clone()));
            }
            Some(old) => text::rewrite(&old, &before, &after)
                .map_err(|cause| Notice::cannot_save(&path, cause))?,
            None => text::write(&after),
        };
        storage.write(&path, text.as_bytes()).map_err(cannot_save)
    });
}
