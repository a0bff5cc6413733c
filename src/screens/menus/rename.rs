//! Typing the name of a level or a replay.

use std::convert::Infallible;

use glam::vec2;

use super::{Action, MenuScreen, back_button};
use crate::{
    gfx::{Style, palette::INK},
    screens::{
        context::Context,
        screen::{Request, Transition},
    },
    sim::text_file::MAX_NAME_CHARS,
    ui::{
        BUTTON_HEIGHT, Decor, Page,
        input::{InputMode, Key, KeyPress},
        layout::{REST, Split, font, space, span},
        messages::Msg,
    },
};

const WIDTH: f32 = 720.0;

pub struct Rename(pub String);

impl MenuScreen for Rename {
    type Choice = Infallible;

    const INPUT_MODE: InputMode = InputMode::Typing;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Infallible>> {
        let (mut page, content) = Page::dialog(
            &context.text[Msg::TypeName],
            vec2(WIDTH, span(2, BUTTON_HEIGHT, space::WIDE)),
        );
        let [field, done] = content.rows([REST, REST], space::WIDE);
        page.decor.push(Decor::Row { area: field, is_lit: true });
        page.text(
            format!("{}|", self.0),
            field.padded_across(space::MEDIUM),
            Style::heavy(font::LARGE, INK).centred(),
        );
        page.add(done, back_button(Msg::Done, context));
        page
    }

    fn choose(&mut self, choice: Infallible, _: &mut Context) -> Transition {
        match choice {}
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Ask(Request::Rename(self.0.clone()))
    }

    fn shortcut(&mut self, press: KeyPress, _: &mut Context) -> Option<Transition> {
        (press.key == Key::Backspace).then(|| self.0.pop()).map(|_| Transition::Stay)
    }

    fn type_in(&mut self, character: char, _: &Action<Infallible>, _: &mut Context) -> usize {
        self.0.extend(
            (!character.is_control() && self.0.chars().count() < MAX_NAME_CHARS)
                .then_some(character),
        );
        0
    }
}
