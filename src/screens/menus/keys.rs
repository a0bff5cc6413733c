//! The list of keys, where each can also be changed.

use std::convert::Infallible;

use glam::vec2;
use strum::VariantArray;

use super::{Action, MenuScreen, back_button, button, gamepad::Gamepad};
use crate::{
    gfx::{
        Style,
        palette::{INK, MUTED},
    },
    screens::{context::Context, screen::Transition},
    sim::Direction,
    ui::{
        BUTTON_HEIGHT, Item, Page, ScreenAreas, Widget,
        input::{Bindings, Command, Control, Intent, Key, KeyPress, KeySet},
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space, span,
        },
        messages::{Messages, Msg},
    },
};

pub struct Keys;

#[derive(Clone, Copy)]
pub enum KeysChoice {
    Rebind(Control),
    Reset,
    Gamepad,
}

fn label(control: Control) -> Msg {
    match control {
        Control::Steer(_, Direction::North) => Msg::Up,
        Control::Steer(_, Direction::West) => Msg::Left,
        Control::Steer(_, Direction::South) => Msg::Down,
        Control::Steer(_, Direction::East) => Msg::Right,
        Control::Action(_) => Msg::Action,
        Control::Command(Command::Camera) => Msg::Camera,
        Control::Command(Command::Switch) => Msg::SwitchGame,
        Control::Command(Command::Pick) => Msg::ChooseGame,
        Control::Command(Command::Pause) => Msg::PauseToo,
        Control::Command(Command::Retry) => Msg::Restart,
        Control::Command(Command::Rewind) => Msg::Rewind,
        Control::Command(Command::Faster) => Msg::Faster,
        Control::Command(Command::Slower) => Msg::Slower,
        Control::Command(Command::Mute) => Msg::Mute,
        Control::Command(Command::Fullscreen) => Msg::Fullscreen,
        Control::Command(Command::Help) => Msg::Keys,
    }
}

fn set_name(set: KeySet, text: &Messages) -> String {
    text.fill(Msg::KeySetNumber, [("number", set.number().into())])
}

fn full_name(control: Control, text: &Messages) -> String {
    match control {
        Control::Steer(set, _) | Control::Action(set) => {
            format!("{}: {}", set_name(set, text), &text[label(control)])
        }
        Control::Command(_) => text[label(control)].to_owned(),
    }
}

impl MenuScreen for Keys {
    type Choice = KeysChoice;

    /// Each sheet has two of the key sets.
    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<KeysChoice>> {
        const COMMAND_COLUMNS: usize = 2;
        let (text, heading, line) =
            (&context.text, Style::heavy(font::BODY, MUTED), font::line(font::BODY));
        let mut page = Page::screen(&text[Msg::Keys]);
        page.add_footer(vec![
            back_button(Msg::Back, context),
            button(Msg::DefaultKeys, KeysChoice::Reset, context),
            button(Msg::PadButtons, KeysChoice::Gamepad, context),
        ]);
        let pad_lines = [Msg::PadInCar, Msg::PadInMaze, Msg::PadAnywhere];
        let [keys, pads] = ScreenAreas::default()
            .body
            .rows([REST, Fixed(span(1 + pad_lines.len(), line, space::TIGHT))], space::WIDE);
        let [steering, commands] = keys.columns([Share(5.0), Share(6.0)], space::HUGE);

        let per_column = Command::VARIANTS.len().div_ceil(COMMAND_COLUMNS);
        let (pairs, _) = KeySet::ALL.as_chunks::<2>();
        let players =
            pairs[sheet].map(|set| (set_name(set, text), Vec::from_iter(Control::of_player(set))));
        let others = Command::VARIANTS
            .chunks(per_column)
            .map(|part| (String::new(), part.iter().copied().map(Control::Command).collect()));
        let areas = steering.grid(players.len(), 1, space::MEDIUM).chain(commands.grid(
            COMMAND_COLUMNS,
            1,
            space::MEDIUM,
        ));
        for ((title, controls), area) in players.into_iter().chain(others).zip(areas) {
            let [top, rows] = area.rows([Fixed(line), REST], space::SMALL);
            let binding = |control| {
                let (label, cap) =
                    (text[label(control)].to_owned(), context.controls.bindings().cap(control));
                Item::new(
                    Widget::Binding { label, cap, is_lit: false },
                    Action::Own(KeysChoice::Rebind(control)),
                )
                .captioned(&text[Msg::AboutRebinding])
            };
            page.text(title, top, heading);
            page.add_all(rows.grid(1, per_column, space::SMALL), controls.into_iter().map(binding));
        }

        let chip = |(index, [first, second]): (usize, &[KeySet; 2])| {
            let numbers = [("first", first.number().into()), ("second", second.number().into())];
            Item::chip(&text.fill(Msg::KeySets, numbers), index == sheet, Action::TurnTo(index))
        };
        page.add_header(vec![pairs.iter().enumerate().map(chip).collect()]);

        let lines = [(Msg::Gamepads, heading)]
            .into_iter()
            .chain(pad_lines.map(|words| (words, Style::body(font::SMALL, INK))));
        lines
            .zip(pads.stack(line, space::TIGHT))
            .for_each(|((words, style), row)| page.text(&text[words], row, style));
        page
    }

    fn choose(&mut self, choice: KeysChoice, context: &mut Context) -> Transition {
        match choice {
            KeysChoice::Rebind(control) => return Transition::open(Rebind(control), context),
            KeysChoice::Gamepad => return Gamepad::open(context),
            KeysChoice::Reset => {
                context.rebind(Bindings::usual(context.controls.bindings().keyboard().clone()))
            }
        }
        Transition::Stay
    }

    fn intercept(
        &mut self,
        intent: Intent,
        _: &Action<KeysChoice>,
        _: &mut Context,
    ) -> Option<Transition> {
        (intent == Intent::Command(Command::Help)).then_some(Transition::Pop)
    }
}

/// Waits for a control's new key.
pub struct Rebind(Control);

impl MenuScreen for Rebind {
    type Choice = Infallible;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Infallible>> {
        const WIDTH: f32 = 460.0;
        let line = font::line(font::LARGE);
        let (mut page, content) = Page::dialog(
            &context.text[Msg::PressNewKey],
            vec2(WIDTH, line + space::WIDE + BUTTON_HEIGHT),
        );
        let [name, cancel] = content.rows([Fixed(line), REST], space::WIDE);
        page.text(full_name(self.0, &context.text), name, Style::heavy(font::LARGE, INK).centred());
        page.add(cancel, back_button(Msg::Cancel, context));
        page
    }

    fn choose(&mut self, choice: Infallible, _: &mut Context) -> Transition {
        match choice {}
    }

    fn shortcut(
        &mut self,
        KeyPress { key, is_repeat, .. }: KeyPress,
        context: &mut Context,
    ) -> Option<Transition> {
        if key == Key::Escape || is_repeat {
            return None;
        }
        if !key.is_bindable() {
            return Some(Transition::Tell(context.text[Msg::UnbindableKey].to_owned()));
        }
        let mut bindings = context.controls.bindings().clone();
        if let Some(other) = bindings.bind(self.0, key) {
            let control = full_name(other, &context.text);
            let layout = &bindings.keyboard().layout;
            let values = [
                ("key", layout.label(key).into()),
                ("control", control.into()),
                ("instead", layout.label(bindings.key(other)).into()),
            ];
            context.tell(context.text.fill(Msg::KeysSwapped, values));
        }
        context.rebind(bindings);
        Some(Transition::Pop)
    }
}
