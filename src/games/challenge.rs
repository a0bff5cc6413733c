//! Playing against a replay, with its result as the target.

use super::Session;
pub use crate::profile::challenge::{Target, Terms};
use crate::{
    replay::Recording,
    sim::SeatId,
    ui::messages::{Messages, Msg, ShareMsg, grouped},
};

/// A replay to play against.
pub struct Challenge {
    pub terms: Terms,
    /// The replay itself, if the target is its lap.
    pub ghost: Option<Recording>,
}

impl Target {
    /// On the button that takes it up.
    pub fn invitation(self, text: &Messages) -> String {
        match self {
            Self::Lap => text[Msg::RaceThisLap].to_owned(),
            Self::Score(score) => {
                text.fill(ShareMsg::BeatScore, [("score", grouped(score).into())])
            }
            Self::Place(place) => {
                let message = if place == 0 { ShareMsg::MatchPlace } else { ShareMsg::BeatPlace };
                text.fill(message, [("place", text.place(place).into())])
            }
        }
    }

    /// How a game stands against it, and whether that is a success. A time trial tells of its own ghost.
    pub fn verdict(self, session: &dyn Session, text: &Messages) -> Option<(String, bool)> {
        let (target, standing) = match self {
            Self::Lap => return None,
            Self::Score(score) => {
                (grouped(score), session.score().unwrap_or_default().0.cmp(&score))
            }
            Self::Place(place) => {
                (text.place(place), place.cmp(&first_seats_place(&session.order())))
            }
        };
        let is_success = standing.is_gt() || standing.is_eq() && self == Self::Place(0);
        let message = match is_success {
            true if standing.is_gt() => ShareMsg::TargetBeaten,
            true => ShareMsg::TargetMatched,
            false => ShareMsg::TargetMissed,
        };
        Some((text.fill(message, [("target", target.into())]), is_success))
    }
}

pub(super) fn first_seats_place(order: &[SeatId]) -> usize {
    order.iter().position(|&seat| seat == SeatId(0)).unwrap_or_default()
}
