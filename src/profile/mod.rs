//! What a player keeps: settings, records, levels, replays, drafts and unfinished games.
//!
//! Once it is open, nothing here waits for storage. Saves and scans run in the background, and
//! what goes wrong there comes back as a [`Notice`].

pub mod challenge;
pub mod drafts;
pub mod exchange;
mod kept;
pub mod levels;
mod notice;
pub mod party;
mod platform;
pub mod records;
mod replay_name;
pub mod replays;
mod saver;
pub mod settings;
mod storage;
mod task;
#[cfg(test)]
mod tests;
pub mod unfinished;

use std::time::Duration;

use drafts::Draft;
pub use kept::KeptFiles;
use levels::{Library, OwnLevels};
pub use notice::Notice;
use notice::Notices;
pub use platform::{Clock, Folders, Job, JobQueue, Jobs, Platform};
use records::{RecordBook, RunId, RunIds};
use replays::Replays;
use saver::Saver;
use settings::Settings;
pub use storage::{BrokenFile, FileInfo, FolderEntry, Lock, Storage};
pub use task::Task;
use unfinished::SavedGame;

use crate::sim::StageFormats;

/// How long a failed save waits before it is tried again.
const RETRY: Duration = Duration::from_secs(2);

pub struct Profile {
    pub records: RecordBook,
    pub library: Library,
    pub replays: Replays,
    pub drafts: KeptFiles<Draft>,
    pub unfinished: KeptFiles<SavedGame>,
    settings: Settings,
    level_scan: Task<OwnLevels>,
    run_ids: RunIds,
    notices: Notices,
    saver: Saver,
    retried: Duration,
}

impl Profile {
    /// Reads all that the first frame may need.
    pub fn open(platform: Platform, formats: StageFormats) -> Self {
        let notices = Notices::default();
        let saver = Saver::new(platform.clone(), notices.sender());
        let (records, replays) = (RecordBook::load(saver.clone()), Replays::new(saver.clone()));
        let settings = settings::load(&platform, &mut |notice| saver.tell(notice));
        let drafts = KeptFiles::load(saver.clone(), platform.folders.drafts(), formats.clone());
        let unfinished =
            KeptFiles::load(saver.clone(), platform.folders.unfinished(), formats.clone());
        let last_runs =
            [records.last_run(), replays.last_run(), drafts.last_id(), unfinished.last_id()];
        Self {
            run_ids: RunIds::after(last_runs.into_iter().max().unwrap_or_default()),
            library: Library::new(formats),
            level_scan: Task::default(),
            retried: Duration::ZERO,
            records,
            replays,
            drafts,
            unfinished,
            settings,
            notices,
            saver,
        }
    }

    pub fn platform(&self) -> &Platform {
        self.saver.platform()
    }

    pub fn new_run(&mut self) -> RunId {
        self.run_ids.take(self.platform().clock.since_epoch())
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, after: Settings) {
        let before = std::mem::replace(&mut self.settings, after.clone());
        settings::save(&self.saver, before, after);
    }

    /// Looks again at the player's folders.
    pub fn scan(&mut self) {
        self.drafts.scan();
        self.unfinished.scan();
        if !self.level_scan.is_pending() {
            let library = self.library.clone();
            self.level_scan = self.platform().spawn(move |platform| library.scan(platform));
        }
    }

    /// Takes in what has finished in the background, and says whether there was anything.
    pub fn poll(&mut self, now: Duration) -> bool {
        if now >= self.retried + RETRY {
            self.retried = now;
            self.saver.retry();
        }
        let has_levels = self.level_scan.poll().map(|own| self.library.own = own).is_some();
        has_levels | self.records.poll() | self.drafts.poll() | self.unfinished.poll()
    }

    pub fn next_notice(&mut self) -> Option<Notice> {
        self.notices.take()
    }

    /// Waits for every save, trying once more those that have failed.
    pub fn flush(&self) {
        self.saver.flush();
    }
}
