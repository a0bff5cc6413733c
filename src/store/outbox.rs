//! Saves on their way to the disk. One that fails stays here, and is tried again with the next.

use std::{
    path::{Path, PathBuf},
    sync::{
        Mutex,
        mpsc::{Receiver, Sender, channel},
    },
};

use super::{Notice, Report};

/// What a save does to one of the same file that is still waiting.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Replaces,
    Follows,
}

type Attempt = dyn FnMut(&Sender<Report>) -> Result<(), Notice> + Send;

pub struct Save {
    pub path: PathBuf,
    pub order: Order,
    pub attempt: Box<Attempt>,
}

pub struct Outbox {
    /// Apart from the queue, so that adding a save never waits for the disk.
    sender: Sender<Save>,
    queue: Mutex<(Receiver<Save>, Vec<Save>)>,
    reports: Sender<Report>,
}

impl Outbox {
    pub fn new(reports: Sender<Report>) -> Self {
        let (sender, receiver) = channel();
        Self { sender, queue: Mutex::new((receiver, Vec::new())), reports }
    }

    pub fn add(&self, save: Save) {
        self.sender.send(save).expect("the outbox holds its own receiver");
    }

    pub fn report(&self, report: Report) {
        // Nobody listens once the game has closed.
        let _ = self.reports.send(report);
    }

    /// Tries every save, in order. Returns the files that are still not saved.
    pub fn flush(&self) -> Vec<PathBuf> {
        let (added, waiting) = &mut *self.queue.lock().expect("no save panics");
        for save in added.try_iter() {
            if save.order == Order::Replaces {
                waiting.retain(|earlier| earlier.path != save.path);
            }
            waiting.push(save);
        }
        let mut failed = Vec::new();
        waiting.retain_mut(|save| {
            let is_stuck = failed.contains(&save.path) || self.fails_for_now(save);
            failed.extend(is_stuck.then(|| save.path.clone()));
            is_stuck
        });
        failed
    }

    fn fails_for_now(&self, save: &mut Save) -> bool {
        let Err(notice) = (save.attempt)(&self.reports) else { return false };
        let may_pass_later = !matches!(notice, Notice::FromNewerRelease(_));
        self.report(Report::Notice(notice));
        may_pass_later
    }

    pub fn is_saved(&self, path: &Path) -> bool {
        !self.flush().iter().any(|failed| failed == path)
    }
}
