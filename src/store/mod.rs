//! The player's files. Play never waits for the disk: writing and scanning happen on one
//! background thread, and what goes wrong there comes back as a [`Notice`].

pub mod drafts;
mod files;
mod folders;
pub mod levels;
pub mod records;
pub mod replays;
pub mod settings;
#[cfg(test)]
mod tests;

use std::{
    io,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
};

use drafts::Work;
pub use files::{BrokenFile, check_writable, read_start, read_text, write};
pub use folders::Folders;
use levels::{Library, Shelf};
use records::{Records, RunId};
use replays::{Drawer, Listing};
use settings::Settings;

use crate::{
    replay::{Replay, Setup},
    sim::{Game, Inputs},
};

/// Something that the player should be told about their files. Play goes on regardless.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// A damaged file was moved here.
    SetAside(PathBuf),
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

/// What the background thread sends back.
enum Report {
    Notice(Notice),
    Records(Records),
    Shelf(Shelf),
    Replays(Vec<Listing>),
    Drafts(Vec<Work>),
}

type Job = Box<dyn FnOnce(&mut dyn FnMut(Report)) + Send>;

pub struct Store {
    pub folders: Folders,
    pub library: Library,
    /// These two are newest first.
    pub replays: Vec<Listing>,
    pub drafts: Vec<Work>,
    records: Records,
    settings: Settings,
    /// Each is shown once.
    noticed: Vec<Notice>,
    notices_taken: usize,
    jobs: Option<Sender<Job>>,
    reports: Receiver<Report>,
    worker: Option<JoinHandle<()>>,
}

impl Store {
    /// The settings alone, which the window needs before anything else is loaded.
    pub fn peek_settings(folders: &Folders) -> Settings {
        read_text(&folders.settings())
            .map(|text| Settings::parse(&text, |_, _, _| ()))
            .unwrap_or_default()
    }

    pub fn open(folders: Folders) -> Self {
        let ((jobs, queue), (reporter, reports)) = (channel::<Job>(), channel());
        let worker = thread::spawn(move || {
            queue.into_iter().for_each(|job| job(&mut |report| drop(reporter.send(report))))
        });
        let mut noticed = Vec::new();
        let records = records::load(&folders.records(), &mut |notice| noticed.push(notice));
        let settings = Settings::load(&folders.settings(), &mut |notice| noticed.push(notice));
        let store = Self {
            settings,
            folders,
            library: Library::built_in(),
            replays: Vec::new(),
            drafts: Vec::new(),
            records,
            noticed,
            notices_taken: 0,
            jobs: Some(jobs),
            reports,
            worker: Some(worker),
        };
        store.scan();
        store
    }

    fn later(&self, job: impl FnOnce(&mut dyn FnMut(Report)) + Send + 'static) {
        if let Some(jobs) = &self.jobs {
            jobs.send(Box::new(job)).expect("the worker lives as long as the store");
        }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Changes the records, and saves them if that made a difference. Says whether it did.
    pub fn change_records(&mut self, change: impl FnOnce(&mut Records)) -> bool {
        let before = self.records.clone();
        change(&mut self.records);
        if self.records != before {
            let (path, ours) = (self.folders.records(), self.records.clone());
            self.later(move |report| {
                match records::save(&path, ours, &mut |notice| report(Report::Notice(notice))) {
                    Ok(merged) => report(Report::Records(merged)),
                    Err(notice) => report(Report::Notice(notice)),
                }
            });
        }
        self.records != before
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, after: Settings) {
        let (path, before) =
            (self.folders.settings(), std::mem::replace(&mut self.settings, after.clone()));
        self.later(move |report| {
            let mut notify = |notice| report(Report::Notice(notice));
            settings::save(&path, &before, &after, &mut notify).unwrap_or_else(notify);
        });
    }

    /// Looks again at the player's folders.
    pub fn scan(&self) {
        let (folders, shelf) = (self.folders.clone(), self.library.own.clone());
        self.later(move |report| {
            let drafts = drafts::scan(&folders.drafts(), |notice| report(Report::Notice(notice)));
            report(Report::Drafts(drafts));
            report(Report::Replays(replays::scan(&folders.replays())));
            report(Report::Shelf(levels::shelve(&folders.levels(), &shelf)));
        });
    }

    /// Records a game that `inputs` brought as far as `game`. Saving the same run again replaces it.
    pub fn keep_replay(
        &self,
        run: RunId,
        drawer: Drawer,
        level: String,
        game: Game,
        inputs: Vec<Inputs>,
    ) {
        let folder = self.folders.replays();
        self.later(move |report| {
            let Some(replay) =
                Setup::of(&game).and_then(|setup| Replay::record(&level, setup, inputs).ok())
            else {
                return;
            };
            if let Err(error) = replays::keep(&folder, drawer, run, &replay) {
                report(Report::Notice(Notice::cannot_save(&folder)(error)));
            }
            report(Report::Replays(replays::scan(&folder)));
        });
    }

    /// Keeps the editor's work while it is unsaved, and drops the copy once it is not.
    pub fn keep_draft(&mut self, work: Work, is_unsaved: bool) {
        if !is_unsaved {
            return self.discard_draft(work.id);
        }
        self.drafts.retain(|kept| kept.id != work.id);
        self.drafts.insert(0, work.clone());
        let path = drafts::path(&self.folders.drafts(), work.id);
        self.later(move |report| {
            drafts::keep(&path, work)
                .unwrap_or_else(|error| report(Report::Notice(Notice::cannot_save(&path)(error))))
        });
    }

    pub fn discard_draft(&mut self, id: RunId) {
        self.drafts.retain(|kept| kept.id != id);
        let path = drafts::path(&self.folders.drafts(), id);
        self.later(move |_| drop(std::fs::remove_file(path)));
    }

    /// Takes in what the background thread has finished, and says whether there was anything.
    pub fn poll(&mut self) -> bool {
        let reports: Vec<Report> = self.reports.try_iter().collect();
        let has_news = !reports.is_empty();
        for report in reports {
            match report {
                Report::Notice(notice) if self.noticed.contains(&notice) => {}
                Report::Notice(notice) => self.noticed.push(notice),
                Report::Records(saved) => self.records.merge(saved),
                Report::Replays(replays) => self.replays = replays,
                Report::Drafts(drafts) => self.drafts = drafts,
                Report::Shelf(shelf) => self.library.own = shelf,
            }
        }
        has_news
    }

    /// Waits for the background thread to catch up.
    pub fn settle(&mut self) {
        let (done, wait) = channel::<()>();
        self.later(move |_| drop(done));
        let _ = wait.recv();
    }

    pub fn next_notice(&mut self) -> Option<Notice> {
        self.noticed.get(self.notices_taken).cloned().inspect(|_| self.notices_taken += 1)
    }
}

impl Drop for Store {
    /// Quitting waits for what is still being written.
    fn drop(&mut self) {
        self.jobs = None;
        self.worker.take().map(JoinHandle::join);
    }
}
