//! Why a game stands still with no menu over it.

use std::time::Duration;

use crate::{
    games::Plan,
    screens::screen::{PAUSED_SETTLING, USUAL_SETTLING},
    ui::input::{Click, Command, Intent},
};

/// An arrow ends any of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    ForArrow,
    ForAnyKey,
    /// A mission is being explained.
    Briefing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Chosen,
    /// A retry, or the next round of a series.
    Following,
}

impl Hold {
    pub fn before(plan: &Plan, start: Start) -> Option<Self> {
        // Those who come from the lobby are given time to find their keys.
        let waits = plan.way.game.waits_for_arrow || !plan.roster.entrants.is_empty();
        match plan.mission {
            Some(_) if start == Start::Chosen => Some(Self::Briefing),
            _ => (waits && !plan.is_demo()).then_some(Self::ForArrow),
        }
    }

    /// Whether it takes this for itself, and ends.
    pub fn is_ended_by(self, intent: Intent) -> bool {
        match self {
            Self::ForArrow => false,
            Self::ForAnyKey => matches!(
                intent,
                Intent::AnyKey
                    | Intent::Command(Command::Pick | Command::Retry)
                    | Intent::PointerDown(Click::Left, _)
            ),
            // Enter opened the mission, and is as likely to be pressed to start it.
            Self::Briefing => intent == Intent::Command(Command::Pick),
        }
    }

    pub fn settling(self) -> Duration {
        if self == Self::ForAnyKey { PAUSED_SETTLING } else { USUAL_SETTLING }
    }
}
