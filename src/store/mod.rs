//! The player's files. Play never waits for the disk: saves and scans run in the background, and
//! what goes wrong there comes back as a [`Notice`].

pub mod drafts;
mod files;
mod folders;
pub mod levels;
mod outbox;
pub mod records;
pub mod replays;
pub mod settings;
mod task;
#[cfg(test)]
mod tests;

use std::{
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    time::Duration,
};

use drafts::Work;
pub use files::{BrokenFile, check_writable, read_start, read_text, write};
pub use folders::Folders;
use levels::{Library, Shelf};
use outbox::{Order, Outbox, Save};
use records::{Records, RunId, RunIds};
use replays::{Drawer, Listing};
use settings::Settings;
use task::Task;

use crate::{
    replay::{Replay, Setup},
    sim::{Game, Inputs},
};

/// How long a failed save waits before it is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// Something that the player should be told about their files. Play goes on regardless.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// A damaged file was moved here.
    SetAside(PathBuf),
    /// Whether the unsaved work of an editor that has closed reached the disk.
    DraftKept(bool),
    FromNewerRelease(PathBuf),
    CannotRead {
        path: PathBuf,
        cause: String,
    },
    CannotSave {
        path: PathBuf,
        cause: String,
    },
    BadSetting {
        line: usize,
        text: String,
        cause: String,
    },
}

impl Notice {
    fn cannot_save(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |error| Self::CannotSave { path: path.to_owned(), cause: error.to_string() }
    }
}

/// What a save sends back.
enum Report {
    Notice(Notice),
    Records(Records),
    ReplaysChanged,
}

pub struct Store {
    pub folders: Folders,
    pub library: Library,
    /// These two are newest first.
    pub replays: Vec<Listing>,
    pub drafts: Vec<Work>,
    records: Records,
    /// Those set since launch. Only they are saved, so that no copy brings back what another withdrew.
    own_records: Records,
    settings: Settings,
    run_ids: RunIds,
    /// The drafts that this copy has written or removed, for which the disk may be behind.
    own_drafts: Vec<drafts::Claim>,
    notices: VecDeque<Notice>,
    /// A fault is told of once, however often it is met.
    faults_told: Vec<Notice>,
    outbox: Arc<Outbox>,
    reports: Receiver<Report>,
    flush: Task<Vec<PathBuf>>,
    has_new_saves: bool,
    retry_at: Option<Duration>,
    level_scan: Task<Shelf>,
    replay_scan: Task<Vec<Listing>>,
    draft_scan: Task<(Vec<Work>, Vec<Notice>)>,
}

impl Store {
    /// The settings alone, which the window needs before anything else is loaded.
    pub fn peek_settings(folders: &Folders) -> Settings {
        read_text(&folders.settings())
            .map(|text| Settings::parse(&text, |_, _, _| ()))
            .unwrap_or_default()
    }

    pub fn open(folders: Folders) -> Self {
        let (reporter, reports) = channel();
        let mut faults = Vec::new();
        let records = records::load(&folders.records(), &mut |notice| faults.push(notice));
        let settings = Settings::load(&folders.settings(), &mut |notice| faults.push(notice));
        let mut store = Self {
            run_ids: RunIds::after(records.last_run().max(replays::last_run(&folders.replays()))),
            settings,
            folders,
            library: Library::built_in(),
            replays: Vec::new(),
            drafts: Vec::new(),
            records,
            own_records: Records::default(),
            own_drafts: Vec::new(),
            notices: faults.iter().cloned().collect(),
            faults_told: faults,
            outbox: Arc::new(Outbox::new(reporter)),
            reports,
            flush: Task::default(),
            has_new_saves: false,
            retry_at: None,
            level_scan: Task::default(),
            replay_scan: Task::default(),
            draft_scan: Task::default(),
        };
        store.scan();
        store
    }

    pub fn new_run(&mut self) -> RunId {
        self.run_ids.take()
    }

    fn save(
        &mut self,
        path: &Path,
        order: Order,
        attempt: impl FnMut(&Sender<Report>) -> Result<(), Notice> + Send + 'static,
    ) {
        self.outbox.add(Save { path: path.to_owned(), order, attempt: Box::new(attempt) });
        self.has_new_saves = true;
        self.start_flush();
    }

