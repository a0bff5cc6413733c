//! Short messages over whatever is showing, one at a time.

use std::{path::Path, time::Duration};

use super::Shell;
use crate::{app::messages::Msg, store::Notice};

pub struct Toast {
    pub text: String,
    pub shown: Duration,
    pub length: Duration,
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl Shell {
    pub(super) fn toast(&mut self, text: String) {
        let length = Duration::from_millis(1200 + 70 * text.len().min(100) as u64);
        self.toast = Some(Toast { text, shown: self.now, length });
    }

    pub(super) fn show_next_notice(&mut self) {
        self.toast.take_if(|toast| self.now - toast.shown > toast.length);
        if self.toast.is_none()
            && let Some(notice) = self.store.next_notice()
        {
            self.toast(match notice {
                Notice::DraftKept(true) => self.text[Msg::KeptUnsaved].to_owned(),
                Notice::DraftKept(false) => self.text[Msg::UnsavedNotKept].to_owned(),
                Notice::SetAside(path) => self.text.fill(Msg::SetAside, &[&file_name(&path)]),
                Notice::FromNewerRelease(path) => {
                    self.text.fill(Msg::FromNewerRelease, &[&file_name(&path)])
                }
                Notice::CannotRead { path, cause } => {
                    self.text.fill(Msg::CannotRead, &[&file_name(&path), &cause])
                }
                Notice::BadSetting { line, text, cause } => {
                    self.text.fill(Msg::BadSetting, &[&line, &text, &cause])
                }
                Notice::CannotSave { path, cause } => {
                    self.text.fill(Msg::CannotSave, &[&file_name(&path), &cause])
                }
            });
        }
    }
}
