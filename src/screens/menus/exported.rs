//! Where a file went, on a desktop.

use std::{convert::Infallible, path::PathBuf};

use super::{Action, MenuScreen, back_button, folder_button, question};
use crate::{
    screens::{context::Context, notices::file_name, screen::Transition},
    ui::{
        Page,
        messages::{Msg, ShareMsg},
    },
};

pub struct Exported(pub PathBuf);

impl MenuScreen for Exported {
    type Choice = Infallible;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Infallible>> {
        let (text, mut folder) = (&context.text, self.0.clone());
        folder.pop();
        let place =
            text.fill(ShareMsg::FolderIs, [("folder", folder.display().to_string().into())]);
        let answers =
            [back_button(Msg::Done, context)].into_iter().chain(folder_button(folder, context));
        question::page(
            &text[ShareMsg::ExportedTo],
            &[&file_name(&self.0), &place],
            answers.collect(),
        )
    }

    fn choose(&mut self, choice: Infallible, _: &mut Context) -> Transition {
        match choice {}
    }
}
