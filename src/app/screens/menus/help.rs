//! The list of keys.

use glam::vec2;

use crate::app::{
    geometry::rect,
    input::{Command, KeySet},
    messages::Msg,
    screens::{
        Action, Shell,
        page::{BUTTON_HEIGHT, Decor, Item, Page, rows},
    },
};

pub fn page(shell: &Shell) -> Page {
    let hints = [
        shell.steering_hint(KeySet::First, Msg::Steer),
        shell.steering_hint(KeySet::Second, Msg::SecondPlayer),
        shell.hint(Command::Switch, Msg::SwitchGame),
        shell.hint(Command::Pick, Msg::ChooseGame),
        shell.hint(Command::Pause, Msg::Pause),
        shell.hint(Command::Retry, Msg::RetryRace),
        shell.hint(Command::Fullscreen, Msg::Fullscreen),
        shell.hint(Command::Help, Msg::Keys),
    ];
    let (mut page, content) =
        Page::dialog(&shell.text[Msg::Keys], vec2(420.0, hints.len() as f32 * 40.0 + 70.0));
    page.decor.extend(
        hints
            .into_iter()
            .zip(rows(content, 40.0, 0.0))
            .map(|(hint, row)| Decor::HintRow { hint, row }),
    );
    page.add(
        rect(content.x, content.bottom() - BUTTON_HEIGHT, content.w, BUTTON_HEIGHT),
        Item::button(&shell.text[Msg::Back], Action::Back),
    );
    page
}
