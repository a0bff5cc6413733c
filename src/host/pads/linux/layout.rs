//! Which of a device's keys and axes stands for which part of a gamepad.

use evdev::{AbsInfo, AbsoluteAxisCode as Axis, InputId, KeyCode as Key};

use super::table;
use crate::{
    sim::Direction::*,
    ui::input::pad::{Button, Sign},
};

/// The parts that a layout in the table names, in its order.
const COLUMNS: [Part; 16] = [
    Part::Button(Button::South),
    Part::Button(Button::East),
    Part::Button(Button::West),
    Part::Button(Button::Upper),
    Part::Button(Button::LeftShoulder),
    Part::Button(Button::RightShoulder),
    Part::Button(Button::LeftTrigger),
    Part::Button(Button::RightTrigger),
    Part::Button(Button::Select),
    Part::Button(Button::Start),
    Part::Button(Button::Dpad(North)),
    Part::Button(Button::Dpad(West)),
    Part::Button(Button::Dpad(South)),
    Part::Button(Button::Dpad(East)),
    Part::StickX,
    Part::StickY,
];

/// The guess for a pad that is not in the table, and only numbers its buttons.
const GENERIC: &str = "b0 b1 b2 b3 b4 b5 b6 b7 b8 b9 h0.1 h0.8 h0.4 h0.2 a0 a1";

const HATS: [(Axis, Axis); 4] = [
    (Axis::ABS_HAT0X, Axis::ABS_HAT0Y),
    (Axis::ABS_HAT1X, Axis::ABS_HAT1Y),
    (Axis::ABS_HAT2X, Axis::ABS_HAT2Y),
    (Axis::ABS_HAT3X, Axis::ABS_HAT3Y),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Button(Button),
    StickX,
    StickY,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Key(Key),
    Axis(Axis, Travel),
}

/// The stretch of an axis that goes from released to pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Travel {
    Whole,
    Reversed,
    Half(Sign),
}

/// What a device says that it has. Keys and axes are in the order of their codes.
pub struct Description {
    pub id: InputId,
    pub keys: Vec<Key>,
    pub axes: Vec<(Axis, AbsInfo)>,
}

impl Description {
    /// None if it is no gamepad.
    pub fn layout(&self) -> Option<Vec<(Source, Part)>> {
        let pad_keys = Key::BTN_TRIGGER..=Key::BTN_THUMBR;
        self.keys.iter().find(|key| pad_keys.contains(key))?;
        let has = |key| self.keys.contains(&key);
        // The generic driver numbers buttons straight through C, and most pads end before THUMBR.
        let is_numbered = has(Key::BTN_TRIGGER) || has(Key::BTN_C) && !has(Key::BTN_THUMBR);
        let mut layout = match table::layout_of(&self.id) {
            Some(layout) => self.resolve(layout),
            None if is_numbered && self.has_axis(Axis::ABS_X) => self.resolve(GENERIC),
            None if has(Key::BTN_SOUTH) => self.kernel_layout(),
            None => return None,
        };
        layout.extend(self.spare(&layout));
        Some(layout)
    }

    fn has_axis(&self, axis: Axis) -> bool {
        self.axes.iter().any(|&(own, _)| own == axis)
    }

    /// In SDL's numbering, which starts at the joysticks' buttons and then wraps round.
    fn buttons(&self) -> impl Iterator<Item = Key> {
        let (low, high) =
            self.keys.split_at(self.keys.partition_point(|&key| key < Key::BTN_TRIGGER));
        high.iter().chain(low).copied()
    }

    /// In SDL's numbering, which leaves out the hats.
    fn plain_axes(&self) -> impl Iterator<Item = Axis> {
        let axes = self.axes.iter().map(|&(axis, _)| axis);
        axes.filter(|&axis| HATS.iter().all(|&(x, y)| axis != x && axis != y))
    }

    fn resolve(&self, layout: &str) -> Vec<(Source, Part)> {
        let columns = layout.split_whitespace().zip(COLUMNS);
        columns.filter_map(|(word, part)| Some((self.source(word)?, part))).collect()
    }

    /// Reads `b3`, `a2`, `+a1`, `-a1`, `a1~` or `h0.4`.
    fn source(&self, word: &str) -> Option<Source> {
        if let Some(number) = word.strip_prefix('b') {
            return self.buttons().nth(number.parse().ok()?).map(Source::Key);
        }
        if let Some(hat) = word.strip_prefix('h') {
            let (number, way) = hat.split_once('.')?;
            let mut hats = HATS.into_iter().filter(|&(x, y)| self.has_axis(x) || self.has_axis(y));
            let (x, y) = hats.nth(number.parse().ok()?)?;
            let (axis, sign) = match way {
                "1" => (y, Sign::Minus),
                "2" => (x, Sign::Plus),
                "4" => (y, Sign::Plus),
                "8" => (x, Sign::Minus),
                _ => return None,
            };
            return Some(Source::Axis(axis, Travel::Half(sign)));
        }
        let (number, travel) = match word.split_once('a')? {
            ("+", number) => (number, Travel::Half(Sign::Plus)),
            ("-", number) => (number, Travel::Half(Sign::Minus)),
            (_, number) if number.ends_with('~') => {
                (number.trim_end_matches('~'), Travel::Reversed)
            }
            (_, number) => (number, Travel::Whole),
        };
        Some(Source::Axis(self.plain_axes().nth(number.parse().ok()?)?, travel))
    }

