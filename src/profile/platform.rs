//! What a host provides: storage, a way to work in the background, and the time of day.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use jiff::{Timestamp, civil::Date, tz::Offset};

use super::{Storage, Task};

pub type Job = Box<dyn FnOnce() + Send>;

/// Runs work away from the frame, in any order.
pub trait Jobs: Send + Sync {
    fn spawn(&self, job: Job);
}

/// Jobs that wait until they are run by hand, for where there are no threads.
#[derive(Default)]
pub struct JobQueue(Mutex<VecDeque<Job>>);

impl Jobs for JobQueue {
    fn spawn(&self, job: Job) {
        self.0.lock().expect("nothing panics under the lock").push_back(job);
    }
}

impl JobQueue {
    /// Says whether there was one.
    pub fn run_next(&self) -> bool {
        let job = self.0.lock().expect("nothing panics under the lock").pop_front();
        job.map(|job| job()).is_some()
    }
}

pub trait Clock: Send + Sync {
    fn since_epoch(&self) -> Duration;
}

impl dyn Clock {
    /// In UTC, so that it is the same day for everyone.
    pub fn today(&self) -> Date {
        let now = Timestamp::from_second(self.since_epoch().as_secs() as i64);
        Offset::UTC.to_datetime(now.unwrap_or_default()).date()
    }
}

#[derive(Clone)]
pub struct Platform {
    pub storage: Arc<dyn Storage>,
    pub jobs: Arc<dyn Jobs>,
    pub clock: Arc<dyn Clock>,
    pub folders: Folders,
    /// The system's language tag, such as `ja-JP`.
    pub language: String,
}

impl Platform {
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> Task<T> {
        let platform = self.clone();
        Task::spawn(&*self.jobs, move || work(&platform))
    }
}

/// The names, in storage, of the player's files.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    /// The player's own, which is not the game's.
    pub home: PathBuf,
}

impl Folders {
    pub fn under(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned(), home: folder.to_owned() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.json")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub fn unfinished(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }
}
