//! From a device's own events to a gamepad's.

use evdev::{AbsInfo, AbsoluteAxisCode as Axis, EventSummary, InputEvent};

use super::layout::{Description, Part, Source, Travel};
use crate::ui::input::pad::{Button, PUSH, PadEvent, Sign, TRIGGER_PULL, TRIGGER_RELEASE};

/// An axis that stands for any other button is released inside this.
const RELEASE: f32 = 0.4;

pub struct Decoder {
    axes: Vec<(Axis, AbsInfo)>,
    controls: Vec<Control>,
}

struct Control {
    source: Source,
    part: Part,
    is_down: bool,
}

impl Decoder {
    /// None if the device is no gamepad.
    pub fn new(device: Description) -> Option<Self> {
        let control = |(source, part)| Control { source, part, is_down: false };
        let controls = device.layout()?.into_iter().map(control).collect();
        let mut decoder = Self { axes: device.axes, controls };
        // An axis that already rests in its pressed stretch must leave it before it counts.
        for (axis, info) in decoder.axes.clone() {
            decoder.decode(*evdev::AbsoluteAxisEvent::new(axis, info.value()));
        }
        Some(decoder)
    }

    pub fn decode(&mut self, event: InputEvent) -> Vec<PadEvent> {
        let Self { axes, controls } = self;
        let change = |control: &mut Control| control.move_to(level(control.source, event, axes)?);
        controls.iter_mut().filter_map(change).collect()
    }
}

/// How far an event says that `source` is pressed, from 0 to 1. None if it is about another.
fn level(source: Source, event: InputEvent, axes: &[(Axis, AbsInfo)]) -> Option<f32> {
    match (source, event.destructure()) {
        (Source::Key(own), EventSummary::Key(_, key, value)) if key == own => {
            Some(f32::from(value != 0))
        }
        (Source::Axis(own, travel), EventSummary::AbsoluteAxis(_, axis, value)) if axis == own => {
            let (_, info) = axes.iter().find(|&&(known, _)| known == axis)?;
            let (min, max) = (f64::from(info.minimum()), f64::from(info.maximum()));
            let share = (min < max).then(|| (f64::from(value) - min) / (max - min))? as f32;
            let level = match travel {
                Travel::Whole => share,
                Travel::Reversed => 1.0 - share,
                Travel::Half(Sign::Plus) => share * 2.0 - 1.0,
                Travel::Half(Sign::Minus) => 1.0 - share * 2.0,
            };
            Some(level.clamp(0.0, 1.0))
        }
        _ => None,
    }
}

impl Control {
    fn move_to(&mut self, level: f32) -> Option<PadEvent> {
        let button = match self.part {
            Part::StickX => return Some(PadEvent::StickX(level * 2.0 - 1.0)),
            Part::StickY => return Some(PadEvent::StickY(level * 2.0 - 1.0)),
            Part::Button(button) => button,
        };
        let (press, release) = match button {
            Button::LeftTrigger | Button::RightTrigger => (TRIGGER_PULL, TRIGGER_RELEASE),
            _ => (PUSH, RELEASE),
        };
        let is_down = level > if self.is_down { release } else { press };
        let was_down = std::mem::replace(&mut self.is_down, is_down);
        (is_down != was_down).then_some(PadEvent::Button(button, is_down))
    }
}

#[cfg(test)]
mod tests {
    use evdev::{BusType, InputId, KeyCode};

    use super::*;
    use crate::sim::Direction::*;

    const EV_KEY: u16 = 1;
    const EV_ABS: u16 = 3;
    const UNKNOWN: [u16; 3] = [0xfffe, 1, 1];
    const HAT: [(u16, i32, i32, i32); 2] = [(0x10, -1, 1, 0), (0x11, -1, 1, 0)];

    /// An axis is its code, its least and greatest value, and the value that it rests at.
    fn plug(
        [vendor, product, version]: [u16; 3],
        keys: impl IntoIterator<Item = u16>,
        axes: impl IntoIterator<Item = (u16, i32, i32, i32)>,
    ) -> Option<Decoder> {
        let axis = |(code, min, max, rest)| (Axis(code), AbsInfo::new(rest, min, max, 0, 0, 0));
        Decoder::new(Description {
            id: InputId::new(BusType::BUS_USB, vendor, product, version),
            keys: keys.into_iter().map(KeyCode::new).collect(),
            axes: axes.into_iter().map(axis).collect(),
        })
    }

    fn centred(codes: &[u16]) -> impl Iterator<Item = (u16, i32, i32, i32)> {
        codes.iter().map(|&code| (code, 0, 255, 128)).chain(HAT)
    }

    fn send(pad: &mut Decoder, kind: u16, code: u16, value: i32) -> Vec<PadEvent> {
        pad.decode(InputEvent::new(kind, code, value))
    }

    fn down(button: Button) -> [PadEvent; 1] {
        [PadEvent::Button(button, true)]
    }

    fn up(button: Button) -> [PadEvent; 1] {
        [PadEvent::Button(button, false)]
    }

