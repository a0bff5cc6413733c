//! A gamepad's buttons, where each can be changed. The changes hold for every pad of its model.

use std::convert::Infallible;

use glam::vec2;

use super::{Action, MenuScreen, back_button, button};
use crate::{
    gfx::{Style, palette::INK},
    screens::{context::Context, screen::Transition},
    sim::Direction,
    ui::{
        BUTTON_HEIGHT, Item, Page, ScreenAreas, Widget,
        input::{
            Cap, InputMode, Intent, PadBindings, ROLES,
            pad::{Button, PadModel},
        },
        layout::{Length::Fixed, REST, Split, font, space},
        messages::{Messages, Msg},
    },
};

pub struct Gamepad(PadModel);

#[derive(Clone, Copy)]
pub enum GamepadChoice {
    Rebind(Button),
    Reset,
}

impl Gamepad {
    /// For the pad that was last touched.
    pub fn open(context: &Context) -> Transition {
        match context.controls.last_pad() {
            Some(model) => Transition::open(Self(model), context),
            None => Transition::Tell(context.text[Msg::NoGamepad].to_owned()),
        }
    }
}

fn label(role: Button, text: &Messages) -> String {
    let job = match role {
        Button::Dpad(Direction::North) => return text[Msg::Up].to_owned(),
        Button::Dpad(Direction::West) => return text[Msg::Left].to_owned(),
        Button::Dpad(Direction::South) => return text[Msg::Down].to_owned(),
        Button::Dpad(Direction::East) => return text[Msg::Right].to_owned(),
        Button::South => Msg::AccelerateOrChoose,
        Button::East => Msg::BrakeOrBack,
        Button::RightTrigger => Msg::Accelerate,
        Button::LeftTrigger => Msg::Brake,
        Button::Start => Msg::Pause,
        Button::Select => Msg::SwitchGame,
        Button::Upper => Msg::ChooseGame,
        Button::LeftShoulder => Msg::RewindOrCamera,
        Button::RightShoulder => Msg::ActionOrTurnPage,
        Button::West | Button::Numbered(_) | Button::Axis(..) => return role.to_string(),
    };
    format!("{role}: {}", &text[job])
}

fn cap(button: Button) -> Cap {
    match button {
        Button::Dpad(arrow) => Cap::Arrow(arrow),
        _ => Cap::Text(button.to_string()),
    }
}

fn change(model: PadModel, context: &mut Context, change: impl FnOnce(&mut PadBindings)) {
    let mut bindings = context.controls.pad_bindings().clone();
    change(&mut bindings);
    context.configure(|settings| _ = settings.pad.insert(model.to_string(), bindings.write(model)));
    context.controls.set_pad_bindings(bindings);
}

impl MenuScreen for Gamepad {
    type Choice = GamepadChoice;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<GamepadChoice>> {
        let (text, (steering, buttons)) = (&context.text, ROLES.split_at(Direction::ALL.len()));
        let (pedals, commands) = buttons.split_at(4);
        let mut page = Page::screen(&text[Msg::Gamepads]);
        page.add_footer(vec![
            back_button(Msg::Back, context),
            button(Msg::DefaultButtons, GamepadChoice::Reset, context),
        ]);
        let binding = |&role: &Button| {
            let cap = cap(context.controls.pad_bindings().button(self.0, role));
            let widget = Widget::Binding { label: label(role, text), cap, is_lit: false };
            Item::new(widget, Action::Own(GamepadChoice::Rebind(role)))
                .captioned(&text[Msg::AboutPadRebinding])
        };
        let columns = [steering, pedals, commands];
        let areas = ScreenAreas::default().body.grid(columns.len(), 1, space::WIDE);
        for (roles, area) in columns.into_iter().zip(areas) {
            page.add_all(area.grid(1, commands.len(), space::WIDE), roles.iter().map(binding));
        }
        page
    }

    fn choose(&mut self, choice: GamepadChoice, context: &mut Context) -> Transition {
        let model = self.0;
        match choice {
            GamepadChoice::Rebind(role) => {
                return Transition::open(Rebind { model, role }, context);
            }
            GamepadChoice::Reset => change(model, context, |bindings| bindings.reset(model)),
        }
        Transition::Stay
    }
}

/// Waits for a role's new button.
struct Rebind {
    model: PadModel,
    role: Button,
}

impl MenuScreen for Rebind {
    type Choice = Infallible;

    const INPUT_MODE: InputMode = InputMode::PadButton;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Infallible>> {
        const WIDTH: f32 = 520.0;
        let line = font::line(font::LARGE);
        let (mut page, content) = Page::dialog(
            &context.text[Msg::PressNewButton],
            vec2(WIDTH, line + space::WIDE + BUTTON_HEIGHT),
        );
        let [name, cancel] = content.rows([Fixed(line), REST], space::WIDE);
        page.text(label(self.role, &context.text), name, Style::heavy(font::LARGE, INK).centred());
        page.add(cancel, back_button(Msg::Cancel, context));
        page
    }

    fn choose(&mut self, choice: Infallible, _: &mut Context) -> Transition {
        match choice {}
    }

    fn intercept(
        &mut self,
        intent: Intent,
        _: &Action<Infallible>,
        context: &mut Context,
    ) -> Option<Transition> {
        match intent {
            Intent::PadButton(model, button) if model == self.model => {
                change(model, context, |bindings| bindings.bind(model, self.role, button));
                Some(Transition::Pop)
            }
            // A pad of another model has no button to give, and must still find its way out.
            Intent::PadButton(..) => Some(Transition::Pop),
            _ => None,
        }
    }
}
