//! Storage as files on disk.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use atomic_write_file::AtomicWriteFile;
use walkdir::{DirEntry, WalkDir};

use crate::profile::{BrokenFile, FileInfo, FolderEntry, Lock, Storage};

pub struct Disk;

impl Storage for Disk {
    fn read_start(&self, path: &Path, length: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A link is written through, and the file keeps its mode.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = open_replacement(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn check_writable(&self, path: &Path) -> io::Result<()> {
        open_replacement(path)?.discard()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }

    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }

    fn list(&self, folder: &Path, extension: &str) -> Vec<Result<FileInfo, BrokenFile>> {
        let is_wanted = |entry: &DirEntry| {
            entry.file_type().is_file()
                && entry
                    .path()
                    .extension()
                    .is_some_and(|found| found.eq_ignore_ascii_case(extension))
        };
        let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        let found = entries.filter_entry(is_shown).filter_map(|entry| match entry {
            Ok(entry) => is_wanted(&entry).then(|| Ok(file_info(entry))),
            // A link that leads nowhere, or back up, hides no file.
            Err(error) => {
                let cause =
                    error.io_error().filter(|cause| cause.kind() != io::ErrorKind::NotFound)?;
                Some(Err(BrokenFile::new(error.path().unwrap_or(folder), cause)))
            }
        });
        found.collect()
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        // The walk would only skip a folder that cannot be read.
        fs::read_dir(folder)?;
        let walk = WalkDir::new(folder).follow_links(true).min_depth(1).max_depth(1);
        let is_ordinary =
            |entry: &DirEntry| entry.file_type().is_file() || entry.file_type().is_dir();
        let shown =
            walk.sort_by_file_name().into_iter().flatten().filter(is_shown).filter(is_ordinary);
        let entry = |entry: DirEntry| FolderEntry {
            is_folder: entry.file_type().is_dir(),
            file: file_info(entry),
        };
        Ok(shown.map(entry).collect())
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        make_folder_for(path)?;
        let lock = File::options().create(true).append(true).open(path)?;
        lock.lock()?;
        Ok(Box::new(lock))
    }

    fn is_locked(&self, path: &Path) -> bool {
        File::open(path).is_ok_and(|lock| lock.try_lock_shared().is_err())
    }
}

fn is_shown(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn file_info(entry: DirEntry) -> FileInfo {
    let saved =
        || entry.metadata().ok()?.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).ok();
    FileInfo { saved: saved().unwrap_or_default(), path: entry.into_path() }
}

fn open_replacement(path: &Path) -> io::Result<AtomicWriteFile> {
    let path = link_target(path)?;
    // Renaming over a file asks only the folder's permission, so the file's is asked here.
    if let Ok(metadata) = path.metadata() {
        if !metadata.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        if metadata.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        File::options().write(true).open(&path)?;
    }
    make_folder_for(&path)?;
    AtomicWriteFile::open(path)
}

/// Where a chain of links ends, whether or not there is a file there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