    #[test]
    fn an_xbox_pad_plays_the_same_whether_or_not_it_is_in_the_table() {
        for id in [[0x45e, 0x28e, 0x114], UNKNOWN] {
            let keys =
                [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e];
            let (stick, trigger) = (|code| (code, -32768, 32767, 0), |code| (code, 0, 255, 0));
            let axes = [stick(0), stick(1), trigger(2), stick(3), stick(4), trigger(5)];
            let pad = &mut plug(id, keys, axes.into_iter().chain(HAT)).unwrap();
            assert_eq!(send(pad, EV_KEY, 0x130, 1), down(Button::South));
            assert_eq!(send(pad, EV_KEY, 0x130, 0), up(Button::South));
            assert_eq!(send(pad, EV_KEY, 0x13b, 1), down(Button::Start));
            assert_eq!(send(pad, EV_KEY, 0x13d, 1), down(Button::Numbered(10)));
            assert_eq!(send(pad, EV_ABS, 0, -32768), [PadEvent::StickX(-1.0)]);
            assert_eq!(send(pad, EV_ABS, 1, 32767), [PadEvent::StickY(1.0)]);
            assert_eq!(send(pad, EV_ABS, 0x11, -1), down(Button::Dpad(North)));
            assert_eq!(send(pad, EV_ABS, 0x11, 0), up(Button::Dpad(North)));
            assert_eq!(send(pad, EV_ABS, 5, 70), down(Button::RightTrigger));
            assert_eq!(send(pad, EV_ABS, 5, 60), []);
            assert_eq!(send(pad, EV_ABS, 5, 20), up(Button::RightTrigger));
        }
    }

    #[test]
    fn a_generic_pad_in_the_table_has_a_on_its_third_button_and_no_pedal_held() {
        let pad = &mut plug([0x79, 6, 0x110], 0x120..0x12c, centred(&[0, 1, 2, 3, 5])).unwrap();
        assert_eq!(send(pad, EV_KEY, 0x122, 1), down(Button::South));
        assert_eq!(send(pad, EV_KEY, 0x120, 1), down(Button::Upper));
        assert_eq!(send(pad, EV_KEY, 0x129, 1), down(Button::Start));
        assert_eq!([2, 5].map(|axis| send(pad, EV_ABS, axis, 127)), [[], []]);
    }

    #[test]
    fn a_d_pad_that_is_two_axes_is_a_d_pad() {
        let axes = [(0, 0, 255, 127), (1, 0, 255, 127)];
        let pad = &mut plug([0x810, 0xe501, 0x110], 0x120..0x12a, axes).unwrap();
        assert_eq!(send(pad, EV_ABS, 0, 0), down(Button::Dpad(West)));
        assert_eq!(send(pad, EV_ABS, 0, 127), up(Button::Dpad(West)));
        assert_eq!(send(pad, EV_ABS, 1, 255), down(Button::Dpad(South)));
    }

    #[test]
    fn an_unknown_pad_that_numbers_its_buttons_is_playable_and_all_of_it_can_be_bound() {
        for first in [0x120, 0x130] {
            let pad = &mut plug(UNKNOWN, first..first + 12, centred(&[0, 1, 2, 3, 5])).unwrap();
            assert_eq!(send(pad, EV_KEY, first, 1), down(Button::South));
            assert_eq!(send(pad, EV_KEY, first + 9, 1), down(Button::Start));
            assert_eq!(send(pad, EV_KEY, first + 11, 1), down(Button::Numbered(12)));
            assert_eq!(send(pad, EV_ABS, 0x10, 1), down(Button::Dpad(East)));
            assert_eq!(send(pad, EV_ABS, 5, 129), []);
            assert_eq!(send(pad, EV_ABS, 5, 255), down(Button::Axis(5, Sign::Plus)));
        }
    }

    #[test]
    fn a_stick_that_is_taken_for_a_trigger_holds_no_pedal() {
        let pad = &mut plug(UNKNOWN, [0x130, 0x131], centred(&[0, 1, 2, 3, 4, 5])).unwrap();
        assert_eq!([2, 5].map(|axis| send(pad, EV_ABS, axis, 127)), [[], []]);
    }

    #[test]
    fn an_axis_is_scaled_by_its_own_range_however_odd() {
        let pad = &mut plug(UNKNOWN, [0x130], [(0, 7, 7, 7), (1, i32::MIN, i32::MAX, 0)]).unwrap();
        assert_eq!(send(pad, EV_ABS, 0, 7), []);
        assert_eq!(send(pad, EV_ABS, 1, i32::MAX), [PadEvent::StickY(1.0)]);
    }

    #[test]
    fn a_keyboard_a_tablet_and_a_pads_motion_sensor_are_no_pads() {
        assert!(plug(UNKNOWN, 1..0x80, []).is_none());
        assert!(plug(UNKNOWN, [0x110, 0x140, 0x14a], centred(&[0, 1])).is_none());
        assert!(plug([0x54c, 0x9cc, 0x8111], [], centred(&[0, 1, 2])).is_none());
    }
}
