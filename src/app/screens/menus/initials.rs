//! Signing a score: three wheels that turn with the arrows or take typed letters.

use glam::vec2;

use super::Menu;
use crate::{
    app::{
        draw::{
            Style,
            palette::{AMBER, MUTED},
        },
        geometry::rect,
        messages::{Msg, grouped},
        screens::{
            Action, Shell,
            page::{Item, Page, Step, Widget},
        },
    },
    store::records::Initials,
};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

fn current(shell: &Shell) -> Initials {
    shell.own_entry().map(|(_, entry)| entry.initials).unwrap_or_default()
}

/// Puts a letter on one wheel, if it is one that the wheels have.
pub fn typed(shell: &Shell, slot: usize, character: char) -> Option<Action> {
    let (mut initials, letter) = (current(shell), character.to_ascii_uppercase());
    *initials.0.get_mut(slot)? = letter;
    LETTERS.contains(letter).then_some(Action::Sign(initials))
}

pub fn page(shell: &Shell) -> Page {
    let text = &shell.text;
    let (place, score) =
        shell.own_entry().map(|(place, entry)| (place, entry.score)).unwrap_or_default();
    let title = if place == 0 {
        text[Msg::NewBest].to_owned()
    } else {
        text.fill(Msg::TopTen, &[&(place + 1)])
    };
    let (mut page, content) = Page::dialog(&title, vec2(440.0, 270.0));
    page.text(
        grouped(score),
        vec2(content.center().x, content.y + 24.0),
        Style::display(56.0, AMBER).centred(),
    );
    page.text(
        &text[Msg::EnterInitials],
        vec2(content.center().x, content.y + 92.0),
        Style::body(19.0, MUTED).centred().within(content.w),
    );
    let done = Action::Proceed(Menu::Results);
    for (slot, letter) in current(shell).0.into_iter().enumerate() {
        let turned = |step: Step| {
            let index = step.round(LETTERS.find(letter).unwrap_or(0), LETTERS.len());
            typed(shell, slot, LETTERS.as_bytes()[index].into())
                .expect("the letter is on the wheel")
        };
        let wheel =
            Item::new(Widget::Wheel { letter, turns: Step::BOTH.map(turned) }, done.clone());
        page.add(
            rect(content.x + slot as f32 * 100.0, content.bottom() - 140.0, 90.0, 140.0),
            wheel,
        );
    }
    page.add(
        rect(content.x + 310.0, content.bottom() - 98.0, 130.0, 56.0),
        Item::button(&text[Msg::Done], done),
    );
    page
}