    fn start_flush(&mut self) {
        if self.has_new_saves && !self.flush.is_pending() {
            let outbox = Arc::clone(&self.outbox);
            (self.flush, self.has_new_saves) = (Task::spawn(move || outbox.flush()), false);
        }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Changes the records, and saves them if that made a difference. Says whether it did.
    pub fn change_records(&mut self, change: impl Fn(&mut Records)) -> bool {
        let before = self.records.clone();
        change(&mut self.records);
        if self.records == before {
            return false;
        }
        change(&mut self.own_records);
        let (path, own, known) =
            (self.folders.records(), self.own_records.clone(), self.records.clone());
        self.save(&path.clone(), Order::Replaces, move |reports| {
            let mut notify = |notice| drop(reports.send(Report::Notice(notice)));
            let saved = records::save(&path, &own, &known, &mut notify)?;
            drop(reports.send(Report::Records(saved)));
            Ok(())
        });
        true
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, after: Settings) {
        let (path, before) =
            (self.folders.settings(), std::mem::replace(&mut self.settings, after.clone()));
        self.save(&path.clone(), Order::Follows, move |reports| {
            let mut notify = |notice| drop(reports.send(Report::Notice(notice)));
            settings::save(&path, &before, &after, &mut notify)
        });
    }

    /// Looks again at the player's folders.
    pub fn scan(&mut self) {
        let drafts = self.folders.drafts();
        self.draft_scan = Task::spawn(move || drafts::scan(&drafts));
        self.scan_replays();
        if !self.level_scan.is_pending() {
            let (levels, shelf) = (self.folders.levels(), self.library.own.clone());
            self.level_scan = Task::spawn(move || levels::shelve(&levels, &shelf));
        }
    }

    fn scan_replays(&mut self) {
        let (folder, known) = (self.folders.replays(), self.replays.clone());
        self.replay_scan = Task::spawn(move || replays::scan(&folder, &known));
    }

    /// Records a game that `inputs` brought as far as `game`. Saving the same run again replaces it.
    pub fn keep_replay(
        &mut self,
        run: RunId,
        drawer: Drawer,
        level: String,
        game: Game,
        inputs: Vec<Inputs>,
    ) {
        let replay = std::cell::LazyCell::new(move || {
            Setup::of(&game).and_then(|setup| Replay::record(&level, setup, inputs).ok())
        });
        self.change_replay(run, move |folder| {
            replay.as_ref().map_or(Ok(()), |replay| replays::keep(folder, drawer, run, replay))
        });
    }

    pub fn discard_replay(&mut self, run: RunId) {
        self.change_replay(run, move |folder| replays::remove(folder, run, None));
    }

    fn change_replay(
        &mut self,
        run: RunId,
        change: impl Fn(&Path) -> io::Result<()> + Send + 'static,
    ) {
        let folder = self.folders.replays();
        self.save(&folder.join(run.0.to_string()), Order::Replaces, move |reports| {
            change(&folder).map_err(Notice::cannot_save(&folder))?;
            drop(reports.send(Report::ReplaysChanged));
            Ok(())
        });
    }

    /// Keeps the editor's work while it is unsaved, and drops the copy once it is not.
    pub fn keep_draft(&mut self, work: Work, is_unsaved: bool) {
        if !is_unsaved {
            return self.discard_draft(work.id);
        }
        self.drafts.retain(|kept| kept.id != work.id);
        self.drafts.insert(0, work.clone());
        let claim = self.claim(work.id);
        self.save(&claim.path.clone(), Order::Replaces, move |_| {
            claim.keep(&work).map_err(Notice::cannot_save(&claim.path))
        });
    }

    /// Carries on from a kept draft under a new id, since another copy may be doing the same.
    pub fn take_up_draft(&mut self, kept: Work) -> Work {
        let (old, work) = (self.claim(kept.id), Work { id: self.new_run(), ..kept });
        self.drafts.retain(|other| other.id != old.id);
        self.drafts.insert(0, work.clone());
        // One save, so that the old file goes only once the new one is there.
        let (new, copy) = (self.claim(work.id), work.clone());
        self.save(&old.path.clone(), Order::Replaces, move |_| {
            new.keep_if_first(&copy)
                .and_then(|()| old.remove())
                .map_err(Notice::cannot_save(&new.path))
        });
        work
    }

    pub fn discard_draft(&mut self, id: RunId) {
        self.drafts.retain(|kept| kept.id != id);
        let claim = self.claim(id);
        self.save(&claim.path.clone(), Order::Replaces, move |_| {
            claim.remove().map_err(Notice::cannot_save(&claim.path))
        });
    }

    fn claim(&mut self, id: RunId) -> drafts::Claim {
        self.own_drafts.iter().find(|claim| claim.id == id).cloned().unwrap_or_else(|| {
            self.own_drafts.push(drafts::Claim::new(&self.folders.drafts(), id));
            self.claim(id)
        })
    }

    /// Finds out whether a draft has reached the disk, and answers with a notice.
    pub fn confirm_draft(&mut self, id: RunId) {
        let (outbox, claim) = (Arc::clone(&self.outbox), self.claim(id));
        self.flush = Task::spawn(move || {
            let is_kept = outbox.is_saved(&claim.path) && claim.is_written();
            outbox.report(Report::Notice(Notice::DraftKept(is_kept)));
            outbox.flush()
        });
    }

    /// Takes in what has finished in the background, and says whether there was anything.
    pub fn poll(&mut self, now: Duration) -> bool {
        if let Some(failed) = self.flush.poll() {
            self.retry_at = (!failed.is_empty()).then_some(now + RETRY);
        }
        self.has_new_saves |= self.retry_at.take_if(|&mut at| now >= at).is_some();
        self.start_flush();
        let has_reports = self.take_reports();
        let scans = (self.level_scan.poll(), self.replay_scan.poll(), self.draft_scan.poll());
        self.take_scans(scans) || has_reports
    }

    fn take_reports(&mut self) -> bool {
        let reports: Vec<Report> = self.reports.try_iter().collect();
        let has_news = !reports.is_empty();
        for report in reports {
            match report {
                Report::Notice(notice) => self.tell(notice),
                Report::Records(saved) => {
                    self.records = saved;
                    self.records.merge(&self.own_records);
                }
                Report::ReplaysChanged => self.scan_replays(),
            }
        }
        has_news
    }

    fn take_scans(&mut self, (levels, replays, drafts): Scans) -> bool {
        let has_news = levels.is_some() || replays.is_some() || drafts.is_some();
        if let Some(levels) = levels {
            self.library.own = levels;
        }
        if let Some(replays) = replays {
            self.replays = replays;
        }
        if let Some((found, notices)) = drafts {
            let is_own = |work: &Work| self.own_drafts.iter().any(|claim| claim.id == work.id);
            self.drafts.retain(is_own);
            self.drafts.extend(found.into_iter().filter(|work| !is_own(work)));
            notices.into_iter().for_each(|notice| self.tell(notice));
        }
        has_news
    }

    fn tell(&mut self, notice: Notice) {
        if matches!(notice, Notice::DraftKept(_)) {
            self.notices.push_back(notice);
        } else if !self.faults_told.contains(&notice) {
            self.faults_told.push(notice.clone());
            self.notices.push_back(notice);
        }
    }

    /// Waits for all that is under way in the background.
    pub fn settle(&mut self) {
        self.flush.wait();
        self.retry_at = (!self.outbox.flush().is_empty()).then_some(Duration::ZERO);
        self.take_reports();
        let scans = (self.level_scan.wait(), self.replay_scan.wait(), self.draft_scan.wait());
        self.take_scans(scans);
    }

    pub fn next_notice(&mut self) -> Option<Notice> {
        self.notices.pop_front()
    }
}

type Scans = (Option<Shelf>, Option<Vec<Listing>>, Option<(Vec<Work>, Vec<Notice>)>);

impl Drop for Store {
    /// Quitting waits for what is being written, and tries once more what has failed.
    fn drop(&mut self) {
        self.flush.wait();
        self.outbox.flush();
    }
}
