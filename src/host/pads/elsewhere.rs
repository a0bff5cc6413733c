//! Gamepads through gilrs, on Windows and macOS.

use gilrs::{Axis, Event, EventType, Gamepad, Gilrs, GilrsBuilder};

use crate::{
    sim::Direction,
    ui::input::pad::{Button, PadEvent, PadId, PadModel, TRIGGER_PULL, TRIGGER_RELEASE},
};

pub struct Watcher {
    gilrs: Option<Gilrs>,
    /// gilrs does not announce the pads that were plugged in before it started.
    waiting: Vec<(PadId, PadEvent)>,
}

impl Watcher {
    pub fn start() -> Self {
        let gilrs = GilrsBuilder::new().set_axis_to_btn(TRIGGER_PULL, TRIGGER_RELEASE).build().ok();
        let pads = gilrs.iter().flat_map(Gilrs::gamepads);
        let waiting = pads.flat_map(|(_, pad)| announce(pad)).collect();
        Self { gilrs, waiting }
    }

    pub fn events(&mut self) -> Vec<(PadId, PadEvent)> {
        let mut events = std::mem::take(&mut self.waiting);
        while let Some(gilrs) = &mut self.gilrs
            && let Some(Event { id, event, .. }) = gilrs.next_event()
        {
            match event {
                EventType::Connected => events.extend(announce(gilrs.gamepad(id))),
                _ => events.extend(translate(event).map(|event| (PadId(id.into()), event))),
            }
        }
        events
    }
}

fn announce(pad: Gamepad) -> [(PadId, PadEvent); 2] {
    let [vendor, product] = [pad.vendor_id(), pad.product_id()].map(Option::unwrap_or_default);
    [PadEvent::Connected, PadEvent::Model(PadModel { vendor, product })]
        .map(|event| (PadId(pad.id().into()), event))
}

fn translate(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::Disconnected => PadEvent::Disconnected,
        EventType::ButtonPressed(pressed, _) => PadEvent::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => PadEvent::Button(button(released)?, false),
        EventType::AxisChanged(Axis::LeftStickX, x, _) => PadEvent::StickX(x),
        // In gilrs, up is positive.
        EventType::AxisChanged(Axis::LeftStickY, y, _) => PadEvent::StickY(-y),
        _ => return None,
    })
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Theirs;
    Some(match button {
        Theirs::South => Button::South,
        Theirs::East => Button::East,
        Theirs::North => Button::Upper,
        Theirs::West => Button::West,
        Theirs::LeftTrigger => Button::LeftShoulder,
        Theirs::RightTrigger => Button::RightShoulder,
        Theirs::LeftTrigger2 => Button::LeftTrigger,
        Theirs::RightTrigger2 => Button::RightTrigger,
        Theirs::Select => Button::Select,
        Theirs::Start => Button::Start,
        Theirs::LeftThumb => Button::Numbered(1),
        Theirs::RightThumb => Button::Numbered(2),
        Theirs::C => Button::Numbered(3),
        Theirs::Z => Button::Numbered(4),
        Theirs::DPadUp => Button::Dpad(Direction::North),
        Theirs::DPadLeft => Button::Dpad(Direction::West),
        Theirs::DPadDown => Button::Dpad(Direction::South),
        Theirs::DPadRight => Button::Dpad(Direction::East),
        _ => return None,
    })
}
