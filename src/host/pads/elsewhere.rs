//! Gamepads through gilrs, on Windows and macOS.

use gilrs::{Axis, EventType, Gilrs};

use crate::{
    sim::Direction,
    ui::input::pad::{Button, PadEvent, PadId},
};

pub struct Watcher {
    gilrs: Option<Gilrs>,
    /// gilrs does not announce the pads that were plugged in before it started.
    waiting: Vec<(PadId, PadEvent)>,
}

impl Watcher {
    pub fn start() -> Self {
        let gilrs = Gilrs::new().ok();
        let waiting = gilrs
            .iter()
            .flat_map(Gilrs::gamepads)
            .map(|(id, _)| (PadId(id.into()), PadEvent::Connected))
            .collect();
        Self { gilrs, waiting }
    }

    pub fn events(&mut self) -> Vec<(PadId, PadEvent)> {
        let events = std::iter::from_fn(|| self.gilrs.as_mut()?.next_event());
        self.waiting
            .drain(..)
            .chain(
                events.filter_map(|event| Some((PadId(event.id.into()), translate(event.event)?))),
            )
            .collect()
    }
}

fn translate(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::Connected => PadEvent::Connected,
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
        Theirs::North | Theirs::West => Button::Upper,
        Theirs::LeftTrigger => Button::LeftShoulder,
        Theirs::RightTrigger => Button::RightShoulder,
        Theirs::LeftTrigger2 => Button::LeftTrigger,
        Theirs::RightTrigger2 => Button::RightTrigger,
        Theirs::Select => Button::Select,
        Theirs::Start => Button::Start,
        Theirs::DPadUp => Button::Dpad(Direction::North),
        Theirs::DPadLeft => Button::Dpad(Direction::West),
        Theirs::DPadDown => Button::Dpad(Direction::South),
        Theirs::DPadRight => Button::Dpad(Direction::East),
        _ => return None,
    })
}
