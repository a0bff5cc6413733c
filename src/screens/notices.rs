//! The toasts that no screen asks for: trouble with files, and pads coming and going.

use std::path::Path;

use super::context::Context;
use crate::{
    profile::Notice,
    ui::{
        input::{Intent, PadSlot},
        messages::{Messages, Msg},
    },
};

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// One at a time, so that each can be read.
pub fn show_next(context: &mut Context) {
    context.output.toast.take_if(|toast| toast.is_over(context.now));
    if context.output.toast.is_some() {
        return;
    }
    if let Some(is_kept) = context.output.draft_check.poll() {
        context.say(if is_kept { Msg::KeptUnsaved } else { Msg::UnsavedNotKept });
    } else if let Some(notice) = context.profile.next_notice() {
        context.tell(words(notice, &context.text));
    }
}

fn words(notice: Notice, text: &Messages) -> String {
    let file = |path: &Path| ("file", file_name(path).into());
    match notice {
        Notice::SetAside(path) => text.fill(Msg::SetAside, [file(&path)]),
        Notice::FromNewerRelease(path) => text.fill(Msg::FromNewerRelease, [file(&path)]),
        Notice::CannotRead { path, cause } => {
            text.fill(Msg::CannotRead, [file(&path), ("cause", cause.into())])
        }
        Notice::CannotSave { path, cause } => {
            text.fill(Msg::CannotSave, [file(&path), ("cause", cause.into())])
        }
        Notice::BadSetting { line, text: entry, cause } => text.fill(
            Msg::BadSetting,
            [("line", line.into()), ("entry", entry.into()), ("cause", cause.into())],
        ),
    }
}

pub fn tell_of_pad(intent: Intent, context: &mut Context) {
    let (message, PadSlot(slot)) = match intent {
        Intent::PadPlugged(slot) => (Msg::PadConnected, slot),
        Intent::PadPulled { slot, .. } => (Msg::PadDisconnected, slot),
        _ => return,
    };
    context.tell(context.text.fill(message, [("number", (slot + 1).into())]));
}
