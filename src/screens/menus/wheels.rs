//! Spelling three letters, on wheels that turn with the arrows or take typed letters.

use glam::vec2;

use super::{Action, button};
use crate::{
    gfx::Rect,
    profile::records::Initials,
    screens::context::Context,
    ui::{
        BUTTON_HEIGHT, Item, Page, Step,
        layout::{Length::Share, Split, space},
        messages::Msg,
    },
};

pub const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
pub const WIDTH: f32 = 440.0;
pub const HEIGHT: f32 = 140.0;

pub struct Wheels {
    pub initials: Initials,
    has_typed: bool,
}

#[derive(Clone, Copy)]
pub enum WheelChoice {
    Turn {
        wheel: usize,
        step: Step,
    },
    /// With the wheel that it was chosen on, if any.
    Done(Option<usize>),
}

impl Wheels {
    pub fn new(initials: Initials) -> Self {
        Self { initials, has_typed: false }
    }

    pub fn add_to(&self, page: &mut Page<Action<WheelChoice>>, area: Rect, context: &Context) {
        let [wheels, done] = area.columns([Share(7.0), Share(3.0)], space::WIDE);
        let wheel = |(wheel, letter)| {
            Item::wheel(
                letter,
                |step| Action::Own(WheelChoice::Turn { wheel, step }),
                Action::Own(WheelChoice::Done(Some(wheel))),
            )
        };
        page.add_row(wheels, self.initials.0.into_iter().enumerate().map(wheel).collect());
        page.add(
            done.middle(vec2(done.w, BUTTON_HEIGHT)),
            button(Msg::Done, WheelChoice::Done(None), context),
        );
    }

    pub fn turn(&mut self, wheel: usize, step: Step) {
        self.initials.0[wheel] = step.cycle(LETTERS, self.initials.0[wheel] as u8).into();
    }

    /// Says how many places the focus moves on, which is none if the character was not taken.
    pub fn type_in(&mut self, character: char, focused: &Action<WheelChoice>) -> usize {
        let letter = u8::try_from(character.to_ascii_uppercase())
            .ok()
            .filter(|letter| LETTERS.contains(letter));
        let (wheel, moves) = match focused {
            &Action::Own(WheelChoice::Done(Some(wheel))) => (wheel, 1),
            // A stray arrow has left the focus on Done, so typing starts from the first wheel.
            _ if !self.has_typed => (0, 2),
            _ => return 0,
        };
        let Some(letter) = letter else { return 0 };
        (self.has_typed, self.initials.0[wheel]) = (true, letter.into());
        moves
    }
}
