//! Whole files by name, wherever the host keeps them.

use std::{
    any::Any,
    fmt, io,
    path::{Path, PathBuf},
    time::Duration,
};

/// The most that a level, a script or the settings may hold.
pub const MAX_TEXT_BYTES: u64 = 1 << 20;

/// Held until it is dropped, or the program ends.
pub type Lock = Box<dyn Any + Send>;

#[derive(Clone, Debug, PartialEq)]
pub struct FileInfo {
    pub path: PathBuf,
    /// Since the epoch.
    pub saved: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FolderEntry {
    pub file: FileInfo,
    pub is_folder: bool,
}

pub trait Storage: Send + Sync {
    /// No more than the first `length` bytes.
    fn read_start(&self, path: &Path, length: u64) -> io::Result<Vec<u8>>;
    /// Replaces a file all at once: after a crash or a full disk it is the old one or the new one.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Fails as `write` would for want of permission, and leaves no file behind.
    fn check_writable(&self, path: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// A file that is already gone is no error.
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn exists(&self, path: &Path) -> bool;
    /// The one name of a file, however it was reached.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;
    /// The files in `folder` and its sub-folders with this extension in any case, by name, and
    /// whatever could not be looked into. Hidden files and folders are left out.
    fn list(&self, folder: &Path, extension: &str) -> Vec<Result<FileInfo, BrokenFile>>;
    /// All that is directly in `folder` and is not hidden, by name.
    fn entries(&self, folder: &Path) -> io::Result<Vec<FolderEntry>>;
    /// Waits until no other running copy holds this lock, which is a file of its own.
    fn lock(&self, lock: &Path) -> io::Result<Lock>;
    fn is_locked(&self, lock: &Path) -> bool;
}

impl dyn Storage + '_ {
    /// Reads a file, refusing one over `limit` bytes without reading the rest.
    pub fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.read_start(path, limit + 1)?;
        check_size(&bytes, limit).map(|()| bytes)
    }

    pub fn read_text(&self, path: &Path) -> io::Result<String> {
        decode(&self.read(path, MAX_TEXT_BYTES)?)
    }

    /// The first of `name(1)`, `name(2)` and so on that is not taken.
    pub fn unused(&self, name: impl Fn(u32) -> PathBuf) -> PathBuf {
        (1..).map(name).find(|path| !self.exists(path)).expect("some number is free")
    }

    /// Moves a damaged file out of the way, without replacing anything. Returns where it went.
    pub fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let path = self.resolve(path)?;
        let aside = self.unused(|number| path.with_added_extension(format!("damaged-{number}")));
        self.rename(&path, &aside)?;
        Ok(aside)
    }
}

pub fn check_size(bytes: &[u8], limit: u64) -> io::Result<()> {
    if bytes.len() as u64 > limit {
        let cause = format!("larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(())
}

/// The lock that keeps other running copies away from a file or a folder.
pub fn lock_of(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// UTF-8, or UTF-16 with a byte order mark. Lines that all end in a bare CR end in LF instead.
pub fn decode(bytes: &[u8]) -> io::Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if text.contains('\n') => Ok(text.into_owned()),
        (text, _, false) => Ok(text.replace('\r', "\n")),
        (_, encoding, true) => Err(io::Error::new(
            io::ErrorKind::InvalidData,
            format!("not valid {} text", encoding.name()),
        )),
    }
}

/// Whether a JSON object's `format` is above `ours`.
pub fn is_newer(json: &[u8], ours: u32) -> bool {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u32,
    }
    serde_json::from_slice(json).is_ok_and(|Version { format }| format > ours)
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

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_file_of_bare_carriage_returns_has_its_line_ends_changed() {
        let decoded = ["a\rb\r", "a\r\nb\r\n"].map(|text| super::decode(text.as_bytes()).unwrap());
        assert_eq!(decoded, ["a\nb\n", "a\r\nb\r\n"]);
    }
}
