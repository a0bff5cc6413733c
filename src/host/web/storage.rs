//! Storage in the browser's `localStorage`. A file is one item: when it was saved, a space, and
//! then a character for each byte.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::page;
use crate::profile::{BrokenFile, FileInfo, FolderEntry, Lock, Storage};

pub struct LocalStorage;

struct Item {
    saved: Duration,
    bytes: Vec<u8>,
}

impl Item {
    fn read(path: &Path) -> io::Result<Self> {
        let text = page::read_item(path)?.ok_or(io::ErrorKind::NotFound)?;
        let damaged = || io::Error::new(io::ErrorKind::InvalidData, "it is not the game's own");
        Self::parse(&text).ok_or_else(damaged)
    }

    fn parse(text: &str) -> Option<Self> {
        let (milliseconds, contents) = text.split_once(' ')?;
        Some(Self {
            saved: Duration::from_millis(milliseconds.parse().ok()?),
            bytes: contents.chars().map(u8::try_from).collect::<Result<_, _>>().ok()?,
        })
    }
}

struct HeldLock(PathBuf);

impl Drop for HeldLock {
    fn drop(&mut self) {
        // If this fails, the lock goes with the tab.
        let _ = page::unlock(&self.0);
    }
}

impl Storage for LocalStorage {
    fn read_start(&self, path: &Path, length: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Item::read(path)?.bytes;
        bytes.truncate(length as usize);
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let contents: String = bytes.iter().copied().map(char::from).collect();
        page::write_item(path, &format!("{} {contents}", page::since_epoch().as_millis()))
    }

    /// Storage is blocked for reading and writing alike.
    fn check_writable(&self, path: &Path) -> io::Result<()> {
        page::read_item(path).map(drop)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        page::write_item(to, &page::read_item(from)?.ok_or(io::ErrorKind::NotFound)?)?;
        page::remove_item(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        page::remove_item(path)
    }

    fn exists(&self, path: &Path) -> bool {
        page::read_item(path).is_ok_and(|item| item.is_some())
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.to_owned())
    }

    fn list(&self, folder: &Path, extension: &str) -> Vec<Result<FileInfo, BrokenFile>> {
        let mut paths = match page::items_under(folder) {
            Ok(paths) => paths,
            Err(error) => return vec![Err(BrokenFile::new(folder, error))],
        };
        paths.retain(|path| path.extension().is_some_and(|found| found == extension));
        paths.sort();
        let info = |path: PathBuf| FileInfo {
            saved: Item::read(&path).map(|item| item.saved).unwrap_or_default(),
            path,
        };
        paths.into_iter().map(info).map(Ok).collect()
    }

    /// A browser has its own chooser.
    fn entries(&self, _: &Path) -> io::Result<Vec<FolderEntry>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// A tab cannot wait, and need not. No two want the same lasting lock, and a brief one is taken
    /// and given back within one call from the page, by the tab that is being played in.
    fn lock(&self, lock: &Path) -> io::Result<Lock> {
        page::lock(lock)?;
        Ok(Box::new(HeldLock(lock.to_owned())))
    }

    fn is_locked(&self, lock: &Path) -> bool {
        page::is_locked(lock)
    }
}
