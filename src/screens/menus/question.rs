//! Asking before a restart throws a game away. The safe answer has the focus.

use glam::vec2;

use super::{Action, MenuScreen, back_button, button};
use crate::{
    gfx::{Style, palette::MUTED},
    screens::{
        context::Context,
        screen::{Request, Transition},
    },
    ui::{
        BUTTON_HEIGHT, Page,
        layout::{Length::Fixed, REST, Split, font, space},
        messages::Msg,
    },
};

const WIDTH: f32 = 560.0;

pub struct RestartQuestion {
    /// What would be lost.
    pub warning: Msg,
}

impl MenuScreen for RestartQuestion {
    type Choice = ();

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<()>> {
        let line = font::line(font::BODY);
        let (mut page, content) = Page::dialog(
            &context.text[Msg::StartAgain],
            vec2(WIDTH, line + space::WIDE + BUTTON_HEIGHT),
        );
        let [warning, answers] = content.rows([Fixed(line), REST], space::WIDE);
        page.text(&context.text[self.warning], warning, Style::body(font::BODY, MUTED).centred());
        page.add_row(
            answers,
            vec![back_button(Msg::KeepPlaying, context), button(Msg::Restart, (), context)],
        );
        page
    }

    fn choose(&mut self, (): (), _: &mut Context) -> Transition {
        Transition::Ask(Request::RestartAnyway)
    }
}
