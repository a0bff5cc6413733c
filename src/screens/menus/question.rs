//! Asking before something is thrown away. The safe answer has the focus.

use glam::vec2;

use super::{Action, MenuScreen, back_button, button};
use crate::{
    gfx::{Style, palette::MUTED},
    screens::{
        context::Context,
        screen::{Request, Transition},
    },
    ui::{
        BUTTON_HEIGHT, Item, Page,
        layout::{Length::Fixed, REST, Split, font, space},
        messages::Msg,
    },
};

const WIDTH: f32 = 640.0;

pub struct RestartQuestion {
    /// What would be lost.
    pub warning: Msg,
}

impl MenuScreen for RestartQuestion {
    type Choice = ();

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<()>> {
        let answers = [back_button(Msg::KeepPlaying, context), button(Msg::Restart, (), context)];
        page(&context.text[Msg::StartAgain], &[&context.text[self.warning]], answers.into())
    }

    fn choose(&mut self, (): (), _: &mut Context) -> Transition {
        Transition::Ask(Request::RestartAnyway)
    }
}

/// A dialog with some lines of text over a row of answers.
pub fn page<A>(title: &str, lines: &[&str], answers: Vec<Item<A>>) -> Page<A> {
    let line = font::line(font::BODY);
    let height = line * lines.len() as f32;
    let (mut page, content) =
        Page::dialog(title, vec2(WIDTH, height + space::WIDE + BUTTON_HEIGHT));
    let [words, row] = content.rows([Fixed(height), REST], space::WIDE);
    for (&words, area) in lines.iter().zip(words.stack(line, space::NONE)) {
        page.text(words, area, Style::body(font::BODY, MUTED).centred());
    }
    page.add_row(row, answers);
    page
}
