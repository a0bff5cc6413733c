//! Reading and writing whole files.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use walkdir::{DirEntry, WalkDir};

/// The most that a level, a script or the settings may hold.
pub const MAX_TEXT_BYTES: u64 = 1 << 20;

/// No more than the first `length` bytes.
pub fn read_start(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file, refusing one over `limit` bytes without reading the rest.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let bytes = read_start(path, limit + 1)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("larger than the limit of {} MiB", limit >> 20),
        ));
    }
    Ok(bytes)
}

pub fn read_text(path: &Path) -> io::Result<String> {
    read_text_within(path, MAX_TEXT_BYTES)
}

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub fn read_text_within(path: &Path, limit: u64) -> io::Result<String> {
    match encoding_rs::UTF_8.decode(&read_bytes(path, limit)?) {
        (text, _, false) => Ok(text.into_owned()),
        (_, encoding, true) => Err(io::Error::new(
            io::ErrorKind::InvalidData,
            format!("not valid {} text", encoding.name()),
        )),
    }
}

/// Replaces a file all at once: after a crash or a full disk it is the old one or the new one.
/// A link is written through, and the file keeps its mode.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = open_replacement(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Fails as `write` would for want of permission, and leaves no file behind.
pub fn check_writable(path: &Path) -> io::Result<()> {
    open_replacement(path)?.discard()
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

/// A file that is already gone is no error.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Keeps other running copies away from `path` until the returned file is dropped.
pub fn lock(path: &Path) -> io::Result<File> {
    make_folder_for(path)?;
    let lock = File::options().create(true).append(true).open(path.with_extension("lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// Whether some running copy holds the `lock` for `path`.
pub fn is_locked(path: &Path) -> bool {
    File::open(path.with_extension("lock")).is_ok_and(|lock| lock.try_lock_shared().is_err())
}

/// The first of `name(1)`, `name(2)` and so on that is not taken.
pub fn unused(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| path.symlink_metadata().is_err()).expect("some number is free")
}

/// Moves a damaged file out of the way, without replacing anything. Returns where it went.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let path = link_target(path)?;
    let aside = unused(|number| path.with_added_extension(format!("damaged-{number}")));
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// The files in `folder` and its sub-folders with this extension in any case, by name, and
/// whatever could not be looked into. Hidden files and folders are left out.
pub fn list(folder: &Path, extension: &str) -> Vec<Result<PathBuf, BrokenFile>> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let is_wanted = |entry: &DirEntry| {
        entry.file_type().is_file()
            && entry.path().extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
    };
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let found = entries.filter_entry(is_shown).filter_map(|entry| match entry {
        Ok(entry) => is_wanted(&entry).then(|| Ok(entry.into_path())),
        // A link that leads nowhere, or back up, hides no file.
        Err(error) => {
            let cause = error.io_error().filter(|cause| cause.kind() != io::ErrorKind::NotFound)?;
            Some(Err(BrokenFile::new(error.path().unwrap_or(folder), cause)))
        }
    });
    found.collect()
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct BrokenFile {
    pub path: PathBuf,
    pub cause: String,
}

impl BrokenFile {
    pub fn new(path: &Path, cause: impl fmt::Display) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// A name as plain letters, digits and dashes, so that it cannot steer a path anywhere.
pub fn slug(name: &str, or_else: &str) -> String {
    let words: Vec<&str> = name
        .split(|character: char| !character.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { or_else.to_owned() } else { words.join("-").to_ascii_lowercase() }
}
