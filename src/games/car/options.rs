//! What can be chosen before a race.

use std::fmt;

use strum::VariantArray;

use super::messages::CarMsg;
use crate::{
    games::{OptionValue, WayOption},
    sim::driving::{Class, Model, Paint, race::LAP_CHOICES},
    ui::messages::{Message, Messages},
};

const CAR: WayOption = WayOption::of::<Model>();
const COLOR: WayOption = WayOption::of::<Paint>();
const CLASS: WayOption = WayOption::of::<Class>();
const DIRECTION: WayOption = WayOption::of::<Direction>();
const LAPS: WayOption = WayOption::of::<Laps>();
const RIVALS: WayOption = WayOption::of::<RivalCount>();
const ITEMS: WayOption = WayOption::of::<Items>();

pub const OF_RACE: &[WayOption] = &[CAR, COLOR, CLASS, DIRECTION, LAPS, RIVALS, ITEMS];
pub const OF_CUP: &[WayOption] = &[CAR, COLOR, CLASS, DIRECTION, LAPS, ITEMS];
pub const OF_TRIAL: &[WayOption] = &[CAR, COLOR, CLASS, DIRECTION];
pub const OF_ELIMINATION: &[WayOption] = &[CAR, CLASS, DIRECTION];
/// The day's race is the same for everyone.
pub const OF_DAILY: &[WayOption] = &[CAR, COLOR];
/// Each person has their own.
pub const OWN: &[WayOption] = &[CAR];
pub const OF_DERBY: &[WayOption] = &[CAR];
/// Those that give a place, and a lap, records of their own.
pub const FOR_PLACES: &[WayOption] = &[CLASS, DIRECTION, LAPS, RIVALS, ITEMS];
pub const FOR_LAPS: &[WayOption] = &[CAR, CLASS, DIRECTION];
/// Those under which a track's own medal times mean nothing.
pub const AGAINST_MEDALS: &[WayOption] = &[CLASS, DIRECTION];

fn both(text: &Messages, name: CarMsg, about: CarMsg) -> (String, String) {
    (text[name].to_owned(), text[about].to_owned())
}

impl OptionValue for Model {
    const NAME: &str = "car";
    const LABEL: &dyn Message = &CarMsg::Car;
    const ALL: &[Self] = Self::VARIANTS;

    fn describe(self, text: &Messages) -> (String, String) {
        match self {
            Self::Swift => both(text, CarMsg::Swift, CarMsg::AboutSwift),
            Self::Bullet => both(text, CarMsg::Bullet, CarMsg::AboutBullet),
            Self::Gecko => both(text, CarMsg::Gecko, CarMsg::AboutGecko),
            Self::Yeti => both(text, CarMsg::Yeti, CarMsg::AboutYeti),
        }
    }
}

impl OptionValue for Paint {
    const NAME: &str = "color";
    const LABEL: &dyn Message = &CarMsg::Color;
    const ALL: &[Self] = Self::VARIANTS;

    fn describe(self, text: &Messages) -> (String, String) {
        let name = match self {
            Self::Sun => CarMsg::Sun,
            Self::Mint => CarMsg::Mint,
            Self::Candy => CarMsg::Candy,
            Self::Sky => CarMsg::Sky,
            Self::Snow => CarMsg::Snow,
        };
        both(text, name, CarMsg::AboutColor)
    }
}

impl OptionValue for Class {
    const NAME: &str = "class";
    const LABEL: &dyn Message = &CarMsg::Class;
    const ALL: &[Self] = Self::VARIANTS;

    fn describe(self, text: &Messages) -> (String, String) {
        let name = match self {
            Self::Standard => CarMsg::StandardClass,
            Self::Fast => CarMsg::FastClass,
        };
        both(text, name, CarMsg::AboutClass)
    }
}

#[derive(Clone, Copy, Default, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    #[default]
    Forward,
    Reversed,
}

impl OptionValue for Direction {
    const NAME: &str = "direction";
    const LABEL: &dyn Message = &CarMsg::Direction;
    const ALL: &[Self] = Self::VARIANTS;

    fn describe(self, text: &Messages) -> (String, String) {
        let name = match self {
            Self::Forward => CarMsg::Forward,
            Self::Reversed => CarMsg::Reversed,
        };
        both(text, name, CarMsg::AboutDirection)
    }
}

#[derive(Clone, Copy, Default, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Items {
    #[default]
    On,
    Off,
}

impl OptionValue for Items {
    const NAME: &str = "items";
    const LABEL: &dyn Message = &CarMsg::Items;
    const ALL: &[Self] = Self::VARIANTS;

    fn describe(self, text: &Messages) -> (String, String) {
        let name = match self {
            Self::On => CarMsg::WithItems,
            Self::Off => CarMsg::NoItems,
        };
        both(text, name, CarMsg::AboutItems)
    }
}

/// None is the track's own.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Laps(pub Option<u32>);

impl fmt::Display for Laps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(count) => count.fmt(f),
            None => f.write_str("usual"),
        }
    }
}

impl OptionValue for Laps {
    const NAME: &str = "laps";
    const LABEL: &dyn Message = &CarMsg::Length;
    const ALL: &[Self] = &{
        let [a, b, c, d, e] = LAP_CHOICES;
        [Self(None), Self(Some(a)), Self(Some(b)), Self(Some(c)), Self(Some(d)), Self(Some(e))]
    };

    fn describe(self, text: &Messages) -> (String, String) {
        let count = self.0.map(|count| text.fill(CarMsg::LapCount, [("count", count.into())]));
        (count.unwrap_or(text[CarMsg::UsualLaps].to_owned()), text[CarMsg::AboutLength].to_owned())
    }
}

/// None fills the grid.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct RivalCount(pub Option<usize>);

impl fmt::Display for RivalCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(count) => count.fmt(f),
            None => f.write_str("full"),
        }
    }
}

impl OptionValue for RivalCount {
    const NAME: &str = "rivals";
    const LABEL: &dyn Message = &CarMsg::Rivals;
    const ALL: &[Self] = &[Self(None), Self(Some(0)), Self(Some(1)), Self(Some(3)), Self(Some(5))];

    fn describe(self, text: &Messages) -> (String, String) {
        let count = self.0.map(|count| text.fill(CarMsg::RivalCount, [("count", count.into())]));
        (count.unwrap_or(text[CarMsg::FullGrid].to_owned()), text[CarMsg::AboutRivals].to_owned())
    }
}
