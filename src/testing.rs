//! For tests: a machine with a home folder of its own, a clock that is set by hand, and background
//! work that waits until it is told to run.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    games,
    host::Disk,
    profile::{
        BrokenFile, Clock, FileInfo, FolderEntry, Folders, JobQueue, Lock, Notice, Platform,
        Profile, Storage,
    },
};

/// Noon on 1 January 2027.
const START: Duration = Duration::from_secs(1_798_804_800);

/// In nanoseconds. It moves a little each time that it is read, as a real one does.
pub struct TestClock(AtomicU64);

impl Clock for TestClock {
    fn since_epoch(&self) -> Duration {
        Duration::from_nanos(self.0.fetch_add(1, SeqCst))
    }
}

impl TestClock {
    pub fn set(&self, since_epoch: Duration) {
        self.0.store(since_epoch.as_nanos() as u64, SeqCst);
    }
}

/// The disk, which fails the test if it is touched during a frame.
#[derive(Default)]
struct WatchedDisk {
    is_in_frame: AtomicBool,
}

impl WatchedDisk {
    fn disk(&self) -> Disk {
        assert!(!self.is_in_frame.load(SeqCst), "a frame waited for storage");
        Disk
    }
}

impl Storage for WatchedDisk {
    fn read_start(&self, path: &Path, length: u64) -> io::Result<Vec<u8>> {
        self.disk().read_start(path, length)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.disk().write(path, bytes)
    }

    fn check_writable(&self, path: &Path) -> io::Result<()> {
        self.disk().check_writable(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.disk().rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.disk().remove(path)
    }

    fn exists(&self, path: &Path) -> bool {
        self.disk().exists(path)
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.disk().resolve(path)
    }

    fn list(&self, folder: &Path, extension: &str) -> Vec<Result<FileInfo, BrokenFile>> {
        self.disk().list(folder, extension)
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        self.disk().entries(folder)
    }

    fn lock(&self, lock: &Path) -> io::Result<Lock> {
        self.disk().lock(lock)
    }

    fn is_locked(&self, lock: &Path) -> bool {
        self.disk().is_locked(lock)
    }
}

/// Its clones share the home, the clock and the background.
#[derive(Clone)]
pub struct Machine {
    pub home: Arc<TempDir>,
    pub clock: Arc<TestClock>,
    jobs: Arc<JobQueue>,
    disk: Arc<WatchedDisk>,
}

impl Default for Machine {
    fn default() -> Self {
        let clock = Arc::new(TestClock(AtomicU64::new(START.as_nanos() as u64)));
        Self {
            home: Arc::new(TempDir::new().unwrap()),
            clock,
            jobs: Arc::default(),
            disk: Arc::default(),
        }
    }
}

impl Machine {
    pub fn folders(&self) -> Folders {
        Folders::under(self.home.path())
    }

    pub fn platform(&self) -> Platform {
        let Self { clock, jobs, disk, .. } = self.clone();
        Platform { storage: disk, jobs, clock, folders: self.folders(), language: "en".into() }
    }

    pub fn profile(&self) -> Profile {
        Profile::open(self.platform(), games::formats())
    }

    /// Does all the work that waits in the background, and says whether there was any.
    pub fn run_jobs(&self) -> bool {
        std::iter::from_fn(|| self.jobs.run_next().then_some(())).count() > 0
    }

    /// Work on the frame's thread, which may not touch storage.
    pub fn in_frame<T>(&self, work: impl FnOnce() -> T) -> T {
        self.disk.is_in_frame.store(true, SeqCst);
        let result = work();
        self.disk.is_in_frame.store(false, SeqCst);
        result
    }

    /// Lets a profile finish its work, and returns what it had to tell.
    pub fn settle(&self, profile: &mut Profile) -> Vec<Notice> {
        self.run_jobs();
        profile.poll(Duration::ZERO);
        std::iter::from_fn(|| profile.next_notice()).collect()
    }
}