    /// As the kernel's gamepad specification has it.
    fn kernel_layout(&self) -> Vec<(Source, Part)> {
        let keys = [
            (Key::BTN_SOUTH, Button::South),
            (Key::BTN_EAST, Button::East),
            (Key::BTN_NORTH, Button::Upper),
            (Key::BTN_WEST, Button::West),
            (Key::BTN_TL, Button::LeftShoulder),
            (Key::BTN_TR, Button::RightShoulder),
            (Key::BTN_TL2, Button::LeftTrigger),
            (Key::BTN_TR2, Button::RightTrigger),
            (Key::BTN_SELECT, Button::Select),
            (Key::BTN_START, Button::Start),
            (Key::BTN_DPAD_UP, Button::Dpad(North)),
            (Key::BTN_DPAD_LEFT, Button::Dpad(West)),
            (Key::BTN_DPAD_DOWN, Button::Dpad(South)),
            (Key::BTN_DPAD_RIGHT, Button::Dpad(East)),
        ];
        // Z and RZ are the triggers only if nothing else is, and the right stick is elsewhere.
        let (left, right) = match self.has_axis(Axis::ABS_GAS) {
            true => (Axis::ABS_BRAKE, Axis::ABS_GAS),
            false if self.has_axis(Axis::ABS_RX) && self.has_axis(Axis::ABS_RZ) => {
                (Axis::ABS_Z, Axis::ABS_RZ)
            }
            false => (Axis::ABS_HAT2Y, Axis::ABS_HAT2X),
        };
        let axes = [
            (Axis::ABS_X, Travel::Whole, Part::StickX),
            (Axis::ABS_Y, Travel::Whole, Part::StickY),
            (Axis::ABS_HAT0Y, Travel::Half(Sign::Minus), Part::Button(Button::Dpad(North))),
            (Axis::ABS_HAT0X, Travel::Half(Sign::Minus), Part::Button(Button::Dpad(West))),
            (Axis::ABS_HAT0Y, Travel::Half(Sign::Plus), Part::Button(Button::Dpad(South))),
            (Axis::ABS_HAT0X, Travel::Half(Sign::Plus), Part::Button(Button::Dpad(East))),
            (left, Travel::Whole, Part::Button(Button::LeftTrigger)),
            (right, Travel::Whole, Part::Button(Button::RightTrigger)),
        ];
        let keys = keys.map(|(key, button)| (Source::Key(key), Part::Button(button)));
        let axes = axes.map(|(axis, travel, part)| (Source::Axis(axis, travel), part));
        keys.into_iter().chain(axes).collect()
    }

    /// All that a layout leaves out, by number, so that a player can bind it.
    fn spare(&self, layout: &[(Source, Part)]) -> Vec<(Source, Part)> {
        let keys = (1..=u8::MAX).zip(self.buttons());
        let keys = keys.map(|(number, key)| (Source::Key(key), Button::Numbered(number)));
        let axes = (1..=u8::MAX).zip(&self.axes).flat_map(|(number, &(axis, _))| {
            [Sign::Minus, Sign::Plus]
                .map(|sign| (Source::Axis(axis, Travel::Half(sign)), Button::Axis(number, sign)))
        });
        let is_used = |source: Source| {
            layout.iter().any(|&(used, _)| match (used, source) {
                (Source::Axis(used, Travel::Whole | Travel::Reversed), Source::Axis(axis, _)) => {
                    used == axis
                }
                _ => used == source,
            })
        };
        let spare = keys.chain(axes).filter(|&(source, _)| !is_used(source));
        spare.map(|(source, button)| (source, Part::Button(button))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_in_the_table_is_understood() {
        let axis = |code| (Axis(code), AbsInfo::new(0, -1, 1, 0, 0, 0));
        let huge = Description {
            id: InputId::new(evdev::BusType::BUS_USB, 1, 1, 1),
            keys: (1..0x300).map(Key::new).collect(),
            axes: (0..0x40).map(axis).collect(),
        };
        assert_eq!(table::entries().count(), 702);
        for (layout, pad) in table::entries() {
            let named = layout.split_whitespace().filter(|&word| word != "-").count();
            assert_eq!(layout.split_whitespace().count(), COLUMNS.len(), "{pad}");
            assert_eq!(huge.resolve(layout).len(), named, "{pad}");
        }
    }
}
