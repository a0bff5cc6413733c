//! A folder of work in progress, a file for each piece: drafts, or unfinished games.
//!
//! A running copy locks the files that it writes, and other copies leave those alone. A piece that
//! is taken up again gets a new id, so no two copies ever write the same file.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use super::{
    Lock, Notice, Storage, Task,
    records::RunId,
    saver::{Order, Saver},
    storage::lock_of,
};
use crate::sim::StageFormats;

pub enum Unreadable {
    Damaged,
    FromNewerRelease,
}

pub trait Kept: Clone + Send + 'static {
    const EXTENSION: &str;
    const MAX_BYTES: u64;

    fn id(&self) -> RunId;
    fn to_bytes(&self) -> io::Result<Vec<u8>>;
    fn from_bytes(bytes: &[u8], formats: &StageFormats) -> Result<Self, Unreadable>;
}

/// A file of this copy's. It is touched only in the background.
struct OwnFile {
    path: PathBuf,
    lock: Option<Lock>,
    /// Whether the last write went through.
    is_current: bool,
    /// The file that it carries on from, which goes only once this one is there.
    forerunner: Option<SharedFile>,
}

type SharedFile = Arc<Mutex<OwnFile>>;

fn with_file<R>(file: &SharedFile, act: impl FnOnce(&mut OwnFile) -> R) -> R {
    act(&mut file.lock().expect("no save panics"))
}

impl OwnFile {
    fn write(&mut self, storage: &dyn Storage, bytes: &[u8]) -> io::Result<()> {
        self.is_current = false;
        if self.lock.is_none() {
            self.lock = Some(storage.lock(&lock_of(&self.path))?);
        }
        storage.write(&self.path, bytes)?;
        self.is_current = true;
        self.remove_forerunner(storage)
    }

    fn remove(&mut self, storage: &dyn Storage) -> io::Result<()> {
        self.remove_forerunner(storage)?;
        storage.remove(&self.path)?;
        self.lock = None;
        storage.remove(&lock_of(&self.path))
    }

    fn remove_forerunner(&mut self, storage: &dyn Storage) -> io::Result<()> {
        self.forerunner.iter().try_for_each(|file| with_file(file, |file| file.remove(storage)))?;
        self.forerunner = None;
        Ok(())
    }
}

pub struct KeptFiles<T> {
    /// Newest first.
    pieces: Vec<T>,
    /// Those that this copy has written or removed, for which storage may be behind.
    own: BTreeMap<RunId, SharedFile>,
    scan: Task<Vec<T>>,
    folder: PathBuf,
    formats: StageFormats,
    saver: Saver,
}

impl<T: Kept> KeptFiles<T> {
    pub(super) fn load(saver: Saver, folder: PathBuf, formats: StageFormats) -> Self {
        let pieces = read_all(&saver, &folder, &formats);
        Self { pieces, own: BTreeMap::new(), scan: Task::default(), folder, formats, saver }
    }

    /// Newest first.
    pub fn all(&self) -> &[T] {
        &self.pieces
    }

    pub fn get(&self, id: RunId) -> Option<&T> {
        self.pieces.iter().find(|piece| piece.id() == id)
    }

    pub(super) fn last_id(&self) -> RunId {
        self.pieces.iter().map(T::id).max().unwrap_or_default()
    }

    fn path(&self, id: RunId) -> PathBuf {
        self.folder.join(format!("{:020}.{}", id.0, T::EXTENSION))
    }

    fn file(&mut self, id: RunId, forerunner: Option<SharedFile>) -> SharedFile {
        let file = OwnFile { path: self.path(id), lock: None, is_current: false, forerunner };
        Arc::clone(self.own.entry(id).or_insert_with(|| Arc::new(Mutex::new(file))))
    }

    fn change(
        &mut self,
        id: RunId,
        change: impl Fn(&mut OwnFile, &dyn Storage) -> io::Result<()> + Send + 'static,
    ) {
        self.pieces.retain(|piece| piece.id() != id);
        let (file, folder) = (self.file(id, None), self.folder.clone());
        self.saver.save(&self.path(id), Order::Replaces, move |saver| {
            with_file(&file, |file| change(file, &*saver.platform().storage))
                .map_err(|error| Notice::cannot_save(&folder, error))
        });
    }

    pub fn keep(&mut self, piece: T) {
        let saved = piece.clone();
        self.change(piece.id(), move |file, storage| file.write(storage, &saved.to_bytes()?));
        self.pieces.insert(0, piece);
    }

    /// Keeps `piece`, which has a new id, in place of `old`.
    pub fn take_up(&mut self, old: RunId, piece: T) {
        self.pieces.retain(|kept| kept.id() != old);
        let forerunner = self.file(old, None);
        self.file(piece.id(), Some(forerunner));
        self.keep(piece);
    }

    pub fn discard(&mut self, id: RunId) {
        if self.get(id).is_some() {
            self.change(id, OwnFile::remove);
        }
    }

    /// Moves a piece that turned out to be damaged out of the way.
    pub fn set_aside(&mut self, id: RunId) {
        let saver = self.saver.clone();
        self.change(id, move |file, storage| {
            storage.set_aside(&file.path).map(|aside| saver.tell(Notice::SetAside(aside)))
        });
    }

    /// Whether a piece, as last kept, has reached storage.
    pub fn confirm(&mut self, id: RunId) -> Task<bool> {
        let file = self.file(id, None);
        self.saver.after_saves(move |_| with_file(&file, |file| file.is_current))
    }

    pub(super) fn scan(&mut self) {
        let (saver, folder, formats) =
            (self.saver.clone(), self.folder.clone(), self.formats.clone());
        self.scan = self.saver.platform().spawn(move |_| read_all(&saver, &folder, &formats));
    }

    pub(super) fn poll(&mut self) -> bool {
        let Some(found) = self.scan.poll() else { return false };
        let is_own = |piece: &T| self.own.contains_key(&piece.id());
        self.pieces.retain(is_own);
        self.pieces.extend(found.into_iter().filter(|piece| !is_own(piece)));
        true
    }
}

/// Those that no running copy holds, newest first.
fn read_all<T: Kept>(saver: &Saver, folder: &Path, formats: &StageFormats) -> Vec<T> {
    let storage = &*saver.platform().storage;
    let files = storage.list(folder, T::EXTENSION).into_iter().flatten().rev();
    let free = files.filter(|file| !storage.is_locked(&lock_of(&file.path)));
    free.filter_map(|file| {
        read(storage, &file.path, formats).map_err(|notice| saver.tell(notice)).ok()
    })
    .collect()
}

fn read<T: Kept>(storage: &dyn Storage, path: &Path, formats: &StageFormats) -> Result<T, Notice> {
    let cannot_read = |error| Notice::cannot_read(path, error);
    let bytes = storage.read(path, T::MAX_BYTES).map_err(cannot_read)?;
    T::from_bytes(&bytes, formats).map_err(|why| match why {
        Unreadable::FromNewerRelease => Notice::FromNewerRelease(path.to_owned()),
        Unreadable::Damaged => storage.set_aside(path).map_or_else(cannot_read, Notice::SetAside),
    })
}
