//! What the player should be told about their files. Play goes on regardless.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
};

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
    pub(super) fn cannot_read(path: &Path, cause: impl Display) -> Self {
        Self::CannotRead { path: path.to_owned(), cause: cause.to_string() }
    }

    pub(super) fn cannot_save(path: &Path, cause: impl Display) -> Self {
        Self::CannotSave { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// Each is given out once, however often it is met.
pub(super) struct Notices {
    sender: Sender<Notice>,
    receiver: Receiver<Notice>,
    told: Vec<Notice>,
}

impl Default for Notices {
    fn default() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver, told: Vec::new() }
    }
}

impl Notices {
    pub fn sender(&self) -> Sender<Notice> {
        self.sender.clone()
    }

    pub fn take(&mut self) -> Option<Notice> {
        let notice = self.receiver.try_iter().find(|notice| !self.told.contains(notice))?;
        self.told.push(notice.clone());
        Some(notice)
    }
}
