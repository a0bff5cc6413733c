//! Spelling one person's name.

use glam::vec2;

use crate::{
    gfx::{Style, palette::MUTED},
    screens::{
        context::Context,
        menus::{
            Action, MenuScreen,
            wheels::{self, WheelChoice, Wheels},
        },
        screen::Transition,
    },
    ui::{
        Page, ScreenAreas,
        input::InputMode,
        layout::{Split, font},
        messages::Msg,
    },
};

pub struct Naming {
    pub seat: usize,
    pub wheels: Wheels,
}

impl Naming {
    fn save(&self, context: &mut Context) {
        context.change_members(|members| {
            if let Some(member) = members.present.get_mut(self.seat) {
                member.entrant.name = Some(self.wheels.initials);
            }
        });
    }
}

impl MenuScreen for Naming {
    type Choice = WheelChoice;

    const INPUT_MODE: InputMode = InputMode::Typing;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<WheelChoice>> {
        // A whole page, since a dialog would stand over the game and not the lobby.
        let mut page = Page::screen(&context.text.player(self.seat));
        let area = ScreenAreas::default().body.middle(vec2(wheels::WIDTH, wheels::HEIGHT));
        let above = area.offset(vec2(0.0, -area.h));
        page.text(
            &context.text[Msg::EnterInitials],
            above,
            Style::body(font::BODY, MUTED).centred(),
        );
        self.wheels.add_to(&mut page, area, context);
        page
    }

    fn choose(&mut self, choice: WheelChoice, context: &mut Context) -> Transition {
        match choice {
            WheelChoice::Turn { wheel, step } => {
                self.wheels.turn(wheel, step);
                Transition::Stay
            }
            WheelChoice::Done(_) => {
                self.save(context);
                Transition::Pop
            }
        }
    }

    fn type_in(
        &mut self,
        character: char,
        focused: &Action<WheelChoice>,
        _: &mut Context,
    ) -> usize {
        self.wheels.type_in(character, focused)
    }
}
