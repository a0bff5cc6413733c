//! The player's files. Play never waits for the disk: writing and scanning happen on one
//! background thread, and what goes wrong there comes back as a [`Notice`].

mod files;
mod folders;
pub mod levels;
pub mod records;
pub mod settings;
#[cfg(test)]
mod tests;

use std::{
    io,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
};

pub use files::read_text;
pub use folders::Folders;
use levels::{Library, Shelf};
use records::Records;
use settings::Settings;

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
}

type Job = Box<dyn FnOnce(&mut dyn FnMut(Report)) + Send>;

pub struct Store {
    pub folders: Folders,
    pub library: Library,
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
            records,
            noticed,
            notices_taken: 0,
            jobs: Some(jobs),
            reports,
            worker: Some(worker),
        };
        store.scan_levels();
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

    /// Changes the records, and saves them if that made a difference.
    pub fn change_records(&mut self, change: impl FnOnce(&mut Records)) {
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

    pub fn scan_levels(&self) {
        let folder = self.folders.levels();
        self.later(move |report| report(Report::Shelf(levels::scan(&folder))));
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
