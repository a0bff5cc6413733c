//! The pause menu.

use super::Menu;
use crate::app::{
    messages::Msg,
    screens::{Action, Shell, page::Page},
};

pub fn page(shell: &Shell) -> Page {
    let buttons = [
        (Msg::Resume, Action::Back),
        (Msg::Restart, Action::Restart),
        (Msg::SwitchGame, Action::Switch),
        (Msg::Keys, Action::Open(Menu::Help)),
        (Msg::Quit, Action::Quit),
    ];
    Page::list(
        &shell.text[Msg::Paused],
        buttons.map(|(label, action)| (shell.text[label].to_owned(), action)).into(),
    )
}
