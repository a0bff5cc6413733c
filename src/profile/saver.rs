//! Saves on their way to storage. One that fails stays in the queue, and is tried again.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc::{Receiver, Sender, channel},
    },
};

use super::{Notice, Platform, Task};

/// What a save does to one of the same file that is still waiting.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Replaces,
    Follows,
}

type Operation = dyn Fn(&Saver) -> Result<(), Notice> + Send;

struct Save {
    path: PathBuf,
    order: Order,
    attempt: Box<Operation>,
}

struct Queue {
    added: Receiver<Save>,
    waiting: Vec<Save>,
}

struct Shared {
    platform: Platform,
    notices: Sender<Notice>,
    /// Apart from the queue, so that adding a save never waits for one that is under way.
    sender: Sender<Save>,
    queue: Mutex<Queue>,
    is_flush_due: AtomicBool,
    has_failures: AtomicBool,
}

#[derive(Clone)]
pub struct Saver(Arc<Shared>);

impl Saver {
    pub fn new(platform: Platform, notices: Sender<Notice>) -> Self {
        let (sender, added) = channel();
        let queue = Mutex::new(Queue { added, waiting: Vec::new() });
        let (is_flush_due, has_failures) = Default::default();
        Self(Arc::new(Shared { platform, notices, sender, queue, is_flush_due, has_failures }))
    }

    pub fn platform(&self) -> &Platform {
        &self.0.platform
    }

    pub fn tell(&self, notice: Notice) {
        // Nobody listens once the game has closed.
        let _ = self.0.notices.send(notice);
    }

    pub fn save(
        &self,
        path: &Path,
        order: Order,
        attempt: impl Fn(&Self) -> Result<(), Notice> + Send + 'static,
    ) {
        let save = Save { path: path.to_owned(), order, attempt: Box::new(attempt) };
        self.0.sender.send(save).expect("the saver holds its own receiver");
        self.flush_soon();
    }

    pub fn retry(&self) {
        if self.0.has_failures.load(SeqCst) {
            self.flush_soon();
        }
    }

    fn flush_soon(&self) {
        if !self.0.is_flush_due.swap(true, SeqCst) {
            self.after_saves(|_| ());
        }
    }

    /// Work that must see every save so far.
    pub fn after_saves<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Platform) -> T + Send + 'static,
    ) -> Task<T> {
        let saver = self.clone();
        self.platform().spawn(move |platform| {
            saver.flush();
            work(platform)
        })
    }

    /// Tries every save, in order.
    pub fn flush(&self) {
        let Queue { added, waiting } = &mut *self.0.queue.lock().expect("no save panics");
        self.0.is_flush_due.store(false, SeqCst);
        for save in added.try_iter() {
            if save.order == Order::Replaces {
                waiting.retain(|earlier| earlier.path != save.path);
            }
            waiting.push(save);
        }
        let mut failed = Vec::new();
        waiting.retain(|save| {
            let is_stuck = failed.contains(&save.path) || self.fails_for_now(save);
            failed.extend(is_stuck.then(|| save.path.clone()));
            is_stuck
        });
        self.0.has_failures.store(!failed.is_empty(), SeqCst);
    }

    fn fails_for_now(&self, save: &Save) -> bool {
        let Err(notice) = (save.attempt)(self) else { return false };
        let may_pass_later = !matches!(notice, Notice::FromNewerRelease(_));
        self.tell(notice);
        may_pass_later
    }
}
