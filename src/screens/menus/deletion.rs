//! Asking before a replay is deleted.

use super::{Action, MenuScreen, back_button, button, question};
use crate::{
    profile::replays::Listing,
    screens::{context::Context, notices::file_name, screen::Transition, transfer},
    ui::{
        Page,
        messages::{Msg, ShareMsg},
    },
};

pub struct Deletion {
    pub file: Listing,
    /// Which replay it is, in words.
    pub description: String,
    /// What follows once it is gone.
    pub then: fn() -> Transition,
}

impl MenuScreen for Deletion {
    type Choice = ();

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<()>> {
        let is_ranked = context.profile.records.runs().any(|run| Some(run) == self.file.run());
        let warning = if is_ranked { ShareMsg::AboutDeleteRecord } else { ShareMsg::AboutDelete };
        let answers =
            vec![back_button(Msg::Cancel, context), button(ShareMsg::Delete, (), context)];
        let text = &context.text;
        question::page(&text[ShareMsg::DeleteIt], &[&self.description, &text[warning]], answers)
    }

    fn choose(&mut self, (): (), context: &mut Context) -> Transition {
        let (path, then) = (self.file.path.clone(), self.then);
        Transition::after(context, move |platform| match platform.storage.remove(&path) {
            Err(error) => transfer::failure(ShareMsg::CannotDelete, file_name(&path), error),
            Ok(()) => Transition::then(move |context| {
                context.profile.replays.edits += 1;
                context.say(ShareMsg::Deleted);
                then()
            }),
        })
    }
}
