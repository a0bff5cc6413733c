//! The list of keys, where each can also be changed.

use glam::vec2;

use super::Menu;
use crate::app::{
    draw::{
        Style,
        palette::{INK, MUTED},
    },
    geometry::{Rect, rect},
    input::{Command, Control},
    messages::{Messages, Msg},
    screens::{
        Action, Shell,
        page::{BODY, BUTTON_HEIGHT, CAPTION, Item, Page, Widget, rows},
    },
};

fn label(control: Control) -> Msg {
    match control {
        Control::Steer(_, arrow) => [Msg::Up, Msg::Left, Msg::Down, Msg::Right][arrow as usize],
        Control::Command(Command::Switch) => Msg::SwitchGame,
        Control::Command(Command::Pick) => Msg::ChooseGame,
        Control::Command(Command::Pause) => Msg::PauseToo,
        Control::Command(Command::Retry) => Msg::RetryRace,
        Control::Command(Command::Rewind) => Msg::Rewind,
        Control::Command(Command::Faster) => Msg::Faster,
        Control::Command(Command::Slower) => Msg::Slower,
        Control::Command(Command::Mute) => Msg::Mute,
        Control::Command(Command::Fullscreen) => Msg::Fullscreen,
        Control::Command(Command::Help) => Msg::Keys,
    }
}

pub fn full_name(text: &Messages, control: Control) -> String {
    match control {
        Control::Steer(set, _) => format!(
            "{}: {}",
            text.fill(Msg::PlayerNumber, &[&(set as usize + 1)]),
            &text[label(control)]
        ),
        Control::Command(_) => text[label(control)].to_owned(),
    }
}

pub fn page(shell: &Shell) -> Page {
    let text = &shell.text;
    let mut page = Page::screen(&text[Msg::Keys]);
    page.add_footer(vec![
        Item::button(&text[Msg::Back], Action::Back),
        Item::button(&text[Msg::DefaultKeys], Action::ResetKeys),
    ]);
    let controls: Vec<Control> = Control::all().collect();
    let columns = [
        (Some(Msg::FirstPlayer), &controls[..4]),
        (Some(Msg::SecondPlayer), &controls[4..8]),
        (None, &controls[8..13]),
        (None, &controls[13..]),
    ];
    for (index, (heading, controls)) in columns.into_iter().enumerate() {
        let column = rect(
            [60.0, 296.0, 560.0, 896.0][index],
            BODY.y + 38.0,
            [224.0, 224.0, 324.0, 324.0][index],
            0.0,
        );
        page.text(
            heading.map_or("", |heading| &text[heading]),
            vec2(column.x + 4.0, BODY.y + 16.0),
            Style::heavy(19.0, MUTED),
        );
        for (&control, row) in controls.iter().zip(rows(column, BUTTON_HEIGHT, 8.0)) {
            let binding = Widget::Binding {
                label: text[label(control)].to_owned(),
                cap: shell.bindings.cap(control),
                is_lit: false,
            };
            page.add(
                row,
                Item::new(binding, Action::Open(Menu::Rebind(control)))
                    .captioned(&text[Msg::AboutRebinding]),
            );
        }
    }
    page.text(&text[Msg::Gamepads], vec2(64.0, 462.0), Style::heavy(19.0, MUTED));
    for (line, row) in [Msg::PadInCar, Msg::PadInMaze, Msg::PadAnywhere].into_iter().zip(rows(
        rect(64.0, 496.0, 0.0, 0.0),
        31.0,
        0.0,
    )) {
        page.text(
            &text[line],
            row.point(),
            Style::body(18.0, INK).within(2.0 * (CAPTION.x - row.x)),
        );
    }
    page
}

pub fn rebind(shell: &Shell, control: Control) -> Page {
    let text = &shell.text;
    let (mut page, content) = Page::dialog(&text[Msg::PressNewKey], vec2(460.0, 116.0));
    page.text(
        full_name(text, control),
        vec2(content.center().x, content.y + 16.0),
        Style::heavy(24.0, INK).centred().within(content.w),
    );
    page.add(
        Rect { y: content.bottom() - BUTTON_HEIGHT, h: BUTTON_HEIGHT, ..content },
        Item::button(&text[Msg::Cancel], Action::Back),
    );
    page
}
