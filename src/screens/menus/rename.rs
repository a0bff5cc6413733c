//! The name of a level or a replay: typed, or spelt on keys that a pad or the mouse can press.

use std::mem;

use glam::vec2;

use super::{Action, MenuScreen, back_button, button, wheels::LETTERS};
use crate::{
    gfx::{Style, palette::INK},
    screens::{
        context::Context,
        screen::{Request, Transition},
    },
    sim::text_file::MAX_NAME_CHARS,
    ui::{
        BUTTON_HEIGHT, Decor, Item, Page,
        input::{InputMode, Key, KeyPress},
        layout::{Length::Fixed, REST, Split, font, space, span},
        messages::{Msg, ShareMsg},
    },
};

const WIDTH: f32 = 760.0;
/// The alphabet takes two rows, and the digits a third.
const KEYS_ACROSS: usize = 13;
const KEYS_DOWN: usize = 3;
const MORE_KEYS: &[u8] = b"!?";

pub struct Rename {
    name: String,
    /// The focus goes back to Done, so that Enter ends what was typed.
    has_just_typed: bool,
}

#[derive(Clone, Copy)]
pub enum Stroke {
    Add(char),
    Erase,
}

impl Rename {
    pub fn new(name: String) -> Self {
        Self { name, has_just_typed: false }
    }

    fn strike(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Erase => _ = self.name.pop(),
            Stroke::Add(character) if character.is_control() => {}
            Stroke::Add(_) if self.name.chars().count() >= MAX_NAME_CHARS => {}
            Stroke::Add(character) => self.name.push(character),
        }
    }

    /// Each word starts with a capital, so no key is needed for that.
    fn key(&self, &letter: &u8) -> Item<Action<Stroke>> {
        let starts_word = self.name.is_empty() || self.name.ends_with(' ');
        let letter = char::from(if starts_word { letter } else { letter.to_ascii_lowercase() });
        Item::button(&letter.to_string(), Action::Own(Stroke::Add(letter)))
    }
}

impl MenuScreen for Rename {
    type Choice = Stroke;

    const INPUT_MODE: InputMode = InputMode::Typing;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Stroke>> {
        let height = span(KEYS_DOWN + 2, BUTTON_HEIGHT, space::LARGE);
        let (mut page, content) = Page::dialog(&context.text[Msg::TypeName], vec2(WIDTH, height));
        let [field, keys, footer] =
            content.rows([Fixed(BUTTON_HEIGHT), REST, Fixed(BUTTON_HEIGHT)], space::WIDE);
        page.decor.push(Decor::Row { area: field, is_lit: true });
        page.text(
            format!("{}|", self.name),
            field.padded_across(space::MEDIUM),
            Style::heavy(font::LARGE, INK).centred(),
        );
        let buttons = vec![
            button(ShareMsg::SpaceKey, Stroke::Add(' '), context),
            back_button(Msg::Done, context),
            button(ShareMsg::EraseKey, Stroke::Erase, context),
        ];
        page.add_row(footer, buttons);
        (page.first_focus, page.moves_focus) = (1, mem::take(&mut self.has_just_typed));
        let letters = LETTERS.iter().chain(MORE_KEYS).map(|letter| self.key(letter));
        page.add_all(keys.grid(KEYS_ACROSS, KEYS_DOWN, space::SMALL), letters);
        page
    }

    fn choose(&mut self, stroke: Stroke, _: &mut Context) -> Transition {
        self.strike(stroke);
        Transition::Stay
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Ask(Request::Rename(self.name.clone()))
    }

    fn shortcut(&mut self, press: KeyPress, context: &mut Context) -> Option<Transition> {
        (press.key == Key::Backspace).then(|| self.choose(Stroke::Erase, context))
    }

    fn type_in(&mut self, character: char, _: &Action<Stroke>, _: &mut Context) -> usize {
        self.strike(Stroke::Add(character));
        self.has_just_typed = !character.is_control();
        0
    }
}
