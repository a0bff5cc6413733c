//! Gamepads through evdev, as the kernel's gamepad specification describes them.

use std::{
    fs, io,
    path::PathBuf,
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
    time::Duration,
};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, KeyCode as Key};

use crate::{
    sim::Direction::{self, *},
    ui::input::pad::{Button, PUSH, PadEvent, PadId},
};

const RESCAN: Duration = Duration::from_secs(1);

pub struct Watcher(Receiver<(PadId, PadEvent)>);

impl Watcher {
    pub fn start() -> Self {
        let (sender, receiver) = channel();
        thread::spawn(move || watch(&sender));
        Self(receiver)
    }

    pub fn events(&mut self) -> Vec<(PadId, PadEvent)> {
        self.0.try_iter().collect()
    }
}

fn watch(sender: &Sender<(PadId, PadEvent)>) {
    // Each device that could be opened, and its reader if it is a pad.
    let mut known: Vec<(PathBuf, Option<JoinHandle<()>>)> = Vec::new();
    let mut pads_seen = 0;
    loop {
        known.retain(|(path, reader)| {
            reader.as_ref().map_or(path.exists(), |reader| !reader.is_finished())
        });
        for path in
            fs::read_dir("/dev/input").into_iter().flatten().flatten().map(|entry| entry.path())
        {
            let is_new =
                path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"event"))
                    && known.iter().all(|(other, _)| *other != path);
            // One that cannot be opened is tried again, since its permissions come a moment after it does.
            let Some(device) = is_new.then(|| Device::open(&path).ok()).flatten() else { continue };
            let reader = device
                .supported_keys()
                .is_some_and(|keys| keys.contains(Key::BTN_SOUTH))
                .then(|| {
                    pads_seen += 1;
                    let (id, sender) = (PadId(pads_seen), sender.clone());
                    thread::spawn(move || {
                        let send = |event| sender.send((id, event)).unwrap_or_default();
                        send(PadEvent::Connected);
                        let _unplugged = read(device, send);
                        send(PadEvent::Disconnected);
                    })
                });
            known.push((path, reader));
        }
        thread::sleep(RESCAN);
    }
}

fn read(mut device: Device, send: impl Fn(PadEvent)) -> io::Result<()> {
    let ranges = Ranges(
        device.get_absinfo()?.map(|(axis, info)| (axis, info.minimum(), info.maximum())).collect(),
    );
    loop {
        for event in device.fetch_events()? {
            match event.destructure() {
                EventSummary::Key(_, key, value) => button(key)
                    .into_iter()
                    .for_each(|button| send(PadEvent::Button(button, value != 0))),
                EventSummary::AbsoluteAxis(_, axis, value) => {
                    ranges.translate(axis, value).into_iter().for_each(&send)
                }
                _ => {}
            }
        }
    }
}

fn button(key: Key) -> Option<Button> {
    Some(match key {
        Key::BTN_SOUTH => Button::South,
        Key::BTN_EAST => Button::East,
        Key::BTN_NORTH | Key::BTN_WEST => Button::Upper,
        Key::BTN_TL => Button::LeftShoulder,
        Key::BTN_TR => Button::RightShoulder,
        Key::BTN_TL2 => Button::LeftTrigger,
        Key::BTN_TR2 => Button::RightTrigger,
        Key::BTN_SELECT => Button::Select,
        Key::BTN_START => Button::Start,
        Key::BTN_DPAD_UP => Button::Dpad(North),
        Key::BTN_DPAD_LEFT => Button::Dpad(West),
        Key::BTN_DPAD_DOWN => Button::Dpad(South),
        Key::BTN_DPAD_RIGHT => Button::Dpad(East),
        _ => return None,
    })
}

/// Each axis that a pad has, with its least and greatest value.
struct Ranges(Vec<(Axis, i32, i32)>);

impl Ranges {
    fn translate(&self, axis: Axis, value: i32) -> Vec<PadEvent> {
        let Some(&(_, min, max)) =
            self.0.iter().find(|&&(known, min, max)| known == axis && min < max)
        else {
            return Vec::new();
        };
        let share =
            ((f64::from(value) - f64::from(min)) / (f64::from(max) - f64::from(min))) as f32;
        let signed = share * 2.0 - 1.0;
        let hat = |positive: Direction| {
            [(positive, signed), (positive.opposite(), -signed)]
                .map(|(way, push)| PadEvent::Button(Button::Dpad(way), push > PUSH))
                .into()
        };
        let trigger = |button| vec![PadEvent::Button(button, share > 0.25)];
        // Xbox and PlayStation drivers put the triggers on Z and RZ; pads with no RX put a stick there.
        let has_z_triggers = self.0.iter().any(|&(axis, ..)| axis == Axis::ABS_RX);
        match axis {
            Axis::ABS_X => vec![PadEvent::StickX(signed)],
            Axis::ABS_Y => vec![PadEvent::StickY(signed)],
            Axis::ABS_HAT0X => hat(East),
            Axis::ABS_HAT0Y => hat(South),
            Axis::ABS_HAT2X | Axis::ABS_GAS => trigger(Button::RightTrigger),
            Axis::ABS_HAT2Y | Axis::ABS_BRAKE => trigger(Button::LeftTrigger),
            Axis::ABS_RZ if has_z_triggers => trigger(Button::RightTrigger),
            Axis::ABS_Z if has_z_triggers => trigger(Button::LeftTrigger),
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn axes_are_scaled_by_their_own_range_and_negative_is_left_and_up() {
        let pad = Ranges(vec![
            (Axis::ABS_X, 0, 255),
            (Axis::ABS_Y, i32::MIN, i32::MAX),
            (Axis::ABS_HAT0Y, -1, 1),
        ]);
        assert_eq!(pad.translate(Axis::ABS_X, 0), [PadEvent::StickX(-1.0)]);
        assert_eq!(pad.translate(Axis::ABS_Y, i32::MAX), [PadEvent::StickY(1.0)]);
        assert_eq!(
            pad.translate(Axis::ABS_HAT0Y, -1),
            [
                PadEvent::Button(Button::Dpad(South), false),
                PadEvent::Button(Button::Dpad(North), true)
            ]
        );
    }

    #[test]
    fn a_right_stick_on_z_is_not_taken_for_a_trigger() {
        let (stick, trigger) = (
            Ranges(vec![(Axis::ABS_RZ, 0, 255)]),
            Ranges(vec![(Axis::ABS_RZ, 0, 255), (Axis::ABS_RX, 0, 255)]),
        );
        assert_eq!(stick.translate(Axis::ABS_RZ, 128), []);
        assert_eq!(
            trigger.translate(Axis::ABS_RZ, 128),
            [PadEvent::Button(Button::RightTrigger, true)]
        );
    }

    #[test]
    fn buttons_have_the_kernels_codes() {
        let buttons =
            [0x130, 0x131, 0x13a, 0x13b, 0x220, 0x223].map(|code| button(Key::new(code)).unwrap());
        assert_eq!(
            buttons,
            [
                Button::South,
                Button::East,
                Button::Select,
                Button::Start,
                Button::Dpad(North),
                Button::Dpad(East)
            ]
        );
    }
}
