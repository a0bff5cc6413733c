//! Gamepads through the browser, which gives their state. Events are what has changed in it.

use super::page::{self, Gamepad};
use crate::{
    sim::Direction,
    ui::input::pad::{Button, PadEvent, PadId, PadModel},
};

/// The Gamepad API's standard layout, by the buttons' numbers.
const BUTTONS: [(usize, Button); 17] = [
    (0, Button::South),
    (1, Button::East),
    (2, Button::West),
    (3, Button::Upper),
    (4, Button::LeftShoulder),
    (5, Button::RightShoulder),
    (6, Button::LeftTrigger),
    (7, Button::RightTrigger),
    (8, Button::Select),
    (9, Button::Start),
    (10, Button::Numbered(1)),
    (11, Button::Numbered(2)),
    (12, Button::Dpad(Direction::North)),
    (13, Button::Dpad(Direction::South)),
    (14, Button::Dpad(Direction::West)),
    (15, Button::Dpad(Direction::East)),
    (16, Button::Numbered(3)),
];

pub struct Watcher(Vec<Gamepad>);

impl Watcher {
    pub fn start() -> Self {
        Self(Vec::new())
    }

    pub fn events(&mut self) -> Vec<(PadId, PadEvent)> {
        let mut earlier = std::mem::replace(&mut self.0, page::connected_pads());
        let mut events = Vec::new();
        for pad in &self.0 {
            let before = earlier.extract_if(.., |old| old.index == pad.index).next();
            let arrival = before.is_none().then(|| announce(pad));
            let all =
                arrival.into_iter().flatten().chain(changes(&before.unwrap_or_default(), pad));
            events.extend(all.map(|event| (PadId(pad.index), event)));
        }
        events.extend(earlier.iter().map(|gone| (PadId(gone.index), PadEvent::Disconnected)));
        events
    }
}

fn announce(pad: &Gamepad) -> [PadEvent; 2] {
    let model = pad.model.as_deref().and_then(PadModel::named);
    [PadEvent::Connected, PadEvent::Model(model.unwrap_or_default())]
}

fn changes(before: &Gamepad, after: &Gamepad) -> Vec<PadEvent> {
    let pairs = state(before).zip(state(after));
    pairs.filter(|(old, new)| old != new).map(|(_, new)| new).collect()
}

/// An event for each control, saying where it is.
fn state(pad: &Gamepad) -> impl Iterator<Item = PadEvent> {
    let axis = |number: usize| pad.axes.get(number).copied().unwrap_or_default();
    let buttons = BUTTONS
        .map(|(number, button)| PadEvent::Button(button, pad.buttons.get(number) == Some(&true)));
    buttons.into_iter().chain([PadEvent::StickX(axis(0)), PadEvent::StickY(axis(1))])
}
