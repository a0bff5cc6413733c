//! What a game can teach while it is played: a few words and a key, at the moment that they matter.

use crate::{sim::Direction, ui::messages::messages};

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Throttle,
    Seam,
    Launch,
    Drift,
    Slipstream,
    Item,
    Corner,
    Habit,
    Energizer,
}

/// The screen knows the key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Arrow(Direction),
    Action,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tip {
    pub words: TipMsg,
    pub press: Option<Press>,
}

messages!(TipMsg in "tips.ftl":
    TipDrive TipTurn TipSeam TipWait TipLaunch TipDrift TipKeepHolding
   TipLetGo TipTuckIn TipInTow TipDropBack TipItem
    TipCorner TipRed TipPink TipCyan TipOrange TipBite
    EndCaught EndKnockedOut EndCrashed EndTimeUp
);

impl TipMsg {
    pub fn alone(self) -> Tip {
        Tip { words: self, press: None }
    }

    pub fn with_arrow(self, arrow: Direction) -> Tip {
        Tip { words: self, press: Some(Press::Arrow(arrow)) }
    }

    pub fn with_action(self) -> Tip {
        Tip { words: self, press: Some(Press::Action) }
    }
}
